//! A room: the table, and what stands around it. Each part with an id can be sent alone.

mod clocks;
mod tools;

use cardhall_core::Act;
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::company::{absences, finale, players, rematch_offer};
use super::parts::{board, complaint, log};
use super::{coach, layout, waiting};
use crate::games::Tabletop;
use crate::room::{Angle, PageRequest, Play, Room, Stage, Still, Update, Verb};
use crate::token::RoomId;
use crate::visitor::Visitor;
pub use clocks::clocks;
pub use tools::{local_note, sound_switch, watch_link};
use tools::{stake_warning, tools};

pub fn page<G: Tabletop>(at: &Room<G>, visitor: &Visitor, request: &PageRequest) -> Markup {
    let (language, invited) = (visitor.language, at.is_invitation(request.invitation.as_deref()));
    let newcomer = invited && at.plan.seat_of(visitor.id).is_none();
    let content = match &at.stage {
        // Not live, so that no update takes the form away.
        Stage::Waiting(game) if newcomer => waiting::invitation(at, game, visitor, &request.given),
        _ => html! {
            @if newcomer { p.banner { (say!(language, seats_taken)) } }
            (live(language, at.id, room(at, visitor)))
        },
    };
    let content = html! { (complaint(language, request.fault.as_ref())) (content) };
    layout(visitor, &G::title(language), content)
}

pub fn cancelled(language: Language) -> Markup {
    html! {
        #room {
            .sheet.lost {
                h1 role="alert" { (say!(language, table_cancelled)) }
                p { (say!(language, table_cancelled_why)) }
                a.button.primary href="/" { (say!(language, to_lobby)) }
            }
        }
    }
}

pub fn room<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    let (language, angle) = (visitor.language, room.angle(visitor));
    match &room.stage {
        Stage::Waiting(game) => html! { #room { (waiting::sheet(room, game, visitor)) } },
        Stage::Dealt(play) => html! {
            #room.room {
                (absences(room, play, visitor))
                section.table.(G::NAME) aria-labelledby="title" {
                    (clocks(room, visitor))
                    (board::<G>(play.board(angle, true)))
                    (finale(room, play, visitor))
                    (turn(room, play, angle))
                }
                aside.panel {
                    h1 #title { (G::title(language)) }
                    (tools(room, play, visitor))
                    (coach::no_hint(false))
                    (players(room, play, visitor))
                    @if angle.seat.is_some() && room.plan.is_shared() { (sound_switch(language)) }
                    (log(language, &play.log(angle)))
                }
            }
        },
    }
}

/// The parts that change when people come, go or agree on something.
pub fn company<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    match &room.stage {
        Stage::Waiting(game) => waiting::seats(room, game, visitor),
        Stage::Dealt(play) => html! {
            (absences(room, play, visitor))
            (players(room, play, visitor))
            (finale(room, play, visitor))
            (rematch_offer(room, play, visitor))
        },
    }
}

/// A new connection's first message. The table's page and the review each take their own part.
pub fn greeting<G: Tabletop>(at: &Room<G>, visitor: &Visitor) -> Markup {
    html! {
        (room(at, visitor))
        @if let Stage::Dealt(play) = &at.stage { (rematch_offer(at, play, visitor)) }
    }
}

/// Connects the page to a room, which then keeps `content` up to date.
pub fn live(language: Language, id: RoomId, content: Markup) -> Markup {
    html! {
        div data-live={ "/t/" (id) "/live" } data-slow=(say!(language, server_is_slow)) { (content) }
    }
}

/// The last step, as updates to show one after another.
pub fn step<G: Tabletop>(room: &Room<G>, play: &Play<G>, visitor: &Visitor) -> Vec<Update> {
    let (angle, step) = (room.angle(visitor), play.steps().last());
    let own = step.is_some_and(|step| Some(step.seat) == angle.seat);
    let goes_on = angle.seat.is_some_and(|seat| play.awaits_person(seat));
    let routine =
        step.is_some_and(|step| matches!(step.act, Act::Move(_))) && play.table.outcome().is_none();
    let stills = play.stills(angle, true);
    let last = stills.len() - 1;
    let update = |(index, Still { board: picture, lines, hold })| {
        let parts = html! {
            (board::<G>(picture))
            @if index == 0 && own { (coach::no_hint(goes_on)) }
            @if index == 0 && room.plan.clock.is_some() { (clocks(room, visitor)) }
            @if index == last {
                (turn(room, play, angle))
                (stake_warning(play, angle.language))
                @if !routine { (company(room, visitor)) (tools(room, play, visitor)) }
            }
        };
        Update { lines, hold, ..Update::showing(parts) }
    };
    stills.into_iter().enumerate().map(update).collect()
}

/// A form for the room, which the script sends over the connection.
pub fn action<G: Tabletop>(room: &Room<G>, verb: Verb, content: Markup) -> Markup {
    html! {
        form method="post" action={ "/t/" (room.id) } {
            input type="hidden" name="do" value=(verb); (content)
        }
    }
}

/// The forms that the table's buttons belong to. They name the decision that is on show.
fn turn<G: Tabletop>(room: &Room<G>, play: &Play<G>, angle: Angle) -> Markup {
    let due = angle.seat.filter(|&seat| play.awaits_person(seat));
    html! {
        #turn hidden data-call=[due.map(|_| say!(angle.language, call_turn))] {
            @if let Some(seat) = due {
                @for (id, verb) in [("move", Verb::Move), ("amount", Verb::Move), ("ask", Verb::Hint)] {
                    form #(id) method="post" action={ "/t/" (room.id) } {
                        input type="hidden" name="do" value=(verb);
                        input type="hidden" name="turn" value=(play.turn(seat));
                    }
                }
            }
        }
    }
}
