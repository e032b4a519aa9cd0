//! The move clocks, or why they stand still.

use cardhall_locale::say;
use maud::{Markup, html};
use tokio::time::Instant;

use crate::games::Tabletop;
use crate::pages::parts::art;
use crate::room::{ClockState, Room, Stage};
use crate::visitor::Visitor;

pub fn clocks<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    let Stage::Dealt(play) = &room.stage else { return Markup::default() };
    let (language, state) = (visitor.language, room.clock_state());
    let narrator = play.narrator(language);
    let own = room.plan.seat_of(visitor.id);
    let others_wait = room.plan.is_shared() && play.table.outcome().is_none();
    let unseen =
        (others_wait || state != ClockState::Off) && own.is_some_and(|seat| !room.has_seen(seat));
    let why_stopped = match state {
        ClockState::Off | ClockState::Running => None,
        ClockState::Paused => Some(say!(language, all_out_of_time)),
        ClockState::WaitingFor(seats) => {
            let others = seats.iter().filter(|&seat| Some(seat) != own);
            let names: Vec<_> = others.map(|seat| narrator.name(seat)).collect();
            let count = names.len();
            (count > 0).then(|| say!(language, clocks_wait, count, names = language.list(names)))
        }
    };
    html! {
        #clocks.clocks hidden[room.plan.clock.is_none()] data-unseen[unseen]
            data-call=[unseen.then(|| say!(language, call_dealt))] {
            p role="status" { @if let Some(why) = why_stopped { (art("clock")) span { (why) } } }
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
