//! Slips on the command line lose nothing, and are named.

use crate::{Room, assert_has};

#[test]
fn a_result_replaces_no_input_and_no_file_of_another_kind() {
    let room = Room::new();
    let files = [("r.toml", "decks = 2"), ("i.toml", "insurance = 3"), ("deck.json", "{}")];
    files.iter().for_each(|(name, text)| room.write(name, text));
    for (line, cause) in [
        ("blackjack indices --rules r.toml --out ./r.toml", "is read by this command"),
        ("blackjack chart --rules r.toml --csv r.toml", "is read by this command"),
        ("blackjack indices --out r.toml", "is no index file"),
        ("blackjack chart --csv a --svg ./a", "name the same file"),
        ("blackjack chart --svg r.toml", "is no SVG file"),
        ("blackjack simulate --indices i.toml --report i.toml", "is read by this command"),
        ("duel balance --report deck.json swarm crypt", "is no HTML file"),
        ("duel balance swarm --games 1e9 --report no/page.html", "there is no folder no"),
        ("blackjack simulate --rounds 1e15 --report .", "is a folder"),
        ("bot new geier deck.json", "deck.json is a file, not a folder"),
        ("tournament geier rank menas --out deck.json", "deck.json is a file, not a folder"),
        ("serve --port 0 --data deck.json", "deck.json is a file, not a folder"),
    ] {
        assert_has(&room.refusal(line), cause);
    }
    files.iter().for_each(|(name, text)| assert_eq!(room.read(name), *text));
}

#[test]
fn a_file_of_the_wrong_kind_is_called_that() {
    let room = Room::new();
    room.write("empty.json", "\r\n");
    room.write("notes.txt", "remember the milk");
    room.run("play geier --save game.json", "quit\n");
    for command in ["duel check", "replay", "resume"] {
        assert_has(&room.refusal(&format!("{command} empty.json")), "it is empty");
        assert_has(&room.refusal(&format!("{command} notes.txt")), "not valid JSON");
    }
    assert_has(&room.refusal("duel check game.json"), "is a saved game, not a deck");
}

#[test]
fn numbers_out_of_range_get_their_bounds() {
    let room = Room::new();
    for (flags, cause) in [
        ("--threads 0", "from 1 to 1024"),
        ("--set-size 2e3", "from 1 to 1000"),
        ("--memory 1", "at least 16 MB"),
        ("--memory 2kg", "such as 512 or 2GB"),
        ("--sprt --margin 50", "less than 50 points"),
    ] {
        assert_has(&room.refusal(&format!("match geier rank menas {flags}")), cause);
    }
    room.run("match geier rank menas --games 2 --memory 0.5GB", "");
    assert_has(&room.refusal("geier solve --cards 12 --memory 1MB"), "matrix games");
    assert_has(&room.refusal("blackjack hand T,6,K --up 5"), "bust");
}

#[test]
fn the_game_may_come_first_and_a_replay_is_of_the_last_game() {
    let room = Room::new();
    room.run("geier play --name Ann --name Ann --name Bo --vs human --vs human", "quit\n");
    assert_eq!(room.json("replay")["players"], serde_json::json!(["Ann", "Ann 2", "Bo"]));
}

#[test]
fn counting_at_a_table_that_always_shuffles_is_pointed_out() {
    let room = Room::new();
    let notes = |flags| {
        let line = format!("blackjack simulate --rounds 100 --count hilo {flags}");
        String::from_utf8(room.command(&line).output().unwrap().stderr).unwrap()
    };
    assert_has(&notes("--rules sevens"), "note: this table shuffles after every round");
    assert_eq!(notes("--rules vegas"), "");
}
