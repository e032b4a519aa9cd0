//! Hints and reviews in words, from coaches whose values are given here.

use cardhall_core::{
    Accuracy, Advice, Coach, Ending, Game, Measure, Player, Review, Seat, Table, View,
};
use cardhall_duel::{Deck, Duel, Move, NamedDeck};
use cardhall_geier::{Bid, Geier};
use cardhall_locale::Language::{English, French};
use cardhall_locale::coach::{Hint, account, count, findings, praise, remark};

const CHANCE: Measure = Measure::ChanceToWin;

fn table<G: Game>(game: G) -> Table<G> {
    let players = ["Ann", "Bo"].map(|name| Player { name: name.parse().unwrap(), bot: None });
    Table::new(game, 1.into(), players.into()).unwrap()
}

/// Every card is a speedy Dart that costs 1.
fn darts() -> Table<Duel> {
    let dart = r#"{"name": "Dart", "mana_cost": 1, "damage_points": 2, "life_points": 1, "shield": false, "mana_drain": false, "speedy": true}"#;
    let deck = format!(r#"{{"Creatures": [{}], "Spells": []}}"#, [dart; 20].join(","));
    let named = NamedDeck { name: "darts".parse().unwrap(), deck: Deck::from_json(&deck).unwrap() };
    table(Duel::new([named.clone(), named]).unwrap())
}

fn moves(text: &str) -> Vec<Move> {
    text.split(", ").map(|mv| mv.parse().unwrap()).collect()
}

#[test]
fn a_mix_comes_first_by_how_often_and_says_whether_it_is_exact() {
    let table = table(Geier::preset("course").unwrap());
    let values = [(1, 0.4), (2, 0.5432), (3, 0.5432), (4, 0.5432)];
    let mut advice = Advice::new(values.map(|(bid, value)| (Bid(bid), value)), Accuracy::Exact);
    advice.mix = vec![(Bid(2), 0.25), (Bid(3), 0.001), (Bid(4), 0.749)];
    let hint = |advice: &_, language| Hint::new(language, CHANCE, table.view(Seat(0)), advice);

    let exact = hint(&advice, English);
    let rows = exact
        .rows
        .iter()
        .map(|row| format!("{} {} {}", row.name, row.share.as_ref().unwrap(), row.value));
    assert_eq!(
        Vec::from_iter(rows),
        ["bid 4 75% 54.3%", "bid 2 25% 54.3%", "bid 3 – 54.3%", "bid 1 – 40.0%"]
    );
    assert!(exact.notes[0].starts_with("These values are exact"));

    advice.accuracy = Accuracy::Estimate;
    let rough = hint(&advice, English);
    assert_eq!(rough.headline.unwrap(), "Your chance to win is about 54%.");
    assert_eq!(rough.notes, ["These values are estimates, not exact."]);
    assert_eq!(hint(&advice, French).rows[0].value, "54\u{a0}%");
}

#[test]
fn a_line_names_each_card_where_it_then_is_and_an_estimate_is_never_certain() {
    let table = darts();
    let values = moves("s 1 2, s 2 3, x 1, x 2, f").into_iter().zip([1.0, 1.0, 0.7, 0.7, 0.0]);
    let mut advice = Advice::new(values, Accuracy::Estimate);
    advice.line = moves("s 1 2, a 0 2, f");
    let hint = Hint::new(English, CHANCE, table.view(Seat(0)), &advice);
    let words: Vec<_> = hint.line.iter().map(|(_, words)| words.as_str()).collect();
    assert_eq!(words, ["set Dart", "attack the opponent with Dart", "end turn"]);
    assert_eq!(hint.headline.unwrap(), "The best turn, with >99% to win:");
    assert_eq!(Vec::from_iter(hint.rows.iter().map(|row| &row.name)), ["sacrifice Dart"]);
}

/// Would end every turn at once. Each other move costs two points, but in round 3 a certain win.
struct Idler;

impl Coach<Duel> for Idler {
    fn measure(&self) -> Measure {
        CHANCE
    }
    fn advise(&self, view: View<'_, Duel>, also: Option<Move>) -> Option<Advice<Duel>> {
        let (best, cost, accuracy) = match view.open.round {
            2 => (1.0, 0.001, Accuracy::Exact),
            _ => (0.5, 0.02, Accuracy::Estimate),
        };
        let other = also.filter(|&mv| mv != Move::Finish).map(|mv| (mv, best - cost));
        let advice = Advice::new([(Move::Finish, best)].into_iter().chain(other), accuracy);
        Some(Advice { line: vec![Move::Finish], ..advice })
    }
}

#[test]
fn a_review_ranks_missed_wins_and_then_whole_turns_and_passes_over_trifles() {
    let mut table = darts();
    let view = table.view(Seat(0));
    let trifle = Move::Sacrifice { card: 1 };
    assert_eq!(
        remark(English, CHANCE, view, &Idler.advise(view, Some(trifle)).unwrap(), trifle),
        None
    );

    for mv in moves("x 1, f, f, x 1, x 1, x 1, f, f, s 1 1, f") {
        table.play(table.open().turn, mv).unwrap();
    }
    let review = Review::of(table.record(), &Idler).unwrap();
    let entries = findings(English, table.record(), &review).into_iter().map(|found| found.entry);
    let expected = [
        "Round 3: A missed win! “set Dart” let it slip; “end turn” was certain to win.",
        "Round 2: The turn cost about 6% in chances to win, above all “sacrifice Dart”; “end turn” was best there.",
    ];
    assert_eq!(Vec::from_iter(entries), expected);
    assert_eq!(count(English, &review, Seat(0)), "Rounds played well: 1 of 3.");
    let amounts =
        account(English, &review, &review.accounts[0].unwrap(), false).map(|(_, amount)| amount);
    assert_eq!(amounts, ["50%", "+58%", "-8%", "100%"]);
}

#[test]
fn a_bid_that_gives_up_a_certain_win_is_never_a_trifle() {
    let table = table(Geier::preset("course").unwrap());
    let advice = Advice::new([(Bid(1), 1.0), (Bid(2), 0.998)], Accuracy::Exact);
    let said = |bid| remark(English, CHANCE, table.view(Seat(0)), &advice, Bid(bid));
    let expected = "“bid 2” put a certain win at risk, which cost 0.2%; “bid 1” was safe.";
    assert_eq!([said(1), said(2)], [None, Some(expected.into())]);
}

#[test]
fn only_a_move_that_could_have_been_a_mistake_is_praised() {
    let praised = |measure, accuracy, values: &[f64]| {
        let advice = Advice::<Geier>::new((1..).map(Bid).zip(values.iter().copied()), accuracy);
        praise(English, measure, &advice, Bid(1)).is_some()
    };
    for decided in [[0.0, 0.0], [1.0, 1.0], [0.5, 0.5], [0.004, 0.0]] {
        assert!(!praised(CHANCE, Accuracy::Exact, &decided), "{decided:?}");
    }
    for open in [[0.6, 0.5], [1.0, 0.998], [0.02, 0.0]] {
        assert!(praised(CHANCE, Accuracy::Exact, &open), "{open:?}");
    }
    assert!(!praised(CHANCE, Accuracy::Estimate, &[0.02, 0.0]));
    assert!(!praised(CHANCE, Accuracy::Estimate, &[0.99, 0.98]));
    assert!(!praised(Measure::Gain, Accuracy::Exact, &[-10.0, -10.0]));
    assert!(praised(Measure::Gain, Accuracy::Exact, &[-9.0, -10.0]));
}

/// Gives no move a chance.
struct Hopeless;

impl Coach<Duel> for Hopeless {
    fn measure(&self) -> Measure {
        CHANCE
    }
    fn advise(&self, _: View<'_, Duel>, also: Option<Move>) -> Option<Advice<Duel>> {
        let advice = Advice::new([(Move::Finish, 0.01), (also?, 0.0)], Accuracy::Estimate);
        Some(Advice { line: vec![Move::Finish], ..advice })
    }
}

#[test]
fn the_turns_of_a_lost_duel_are_not_counted_as_well_played() {
    let mut table = darts();
    for mv in moves("x 1, f, f, f") {
        table.play(table.open().turn, mv).unwrap();
    }
    let review = Review::of(table.record(), &Hopeless).unwrap();
    let expected = "Rounds played well: 0 of 0. In 2 more, nothing was left to decide.";
    assert_eq!(count(English, &review, Seat(0)), expected);
}

/// Likes the first move best.
struct Hopeful;

impl Coach<Duel> for Hopeful {
    fn measure(&self) -> Measure {
        CHANCE
    }
    fn advise(&self, _: View<'_, Duel>, _: Option<Move>) -> Option<Advice<Duel>> {
        let line = moves("x 1, f");
        let advice = Advice::new([(line[0], 0.6), (line[1], 0.5)], Accuracy::Estimate);
        Some(Advice { line, ..advice })
    }
}

#[test]
fn a_concession_in_mid_turn_spoils_that_turn_and_adds_none() {
    let mut table = darts();
    table.play(Seat(0), moves("x 1")[0]).unwrap();
    table.withdraw(Seat(0), Ending::Concession).unwrap();
    let review = Review::of(table.record(), &Hopeful).unwrap();
    assert_eq!(review.withdrawals.len(), 1);
    assert_eq!(count(English, &review, Seat(0)), "Rounds played well: 0 of 1.");
}
