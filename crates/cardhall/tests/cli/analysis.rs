use serde_json::{Value, json};

use crate::{Room, assert_has};

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn edge_follows_the_rule_flags_and_not_the_threads() {
    let room = Room::new();
    assert_near(&room.json("blackjack edge")["ev"], -0.004121158972);
    let flags = "--rules vegas --decks 8 --soft17 hit --resplit-aces --surrender late";
    let [one, three] = [1, 3].map(|n| room.json(&format!("blackjack edge {flags} --threads {n}")));
    assert_near(&one["ev"], -0.004828272883);
    assert_eq!(one["ev"], three["ev"]);
    assert_has(&room.run("blackjack edge --rules vegas", ""), "a house edge of 0.4029%");
}

#[test]
fn edge_shows_what_rules_and_cards_are_worth() {
    let line =
        "blackjack edge --rules vegas --decks 1 --no-das --max-hands 2 --rule-worth --removal";
    let result = Room::new().json(line);
    assert_near(&result["removal"][0], -0.005851692941);
    let das = result["rule_worth"].as_array().unwrap().iter().find(|worth| worth["rule"] == "das");
    assert_near(&das.unwrap()["change"], 0.001531199958 - 0.000242739050);
}

#[test]
fn a_hand_means_the_same_however_it_is_typed() {
    for hand in ["T,6 --up T", "10 6 --up k", "6q --up 10", "J-6 --up t", "6+10 --up Q"] {
        let result = Room::new().json(&format!("blackjack hand {hand} --rules vegas --decks 1"));
        assert_eq!(result["best"], "hit");
        assert_eq!(result["ev"].as_object().unwrap().len(), 3);
        assert_near(&result["ev"]["hit"], -0.506929242579);
    }
}

#[test]
fn an_early_surrender_is_judged_before_the_peek() {
    let best = |surrender| {
        let line = format!("blackjack hand 8,8 --up A --rules vegas --surrender {surrender}");
        Room::new().json(&line)["best"].clone()
    };
    assert_eq!([best("late"), best("early")], ["split", "surrender"]);
}

#[test]
fn questions_without_an_answer_are_refused_by_their_cause() {
    for (line, cause) in [
        ("edge --shoe 1,0,0,0,0,1,0,0,0,3", "--shoe: 5 cards are too few"),
        ("hand 16 --up T", "\"16\" is not a card"),
        ("hand T,6 --up 5,5", "--up: give one card"),
        ("hand T,6,8 --up 5", "this hand is bust"),
        ("hand 2,2,2,2 --up 2", "too few cards of value 2"),
        ("chart --csv --svg", "only one of"),
        ("chart --svg nowhere/chart.svg", "nowhere/chart.svg"),
    ] {
        assert_has(&Room::new().refusal(&format!("blackjack {line}")), cause);
    }
}

#[test]
fn the_chart_is_the_same_in_every_form() {
    let (room, line) = (Room::new(), "blackjack chart --rules vegas");
    let shown = room.run(&format!("{line} --csv chart.csv --svg chart.svg"), "");
    assert_has(&shown, "18      S  Ds Ds Ds Ds S  S  H  H  H");
    assert_has(&shown, "10,2 against 4: hit");
    assert_has(&room.read("chart.csv"), "\nsoft,18,S,Ds,Ds,Ds,Ds,S,S,H,H,H\n");
    assert_has(&room.read("chart.csv"), "\nexception,10 & 2,,,H,,,,,,,\n");
    assert_eq!(room.run(&format!("{line} --csv"), ""), room.read("chart.csv"));
    // Four cells and the legend.
    assert_eq!(room.read("chart.svg").matches(">Ds<").count(), 5);
    let rows = room.json(line)["rows"].take();
    let row = rows.as_array().unwrap().iter().find(|row| row["hand"] == "soft 18").unwrap();
    assert_eq!(
        (&row["codes"][1], &row["moves"][1]),
        (&json!("Ds"), &json!(["double", "stand", "hit"]))
    );
}
