//! Filling the seats, and dealing.

use cardhall_core::{Chance, Purpose, Seat, Seating, SecureChance, Seed, Table};
use tokio::time::Instant;

use super::{Play, Room, Stage, Update};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::Tabletop;
use crate::hall::Hall;
use crate::pages;
use crate::plan::{Place, Plan};
use crate::store::Change;
use crate::token::RoomId;
use crate::visitor::Visitor;

/// A table's plan and stage, not yet stored.
pub struct Opening<G: Tabletop> {
    pub(super) plan: Plan,
    stage: Stage<G>,
}

impl<G: Tabletop> Opening<G> {
    /// Deals if every seat is taken, after drawing for the first move where it matters.
    pub fn new(plan: Plan, game: G) -> Result<Self, Fault> {
        if plan.free_place().is_some() {
            return Ok(Self { plan, stage: Stage::Waiting(game) });
        }
        let mut lots = SecureChance::new(Seed::from_system().derive(Purpose::Seating, 0));
        let steps = lots.below(plan.places.len());
        Self::dealt(plan, &game, steps)
    }

    /// Deals with everyone `steps` seats on, if the seats differ.
    pub(super) fn dealt(mut plan: Plan, game: &G, steps: usize) -> Result<Self, Fault> {
        let steps = if G::SEATING == Seating::Mirrored { steps } else { 0 };
        let mut players = plan.players();
        players.rotate_right(steps);
        plan.places.rotate_right(steps);
        let table = Table::new(game.rotated(steps), Seed::from_system(), players)
            .map_err(|_| Fault::Malformed)?;
        Ok(Self { plan, stage: Stage::Dealt(Box::new(Play::new(table))) })
    }

    pub(super) fn change(&self) -> Change {
        match &self.stage {
            Stage::Waiting(game) => Change::undealt(&self.plan, game),
            Stage::Dealt(play) => Change::dealt(&self.plan, play.table.record()),
        }
    }
}

pub async fn open_table<G: Tabletop>(hall: &Hall, opening: Opening<G>) -> Result<RoomId, Fault> {
    let id = RoomId::fresh();
    hall.store.save(vec![(id, opening.change())]).await.map(|()| id)
}

impl<G: Tabletop> Room<G> {
    pub fn is_invitation(&self, key: Option<&str>) -> bool {
        key.and_then(|key| key.parse().ok()) == Some(self.plan.invitation)
    }

    /// Seats a guest, with the choices `given`. For someone who is seated, it changes them and the
    /// name until the deal.
    pub(super) async fn sit(
        &mut self,
        visitor: &Visitor,
        key: Option<&str>,
        given: &Fields,
    ) -> Result<(), Fault> {
        let mut plan = self.plan.clone();
        let (seat, game) = match (plan.seat_of(visitor.id), &self.stage) {
            (Some(_), Stage::Dealt(_)) => return Ok(()),
            (Some(seat), Stage::Waiting(game)) => (seat, game),
            (None, _) if !self.is_invitation(key) => return Err(Fault::NotSeated),
            (None, Stage::Dealt(_)) => return Err(Fault::NoFreeSeat),
            (None, Stage::Waiting(game)) => {
                (Seat(plan.free_place().ok_or(Fault::NoFreeSeat)? as u8), game)
            }
        };
        given.check()?;
        let game = game.with_seat(seat, given, visitor.language, &self.hall.limits)?;
        plan.places[seat.index()] = Place::Person { visitor: visitor.id, name: visitor.name() };
        self.last_seen[seat.index()] = Instant::now();
        self.reopen(Opening::new(plan, game)?).await
    }

    /// Frees a seat before the deal. The table goes with its last person.
    pub(super) async fn leave(&mut self, seat: Seat) -> Result<(), Fault> {
        let mut plan = self.plan.clone();
        plan.places[seat.index()] = Place::Free;
        match self.stage {
            Stage::Waiting(_) if plan.people().next().is_none() => {
                self.hall.store.delete(self.id).await?;
                self.plan = plan;
                let farewell = |_: &Self, visitor: &Visitor| {
                    let update = Update::showing(pages::room::cancelled(visitor.language));
                    vec![Update { last: true, ..update }]
                };
                self.send(|_| true, farewell);
                Ok(())
            }
            _ => self.reseat(plan).await,
        }
    }

    pub(super) async fn remove(&mut self, asker: Seat, seat: Option<Seat>) -> Result<(), Fault> {
        match seat.ok_or(Fault::Malformed)? {
            seat if self.may_remove(asker, seat) => self.leave(seat).await,
            _ => Err(Fault::StillPresent),
        }
    }

    pub(super) async fn add_bot(
        &mut self,
        seat: Option<u8>,
        level: Option<&str>,
    ) -> Result<(), Fault> {
        let (mut plan, seat) = (self.plan.clone(), seat.ok_or(Fault::Malformed)?);
        let free = plan.places.get_mut(usize::from(seat)).filter(|place| **place == Place::Free);
        *free.ok_or(Fault::NoFreeSeat)? = Place::bot(G::bot_at(level)?);
        self.reseat(plan).await
    }

    pub(super) async fn start_early(&mut self) -> Result<(), Fault> {
        let mut plan = self.plan.clone();
        plan.places.retain(|place| *place != Place::Free);
        self.reseat(plan).await
    }

    async fn reseat(&mut self, plan: Plan) -> Result<(), Fault> {
        let Stage::Waiting(game) = &self.stage else { return Err(Fault::Stale) };
        self.reopen(Opening::new(plan, game.clone())?).await
    }

    async fn reopen(&mut self, opening: Opening<G>) -> Result<(), Fault> {
        self.save(opening.change()).await?;
        (self.plan, self.stage) = (opening.plan, opening.stage);
        if self.play().is_ok() {
            // Seats may have moved, and nobody was needed before, so absences count from the deal.
            self.last_seen.fill(Instant::now());
        }
        self.note_desertions();
        self.show_all();
        Ok(())
    }
}
