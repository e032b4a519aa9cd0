//! A room: one task that owns a table, so that everything at it happens in one order.

mod audience;
mod bots;
mod clocks;
mod message;
mod play;
mod rematch;
mod seating;
mod turns;

use std::sync::Arc;
use std::time::Duration;

use cardhall_core::{MAX_SEATS, Seat, Seats};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::fault::Fault;
use crate::games::Tabletop;
use crate::hall::Hall;
use crate::pages;
use crate::plan::Plan;
use crate::store::{Change, Stored};
use crate::token::RoomId;
use crate::visitor::Visitor;
use audience::Watcher;
use bots::Bots;
use message::Responder;
pub use message::{Action, Ask, Outbox, Reply, Request, Update, Verb};
pub use play::{Angle, Play, Still};
pub use seating::{Opening, open_table};

/// How long a room stays in memory without visitors, and waits after a failure of the store.
const PATIENCE: Duration = Duration::from_secs(5);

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
    /// The seats whose people have been shown the dealt table since it came into memory.
    arrived: Seats,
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
        Ok(Self {
            id: stored.summary.id,
            played: stored.played,
            plan: stored.summary.plan,
            stage,
            hall,
            deadlines: [None; MAX_SEATS],
            deserted: Seats::NONE,
            arrived: Seats::NONE,
            touched: None,
            last_seen: [Instant::now(); MAX_SEATS],
            shown_by: Instant::now(),
            watchers: Vec::new(),
            bots: Bots::default(),
        })
    }

    pub async fn run(mut self, inbox: &mut mpsc::Receiver<Request>) -> Result<(), Fault> {
        self.wind_clocks();
        let mut inspection = Instant::now() + PATIENCE.min(self.hall.limits.absence);
        while self.plan.people().next().is_some() {
            self.wake_bot();
            let alarm = self.deadlines.into_iter().flatten().fold(inspection, Instant::min);
            tokio::select! {
                Some(request) = inbox.recv() => self.answer(request).await,
                thought = self.bots.next_thought() => self.play_for_bot(thought).await,
                () = sleep_until(alarm) => {
                    inspection = Instant::now() + PATIENCE.min(self.hall.limits.absence);
                    self.bots.resume();
                    self.enforce_clocks().await;
                    self.note_desertions();
                    self.resume_rematch().await;
                    let at_rest = self.bots.is_idle() && self.deadlines == [None; MAX_SEATS];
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
        let answer = match ask {
            Ask::Page { invitation } => {
                self.note_arrival(&visitor);
                let invited = self.is_invitation(invitation.as_deref());
                Ok(Reply::Markup(pages::room::page(self, &visitor, invited)))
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
            (Verb::Join, _) => self.join(visitor, action.invitation.as_deref()).await.map(done),
            (_, None) => Err(Fault::NotSeated),
            (Verb::Leave, Some(seat)) => self.leave(seat).await.map(|()| Reply::Lobby),
            (Verb::AddBot, _) => self.add_bot(action.seat, action.level.as_deref()).await.map(done),
            (Verb::Start, _) => self.start_early().await.map(done),
            (Verb::Move, Some(seat)) => {
                self.play_for_person(seat, language, &action).await.map(done)
            }
            (Verb::Concede, Some(seat)) => self.concede(seat).await.map(done),
            (Verb::HandOver, Some(seat)) => {
                self.hand_over(seat, action.seat.map(Seat), action.level.as_deref()).await.map(done)
            }
            (Verb::Rematch, Some(seat)) => self.offer_rematch(seat, visitor).await,
            (Verb::Hint, Some(seat)) => match self.hint(seat, language, action.turn) {
                // The room goes on while the coach thinks.
                Ok(hint) => return drop(tokio::spawn(async { drop(reply.send(hint.await)) })),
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
