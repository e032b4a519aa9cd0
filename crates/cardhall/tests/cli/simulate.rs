use serde_json::Value;

use crate::{Room, assert_has, fixture};

const RAMP: &str = "--ramp 2:4,3:7,4:10";

fn room_with_illustrious_18() -> Room {
    let room = Room::new();
    std::fs::copy(fixture("samples/illustrious-18-v1.toml"), room.path("i18.toml")).unwrap();
    room
}

fn simulate(room: &Room, flags: &str) -> Value {
    let mut result = room.json(&format!("blackjack simulate --rules vegas --seed 1 {flags}"));
    result["seconds"].take();
    result
}

/// The figures are from an independent simulator's runs of 3e8 rounds.
#[test]
fn the_three_reference_runs_are_reproduced() {
    let room = room_with_illustrious_18();
    let runs = [
        (String::new(), -0.004245, 0.000067, 1.1542, 1.0),
        (format!("--count hilo {RAMP}"), 0.009078, 0.000189, 3.2677, 1.8326),
        (format!("{RAMP} --indices i18.toml"), 0.013302, 0.000194, 3.3583, 1.8369),
    ];
    for (flags, ev, se, sd, mean_bet) in runs {
        let result = simulate(&room, &format!("{flags} --rounds 1e8"));
        let ours = |key: &str| result[key].as_f64().unwrap();
        assert!((ours("ev") - ev).abs() < 3.0 * ours("se").hypot(se), "{flags}: {}", ours("ev"));
        assert!(
            (ours("sd") - sd).abs() < 0.005 && (ours("mean_bet") - mean_bet).abs() < 0.003,
            "{flags}"
        );
        assert_eq!(result["rounds"], 100_000_000);
    }
}

#[test]
fn derived_indices_are_within_1_of_the_illustrious_18() {
    let room = room_with_illustrious_18();
    let derived = room.json("blackjack indices --rules vegas --out mine.toml");
    let published: toml::Table = room.read("i18.toml").parse().unwrap();
    let plays: Vec<_> =
        published.iter().filter(|(key, _)| !["version", "count"].contains(&key.as_str())).collect();
    assert_eq!(plays.len(), 18);
    for (play, index) in plays {
        assert!(
            (derived["indices"][play].as_i64().unwrap() - index.as_integer().unwrap()).abs() <= 1,
            "{play}"
        );
    }
    let with = |indices| simulate(&room, &format!("--rounds 1e5 --indices {indices}"));
    assert_eq!(with("mine.toml"), with("auto"));
    assert_ne!(with("mine.toml"), with("i18.toml"));
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let room = room_with_illustrious_18();
    let on = |threads| {
        simulate(
            &room,
            &format!("{RAMP} --indices i18.toml --seats 2 --rounds 3000001 --threads {threads}"),
        )
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn no_rule_flag_is_ignored() {
    let room = Room::new();
    let flags = [
        "",
        "--decks 2",
        "--shoe 20,24,24,24,24,24,24,24,24,96",
        "--penetration 0.5",
        "--soft17 hit",
        "--hole none",
        "--hole hidden",
        "--double 9-11",
        "--double 10-11",
        "--double none",
        "--no-das",
        "--max-hands 2",
        "--max-hands 1",
        "--resplit-aces",
        "--hit-split-aces",
        "--surrender late",
        "--surrender early",
        "--blackjack-pays 6:5",
        "--blackjack-pays none",
        "--triple-seven",
        "--seats 2",
        "--insure-at 0",
        "--sit-out-below -1",
        "--ramp=-1:2",
    ];
    let values =
        flags.map(|flag| simulate(&room, &format!("--rounds 2e5 {flag}"))["ev"].to_string());
    assert_eq!(
        values.iter().collect::<std::collections::BTreeSet<_>>().len(),
        flags.len(),
        "{values:?}"
    );
    assert_eq!(simulate(&room, "--rounds 10 --budget 1000 --stakes 25-500")["bankroll"], 40.0);
}

#[test]
fn the_report_is_one_file_with_both_plots() {
    let room = Room::new();
    let text = room.run(
        &format!(
            "blackjack simulate --rules vegas --rounds 1e6 {RAMP} --bankroll 20 --report r.html"
        ),
        "",
    );
    ["N0", "SCORE", "Risk of ruin, lifetime", "Best ramp for 20 units"]
        .iter()
        .for_each(|part| assert_has(&text, part));
    let page = room.read("r.html");
    assert_eq!(page.matches("<svg").count(), 2);
    assert!(!["http:", "https:", "src=", "<script", "NaN"].iter().any(|part| page.contains(part)));
}

/// The Wizard of Odds gives 5% for 52 units over 500 rounds at this table.
#[test]
fn a_session_has_its_own_risk_beside_the_lifetime_one() {
    let room = Room::new();
    room.write("r.toml", "preset = 'vegas'\nmax-hands = 3\npenetration = 0\nrounds = 500");
    let line = "blackjack simulate --rules r.toml --rounds 1e6 --seed 1";
    let result = room.json(&format!("{line} --bankroll 52 --report r.html"));
    assert_eq!((&result["risk_of_ruin"], &result["session"]), (&1.0.into(), &500.into()));
    assert!((result["session_risk"].as_f64().unwrap() - 0.05).abs() < 0.005, "{result}");
    assert_has(&room.read("r.html"), "<dt>Risk of ruin, lifetime</dt><dd>100%");
    assert_has(&room.read("r.html"), "<dt>Risk of ruin, 500 rounds</dt><dd>");

    // One unit is lost in one round as often as a round is: 47.5% at this table.
    let one = room
        .json("blackjack simulate --rules simple --rounds 10 --bankroll 1 --session 1 --seed 1");
    assert!((one["session_risk"].as_f64().unwrap() - 0.4753).abs() < 0.003, "{one}");
    assert!(simulate(&room, "--rounds 10")["session_risk"].is_null());
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let room = room_with_illustrious_18();
    room.write("bad.toml", "\"stand 16 v T\" = 0\n\"split 16 v T\" = 1");
    room.write("twice.toml", "\"stand 16 v T\" = 0\n\"Stand hard 16 vs 10\" = 1");
    let cases = [
        (
            "--indices i18.toml --count zen",
            "i18.toml, line 3: count: these indices are for hilo, not zen",
        ),
        ("--indices bad.toml", "bad.toml, line 2: split 16 v T: expected a play"),
        ("--indices twice.toml", "line 2: Stand hard 16 vs 10: given twice"),
        ("--count 1,1,1", "or ten tags"),
        ("--ramp 2:4,2:5", "the count 2 is given twice"),
        ("--ramp 2:1.500", "write 1500 or 1.5"),
        ("--ramp 2:1,5", "such as 2:4, 3:1.5"),
        ("--count=-1;0,5;1;1;1;1;0;0;-1", "write halves as 0.5"),
        ("--bankroll 1,000", "write 1000 or 1"),
        ("--ramp 2:400", "highest stake is 100 units"),
        ("--seats 8", "1 to 7 seats"),
        ("--seats 7 --shoe 2,2,2,2,2,2,2,2,2,8", "too few"),
        ("--insurance none --insure-at 3", "offers no insurance"),
    ];
    for (flags, cause) in cases {
        assert_has(&room.refusal(&format!("blackjack simulate --rules vegas {flags}")), cause);
    }
}

#[test]
fn noise_is_not_called_a_losing_game() {
    let text =
        |flags| Room::new().run(&format!("blackjack simulate --seed 1 --rounds 1e5 {flags}"), "");
    let noisy = text(format!("--rules vegas {RAMP}"));
    assert!(noisy.contains("unclear: play more rounds") && !noisy.contains("losing"), "{noisy}");
    assert_has(&text("--rules simple".into()), "none: a losing game");
}

#[test]
fn a_result_never_replaces_a_saved_game() {
    let room = Room::new();
    room.run("play geier --save g", "1\n");
    let record = room.read("g");
    for command in ["simulate --rounds 10 --report g", "indices --out g", "chart --csv g"] {
        assert_has(&room.refusal(&format!("blackjack {command}")), "is a saved game");
    }
    assert_eq!(room.read("g"), record);
}
