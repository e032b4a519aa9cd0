use std::fs;

use crate::{Room, assert_has, feed, fixture};

#[test]
fn all_57_transcripts_match_byte_for_byte() {
    let cases: Vec<_> =
        fs::read_dir(fixture("cases/duel")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(cases.len(), 57);
    for case in cases {
        let text = |name| fs::read_to_string(case.join(name)).unwrap();
        let mut command = Room::new().command("duel classic deck.json");
        command.current_dir(&case).env("RAND_SEED", text("seed.txt").trim());
        let output = feed(command, &fs::read(case.join("stdin.txt")).unwrap());
        assert!(output.stdout == fs::read(case.join("stdout.txt")).unwrap(), "{case:?}");
        assert_eq!(output.status.code(), text("exit.txt").trim().parse().ok(), "{case:?}");
        assert_eq!(output.stderr.starts_with(b"deck.json: "), !output.status.success(), "{case:?}");
    }
}

#[test]
fn anything_but_one_argument_gets_the_usage() {
    for line in [
        "duel classic",
        "duel classic a.json b.json",
        "duel classic a -b",
        "duel classic swarm --lang de",
    ] {
        let output = feed(Room::new().command(line), b"");
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(254), &b"Usage: ./game <config-file>\n"[..])
        );
    }
}

#[test]
fn the_friendly_tables_additions_do_not_exist() {
    let output = Room::new().run("duel classic swarm", "A\nB\nf\nconcede\nset 1 2\ncast 1 1 1\n");
    let expected = [
        "Unknown command!",
        "Unknown command!",
        "Wrong parameter count!",
        "Wrong parameter count!",
    ];
    assert_has(&output, &expected.map(|message| format!("A > [INFO] {message}\n")).concat());
}

#[test]
fn help_has_the_specified_shape() {
    let output = Room::new().run("duel classic swarm", "A\nB\nhelp\n");
    let help =
        output.split("A > ").nth(1).unwrap().strip_prefix("[INFO] Available Commands:\n").unwrap();
    assert!(
        help.lines().all(|line| line.starts_with("[INFO] -") || line.starts_with("[INFO]     "))
    );
    assert_eq!(help.matches("[INFO] -").count(), 8);
}

#[test]
fn check_counts_the_cards_or_names_the_fault() {
    let room = Room::new();
    assert_eq!(room.json("duel check crypt")["cards"], 30);
    fs::copy(fixture("cases/duel/26_dracula/deck.json"), room.path("crypt")).unwrap();
    assert_eq!(room.json("duel check crypt")["cards"], 10);
    fs::copy(fixture("cases/duel/48_config_damage_10/deck.json"), room.path("deck.json")).unwrap();
    assert_has(
        &room.refusal("duel check deck.json"),
        r#""damage_points": expected a whole number from 0 to 9, found 10"#,
    );
}
