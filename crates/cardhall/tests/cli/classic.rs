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
    assert_eq!(help.matches("[INFO] -").count(), 10);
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

fn seeded(seed: u32, input: &str) -> String {
    let room = Room::new();
    let mut command = room.command("duel classic crypt");
    command.env("RAND_SEED", seed.to_string());
    String::from_utf8(feed(command, input.as_bytes()).stdout).unwrap()
}

#[test]
fn whoami_names_the_bot_and_play_ends_one_turn() {
    let output = seeded(1, "A\nB\nWhoAmI\nwhoami 1\nplay on\nPLAY\n");
    let team = output.split("A > [INFO] Team: ").nth(1).unwrap().lines().next().unwrap();
    assert!((1..=20).contains(&team.len()));
    assert_eq!(output.matches("Wrong parameter count!").count(), 2);
    assert_has(&output, "[INFO] Command: finish\n[INFO] Current player is B\n");
    assert!(output.ends_with("B > [INFO] Game ended. Player A won!\n"));
}

#[test]
fn typing_what_play_announces_gives_the_same_game() {
    fn announced(line: &str) -> Option<&str> {
        let starts = ["[INFO] Command: ", "the target creature: ", "to set the creature: "];
        starts.iter().find_map(|start| Some(line.split_once(start)?.1))
    }
    let play = |seed| (seed, seeded(seed, &format!("A\nB\n{}", "play\n".repeat(200))));
    let (seed, played) =
        (1..20).map(play).find(|(_, game)| game.contains("target creature")).unwrap();
    let commands: Vec<_> = played.lines().filter_map(announced).collect();
    let typed = seeded(seed, &format!("A\nB\n{}\n", commands.join("\n")));
    let boards = |game: &str| -> Vec<String> {
        game.lines()
            .filter(|line| line.len() == 82 && !line.contains("> "))
            .map(String::from)
            .collect()
    };
    assert_eq!(boards(&typed), boards(&played));
    let winner = |game: &str| game.rsplit_once("Game ended").unwrap().1.to_owned();
    assert_eq!(winner(&typed), winner(&played));
    assert!(!typed.contains("not possible") && !typed.contains("Invalid"));
}
