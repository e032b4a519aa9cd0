//! The viewer that steps through a record, and the form that takes one.

use cardhall_core::{Outcome, Record, Seat, Table};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::parts::{art, board, complaint, log, rules};
use super::room::live;
use super::setup::file_limit;
use super::{company, layout};
use crate::fault::Fault;
use crate::form::{Fields, RECORD_FIELD};
use crate::games::Tabletop;
use crate::limits::Limits;
use crate::room::{Angle, Play};
use crate::store::{Stored, Summary};
use crate::visitor::Visitor;

/// The parts that a step changes.
pub const STEPPED: &str = "board result stepper log angles";

/// A stored game, and how much of it may be shown. One that was uploaded unfinished could still be
/// going on elsewhere, so it is shown as the terminal shows it: as a spectator saw it.
pub struct Replay<'a, G: Tabletop> {
    pub summary: &'a Summary,
    pub record: Record<G>,
    pub outcome: Option<Outcome>,
}

impl<'a, G: Tabletop> Replay<'a, G> {
    pub fn of(stored: &'a Stored) -> Result<Self, Fault> {
        let (summary, record) = (&stored.summary, stored.record::<G>()?);
        let outcome = match &summary.ended {
            Some(ended) => Some(ended.into()),
            None => Table::restore(&record).map_err(Fault::storage)?.outcome(),
        };
        Ok(Self { summary, record, outcome })
    }

    /// The record as a file. Its seed is every hidden card.
    pub fn export(&self) -> Result<String, Fault> {
        self.outcome.as_ref().map(|_| self.record.to_json()).ok_or(Fault::NotOver)
    }

    /// A seat's values come from its secrets, and a lone seat has none from itself.
    pub fn may_be_reviewed(&self) -> bool {
        self.outcome.is_some() || self.record.players.len() == 1
    }

    /// The seat that a query asks for, or else the visitor's own, or else the first person's.
    pub fn seat(&self, visitor: &Visitor, query: &Fields) -> Seat {
        let players = &self.record.players;
        let asked = query.get("seat").and_then(|seat| seat.parse().ok()).map(Seat);
        let person = || Seat::all(players.len()).find(|seat| players[seat.index()].bot.is_none());
        let seat = asked.or(self.summary.plan.seat_of(visitor.id));
        seat.filter(|seat| seat.index() < players.len()).or_else(person).unwrap_or(Seat::FIRST)
    }

    /// A lone seat's table speaks of "you", which is wrong for someone who only watched.
    fn angle(&self, visitor: &Visitor, seat: Seat) -> Angle {
        let plan = &self.summary.plan;
        let watched = !plan.is_upload() && plan.seat_of(visitor.id).is_none();
        let spectates = self.outcome.is_none() || (watched && self.record.players.len() == 1);
        Angle { seat: (!spectates).then_some(seat), language: visitor.language }
    }
}

pub fn link(seat: Seat, step: usize) -> String {
    format!("?seat={}&step={step}", seat.0)
}

/// Opens on the verdict, above the game's last position.
pub fn page<G: Tabletop>(
    replay: &Replay<'_, G>,
    visitor: &Visitor,
    query: &Fields,
) -> Result<Markup, Fault> {
    let Replay { summary, record, outcome } = replay;
    let (language, seat, steps) =
        (visitor.language, replay.seat(visitor, query), record.steps.len());
    let step = query.get("step").and_then(|step| step.parse().ok()).unwrap_or(steps).min(steps);
    let play = Play::replay(record, step).map_err(Fault::storage)?;
    let angle = replay.angle(visitor, seat);
    let title = say!(language, replay_title, title = G::title(language));
    let plan = &summary.plan;
    let content = html! {
        // Connected, a player who reads on does not count as gone, and is asked about a rematch.
        @if plan.is_shared() && plan.seat_of(visitor.id).is_some() && plan.rematch.is_none() {
            (live(language, summary.id, company::no_rematch_offer()))
        }
        .room.replay {
            section.review {
                header {
                    @if let Some(outcome) = outcome {
                        h2 { (play.narrator(language).outcome(outcome)) }
                        (angles(language, record, seat, step))
                    } @else { h2 { (say!(language, replay_unfinished)) } }
                }
                @if !replay.may_be_reviewed() {
                    p.aside { (say!(language, replay_as_spectator)) }
                } @else if play.coach.is_some() {
                    #review.thinking data-load={ "/t/" (summary.id) "/review?seat=" (seat.0) } {
                        p.aside { (say!(language, coach_thinking)) }
                    }
                }
            }
            // The review brings these two parts along.
            section #mistakes hidden {}
            #position.position {
                #remark hidden {}
                section.table.(G::NAME) aria-labelledby="title" {
                    (board::<G>(play.board(angle, false)))
                    #result.finale hidden[play.table.outcome().is_none()] {
                        @if let Some(outcome) = play.table.outcome() {
                            (company::result(&play, language, &outcome, angle.seat))
                        }
                    }
                }
                (stepper(language, seat, step, steps))
            }
            aside.panel {
                h1 #title { (title) }
                .tools {
                    (rules(language, &record.rules))
                    @if outcome.is_some() {
                        a.tool href={ "/t/" (summary.id) "/record" } {
                            (art("download")) (say!(language, download_button))
                        }
                    }
                }
                (log(language, &play.log(angle)))
                p.step-keys {
                    span { kbd { "←" } " " kbd { "→" } " " (say!(language, keys_step)) }
                    span {
                        kbd { (say!(language, key_home)) } " " kbd { (say!(language, key_end)) } " "
                        (say!(language, keys_jump))
                    }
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

fn angles<G: Tabletop>(language: Language, record: &Record<G>, seat: Seat, step: usize) -> Markup {
    html! {
        nav #angles.segments aria-label=(say!(language, seen_by)) hidden[record.players.len() == 1] {
            @for (other, player) in Seat::all(record.players.len()).zip(&record.players) {
                a href=(link(other, step)) aria-current=[(other == seat).then_some("true")] {
                    bdi { (player.name) }
                }
            }
        }
    }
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

pub fn upload_page(visitor: &Visitor, fault: Option<&Fault>, limits: &Limits) -> Markup {
    let (language, title) = (visitor.language, say!(visitor.language, upload_title));
    let content = html! {
        form.sheet method="post" action="/records" enctype="multipart/form-data" {
            h1 { (title) }
            p.lead { (say!(language, upload_lead)) }
            (complaint(language, fault))
            (file_limit(language, limits.upload_bytes))
            label.field.drop {
                (art("upload"))
                span { (say!(language, record_file)) }
                input type="file" name=(RECORD_FIELD) accept=".json,application/json";
            }
            button.button.primary { (say!(language, upload_button)) }
        }
    };
    layout(visitor, &title, content)
}
