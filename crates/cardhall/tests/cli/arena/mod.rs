//! Bots that are programs. Most are shell scripts, so that the tests need no other language.

mod confinement;
mod faults;
mod host;
mod languages;
mod limits;
mod results;
mod submissions;
mod tournament;

use serde_json::Value;

use crate::{Room, assert_has};

impl Room {
    fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        self.write(name, content);
    }

    /// A bot that runs `action`, with `$number` and `$move` set, and then plays the first move.
    fn bot(&self, folder: &str, action: &str) {
        let script = format!(
            r#"while read -r line; do case $line in
                '{{"type":"move"'*)
                    number=${{line#*\"number\":}}; number=${{number%%,*}}
                    move=${{line#*\"moves\":\[\"}}; move=${{move%%\"*}}
                    {action}
                    echo "$move";;
                *) echo ok;;
            esac; done"#
        );
        self.put(&format!("{folder}/bot.sh"), script);
        self.put(&format!("{folder}/bot.toml"), "run = \"sh bot.sh\"");
    }

    /// What `bot check` says of a bot that is not ready.
    fn complaint(&self, line: &str) -> String {
        let output = self.command(&format!("bot check {line}")).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn player<'a>(result: &'a Value, name: &str) -> &'a Value {
    let found = result["players"].as_array().unwrap().iter().find(|player| player["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {result}"))
}

#[test]
fn a_program_plays_every_game_and_its_seed_stays_secret() {
    let room = Room::new();
    room.bot("first", "");
    for lineup in ["geier first rank random", "duel first greedy", "blackjack first dealer"] {
        let result = room.json(&format!("match {lineup} --games 9"));
        assert_eq!((&result["games"], &result["seed"]), (&9.into(), &Value::Null));
        assert_eq!(result["players"][0]["forfeits"], 0, "{result}");
    }
}

#[test]
fn a_seed_repeats_a_match_of_programs_on_any_number_of_threads() {
    let room = Room::new();
    room.bot("first", "");
    let play = |flags| {
        room.json(&format!("match geier first random --games 24 --set-size 5 {flags}"))["players"]
            .take()
    };
    assert_eq!(play("--seed 1 --threads 1"), play("--seed 1 --threads 3"));
    assert_ne!(play("--seed 1"), play("--seed 2"));
}

#[test]
fn a_bot_hears_only_its_own_cards() {
    let room = Room::new();
    let own = r#"seat=${line#*\"view\":?\"seat\":}; seat=${seat%%,*}"#;
    let spy = |seat| {
        format!(r#"{own}; case $line in *'"received","seat":'$(({seat}))*) move=seen;; esac"#)
    };
    room.bot("own", &spy("seat"));
    room.bot("other", &spy("1 - seat"));
    let result = room.json("match duel own other --games 4");
    assert_eq!([0, 1].map(|bot| &result["players"][bot]["forfeits"]), [4, 0]);
}

#[test]
fn the_sequential_test_stops_once_the_answer_is_clear() {
    let room = Room::new();
    for (lineup, verdict) in [
        ("geier rank random", "better"),
        ("geier random rank", "not_better"),
        ("blackjack basic random --rules vegas", "better"),
    ] {
        let result = room.json(&format!("match {lineup} --sprt --seed 1"));
        assert_eq!(result["sprt"]["verdict"], verdict, "{lineup}");
        assert!(result["games"].as_u64().unwrap() < 50_000, "{result}");
    }
    assert_eq!(
        room.json("match geier rank rank --sprt --games 200")["sprt"]["verdict"],
        "undecided"
    );
}

#[test]
fn a_person_plays_a_program_and_no_record_starts_it_again() {
    let room = Room::new();
    room.bot("menas", "");
    let hint = "cardhall resume --vs ./menas";
    assert_has(&room.run("play geier --cards 3 --vs ./menas --save game.json", "1\nquit\n"), hint);
    assert_has(&room.run("resume --vs ./menas", "quit\n"), hint);
    assert!(!room.read("game.json").contains("bot.sh"));
    assert_has(&room.refusal("resume game.json"), "a record never starts one");
    room.run("resume game.json --vs ./menas", "2\n3\n");
    assert_eq!(room.json("replay game.json")["finished"], true);
}

#[test]
fn the_command_to_resume_keeps_a_programs_limits() {
    let room = Room::new();
    room.bot("slow", "");
    let shown = room.run("play geier --vs slow --move-time 30s --memory 2GB", "quit\n");
    assert_has(&shown, "resume --vs slow --move-time 30 --memory 2048");
}

#[test]
fn a_rematch_after_resuming_does_without_a_program_that_forfeited() {
    let room = Room::new();
    room.bot("frail", "exit 3");
    room.run("play geier --cards 3 --vs frail --vs rank", "1\nquit\n");
    room.run("resume", "2\n3\nyes\n1\nquit\n");
    let rematch = room.json("replay");
    assert_eq!((&rematch["moves"], &rematch["finished"]), (&3.into(), &false.into()));
}

#[test]
fn results_do_not_go_among_the_submissions() {
    let room = Room::new();
    room.bot("class/ann", "");
    assert_has(&room.refusal("tournament geier class rank --out class/"), "holds bots");
    std::fs::create_dir(room.path("nobody")).unwrap();
    assert_has(&room.refusal("tournament geier nobody --dry-run"), "there is no bot in nobody");
}

#[test]
fn a_program_that_crashes_at_the_table_forfeits() {
    let room = Room::new();
    room.bot("frail", "exit 3");
    assert_has(&room.run("play geier --vs frail --save game.json", "1\n"), "frail forfeits");
    assert_eq!(room.json("replay game.json")["winners"], serde_json::json!([0]));
}

#[test]
fn the_rust_starter_is_ready_and_never_replaces_a_file() {
    let room = Room::new();
    room.run("bot new duel --language rust mine", "");
    assert_eq!(room.json("bot check duel mine --games 4")["ok"], true);
    assert_has(&room.refusal("bot new geier --language rust mine"), "already exists");
}
