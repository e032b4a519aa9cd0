use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use cardhall_core::{Chance, FastChance};
use serde_json::{Value, json};

use crate::play::ALL_BIDS;
use crate::{Room, assert_has, fixture, kill_soon, kills, utf16};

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

/// The lines that the person of a record has typed.
fn typed_in(record: &str) -> Vec<String> {
    let record: Value = serde_json::from_str(record).unwrap();
    let by_person = |step: &&Value| {
        record["players"][step["seat"].as_u64().unwrap() as usize].get("bot").is_none()
    };
    let steps = record["steps"].as_array().unwrap().iter().filter(by_person);
    steps.map(|step| format!("{}\n", step["move"].as_str().unwrap())).collect()
}

/// A move is acknowledged by the next prompt.
#[test]
fn a_killed_game_keeps_every_acknowledged_move_and_resumes_to_the_same_end() {
    let games = [
        ("geier", ALL_BIDS.into()),
        ("blackjack --rules vegas", "bet 10\ndecline\nhit\nstand\n".repeat(15)),
        ("duel", "s 1 1\na 0 1\nx 1\nf\n".repeat(15)),
    ];
    let (mut chance, mut moves, mut midway) = (FastChance::new(1.into()), 0, 0);
    for (seed, (game, input)) in games.iter().cycle().take(kills()).enumerate() {
        let (room, play) = (Room::new(), format!("play {game} --seed {seed} --save"));
        room.run(&format!("{play} whole"), input);
        let typed = typed_in(&room.read("whole"));

        // Without its last move the game cannot end before it is killed.
        let mut child = room.command(&format!("{play} broken")).spawn().unwrap();
        let most = &typed[..typed.len() - 1];
        child.stdin.as_mut().unwrap().write_all(most.concat().as_bytes()).unwrap();
        let words = BufReader::new(child.stdout.take().unwrap()).split(b' ');
        let mut prompts = words.map(Result::unwrap).filter(|word| word == b">");
        let awaited = prompts.by_ref().take(1 + chance.below(most.len())).count();
        kill_soon(&mut child, &mut chance);
        let acknowledged = awaited + prompts.count() - 1;

        let kept = typed_in(&room.read("broken")).len();
        assert!((acknowledged..=acknowledged + 1).contains(&kept), "{play}: {acknowledged} {kept}");
        room.run("resume", typed[kept..].concat());
        assert_eq!(room.read("whole"), room.read("broken"), "{play}");
        (moves, midway) = (moves + acknowledged, midway + usize::from(acknowledged < most.len()));
    }
    println!("{} kills of a game, {midway} at work, lost none of {moves} moves", kills());
}

#[cfg(unix)]
#[test]
fn a_move_that_cannot_be_saved_is_not_shown() {
    let room = Room::new();
    let play = room.with_small_files("play blackjack --rules simple --seed 1 --save g");
    let output = crate::feed(play, "1\nstand\n".repeat(500).as_bytes());
    assert_has(&String::from_utf8_lossy(&output.stderr), "holds every move that was shown");
    let shown = String::from_utf8(output.stdout).unwrap();
    let stored = typed_in(&room.read("g"));
    assert!(stored.len() > 50);
    let stakes = stored.iter().filter(|typed| typed.starts_with("bet")).count();
    assert_eq!(shown.matches("You stake").count(), stakes);
    room.run("resume g", "stand\n1\nstand\nleave\n");
    assert_eq!(room.json("replay g")["finished"], true);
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
        (good.replace("\"version\": 1", "\"version\": 3"), "it has format version 3"),
        (good.replace("\"carry\"", "\"keep\""), "rules.ties: unknown variant"),
        (good.replace("\"Player\"", r#""\u001b[2J""#), "players[0].name: a name has"),
        (String::new(), "it is empty"),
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
    room.write("utf16", utf16(&room.read("g")));
    room.write("utf8", format!("\u{feff}{}", room.read("g").replace('\n', "\r\n")));
    assert_eq!(
        [room.json("replay utf8"), room.json("replay utf16")],
        [room.json("replay g"), room.json("replay g")]
    );
}

#[test]
fn dealt_cards_may_be_indented_and_their_keys_in_any_order() {
    let room = Room::new();
    let sample = std::fs::read_to_string(fixture("samples/blackjack-v1.json")).unwrap();
    let edited = sample.replace(r#"{"rank":11,"suit":4}"#, "{\n  \"suit\": 4,\n  \"rank\": 11\n}");
    assert_ne!(edited, sample);
    room.write("g", edited);
    assert_eq!(room.json("replay g")["moves"], 88);
}

#[test]
fn an_error_quotes_no_more_than_a_screenful() {
    let room = Room::new();
    room.write(
        "g",
        format!(r#"{{"version": 1, "game": "geier", "{}": 0}}"#, "\u{202e}".repeat(9999)),
    );
    let message = room.refusal("replay g");
    assert!(message.len() < 20_000 && !message.contains('\u{202e}'), "{}", message.len());
    assert_has(&message, "g: not a playable record");
    assert_has(&message, "expected one of `version`");
}
