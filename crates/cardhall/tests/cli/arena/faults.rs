use serde_json::{Value, json};

use crate::{Room, assert_has};

fn faults_of(room: &Room, line: &str) -> Value {
    room.json(&format!("match {line}"))["players"][0]["faults"].take()
}

#[test]
fn a_fault_forfeits_that_game_alone() {
    let room = Room::new();
    for (action, kind) in [
        ("exit 1", "crash"),
        ("sleep 30", "timeout"),
        ("while :; do :; done", "timeout"),
        ("move=99", "illegal_move"),
        // The move itself follows, and must not be taken for the next game's.
        ("echo thinking; sleep 0.05; move=15", "illegal_move"),
        ("while :; do printf %01000d 0; done", "flood"),
    ] {
        room.bot("bot", &format!("if [ $number = 2 ]; then echo 'last words' >&2; {action}; fi"));
        room.bot("steady", "");
        let result = room.json("match geier bot steady --games 8 --move-time 0.3");
        let [bot, steady] = [0, 1].map(|place| &result["players"][place]);
        // Both play their lowest card, so every other game is a draw.
        assert_eq!(
            [&bot["forfeits"], &bot["draws"], &steady["wins"]],
            [2, 6, 2],
            "{action}: {bot}"
        );
        let fault = &bot["faults"][0];
        assert_eq!(fault["kind"], kind, "{action}");
        let replay = room.json(&format!("replay {}", fault["record"].as_str().unwrap()));
        assert_eq!((&replay["finished"], &replay["winners"]), (&json!(true), &json!([1])));
        if kind != "illegal_move" {
            assert_eq!(fault["output"], "last words");
        }
    }
}

#[test]
fn a_byte_order_mark_before_any_form_of_answer_is_no_fault() {
    let room = Room::new();
    for form in ["%s", r#""%s""#, r#"{"move": %s}"#] {
        room.bot("bot", &format!(r"move=$(printf '\357\273\277{form}\r' $move)"));
        assert_eq!(faults_of(&room, "geier bot rank --games 1"), Value::Null, "{form}");
    }
}

#[test]
fn a_bot_that_keeps_hanging_forfeits_the_rest_of_its_set() {
    let room = Room::new();
    room.bot("bot", "sleep 30");
    let faults = faults_of(&room, "geier bot rank --games 200 --move-time 0.05 --set-size 1000");
    assert_eq!([0, 1].map(|kind| &faults[kind]["games"]), [6, 194]);
    assert_eq!(faults[1]["kind"], "sat_out");
}

#[test]
fn the_opponent_of_a_forfeiter_plays_every_round() {
    let room = Room::new();
    room.bot("counter", r#"asked=$((asked + 1)); [ $(((asked + 14) / 15)) = "$number" ] || exit"#);
    room.bot("quitter", "[ $move = 4 ] && move=no");
    let result = room.json("match geier counter quitter --games 6");
    assert_eq!(result["players"][0]["wins"], 6);
}

#[test]
fn starting_has_its_own_allowance_and_limits_can_be_lifted() {
    let room = Room::new();
    room.bot("late", "");
    room.write("late/bot.sh", format!("sleep 0.4\n{}", room.read("late/bot.sh")));
    assert_eq!(faults_of(&room, "geier late rank --games 1 --move-time 0.1"), Value::Null);
    assert_has(&room.refusal("match geier late rank --start-time 0.1"), "late did not start");
    room.bot("slow", "[ $move = 1 ] && sleep 0.3");
    let line = "geier slow rank --games 1 --move-time 0.1";
    assert_eq!(faults_of(&room, line)[0]["kind"], "timeout");
    assert_eq!(faults_of(&room, &format!("{line} --no-time-limit")), Value::Null);
}

#[test]
fn the_record_of_a_blackjack_forfeit_covers_the_set_so_far() {
    let room = Room::new();
    room.bot("bot", "[ $number = 40 ] && exit");
    let faults =
        faults_of(&room, "blackjack bot --rules vegas --decks 1 --games 100 --set-size 1000");
    let file = faults[0]["record"].as_str().unwrap();
    assert_eq!(room.json(&format!("replay {file}"))["finished"], true);
    assert_eq!(room.read(file).matches("\"bet ").count(), 39);
}

#[test]
fn bot_check_explains_faults_in_plain_words() {
    let room = Room::new();
    room.bot("wrong", "move=1");
    assert_has(&room.complaint("geier wrong"), "not legal there (already spent)");
    room.bot("slow", "sleep 30");
    assert_has(&room.complaint("geier slow --move-time 0.05 --games 1"), "too slow");
    room.put("buffered/bot.toml", r#"run = ["sed", "s/.*/ok/"]"#);
    assert_has(&room.complaint("geier buffered --start-time 0.3"), "output is not flushed");
    for (answer, advice) in [("printf ok", "no newline"), (":", "Every message needs an answer")] {
        room.write("slow/bot.sh", format!("while read -r line; do {answer}; done"));
        assert_has(&room.complaint("geier slow --start-time 0.3"), advice);
    }
    room.put("typo/bot.toml", "\nrnu = 'x'");
    assert_has(&room.complaint("geier typo"), "line 2: unknown field `rnu`");
}
