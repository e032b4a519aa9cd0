//! A room: the table, and what stands around it. Each part with an id can be sent alone.

use cardhall_core::{Act, Seat};
use cardhall_locale::{Language, say};
use maud::{Markup, html};
use tokio::time::Instant;

use super::company::{absences, finale, players};
use super::parts::{art, board, levels, log, popup, rules, shared_link};
use super::{coach, layout, waiting};
use crate::games::Tabletop;
use crate::room::{Play, Room, Stage, Still, Update, Verb};
use crate::visitor::Visitor;

pub fn page<G: Tabletop>(at: &Room<G>, visitor: &Visitor, invited: bool) -> Markup {
    let newcomer = invited && at.plan.seat_of(visitor.id).is_none();
    let content = match &at.stage {
        // Not live, so that no update takes the form away.
        Stage::Waiting(game) if newcomer => waiting::sheet(at, game, visitor, true),
        _ => html! {
            @if newcomer { p.banner { (say!(visitor.language, seats_taken)) } }
            div data-live={ "/t/" (at.id) "/live" } { (room(at, visitor)) }
        },
    };
    layout(visitor, &G::title(visitor.language), content)
}

pub fn room<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    let (language, angle) = (visitor.language, room.angle(visitor));
    match &room.stage {
        Stage::Waiting(game) => html! { #room { (waiting::sheet(room, game, visitor, false)) } },
        Stage::Dealt(play) => html! {
            #room.room {
                (absences(room, play, visitor))
                section.table.(G::NAME) aria-labelledby="title" {
                    (clocks(room, play))
                    (board::<G>(play.board(angle, true)))
                    (finale(room, play, visitor))
                    (turn(room, play, angle.seat))
                }
                aside.panel {
                    h1 #title { (G::title(language)) }
                    (tools(room, play, visitor))
                    (coach::no_hint(false))
                    (players(room, play, visitor))
                    (log(language, &play.log(angle)))
                }
            }
        },
    }
}

/// The parts that change when people come, go or agree on something.
pub fn company<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    let Stage::Dealt(play) = &room.stage else { return Markup::default() };
    html! {
        (absences(room, play, visitor))
        (players(room, play, visitor))
        (finale(room, play, visitor))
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
            @if index == 0 && room.plan.clock.is_some() { (clocks(room, play)) }
            @if index == last {
                (turn(room, play, angle.seat))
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
fn turn<G: Tabletop>(room: &Room<G>, play: &Play<G>, seat: Option<Seat>) -> Markup {
    html! {
        #turn hidden {
            @if let Some(seat) = seat.filter(|&seat| play.awaits_person(seat)) {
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

pub fn clocks<G: Tabletop>(room: &Room<G>, play: &Play<G>) -> Markup {
    html! {
        #clocks.clocks hidden[room.plan.clock.is_none()] {
            @for (player, deadline) in play.table.players().iter().zip(room.deadlines) {
                @if let Some(left) = deadline.map(|deadline| deadline.duration_since(Instant::now())) {
                    span.clock role="timer" {
                        (art("clock")) span.name { bdi { (player.name) } } " "
                        b data-left=(left.as_millis()) data-most=[room.plan.clock] {
                            (left.as_secs())
                        }
                    }
                }
            }
        }
    }
}

fn tools<G: Tabletop>(room: &Room<G>, play: &Play<G>, visitor: &Visitor) -> Markup {
    let (language, people) = (visitor.language, room.people());
    let seat = room.plan.seat_of(visitor.id);
    let playing = play.table.outcome().is_none() && seat.is_some_and(|seat| people.contains(seat));
    let sharing = html! { (watch_link(room, visitor)) (local_note(room, language)) };
    let leaving = html! {
        p { (say!(language, leave_lead)) }
        .buttons {
            (action(room, Verb::Concede, html! {
                button.button.danger { (say!(language, concede_button)) }
            }))
            @if people.len() > 1 {
                (action(room, Verb::HandOver, html! {
                    (levels::<G>(language))
                    button.button { (say!(language, bot_for_me)) }
                }))
            }
        }
    };
    html! {
        #tools.tools {
            (rules(language, play.table.game()))
            @if playing && room.allows_hints() {
                button.tool form="ask" aria-keyshortcuts="?" {
                    (art("bulb")) (say!(language, hint_button))
                }
            }
            (popup(language, "share", "link", &say!(language, share_button), sharing))
            @if playing {
                (popup(language, "leave", "flag", &say!(language, give_up_button), leaving))
            }
        }
    }
}

pub fn watch_link<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    shared_link(
        visitor.language,
        "watch",
        &say!(visitor.language, watch_label),
        &room.link(visitor),
    )
}

/// Says so if no other computer can open a link.
pub fn local_note<G: Tabletop>(room: &Room<G>, language: Language) -> Markup {
    html! {
        @if room.hall.reach.shared.is_empty() {
            p.note {
                (say!(language, only_this_computer)) " " code { "cardhall serve --host 0.0.0.0" }
            }
        }
    }
}
