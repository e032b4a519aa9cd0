use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use serde_json::json;

use crate::play::ALL_BIDS;
use crate::{Room, assert_has, fixture};

/// A game that has printed `part`, and is waiting for more input.
fn running(room: &Room, line: &str, input: &str, part: &str) -> Child {
    let mut child = room.command(line).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().contains(part))
    );
    child
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn records_of_format_1_keep_opening() {
    let samples = [
        ("blackjack", 88, json!([-292.5])),
        ("geier", 45, json!([6, 7, 3])),
        ("duel", 47, json!([0, 25])),
    ];
    for (game, moves, scores) in samples {
        let room = Room::new();
        std::fs::copy(fixture(&format!("samples/{game}-v1.json")), room.path("g")).unwrap();
        let summary = room.json("replay g");
        assert_eq!(
            (&summary["moves"], &summary["scores"], &summary["finished"]),
            (&json!(moves), &scores, &json!(true))
        );
        assert_has(&room.run("replay g", ""), "Step 0 of");
    }
}

#[test]
fn the_pointer_to_the_last_game_of_format_1_keeps_opening() {
    let room = Room::new();
    room.run("play geier --save g", "9\n");
    room.write("last.json", r#"{"version":1,"path":"g"}"#);
    assert_has(&room.run("resume", ""), "Player bids 9");
}

#[test]
fn a_killed_game_resumes_to_the_same_end() {
    let room = Room::new();
    room.run("play geier --seed 8 --save whole", ALL_BIDS);
    kill(running(&room, "play geier --seed 8 --save broken", &ALL_BIDS[..6], "Round 4 of 15"));
    room.run("resume", &ALL_BIDS[6..]);
    assert_eq!(room.read("whole"), room.read("broken"));
}

#[test]
fn two_games_at_once_never_share_a_file() {
    let room = Room::new();
    let first = running(&room, "play geier", "1\n", "Round 2 of 15");
    assert_has(&room.refusal("resume"), "is being played in another window");
    room.run("play geier", "1\n2\n");
    kill(first);
    let moves = ["games/geier-1.json", "games/geier-2.json"]
        .map(|file| room.json(&format!("replay {file}"))["moves"].clone());
    assert_eq!(moves, [2, 4]);
}

#[test]
fn a_new_game_does_not_replace_a_file() {
    let room = Room::new();
    room.write("notes.txt", "mine");
    assert_has(&room.refusal("play geier --save notes.txt"), "notes.txt: already exists");
    assert_eq!(room.read("notes.txt"), "mine");
}

#[test]
fn a_damaged_record_is_refused_with_the_place_and_left_alone() {
    let room = Room::new();
    room.run("play geier --seed 1 --vs rank --save good", "1\n2\n3\n");
    let good = room.read("good");
    let seed = &good.split("\"seed\": \"").nth(1).unwrap()[..64];
    let damage = [
        (good[..good.len() - 20].to_owned(), "at line 15"),
        (
            good.replacen(r#""seat":0,"move":"2""#, r#""seat":0,"move":"1""#, 1),
            "step 3: `1` is not legal there",
        ),
        (
            good.replacen(r#""seat":0,"move":"2""#, r#""seat":9,"move":"2""#, 1),
            "step 3: seat 9 cannot act there",
        ),
        (
            good.replacen(r#""move":"2""#, r#""move":"two""#, 1),
            "steps[2]: not a move of this game at line 12",
        ),
        (good.replace(seed, &"0".repeat(64)), "step 2: the seed and the moves deal other cards"),
        (good.replace("\"version\": 1", "\"version\": 2"), "it has format version 2"),
        (good.replace("\"carry\"", "\"keep\""), "rules.ties: unknown variant"),
        (good.replace("\"Player\"", r#""\u001b[2J""#), "players[0].name: a name has"),
        (String::new(), "at line 1"),
    ];
    for (text, place) in damage {
        room.write("bad", &text);
        assert_has(&room.refusal("resume bad"), place);
        assert_has(&room.refusal("replay bad"), place);
        assert_eq!(room.read("bad"), text);
    }
}

#[test]
fn a_record_that_windows_has_saved_again_still_opens() {
    let room = Room::new();
    room.run("play duel --seed 1 --save g", "f\nf\n");
    let windows = format!("\u{feff}{}", room.read("g").replace('\n', "\r\n"));
    room.write("utf16", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    room.write("utf8", windows);
    assert_eq!(
        [room.json("replay utf8"), room.json("replay utf16")],
        [room.json("replay g"), room.json("replay g")]
    );
}
