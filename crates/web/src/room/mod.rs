//! A room: one task that owns a table, so that everything at it happens in one order.

mod audience;
mod bots;
mod clocks;
mod message;
mod play;
mod presence;
mod rematch;
mod seating;
mod turns;

use std::sync::Arc;
use std::time::Duration;

use cardhall_core::{MAX_SEATS, Seat, Seats};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::fault::Fault;
use crate::form::Fields;
use crate::games::Tabletop;
use crate::hall::Hall;
use crate::pages;
use crate::plan::Plan;
use crate::store::{Change, Stored};
use crate::token::RoomId;
use crate::visitor::Visitor;
use audience::Watcher;
use bots::Bots;
pub use clocks::ClockState;
use message::Responder;
pub use message::{Action, Ask, Outbox, PageRequest, Reply, Request, Update, Verb};
pub use play::{Angle, Play, Still};
pub use seating::{Opening, open_table};

/// How often a room looks for absences, tries again what has failed, and may leave memory.
const INSPECTION_INTERVAL: Duration = Duration::from_secs(5);

pub enum Stage<G: Tabletop> {
    Waiting(G),
    Dealt(Box<Play<G>>),
}

pub struct Room<G: Tabletop> {
    pub id: RoomId,
    pub plan: Plan,
    pub stage: Stage<G>,
    pub hall: Arc<Hall>,
    /// When each seat's clock runs out.
    pub deadlines: [Option<Instant>; MAX_SEATS],
    /// The seats whose people have been gone so long that a bot may take over.
    pub deserted: Seats,
    /// The seats whose people have had the dealt table on screen since it came into memory.
    seen: Seats,
    last_seen: [Instant; MAX_SEATS],
    /// When browsers will have shown the steps so far. Nobody can move until then.
    shown_by: Instant,
    watchers: Vec<Watcher>,
    bots: Bots<G>,
    /// Whether a person has moved.
    played: bool,
    /// When the store last noted the time of a move.
    touched: Option<Instant>,
}

impl<G: Tabletop> Room<G> {
    pub fn restore(hall: Arc<Hall>, stored: Stored) -> Result<Self, Fault> {
        let stage = match &stored.summary.plan {
            plan if plan.is_upload() => return Err(Fault::NotFound),
            plan if plan.free_place().is_some() => Stage::Waiting(stored.rules()?),
            _ => {
                let play = Play::replay(&stored.record()?, usize::MAX).map_err(Fault::storage)?;
                Stage::Dealt(Box::new(play))
            }
        };
        let last_seen = presence::last_seen_at_load(&hall, stored.summary.idle);
        Ok(Self {
            id: stored.summary.id,
            played: stored.played,
            plan: stored.summary.plan,
            stage,
            hall,
            deadlines: [None; MAX_SEATS],
            deserted: Seats::NONE,
            seen: Seats::NONE,
            touched: None,
            last_seen: [last_seen; MAX_SEATS],
            shown_by: Instant::now(),
            watchers: Vec::new(),
            bots: Bots::default(),
        })
    }

    pub async fn run(mut self, inbox: &mut mpsc::Receiver<Request>) -> Result<(), Fault> {
        self.note_desertions();
        let interval = INSPECTION_INTERVAL.min(self.hall.limits.absence);
        let mut inspection = Instant::now() + interval;
        while self.plan.people().next().is_some() {
            self.wake_bot();
            let alarm = self.deadlines.into_iter().flatten().fold(inspection, Instant::min);
            tokio::select! {
                Some(request) = inbox.recv() => self.answer(request).await,
                thought = self.bots.next_thought() => self.play_for_bot(thought).await,
                () = sleep_until(alarm) => {
                    inspection = Instant::now() + interval;
                    self.bots.resume();
                    self.enforce_clocks().await;
                    self.note_desertions();
                    self.resume_rematch().await;
                    let at_rest = self.bots.is_idle()
                        && self.deadlines == [None; MAX_SEATS]
                        && !self.is_timing_absence();
                    if at_rest && self.hall.release(self.id, inbox) {
                        return Ok(());
                    }
                }
            }
        }
        // The last person has left before the deal.
        Err(Fault::NotFound)
    }

    async fn answer(&mut self, Request { visitor, ask, reply }: Request) {
        self.note_request(&visitor);
        let answer = match ask {
            Ask::Page(request) => Ok(Reply::Markup(pages::room::page(self, &visitor, &request))),
            Ask::Sit { invitation, given } => {
                self.sit(&visitor, invitation.as_deref(), &given).await.map(|()| Reply::Done)
            }
            Ask::Watch(outbox) => self.admit(visitor, outbox),
            Ask::Unwatch => Ok(self.see_off(&visitor)),
            Ask::Act(action) => return self.act(&visitor, action, reply).await,
        };
        drop(reply.send(answer));
    }

    async fn act(&mut self, visitor: &Visitor, action: Action, reply: Responder) {
        let (language, done) = (visitor.language, |()| Reply::Done);
        let answer = match (action.verb, self.plan.seat_of(visitor.id)) {
            (Verb::Ping, _) => Ok(Reply::Done),
            (Verb::Join, _) => {
                self.sit(visitor, action.invitation.as_deref(), &Fields::default()).await.map(done)
            }
            (_, None) => Err(Fault::NotSeated),
            (Verb::Leave, Some(seat)) => self.leave(seat).await.map(|()| Reply::Lobby),
            (Verb::AddBot, _) => self.add_bot(action.seat, action.level.as_deref()).await.map(done),
            (Verb::Remove, Some(seat)) => self.remove(seat, action.seat.map(Seat)).await.map(done),
            (Verb::Seen, Some(seat)) => {
                self.note_seen(seat);
                Ok(Reply::Done)
            }
            (Verb::Start, _) => self.start_early().await.map(done),
            (Verb::Move, Some(seat)) => {
                self.play_for_person(seat, language, &action).await.map(done)
            }
            (Verb::Concede, Some(seat)) => self.concede(seat).await.map(done),
            (Verb::HandOver, Some(seat)) => {
                self.hand_over(seat, action.seat.map(Seat), action.level.as_deref()).await.map(done)
            }
            (Verb::Rematch, Some(seat)) => self.offer_rematch(seat, visitor).await,
            (Verb::Hint, Some(seat)) => match self.hint(seat, visitor, action.turn) {
                // The room goes on while the coach thinks.
                Ok(hint) => return drop(tokio::spawn(answer_later(reply, hint))),
                Err(fault) => Err(fault),
            },
        };
        drop(reply.send(answer));
    }

    pub fn angle(&self, visitor: &Visitor) -> Angle {
        Angle { seat: self.plan.seat_of(visitor.id), language: visitor.language }
    }

    /// The address at which others can watch.
    pub fn link(&self, visitor: &Visitor) -> String {
        format!("{}/t/{}", self.hall.reach.link_base(&visitor.host), self.id)
    }

    fn play(&self) -> Result<&Play<G>, Fault> {
        match &self.stage {
            Stage::Dealt(play) => Ok(play),
            Stage::Waiting(_) => Err(Fault::Stale),
        }
    }

    /// The seats that people play now.
    pub fn people(&self) -> Seats {
        let taken_over = |seat: Seat| {
            self.play().is_ok_and(|play| play.table.players()[seat.index()].bot.is_some())
        };
        self.plan.people().map(|(seat, _)| seat).filter(|&seat| !taken_over(seat)).collect()
    }

    async fn save(&mut self, change: Change) -> Result<(), Fault> {
        self.hall.store.save(vec![(self.id, change)]).await
    }
}

/// Gives up as soon as nobody waits for the answer any more.
async fn answer_later(mut reply: Responder, answer: impl Future<Output = Result<Reply, Fault>>) {
    tokio::select! {
        answer = answer => drop(reply.send(answer)),
        () = reply.closed() => {}
    }
}
