//! A room before the deal.

use cardhall_core::{Player, Seat};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::company::occupant;
use super::parts::{art, levels, name_field, rules, shared_link};
use super::room::{action, local_note, sound_switch, watch_link};
use super::setup::file_limit;
use crate::form::Fields;
use crate::games::Tabletop;
use crate::plan::Place;
use crate::room::{Room, Verb};
use crate::visitor::Visitor;

/// For those who are seated, and for spectators.
pub fn sheet<G: Tabletop>(room: &Room<G>, game: &G, visitor: &Visitor) -> Markup {
    let (language, plan) = (visitor.language, &room.plan);
    let Some(own) = plan.seat_of(visitor.id) else {
        let lead = html! { p.lead { (say!(language, watching_lead)) } };
        return frame(room, game, visitor, lead, Markup::default());
    };
    let players = plan.places.iter().filter(|&place| *place != Place::Free).count();
    let invitation = format!("{}?join={}", room.link(visitor), plan.invitation);
    let above = html! {
        p.lead { (say!(language, waiting_lead)) }
        (shared_link(language, "invitation", &say!(language, invitation_label), &invitation))
        (local_note(room, language))
    };
    // A connection's visitor has the name of the moment at which it was made.
    let mut named = visitor.clone();
    named.preferences.name = None;
    let default_name = named.name();
    named.preferences.name =
        plan.places[own.index()].name().filter(|&n| *n != default_name).cloned();
    let below = html! {
        form #own-seat.join method="post" action={ "/t/" (room.id) "/seat" }
            enctype="multipart/form-data" data-post {
            .rename { (name_field(&named)) button.button { (say!(language, rename_button)) } }
            (choices(room, game, language, own, &Fields::default()))
        }
        (sound_switch(language))
        @if G::SEATS.contains(&players) {
            (action(room, Verb::Start, html! {
                button.button.primary { (say!(language, start_now, players)) }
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
    };
    frame(room, game, visitor, above, below)
}

/// For someone who holds the invitation, with the form filled in as `given`.
pub fn invitation<G: Tabletop>(
    room: &Room<G>,
    game: &G,
    visitor: &Visitor,
    given: &Fields,
) -> Markup {
    let language = visitor.language;
    let form = html! {
        p.lead { (say!(language, invited_lead)) }
        form.join method="post" action={ "/t/" (room.id) "/seat?join=" (room.plan.invitation) }
            enctype="multipart/form-data" {
            (name_field(visitor))
            @if let Some(place) = room.plan.free_place() {
                (choices(room, game, language, Seat(place as u8), given))
            }
            button.button.primary { (say!(language, take_seat)) }
        }
    };
    frame(room, game, visitor, form, Markup::default())
}

fn choices<G: Tabletop>(
    room: &Room<G>,
    game: &G,
    language: Language,
    seat: Seat,
    given: &Fields,
) -> Markup {
    html! { (game.seat_fields(seat, language, given)) (file_limit(language, room.hall.limits.deck_bytes)) }
}

fn frame<G: Tabletop>(
    room: &Room<G>,
    game: &G,
    visitor: &Visitor,
    above: Markup,
    below: Markup,
) -> Markup {
    let language = visitor.language;
    html! {
        .sheet {
            .poster.(G::NAME) aria-hidden="true" { (G::poster(language)) }
            .heading { h1 { (G::title(language)) } (rules(language, game)) }
            (above)
            (seats(room, game, visitor))
            @if let Some(seconds) = room.plan.clock { p.aside { (say!(language, clock_note, seconds)) } }
            (below)
        }
    }
}

pub fn seats<G: Tabletop>(room: &Room<G>, game: &G, visitor: &Visitor) -> Markup {
    html! {
        ul #seats.seats aria-label=(say!(visitor.language, players_label)) {
            @for index in Seat::all(room.plan.places.len()) { (seat(room, game, visitor, index)) }
        }
    }
}

fn seat<G: Tabletop>(room: &Room<G>, game: &G, visitor: &Visitor, seat: Seat) -> Markup {
    let (language, own) = (visitor.language, room.plan.seat_of(visitor.id));
    let place = &room.plan.places[seat.index()];
    let Some(name) = place.name() else {
        return html! {
            li.free {
                (art("person")) span.name { (say!(language, seat_is_free)) }
                @if own.is_some() {
                    (action(room, Verb::AddBot, html! {
                        (levels::<G>(language))
                        button.button.small name="seat" value=(seat.0) { (say!(language, add_bot)) }
                    }))
                }
            }
        };
    };
    let bot = matches!(place, Place::Bot(_)).then_some(name);
    html! {
        li {
            (occupant(room, game, visitor, seat, &Player { name: name.clone(), bot: bot.cloned() }, None))
            @if own.is_some_and(|own| room.may_remove(own, seat)) {
                (action(room, Verb::Remove, html! {
                    button.button.small name="seat" value=(seat.0)
                        aria-label=(say!(language, remove_label, name = name.as_str())) {
                        (say!(language, remove_button))
                    }
                }))
            }
        }
    }
}
