//! A coach's hint.

use cardhall_core::{Coach, View};
use cardhall_locale::coach::Hint;
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::parts::capitalised;
use crate::games::Tabletop;

/// Clears a hint, but for a line that is still being played.
pub fn no_hint(turn_goes_on: bool) -> Markup {
    html! { #hint.hint role="status" data-keep=[turn_goes_on.then_some("ol")] {} }
}

pub fn hint<G: Tabletop>(coach: &dyn Coach<G>, view: View<'_, G>, language: Language) -> Markup {
    html! {
        #hint.hint role="status" data-scroll {
            @if let Some(advice) = coach.advise(view, None) {
                @let hint = Hint::new(language, coach.measure(), view, &advice);
                @if let Some(headline) = &hint.headline { p.headline { b { (headline) } } }
                @if !hint.line.is_empty() {
                    ol { @for (_, words) in &hint.line { li { (capitalised(words)) } } }
                }
                @if !hint.rows.is_empty() { (table(&hint)) }
                @for note in &hint.notes { small { (note) } }
            } @else {
                p { (say!(language, coach_cannot_say)) }
            }
        }
    }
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
