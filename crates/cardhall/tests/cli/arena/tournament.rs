use std::io::Write;
use std::time::Duration;

use cardhall_core::{Chance, FastChance};
use serde_json::Value;

use super::player;
use crate::{Room, assert_has, fixture, kill_soon, kills, utf16};

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|bot| bot["name"].as_str().unwrap()).collect()
}

fn zip(room: &Room, name: &str, files: &[(&str, String)]) {
    let mut archive = zip::ZipWriter::new(std::fs::File::create(room.path(name)).unwrap());
    for (path, content) in files {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
}

#[test]
fn a_collection_is_played_whatever_else_lies_in_it() {
    let room = Room::new();
    room.bot("class/ann", "");
    room.bot("class/mute", "");
    room.write("class/mute/bot.sh", "echo 'no such module' >&2");
    room.put("class/essay/notes.txt", "");
    room.write("class/readme.md", "");
    room.write("class/torn.zip", "PK");
    let [script, manifest] =
        ["bot.sh", "bot.toml"].map(|file| room.read(&format!("class/ann/{file}")));
    let files = [
        ("__MACOSX/bot.toml", "?".into()),
        ("v2/bot.sh", script),
        ("v2/bot.toml", format!("\u{feff}{manifest}\r\n")),
    ];
    zip(&room, "class/ann.ZIP", &files);
    zip(&room, "class/sly.zip", &[("../bot.toml", manifest)]);

    let listed = room.json("tournament geier class --dry-run");
    let builds = ["ann", "ann.ZIP", "mute", "essay", "torn", "sly"]
        .map(|name| &player(&listed, name)["builds"]);
    assert_eq!(builds, [true, true, true, false, false, false]);
    assert_eq!(listed["skipped"][0], "class/readme.md");

    let result = room.json("tournament geier class rank --games 10 --out class/results");
    assert_eq!((names(&result["players"])[0], &result["games"]), ("rank", &30.into()));
    assert_eq!(names(&result["not_playing"]), ["essay", "mute", "sly", "torn"]);
    assert_eq!(result["not_playing"][1]["output"], "no such module");
    let again = room.json("tournament geier class rank --games 10 --out class/results");
    assert_eq!(again["not_playing"], result["not_playing"]);
}

#[test]
fn only_what_is_missing_or_changed_is_played() {
    let room = Room::new();
    room.bot("class/ann", "");
    let run = || room.json("tournament geier class rank menas random --games 10 --out out");
    let (first, second) = (run(), run());
    assert_eq!([&first["games_played_now"], &second["games_played_now"]], [60, 0]);
    assert_eq!(first["players"], second["players"]);

    // An interruption in the middle of the last set's line.
    let log = room.read("out/log.jsonl");
    room.write("out/log.jsonl", &log[..log.len() - 20]);
    let resumed = run();
    assert_eq!((&resumed["games_played_now"], &resumed["players"]), (&5.into(), &first["players"]));

    room.bot("class/bo", "");
    assert_eq!(run()["games_played_now"], 40);
    room.bot("class/ann", ": changed");
    assert_eq!(run()["games_played_now"], 40);
    assert_has(
        &room.refusal("tournament geier rank menas --cards 5 --out out"),
        "under other rules",
    );
}

/// A set is acknowledged by its line in the log.
#[test]
fn a_killed_tournament_keeps_every_logged_set_and_ends_the_same() {
    const SET_SIZE: usize = 2;
    let room = Room::new();
    room.bot("ann", "");
    let line = |out: &str| {
        format!(
            "tournament geier ann rank menas --games 20 --set-size {SET_SIZE} --seed 1 --out {out}"
        )
    };
    let log = |out: &str| std::fs::read_to_string(room.path(out).join("log.jsonl")).ok();
    let (whole, length) = (room.json(&line("whole")), log("whole").unwrap().len());
    let (mut chance, mut sets, mut midway) = (FastChance::new(1.into()), 0, 0);
    for out in (0..kills()).map(|kill| kill.to_string()) {
        let (mut child, goal) = (room.command(&line(&out)).spawn().unwrap(), chance.below(length));
        while log(&out).is_none_or(|log| log.len() < goal) && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        kill_soon(&mut child, &mut chance);
        let torn = log(&out).unwrap();
        let kept = &torn[..torn.rfind('\n').map_or(0, |end| end + 1)];
        let kept_sets = kept.lines().filter(|line| line.starts_with(r#"{"set""#)).count();

        let resumed = room.json(&line(&out));
        assert!(log(&out).unwrap().starts_with(kept));
        assert_eq!(resumed["games_played_now"], 60 - SET_SIZE * kept_sets);
        assert_eq!(resumed["players"], whole["players"]);
        (sets, midway) = (sets + kept_sets, midway + usize::from(resumed["games_played_now"] != 0));
    }
    println!("{} kills of a tournament, {midway} at work, lost none of {sets} sets", kills());
}

#[test]
fn a_changed_bot_gets_new_deals_and_the_seed_is_not_published() {
    let room = Room::new();
    for version in ["", ": changed"] {
        room.bot("ann", version);
        room.run("tournament blackjack ann --games 2 --out out", "");
    }
    let texts = |folder| -> Vec<_> {
        let files = std::fs::read_dir(room.path(folder)).unwrap();
        files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect()
    };
    let seed = |text: &String| {
        serde_json::from_str::<Value>(text).unwrap()["seed"].as_str().unwrap().to_owned()
    };
    let (records, master) = (texts("out/records"), seed(&texts("tournaments")[0]));
    assert_ne!(seed(&records[0]), seed(&records[1]));
    assert!(texts("out").iter().chain(&records).all(|text| !text.contains(&master)));
}

#[test]
fn larger_tables_one_against_the_field_and_the_other_games() {
    let room = Room::new();
    let play = |out, line| room.json(&format!("tournament {line} --games 60 --seed 1 --out {out}"));
    let tables = play("a", "geier rank menas menas-original random --seats 3");
    let shares =
        tables["players"].as_array().unwrap().iter().map(|bot| bot["share"].as_f64().unwrap());
    assert!((shares.sum::<f64>() - 4.0 / 3.0).abs() < 1e-9 && tables["games"] == 240);
    assert_eq!(play("b", "geier rank menas menas-original random --only rank")["games"], 180);
    let duel = play("c", "duel random greedy");
    assert_eq!(names(&duel["players"]), ["greedy", "random"]);
    assert!(player(&duel, "greedy")["rating_interval"][1].is_f64());
    let twins = play("d", "blackjack dealer dealer");
    assert_eq!(player(&twins, "dealer")["mean_score"], player(&twins, "dealer 2")["mean_score"]);
}

#[test]
fn names_and_output_stay_text_in_every_result() {
    let room = Room::new();
    room.bot("class/=1+<img src=x>", "echo '<script>' >&2; exit");
    room.bot("class/\u{1b}[2J", "");
    assert!(!room.run("tournament geier class rank --games 2 --out out", "").contains('\u{1b}'));
    let page = room.read("out/report.html");
    assert!(!page.contains("<img") && !page.contains("<script"));
    ["=1+&lt;img src=x&gt;", "&lt;script&gt;", "data:application/json"]
        .iter()
        .for_each(|text| assert_has(&page, text));
    assert_has(&room.read("out/standings.csv"), ",'=1+<img src=x>,");
    assert_has(&room.read("out/pairings.csv"), "\n'=1+<img src=x>,rank,2,0.00000");
}

#[test]
fn a_folder_of_format_1_is_continued() {
    let room = Room::new();
    for file in ["tournament.json", "log.jsonl"] {
        room.put(
            &format!("out/{file}"),
            std::fs::read(fixture("samples/tournament-v1").join(file)).unwrap(),
        );
    }
    room.bot("ann", "[ $number = 2 ] && exit");
    room.bot("bo", "");
    let result = room.json("tournament geier ann bo --games 6 --out out");
    assert_eq!([&result["games_played_now"], &player(&result, "ann")["forfeits"]], [0, 2]);
}

fn hand_in(student: char) -> String {
    format!("Übungsgruppe Dienstag 10 Uhr Raum 204-Student {student}_assignsubmission_file_")
}

impl Room {
    fn hand_in(&self, student: char) {
        self.bot(&format!("class/{}", hand_in(student)), &format!(": {student}"));
    }
}

/// Format 1 cut these names short, and played 40 games in two sets.
#[test]
fn an_old_folder_keeps_its_results_and_its_sets_under_whole_names() {
    for sample in ["samples/tournament-v1-long-names", "samples/tournament-v2"] {
        let room = Room::new();
        for file in ["tournament.json", "log.jsonl"] {
            room.put(&format!("out/{file}"), std::fs::read(fixture(sample).join(file)).unwrap());
        }
        ['A', 'B', 'C'].into_iter().for_each(|student| room.hand_in(student));
        let line = "tournament geier class --games 40 --out out";
        let result = room.json(line);
        assert_eq!([&result["games_played_now"], &result["sets_a_pairing"]], [80, 2]);
        assert_eq!(player(&result, &hand_in('C'))["draws"], 80);
        assert_has(result["note"].as_str().unwrap(), "only 2 sets");
        assert_eq!(room.json(line)["games_played_now"], 0);
    }
}

#[test]
fn a_hand_in_keeps_its_whole_name_and_its_row_when_another_comes() {
    let room = Room::new();
    room.hand_in('B');
    room.bot(&format!("class/{}", hand_in('C')), "exit");
    let line = "tournament geier class rank --games 4 --out out";
    room.json(line);
    room.hand_in('A');
    let only = room.command(line).args(["--json", "--only", &hand_in('A')]).output().unwrap();
    let result: Value = serde_json::from_slice(&only.stdout).unwrap();
    assert_eq!(result["games_played_now"], 12);
    assert_eq!(['A', 'B', 'C'].map(|it| &player(&result, &hand_in(it))["forfeits"]), [0, 0, 12]);

    let record = player(&result, &hand_in('C'))["faults"][0]["record"].as_str().unwrap();
    for file in ["report.html", "results.json", "standings.csv", "pairings.csv", record] {
        assert_has(&room.read(&format!("out/{file}")), &hand_in('C'));
    }
    assert_eq!(room.json(&format!("replay out/{record}"))["finished"], true);
    room.put(&format!("class/{} text/onlinetext.html", hand_in('B')), "My bot is attached.");
    assert_eq!(room.json(&format!("{line} --only b"))["games_played_now"], 0);
    assert_has(&room.refusal(&format!("{line} --only student")), "fits several bots");
    assert_has(&room.refusal(&format!("{line} --only stud")), "no bot is called stud");
}

#[test]
fn namesakes_are_named_by_their_paths_and_keep_their_results() {
    let room = Room::new();
    room.bot("a/bot", "exit");
    room.bot("b/bot", "");
    let result = room.json("match geier a/bot b/bot --games 2");
    assert_eq!(names(&result["players"]), ["a/bot", "b/bot"]);
    assert_eq!(names(&room.json("match geier a/bot a/bot --games 2")["players"]), ["bot", "bot"]);

    let first = room.json("tournament geier b/bot rank --games 2 --out out");
    assert_eq!(player(&first, "bot")["forfeits"], 0);
    let second = room.json("tournament geier a/bot b/bot rank --games 2 --out out");
    assert_eq!([&second["games_played_now"], &player(&second, "b/bot")["forfeits"]], [4, 0]);
}

#[test]
fn a_seed_of_format_1_is_kept() {
    let room = Room::new();
    let line = |out| format!("tournament geier rank random --games 20 --out {out}");
    let whole = room.json(&(line("whole") + " --seed 1"));
    room.put("again/tournament.json", room.read("whole/tournament.json"));
    let file = room.path("tournaments").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(file, format!(r#"{{"version":1,"seed":"{:0<64}"}}"#, "01")).unwrap();
    assert_eq!(room.json(&line("again"))["players"], whole["players"]);
}

#[test]
fn a_folder_that_an_editor_has_saved_again_loses_nothing() {
    let room = Room::new();
    let line = "tournament geier rank random --games 4 --out out";
    room.json(line);
    let log = room.read("out/log.jsonl");
    room.write("out/tournament.json", utf16(&room.read("out/tournament.json")));
    room.write("out/log.jsonl", format!("\u{feff}{}", log.trim_end().replace('\n', "\r\n")));
    assert_eq!(room.json(line)["games_played_now"], 0);
    let more = format!("{line} menas");
    assert_eq!([(); 2].map(|()| room.json(&more)["games_played_now"].take()), [8, 0]);

    room.write("out/log.jsonl", utf16(&log));
    assert_has(&room.refusal(line), "log.jsonl: it has been saved as UTF-16");
}
