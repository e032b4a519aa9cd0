//! A coach's hint.

use cardhall_core::{Coach, View};
use cardhall_locale::coach::{caveat, heading, value};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::parts::move_label;
use crate::games::Tabletop;

/// The duel can have hundreds of moves.
const SHOWN_MOVES: usize = 6;

pub fn no_hint() -> Markup {
    html! { #hint.hint role="status" {} }
}

pub fn hint<G: Tabletop>(coach: &dyn Coach<G>, view: View<'_, G>, language: Language) -> Markup {
    let measure = coach.measure();
    html! {
        #hint.hint role="status" data-scroll {
            @if let Some(advice) = coach.advise(view, None) {
                table {
                    caption { (heading(language, measure, advice.is_stake)) }
                    @for valued in advice.moves.iter().take(SHOWN_MOVES) {
                        tr.best[!advice.is_stake && advice.cost_of(valued.mv) == Some(0.0)] {
                            th scope="row" { (move_label::<G>(language, valued.mv)) }
                            td { (value::<G>(language, measure, valued.value)) }
                        }
                    }
                }
                @if let Some(caveat) = caveat(language, advice.accuracy) { small { (caveat) } }
            } @else {
                p { (say!(language, coach_cannot_say)) }
            }
        }
    }
}
