//! Values from other programs.

use std::collections::HashMap;

use cardhall_blackjack::analysis::{self, MoveValues, Position, Unanswerable, edge};
use cardhall_blackjack::{Move, Rules};

use crate::{assert_near, cards, rules};

type Case = HashMap<String, String>;

fn read(csv: &str, count: usize) -> Vec<Case> {
    let cases: Vec<Case> =
        csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(cases.len(), count);
    cases
}

fn number(case: &Case, column: &str) -> f64 {
    case[column].parse().unwrap()
}

fn table(case: &Case, settings: &str) -> Rules {
    let soft17 = if case["soft17"] == "H17" { "hit" } else { "stand" };
    let decks = if case["decks"].is_empty() { "1" } else { &case["decks"] };
    rules(format!("vegas decks={decks} soft17={soft17} {settings}").trim())
}

fn values(rules: &Rules, case: &Case) -> MoveValues {
    let position = Position::dealt(rules.shoe, &cards(&case["hand"]), cards(&case["upcard"])[0]);
    position.unwrap().values(rules).unwrap()
}

fn compare(values: &MoveValues, mv: Move, case: &Case, column: &str) {
    match values.of(mv) {
        Some(value) => assert_near(value, number(case, column), (mv, case)),
        None => assert!(case[column].is_empty() || values.moves.len() == 1, "{mv} in {case:?}"),
    }
}

#[test]
fn edges_match_another_analyser() {
    for case in read(include_str!("cases/edges.csv"), 51) {
        let mut rules = table(&case, "");
        let surrender = if case["late_surrender"] == "1" { "late" } else { "none" };
        rules.set("surrender", surrender).unwrap();
        rules.set("shoe", &case["shoe_A_to_T"]).unwrap();
        rules.set("double", &case["double"]).unwrap();
        rules.set("max-hands", &case["max_hands"]).unwrap();
        rules.set("blackjack-pays", &case["blackjack_pays"]).unwrap();
        rules.das = case["das"] == "1";
        rules.resplit_aces = case["resplit_aces"] == "1";
        assert_near(edge(&rules).unwrap(), number(&case, "ev"), &case);
    }
}

#[test]
fn hands_match_another_analyser() {
    for case in read(include_str!("cases/hands.csv"), 66) {
        for (settings, split) in [
            ("", "split_4hands_das"),
            ("max-hands=2", "split_2hands_das"),
            ("max-hands=2 das=false", "split_2hands_nodas"),
        ] {
            let values = values(&table(&case, settings), &case);
            compare(&values, Move::Split, &case, split);
            for mv in [Move::Stand, Move::Hit, Move::Double] {
                compare(&values, mv, &case, &mv.to_string());
            }
        }
    }
}

#[test]
fn dealer_outcomes_match_another_analyser() {
    for case in read(include_str!("cases/dealer.csv"), 44) {
        let rules = table(&case, "");
        let ups = cards(&case["upcard"].replace("all", "A23456789TTTT"));
        let mut found = [0.0; 7];
        for &up in &ups {
            let ends = analysis::dealer_outcomes(&rules, up).unwrap();
            let ends = ends.totals.into_iter().chain([ends.two_card_21, ends.bust]);
            found.iter_mut().zip(ends).for_each(|(sum, chance)| *sum += chance / ups.len() as f64);
        }
        let columns = ["p17", "p18", "p19", "p20", "p21", "blackjack", "bust"];
        for (found, column) in found.into_iter().zip(columns) {
            assert_near(found, number(&case, column), &case);
        }
    }
}

#[test]
fn effects_of_removal_match_another_analyser() {
    for cases in read(include_str!("cases/removal.csv"), 30).chunks(10) {
        let settings = cases[0]["rules"].split(' ').filter(|word| word.contains('='));
        let settings = settings.collect::<Vec<_>>().join(" ").replace("das=0", "das=false");
        let rules = table(&cases[0], &settings.replace("das=1", "das=true"));
        for (effect, case) in analysis::effects_of_removal(&rules).unwrap().into_iter().zip(cases) {
            assert_near(effect.unwrap(), number(case, "ev_change"), case);
        }
    }
}

#[test]
fn every_start_of_the_course_games_matches_another_calculator() {
    for (preset, csv) in [
        ("sevens", include_str!("cases/sevens-first-move.csv")),
        ("simple", include_str!("cases/simple-first-move.csv")),
    ] {
        for case in read(csv, 550) {
            let values = values(&rules(preset), &case);
            for mv in [Move::Stand, Move::Hit, Move::Double] {
                compare(&values, mv, &case, &mv.to_string());
            }
            assert_eq!(Ok(values.best().0), case["best"].parse(), "{case:?}");
        }
    }
}

#[test]
fn the_presets_and_their_variants_have_their_known_values() {
    for (text, value) in [
        ("sevens", -0.004121158972),
        ("sevens triple-seven=false", -0.004192609705),
        ("sevens soft17=hit", -0.006090123758),
        ("sevens decks=6", -0.010340763242),
        ("simple", -0.042462275752),
        ("simple blackjack-pays=1:1", -0.042529760617),
        ("simple blackjack-pays=3:2", -0.019283539051),
        ("simple soft17=hit", -0.044571637583),
        ("vegas", -0.004028702361),
    ] {
        assert_near(edge(&rules(text)).unwrap(), value, text);
    }
}

#[test]
fn a_rule_is_worth_the_difference_between_two_known_edges() {
    let worths = analysis::rule_worth(&rules("vegas")).unwrap();
    let worth = |change| worths.iter().find(|w| (w.rule, w.setting) == change).map(|w| w.change);
    for (change, edge) in [
        (("soft17", "hit"), -0.006153891229),
        (("decks", "1"), 0.001819343061),
        (("das", "false"), -0.005445651609),
        (("resplit-aces", "true"), -0.003340035500),
    ] {
        assert_near(worth(change).unwrap(), edge + 0.004028702361, change);
    }
    assert_eq!(worth(("soft17", "stand")), None);
}

#[test]
fn what_has_no_value_is_refused_with_its_cause() {
    let ask = |shoe: &str, hand, up| {
        let rules = rules(&format!("vegas shoe={shoe}"));
        Position::dealt(rules.shoe, &cards(hand), up)?.values(&rules).map(|values| values.best())
    };
    let deck = "4,4,4,4,4,4,4,4,4,16";
    assert_eq!(ask(deck, "2222", 2), Err(Unanswerable::NotInShoe(2)));
    assert_eq!(ask(deck, "TT5", 2), Err(Unanswerable::Bust));
    assert_eq!(ask(deck, "T", 2), Err(Unanswerable::NotAHand));
    assert_eq!(ask(deck, "T6", 11), Err(Unanswerable::NotAHand));
    assert_eq!(ask("0,3,0,0,0,1,0,0,0,1", "T6", 2), Err(Unanswerable::TooFewCards(2)));
    assert_eq!(ask("1,0,0,0,0,1,0,0,0,20", "T6", 1), Err(Unanswerable::NeverPlayed));
    // Too few for a table, but enough for this hand.
    assert_eq!(ask("0,0,0,0,0,1,0,0,1,4", "T9", 6), Ok((Move::Stand, 1.0)));
    assert_eq!(edge(&rules("vegas shoe=0,0,0,0,0,1,0,0,1,4")), Err(Unanswerable::TooFewCards(6)));
}
