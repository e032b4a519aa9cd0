//! A room before the deal.

use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::parts::{art, levels, name_field, rules, shared_link};
use super::room::{action, local_note, watch_link};
use crate::games::Tabletop;
use crate::plan::Place;
use crate::room::{Room, Verb};
use crate::visitor::Visitor;

pub fn sheet<G: Tabletop>(room: &Room<G>, game: &G, visitor: &Visitor, invited: bool) -> Markup {
    let (language, plan) = (visitor.language, &room.plan);
    let seated = plan.seat_of(visitor.id).is_some();
    let present = plan.places.iter().filter(|&place| *place != Place::Free).count();
    let invitation = format!("{}?join={}", room.link(visitor), plan.invitation);
    html! {
        .sheet {
            .poster.(G::NAME) aria-hidden="true" { (G::poster(language)) }
            .heading { h1 { (G::title(language)) } (rules(language, game)) }
            @if seated {
                p.lead { (say!(language, waiting_lead)) }
                (shared_link(language, "invitation", &say!(language, invitation_label), &invitation))
                (local_note(room, language))
            } @else if invited {
                p.lead { (say!(language, invited_lead)) }
                form.join method="post" action={ "/t/" (room.id) } {
                    input type="hidden" name="do" value=(Verb::Join);
                    input type="hidden" name="invitation" value=(plan.invitation);
                    (name_field(visitor))
                    button.button.primary { (say!(language, take_seat)) }
                }
            } @else {
                p.lead { (say!(language, watching_lead)) }
            }
            ul.seats {
                @for (index, place) in plan.places.iter().enumerate() {
                    (seat(room, language, index, place, seated))
                }
            }
            @if let Some(seconds) = plan.clock { p.aside { (say!(language, clock_note, seconds)) } }
            @if seated {
                // Posted, because only a page can set the cookie that remembers the name.
                form.rename method="post" action={ "/t/" (room.id) } data-post {
                    input type="hidden" name="do" value=(Verb::Join);
                    (name_field(visitor))
                    button.button { (say!(language, rename_button)) }
                }
                @if G::SEATS.contains(&present) {
                    (action(room, Verb::Start, html! {
                        button.button.primary { (say!(language, start_now, players = present)) }
                    }))
                }
                (watch_link(room, visitor))
                (action(room, Verb::Leave, html! {
                    button.button {
                        @if plan.people().count() > 1 {
                            (say!(language, leave_seat))
                        } @else { (say!(language, cancel_table)) }
                    }
                }))
            }
        }
    }
}

fn seat<G: Tabletop>(
    room: &Room<G>,
    language: Language,
    index: usize,
    place: &Place,
    may_fill: bool,
) -> Markup {
    html! {
        li.free[*place == Place::Free] {
            (art(if matches!(place, Place::Bot(_)) { "bot" } else { "person" }))
            span.name {
                @if let Some(name) = place.name() {
                    bdi { (name) }
                } @else { (say!(language, seat_is_free)) }
            }
            @if may_fill && *place == Place::Free {
                (action(room, Verb::AddBot, html! {
                    (levels::<G>(language))
                    button.button.small name="seat" value=(index) { (say!(language, add_bot)) }
                }))
            }
        }
    }
}
