use crate::{Room, assert_has, fixture};

/// Deals a three and a two against a four. Doubling wins.
const TABLE: &str = "play blackjack --rules vegas --seed 3 --save game.json";

#[test]
fn a_hint_gives_the_values_that_hand_gives() {
    let room = Room::new();
    let hit = room.json("blackjack hand 3,2 --up 4 --rules vegas")["ev"]["hit"].as_f64().unwrap();
    let shown = room.run(TABLE, "100\nhint\nd\n");
    assert_has(&shown, &format!("-€{:.2}   {:.4}% of the stake  best", -100.0 * hit, 100.0 * hit));
    assert!(!shown.contains("Coach:"));
}

#[test]
fn the_coach_prices_a_mistake_and_the_review_agrees() {
    let room = Room::new();
    room.run(TABLE, "100\n");
    let shown = room.run("resume --coach --lang de", "d\nn\n");
    assert_has(&shown, "Coach: „verdoppeln“ kostet im Mittel 35,26\u{a0}€");
    assert_has(&shown, "Glück und Können");
    assert_has(
        &room.run("replay game.json --review", ""),
        "Round 1 (3 and 2 against 4): “double” cost €35.26",
    );

    let review = room.json("replay game.json --review")["review"].take();
    assert_eq!(review["accuracy"], "convention");
    let amount = |name: &str| review["accounts"][0][name].as_f64().unwrap();
    assert!((amount("expectation") + 0.4028702361).abs() < 1e-7);
    assert!((amount("expectation") + amount("luck") - amount("mistakes") - 200.0).abs() < 1e-9);
}

#[test]
fn a_concession_is_listed_among_the_mistakes() {
    let room = Room::new();
    let played = room.run(&format!("{TABLE} --coach"), "100\nconcede\ny\n");
    for shown in [played, room.run("replay game.json --review", "")] {
        assert_has(&shown, "Best moves: 0 of 1.");
        assert_has(&shown, "Round 1 (3 and 2 against 4): Giving up cost €");
    }
}

const PRACTICE: &str = "blackjack train --rules vegas --seed 1";

/// The lines that show the ranks of each question, by whether it was missed before.
fn questions(shown: &str, again: bool) -> Vec<Vec<&str>> {
    let asked = shown.split("\nQuestion ").skip(1);
    let asked =
        asked.filter(|text| text.lines().next().unwrap().contains("missed before") == again);
    asked
        .map(|text| {
            text.lines()
                .find(|line| line.starts_with('│'))
                .unwrap_or("")
                .split(['│', ' '])
                .filter(|r| !r.is_empty())
                .collect()
        })
        .collect()
}

#[test]
fn a_missed_hand_returns_in_later_runs_until_it_is_played_right_twice() {
    let room = Room::new();
    let shown = room.run(PRACTICE, "h\n");
    assert_eq!(questions(&shown, false)[0], ["8", "6", "3"]);
    assert_has(&shown, "No: for hard 14 against 3 the chart says “stand”");
    for _ in 0..2 {
        let shown = room.run(PRACTICE, "s\n");
        assert_eq!(questions(&shown, true), [["8", "6", "3"]]);
        assert_has(&shown, "Right: 1 of 1.");
    }
    assert!(questions(&room.run(PRACTICE, "s\n"), true).is_empty());
}

#[test]
fn a_missed_hand_returns_within_a_run() {
    let shown = Room::new().run(PRACTICE, "h\nh\nh\nh\n");
    assert_has(&shown, "Question 5, missed before");
    assert_eq!(questions(&shown, true), [["8", "6", "3"]]);
}

#[test]
fn the_first_format_of_missed_questions_still_opens_and_a_damaged_file_is_kept() {
    let room = Room::new();
    std::fs::copy(fixture("samples/practice-v1.json"), room.path("practice.json")).unwrap();
    assert_has(&room.run(PRACTICE, ""), "Still open from last time: 2.");
    room.write("practice.json", "{\"version\": 1,");
    assert_has(&room.refusal(PRACTICE), "practice.json");
    assert_eq!(room.read("practice.json"), "{\"version\": 1,");
}

#[test]
fn counting_asks_for_running_and_true_counts_and_returns_to_a_missed_one() {
    let (room, line) = (Room::new(), "blackjack train counting --rules vegas --seed 1");
    // The cards are 2 3 4 7 K 9 8, then A 4 2 10 3, then A 8 8 5, which leaves 5.5 decks.
    let shown = room.run(line, "+2\n3\n4\n0\n");
    assert_has(&shown, "No, it is +3: +3 - 1 + 0 + 0 + 1");
    assert_has(&shown, "Running count +3, decks left 5.5.");
    assert_has(&shown, "Right: 3 of 4.");
    assert_eq!(questions(&room.run(line, "3\n"), true), [["A", "8", "8", "5"]]);
    assert_has(&room.run("blackjack train --count ko --decks 6", ""), "The running count was -20.");
}

#[test]
fn neither_hint_nor_remark_gives_a_sealed_bid_away() {
    let room = Room::new();
    let table = "play geier --cards 5 --seed 1 --vs human --name Ann --name Bo --coach";
    let [low, high] = ["1", "5"].map(|bid| room.run(table, format!("{bid}\nhint\n")));
    let on_screen = |shown: &str| shown.split("Saved as").next().unwrap().to_owned();
    assert_eq!(on_screen(&low), on_screen(&high));
    assert_has(&low, "Your chance to win is 50.0%.");
    assert_has(&low, "These values are exact");

    // The remarks follow once both bids are open.
    let costly =
        |bid: u8| room.run(table, format!("{bid}\n{bid}\n")).contains("Coach to Ann: “bid");
    assert!((1..=5).any(costly));
}

/// The commands of the last hint.
fn hinted_line(shown: &str) -> String {
    let hint = shown
        .rsplit("\n\n")
        .find(|part| part.contains("this turn:") || part.contains("best turn"))
        .unwrap();
    let lines = hint
        .lines()
        .skip_while(|line| !line.ends_with("turn:") && !line.ends_with("to win:"))
        .skip(1);
    let commands = lines.map_while(|line| line.strip_prefix("  ")?.split("   ").next());
    commands.flat_map(|command| [command, "\n"]).collect()
}

#[test]
fn the_duel_s_lines_can_be_typed_and_a_win_passed_over_is_marked() {
    let room = Room::new();
    let mut shown = room.run("play duel --vs random --seed 1 --save game.json", "hint\n");
    while !shown.contains("You can win this turn:") {
        let played = room.run("resume", hinted_line(&shown));
        assert!(!played.contains("not a command") && !played.contains("wins."), "{played}");
        shown = room.run("resume", "hint\n");
    }
    std::fs::copy(room.path("game.json"), room.path("won.json")).unwrap();
    assert_has(&room.run("resume won.json", hinted_line(&shown)), "Player wins.");

    let missed = room.run("resume game.json --coach", "finish\nconcede\n");
    assert_has(&missed, "Coach: A missed win! “end turn” let it slip");
    let review = room.json("replay game.json --review")["review"].take();
    assert_eq!(review["costly_turns"][0]["missed_win"], true);
}

#[test]
fn a_remark_on_a_turn_waits_for_the_person_whose_cards_it_names() {
    let table = "play duel --vs human --name Ann --name Bo --seed 1 --coach";
    let room = Room::new();
    // Passing with mana to spend is a mistake by the third round.
    let shown = room.run(table, "finish\n".repeat(8));
    let mut remarks = shown.split("Coach to ").skip(1).peekable();
    assert!(remarks.peek().is_some());
    for remark in remarks {
        let (name, rest) = remark.split_once(':').unwrap();
        assert!(rest.split_once(" > ").unwrap().0.ends_with(name), "{remark}");
    }
}

#[test]
fn a_game_that_is_decided_earns_no_praise_and_no_credit() {
    // Both seeds turn up the large prize first, which outweighs all the others. With 15 cards, or
    // three players, the coach only estimates.
    let small = "--prizes 100,1,2,3,4 --seed 5";
    let large = "--prizes 1000,1,2,3,4,5,6,7,8,9,10,11,12,13,14 --seed 20";
    for (rules, cards, seats) in [(small, 5, 2), (large, 15, 2), (small, 5, 3)] {
        let (room, others) = (Room::new(), "--vs human ".repeat(seats - 1));
        // The second seat bids from its highest card down, and the others from their lowest up.
        let bid = |round, seat| format!("{}\n", if seat == 1 { cards - round } else { round + 1 });
        let bids = (0..cards).flat_map(|round| (0..seats).map(move |seat| bid(round, seat)));
        let table = format!("play geier {rules} {others}--coach --save game.json");
        let shown = room.run(&table, bids.collect::<String>());

        let praise = shown.matches("a sound choice").chain(shown.matches("the best move"));
        assert_eq!(praise.count(), seats - 1, "{shown}");
        for good in [0, 1] {
            let decided = format!("In {} more, nothing was left to decide.", cards - 1);
            assert_has(&shown, &format!("Rounds played well: {good} of 1. {decided}"));
        }
        let review = room.json("replay game.json --review")["review"].take();
        for made in review["decisions"].as_array().unwrap() {
            assert_eq!(made["is_decided"], made["turn"] != 1, "{made}");
        }
    }
}
