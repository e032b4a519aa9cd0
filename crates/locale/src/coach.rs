//! What a coach says, in any game.

use cardhall_core::{Account, Accuracy, Decision, Measure, Review, Seat};

use crate::analysis::percent;
use crate::{Language, Wording, say};

/// The smallest amount that two decimals show.
const SMALLEST: f64 = 0.005;

/// The size of a gain or of a chance, without a sign.
pub fn amount<G: Wording>(language: Language, measure: Measure, value: f64) -> String {
    match measure {
        Measure::Gain => G::amount(language, language.decimal(format!("{:.2}", value.abs()))),
        Measure::ChanceToWin => percent(language, value.abs(), 2),
    }
}

/// A gain or a change of chance, with its sign.
pub fn change<G: Wording>(language: Language, measure: Measure, value: f64) -> String {
    let sign = match value {
        _ if is_tiny(measure, value) => "",
        ..0.0 => "-",
        _ => "+",
    };
    format!("{sign}{}", amount::<G>(language, measure, value))
}

/// What a move or a game is worth.
pub fn value<G: Wording>(language: Language, measure: Measure, value: f64) -> String {
    match measure {
        Measure::Gain => change::<G>(language, measure, value),
        Measure::ChanceToWin => amount::<G>(language, measure, value),
    }
}

fn is_tiny(measure: Measure, value: f64) -> bool {
    value.abs() < if measure == Measure::Gain { SMALLEST } else { SMALLEST / 100.0 }
}

/// The heading over a list of moves and their values.
pub fn heading(language: Language, measure: Measure, is_stake: bool) -> String {
    match measure {
        _ if is_stake => say!(language, coach_stakes),
        Measure::Gain => say!(language, coach_gains),
        Measure::ChanceToWin => say!(language, coach_chances),
    }
}

/// A sentence for values that are not plainly exact.
pub fn caveat(language: Language, accuracy: Accuracy) -> Option<String> {
    match accuracy {
        Accuracy::Exact => None,
        Accuracy::Convention => Some(say!(language, coach_convention)),
        Accuracy::Estimate => Some(say!(language, coach_estimate)),
    }
}

/// What playing one move for another gave away.
pub fn mistake<G: Wording>(
    language: Language,
    measure: Measure,
    [played, best]: [G::Move; 2],
    cost: f64,
    accuracy: Accuracy,
) -> String {
    let cost = price::<G>(language, measure, cost, accuracy);
    let [played, best] = [played, best].map(|mv| G::move_name(language, mv));
    match measure {
        Measure::Gain => say!(language, coach_mistake, played, best, cost),
        Measure::ChanceToWin => say!(language, coach_mistake_in_chance, played, best, cost),
    }
}

fn price<G: Wording>(
    language: Language,
    measure: Measure,
    cost: f64,
    accuracy: Accuracy,
) -> String {
    match amount::<G>(language, measure, cost) {
        _ if is_tiny(measure, cost) => say!(language, coach_next_to_nothing),
        amount if accuracy == Accuracy::Estimate => say!(language, coach_about, amount),
        amount => amount,
    }
}

/// A mistaken move, with its step.
pub fn remark<G: Wording>(language: Language, measure: Measure, made: &Decision<G>) -> String {
    let moves = [made.played.mv, made.best.mv];
    let remark = mistake::<G>(language, measure, moves, made.cost, made.accuracy);
    say!(language, review_step, step = made.step + 1, remark)
}

/// How often a seat chose the best, and its mistakes with their steps, the costliest first.
/// Giving up counts among them.
pub fn mistakes<G: Wording>(
    language: Language,
    review: &Review<G>,
    seat: Seat,
) -> (String, Vec<(usize, String)>) {
    let (measure, moves) = (review.measure, review.mistakes(seat));
    let judged = review.decisions.iter().filter(|d| d.seat == seat && !d.is_stake).count();
    let best = judged - moves.len();
    let mut listed: Vec<_> =
        moves.iter().map(|made| (made.step, remark(language, measure, made))).collect();
    if let Some(withdrawal) = review.withdrawals.iter().find(|made| made.seat == seat) {
        let cost = price::<G>(language, measure, withdrawal.cost, review.accuracy);
        let remark = match measure {
            Measure::Gain => say!(language, coach_gave_up, cost),
            Measure::ChanceToWin => say!(language, coach_gave_up_in_chance, cost),
        };
        let line = say!(language, review_step, step = withdrawal.step + 1, remark);
        let place = moves.partition_point(|made| made.cost > withdrawal.cost);
        listed.insert(place, (withdrawal.step, line));
    }
    (say!(language, review_count, best, decisions = best + listed.len()), listed)
}

/// The labels and amounts that add up to the last of them.
pub fn account<G: Wording>(
    language: Language,
    measure: Measure,
    account: &Account,
    finished: bool,
) -> [(String, String); 4] {
    let result =
        if finished { say!(language, review_result) } else { say!(language, review_so_far) };
    [
        (say!(language, review_expectation), value::<G>(language, measure, account.expectation)),
        (say!(language, review_luck), change::<G>(language, measure, account.luck)),
        (say!(language, review_mistakes), change::<G>(language, measure, -account.mistakes)),
        (result, value::<G>(language, measure, account.result)),
    ]
}
