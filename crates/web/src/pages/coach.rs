//! A coach's hint.

use cardhall_core::{Coach, Moves, View};
use cardhall_locale::coach::Hint;
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::parts::{capitalised, next_step};
use crate::games::Tabletop;

/// Clears a hint. A line stays, dimmed, while its turn goes on, and the script asks for a new one.
pub fn no_hint(turn_goes_on: bool) -> Markup {
    html! {
        #hint.hint.outdated[turn_goes_on] role="status" data-ask-again[turn_goes_on]
            data-keep=[turn_goes_on.then_some(":scope:has(ol) > *")] {}
    }
}

pub fn hint<G: Tabletop>(coach: &dyn Coach<G>, view: View<'_, G>, language: Language) -> Markup {
    let Some(advice) = coach.advise(view, None) else {
        return html! {
            #hint.hint role="status" data-scroll="hint" { p { (say!(language, coach_cannot_say)) } }
        };
    };
    let mut hint = Hint::new(language, coach.measure(), view, &advice);
    // Here the script asks again by itself.
    hint.notes.retain(|note| *note != say!(language, coach_line_goes_on));
    // A line is followed on the board, so that must stay in view.
    let in_view = if hint.line.is_empty() { "hint" } else { "board" };
    let step = hint.line.first().map(|(_, words)| capitalised(words));
    html! {
        (next_step(step.map(|step| say!(language, hint_next, step))))
        #hint.hint role="status" tabindex="0" data-scroll=(in_view)
            data-moves=(advised_moves(&hint, view, language).join(",")) {
            @if let Some(headline) = &hint.headline { p.headline { b { (headline) } } }
            @if !hint.line.is_empty() {
                ol { @for (_, words) in &hint.line { li { (capitalised(words)) } } }
            }
            @if !hint.rows.is_empty() { (table(&hint)) }
            @for note in &hint.notes { small { (note) } }
        }
    }
}

/// The moves to mark on the board: the single best one, or all that read like a line's first step, such
/// as one card on any free slot.
fn advised_moves<G: Tabletop>(
    hint: &Hint<G>,
    view: View<'_, G>,
    language: Language,
) -> Vec<String> {
    let best: Vec<_> = hint.rows.iter().filter(|row| row.is_best).collect();
    let is_advised = |&mv: &G::Move| match hint.line.first() {
        Some((_, step)) => G::describe(view, language, mv) == *step,
        None => best.len() == 1 && best[0].valued.mv == mv,
    };
    view.moves().iter().filter(is_advised).map(|mv| mv.to_string()).collect()
}

fn table<G: Tabletop>(hint: &Hint<G>) -> Markup {
    html! {
        table.mix[hint.columns.is_some()] {
            caption { (hint.caption) }
            @if let Some(titles) = &hint.columns {
                thead { tr { td {} @for title in titles { th scope="col" { (title) } } } }
            }
            @for row in &hint.rows {
                tr.best[row.is_best] {
                    th scope="row" { (capitalised(&row.name)) }
                    @if let Some(share) = &row.share { td { (share) } }
                    td { (row.value) }
                }
            }
        }
    }
}
