//! What the standings say, and what a second run makes of them.

use super::player;
use crate::{Room, assert_has};

#[test]
fn a_forfeited_blackjack_round_loses_its_stake() {
    let room = Room::new();
    room.bot("quitter", "move=no");
    room.bot("dodger", "case $move in bet*) move='bet 50';; *) move=no;; esac");
    let result = room.json("match blackjack quitter dodger --games 60 --seed 1");
    assert_eq!(player(&result, "quitter")["mean_score"], -10.0);
    // Only a round that needs no decision escapes.
    let dodger = player(&result, "dodger");
    let forfeits = dodger["forfeits"].as_f64().unwrap();
    let most = -50.0 * forfeits + 100.0 * (60.0 - forfeits);
    assert!(forfeits > 50.0 && 60.0 * dodger["mean_score"].as_f64().unwrap() <= most, "{dodger}");
}

#[test]
fn equal_results_share_a_place_and_other_shoes_are_noted() {
    let room = Room::new();
    let first = room.json("tournament blackjack dealer dealer --games 20 --out out");
    assert_eq!([0, 1].map(|row| &first["players"][row]["place"]), [1, 1]);
    assert_has(&room.read("out/standings.csv"), "\n1,dealer 2,");
    assert!(first["note"].is_null());
    let note = "other shoes than the rest: random.";
    let line = "tournament blackjack dealer dealer random --games 20 --out out";
    assert_has(&room.run(line, ""), note);
    assert_has(&room.read("out/report.html"), note);
}

#[test]
fn the_rating_decides_between_equal_shares() {
    let room = Room::new();
    room.bot("a", "move=no");
    // These two tie for every prize, so the third takes them all.
    room.bot("b", "");
    room.bot("c", "");
    let result = room.json("tournament geier a b c rank --seats 4 --games 8 --seed 1 --out out");
    let [a, b, c] = ["a", "b", "c"].map(|name| player(&result, name));
    assert_eq!(a["share"], b["share"]);
    assert_eq!([a, b, c].map(|bot| &bot["place"]), [4, 2, 2]);
}

#[test]
fn a_second_run_keeps_finished_pairings_and_says_what_it_sets_aside() {
    let room = Room::new();
    let line = "tournament geier rank menas random --out out --games";
    let full = room.json(&format!("{line} 10"));
    assert_eq!(room.json(&format!("{line} 10 --only rank"))["players"], full["players"]);
    let longer = room.command(&format!("{line} 200")).output().unwrap();
    assert_has(&String::from_utf8_lossy(&longer.stderr), "leaves out 30 games");
    assert_eq!(room.json(&format!("{line} 10"))["games_played_now"], 0);
}

#[test]
fn a_single_game_has_no_interval_of_scores() {
    let text = Room::new().run("match geier rank random --games 1", "");
    assert!(!text.contains('±') && text.contains("1 game each"), "{text}");
}

#[test]
fn a_folder_named_like_a_built_in_bot_is_never_passed_over() {
    let room = Room::new();
    room.bot("hard", "exit");
    room.bot("random", "");
    for line in ["match geier hard rank", "play geier --vs hard", "tournament geier hard --dry-run"]
    {
        assert_has(&room.refusal(line), "write ./hard for the folder, or builtin:hard");
    }
    let result = room.json("match geier ./hard builtin:hard --games 2");
    assert_eq!(["hard", "champion"].map(|bot| &player(&result, bot)["forfeits"]), [2, 0]);
    assert_eq!(room.json("bot check geier ./random --games 2")["ok"], true);
    assert_has(&room.run("bot new geier menas", ""), "match geier ./menas builtin:menas");
}

#[test]
fn standings_are_shown_even_if_a_faults_record_cannot_be_saved() {
    let room = Room::new();
    room.bot("frail", "exit");
    room.write("faults", "in the way");
    let output = room.command("match geier frail rank --games 2").output().unwrap();
    assert!(output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stdout), "frail (2 forfeits)");
    assert_has(&String::from_utf8_lossy(&output.stderr), "could not be saved");
}

/// In about half of its sets this bot gives every game up.
#[test]
fn a_bot_that_settles_by_chance_gets_a_wide_interval() {
    let room = Room::new();
    let coin = r#"${coin:=$(($(echo "$line" | cksum | cut -d' ' -f1) % 2))}"#;
    room.bot("moody", &format!("[ {coin} = 0 ] && move=no"));
    room.bot("steady", "");
    let result = room.json("match geier moody steady --cards 4 --games 320 --seed 1");
    let interval = &player(&result, "moody")["share_interval"];
    let width = interval[1].as_f64().unwrap() - interval[0].as_f64().unwrap();
    // It draws or loses. Independent games would give a width of at most 0.11.
    assert!(result["set_size"] == 10 && (0.13..0.25).contains(&width), "{result}");
}
