//! The viewer that steps through a record, and the form that takes one.

use cardhall_core::{Record, Seat};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::parts::{art, board, complaint, log, rules};
use super::{company, layout};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::Tabletop;
use crate::room::{Angle, Play};
use crate::store::Summary;
use crate::visitor::Visitor;

/// The parts that a step changes.
pub const STEPPED: &str = "board finale stepper log angles";

/// The seat that a query asks for, or else the visitor's own, or else the first.
pub fn seat_in<G: Tabletop>(
    summary: &Summary,
    record: &Record<G>,
    visitor: &Visitor,
    query: &Fields,
) -> Seat {
    let asked = query.get("seat").and_then(|seat| seat.parse().ok()).map(Seat);
    let seat = asked.or(summary.plan.seat_of(visitor.id));
    seat.filter(|seat| seat.index() < record.players.len()).unwrap_or(Seat::FIRST)
}

pub fn link(seat: Seat, step: usize) -> String {
    format!("?seat={}&step={step}", seat.0)
}

pub fn page<G: Tabletop>(
    summary: &Summary,
    record: &Record<G>,
    visitor: &Visitor,
    query: &Fields,
) -> Result<Markup, Fault> {
    let (language, seat, steps) =
        (visitor.language, seat_in(summary, record, visitor, query), record.steps.len());
    let step = query.get("step").and_then(|step| step.parse().ok()).unwrap_or(0).min(steps);
    let play = Play::replay(record, step).map_err(Fault::storage)?;
    let angle = Angle { seat: Some(seat), language };
    let title = say!(language, replay_title, title = G::title(language));
    let content = html! {
        .room.replay {
            section.table.(G::NAME) aria-labelledby="title" {
                (board::<G>(play.board(angle, false)))
                #finale.finale hidden[play.table.outcome().is_none()] {
                    @if let Some(outcome) = play.table.outcome() {
                        (company::result(&play, language, &outcome, Some(seat)))
                    }
                }
            }
            (stepper(language, seat, step, steps))
            aside.panel {
                h1 #title { (title) }
                .tools {
                    (rules(language, &record.rules))
                    a.tool href={ "/t/" (summary.id) "/record" } {
                        (art("download")) (say!(language, download_button))
                    }
                }
                nav #angles.segments aria-label=(say!(language, seen_by))
                    hidden[record.players.len() == 1] {
                    @for (other, player) in Seat::all(record.players.len()).zip(&record.players) {
                        a href=(link(other, step))
                            aria-current=[(other == seat).then_some("true")] {
                            bdi { (player.name) }
                        }
                    }
                }
                (log(language, &play.log(angle)))
            }
            @if play.coach.is_some() {
                section #review.review data-load={ "/t/" (summary.id) "/review?seat=" (seat.0) } {
                    h2 {
                        (say!(language, review_heading, name = record.players[seat.index()].name.as_str()))
                    }
                    p.aside { (say!(language, coach_thinking)) }
                }
            }
        }
        // The script plays these when it steps forward.
        @for still in play.stills(angle, false) {
            template data-hold=(still.hold) { (board::<G>(still.board)) }
        }
    };
    Ok(layout(visitor, &title, content))
}

fn stepper(language: Language, seat: Seat, step: usize, steps: usize) -> Markup {
    let place = say!(language, replay_step, step, steps);
    let jump = |id: &str, to: usize, key: &str, label: String| {
        html! {
            a.icon-button #(id) href=(link(seat, to.min(steps))) data-swap=(STEPPED)
                aria-label=(label)
                aria-keyshortcuts=(key) aria-disabled=(to.min(steps) == step) { (art(id)) }
        }
    };
    html! {
        form #stepper.stepper data-swap=(STEPPED) {
            input type="hidden" name="seat" value=(seat.0);
            (jump("first", 0, "Home", say!(language, step_first)))
            (jump("previous", step.saturating_sub(1), "ArrowLeft", say!(language, step_previous)))
            button.icon-button #autoplay type="button" aria-label=(say!(language, step_play)) {
                (art("play")) (art("pause"))
            }
            (jump("next", step + 1, "ArrowRight", say!(language, step_next)))
            (jump("last", steps, "End", say!(language, step_last)))
            input type="range" name="step" min="0" max=(steps) value=(step) aria-label=(place);
            span aria-hidden="true" { (place) }
        }
    }
}

pub fn upload_page(visitor: &Visitor, fault: Option<&Fault>) -> Markup {
    let (language, title) = (visitor.language, say!(visitor.language, upload_title));
    let content = html! {
        form.sheet method="post" action="/records" enctype="multipart/form-data" {
            h1 { (title) }
            p.lead { (say!(language, upload_lead)) }
            (complaint(language, fault))
            label.field.drop {
                (art("upload"))
                span { (say!(language, record_file)) }
                input type="file" name="record" required accept=".json,application/json";
            }
            button.button.primary { (say!(language, upload_button)) }
        }
    };
    layout(visitor, &title, content)
}
