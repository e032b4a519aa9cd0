//! What a coach says, in any game.

mod hint;
mod review;

use cardhall_core::{Accuracy, Measure, SecureChance, Unheard, View};

use crate::analysis::percent;
use crate::{Language, Wording, say};
pub use hint::{Hint, Row};
pub use review::{Finding, account, count, findings, praise, remark};

/// The smallest gain that two decimals show.
const SMALLEST_GAIN: f64 = 0.005;

/// A gain, with its sign.
fn gain<G: Wording>(language: Language, value: f64) -> String {
    let sign = match value {
        _ if value.abs() < SMALLEST_GAIN => "",
        ..0.0 => "-",
        _ => "+",
    };
    format!("{sign}{}", amount::<G>(language, value))
}

fn amount<G: Wording>(language: Language, value: f64) -> String {
    G::amount(language, language.decimal(format!("{:.2}", value.abs())))
}

/// An estimate has no decimals, and only what is certain reads 0 or 100.
fn chance(language: Language, value: f64, accuracy: Accuracy) -> String {
    let is_estimate = accuracy == Accuracy::Estimate;
    let (decimals, least) = if is_estimate { (0, 0.01) } else { (1, 0.001) };
    let is_certain = !is_estimate && (value - value.round()).abs() < 1e-9;
    match value {
        _ if is_certain => percent(language, value.round().abs(), 0),
        _ if value < least => format!("<{}", percent(language, least, decimals)),
        _ if value > 1.0 - least => format!(">{}", percent(language, 1.0 - least, decimals)),
        _ => percent(language, value, decimals),
    }
}

/// What a move or a game is worth.
pub fn value<G: Wording>(
    language: Language,
    measure: Measure,
    value: f64,
    accuracy: Accuracy,
) -> String {
    match measure {
        Measure::Gain => gain::<G>(language, value),
        Measure::ChanceToWin => chance(language, value, accuracy),
    }
}

/// The size of a gain or a chance within a sentence.
fn price<G: Wording>(
    language: Language,
    measure: Measure,
    size: f64,
    accuracy: Accuracy,
) -> String {
    let amount = match measure {
        Measure::Gain if size < SMALLEST_GAIN => return say!(language, coach_next_to_nothing),
        Measure::Gain => amount::<G>(language, size),
        Measure::ChanceToWin => chance(language, size, accuracy),
    };
    let is_rough = accuracy == Accuracy::Estimate && !amount.starts_with(['<', '>']);
    if is_rough { say!(language, coach_about, amount) } else { amount }
}

/// Each move of a line in words, as the table stands after those before it, and whether the seat
/// then has more to do.
fn follow<G: Wording>(
    language: Language,
    view: View<'_, G>,
    line: &[G::Move],
) -> (Vec<String>, bool) {
    // A line stops where cards are turned up, so any state behind the view will do.
    let (game, seat, mut chance) = (view.game, view.seat, SecureChance::new(0.into()));
    let mut state = G::sample(view, &mut chance);
    let tell = |&mv: &G::Move| {
        let words = G::describe(game.view(&state, seat), language, mv);
        game.play(&mut state, seat, mv, &mut chance, &mut Unheard).ok().map(|()| words)
    };
    let words = line.iter().map_while(tell).collect();
    (words, G::due(G::open(&state)).contains(seat))
}
