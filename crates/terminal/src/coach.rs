//! How a coach's hints and reviews look, in any game.

use cardhall_core::{Accuracy, Advice, Decision, Measure, Review, Seat};
use cardhall_locale::analysis::signed_percent;
use cardhall_locale::{Language, Narrator, Wording, coach as words, say};

use crate::style::{BOLD, FAINT, GREEN, beside, paint, width};

/// More would crowd out the board, in a game with dozens of moves.
const MOST_HINTED_MOVES: usize = 15;
const MOST_LISTED_MISTAKES: usize = 5;

/// The best moves with their values. `stake` is what the values are also given as a share of.
pub(crate) fn hint<G: Wording>(
    language: Language,
    measure: Measure,
    advice: &Advice<G>,
    stake: Option<f64>,
) -> String {
    let moves = &advice.moves[..advice.moves.len().min(MOST_HINTED_MOVES)];
    let is_best = |mv| !advice.is_stake && advice.cost_of(mv) == Some(0.0);
    let share = |value: f64| {
        stake.map(|stake| {
            say!(language, coach_of_stake, share = signed_percent(language, value / stake, 4))
        })
    };
    let columns = [
        moves.iter().map(|m| format!("  {}", G::move_name(language, m.mv))).collect(),
        right_aligned(
            moves.iter().map(|m| paint(BOLD, words::value::<G>(language, measure, m.value))),
        ),
        right_aligned(moves.iter().filter_map(|m| share(m.value))),
        moves
            .iter()
            .filter(|m| is_best(m.mv))
            .map(|_| paint(GREEN, say!(language, coach_best)))
            .collect(),
    ];
    let table = beside(&columns, 2).into_iter().map(|line| line.trim_end().to_owned());
    let caveat = words::caveat(language, advice.accuracy).map(|caveat| paint(FAINT, caveat));
    let heading = words::heading(language, measure, advice.is_stake);
    [heading].into_iter().chain(table).chain(caveat).collect::<Vec<_>>().join("\n")
}

pub(crate) fn mistake<G: Wording>(
    language: Language,
    measure: Measure,
    made: &Decision<G>,
) -> String {
    words::mistake::<G>(language, measure, [made.played.mv, made.best.mv], made.cost, made.accuracy)
}

/// One seat's luck and skill, and its costliest mistakes.
pub(crate) fn account<G: Wording>(
    narrator: Narrator<'_, G>,
    review: &Review<G>,
    seat: Seat,
    finished: bool,
) -> String {
    let (language, measure) = (narrator.language, review.measure);
    let heading = say!(language, review_heading, name = narrator.name(seat));
    let mut lines = vec![String::new(), paint(BOLD, heading)];
    let Some(account) = &review.accounts[seat.index()] else {
        lines.push(say!(language, review_nothing));
        return lines.join("\n");
    };
    let entries = words::account::<G>(language, measure, account, finished);
    let labels = entries.iter().map(|(label, _)| format!("  {label}")).collect();
    lines.extend(beside(
        &[labels, right_aligned(entries.map(|(_, amount)| paint(BOLD, amount)))],
        2,
    ));
    if review.accuracy == Accuracy::Estimate {
        lines.push(paint(FAINT, say!(language, review_estimates)));
    }

    let (count, mistakes) = words::mistakes(language, review, seat);
    lines.push(count);
    lines.extend(mistakes.first().map(|_| say!(language, review_costliest)));
    lines.extend(mistakes.iter().take(MOST_LISTED_MISTAKES).map(|(_, line)| format!("  {line}")));
    lines.join("\n")
}

fn right_aligned(cells: impl IntoIterator<Item = String>) -> Vec<String> {
    let cells: Vec<_> = cells.into_iter().collect();
    let widest = cells.iter().map(|cell| width(cell)).max().unwrap_or(0);
    cells.iter().map(|cell| " ".repeat(widest - width(cell)) + cell).collect()
}
