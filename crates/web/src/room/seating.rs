//! Filling the seats, dealing, and dealing again.

use cardhall_core::{Chance, Purpose, Seat, Seating, SecureChance, Seed, Table};

use super::{Place, Plan, Play, Reply, Room, Stage, Update};
use crate::fault::Fault;
use crate::games::Tabletop;
use crate::hall::Hall;
use crate::store::Change;
use crate::token::RoomId;
use crate::visitor::Visitor;

/// A table's plan and stage, not yet stored.
pub struct Opening<G: Tabletop> {
    plan: Plan,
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
    fn dealt(mut plan: Plan, game: &G, steps: usize) -> Result<Self, Fault> {
        let steps = if G::SEATING == Seating::Mirrored { steps } else { 0 };
        let mut players = plan.players();
        players.rotate_right(steps);
        plan.places.rotate_right(steps);
        let table = Table::new(game.rotated(steps), Seed::from_system(), players)
            .map_err(|_| Fault::Malformed)?;
        Ok(Self { plan, stage: Stage::Dealt(Box::new(Play::new(table))) })
    }

    fn change(&self) -> Change {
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
    pub(super) fn is_invitation(&self, key: Option<&str>) -> bool {
        key.and_then(|key| key.parse().ok()) == Some(self.plan.invitation)
    }

    /// Seats a guest. For someone who is seated, it changes the name until the deal.
    pub(super) async fn join(&mut self, visitor: &Visitor, key: Option<&str>) -> Result<(), Fault> {
        let mut plan = self.plan.clone();
        let place = match (plan.seat_of(visitor.id), &self.stage) {
            (Some(_), Stage::Dealt(_)) => return Ok(()),
            (Some(seat), Stage::Waiting(_)) => seat.index(),
            (None, _) if self.is_invitation(key) => plan.free_place().ok_or(Fault::NoFreeSeat)?,
            (None, _) => return Err(Fault::NotSeated),
        };
        plan.places[place] = Place::Person { visitor: visitor.id, name: visitor.name() };
        self.reseat(plan).await
    }

    pub(super) async fn add_bot(&mut self, seat: u8) -> Result<(), Fault> {
        let mut plan = self.plan.clone();
        let free = plan.places.get_mut(usize::from(seat)).filter(|place| **place == Place::Free);
        *free.ok_or(Fault::NoFreeSeat)? = Place::bot(G::DEFAULT_BOT);
        self.reseat(plan).await
    }

    pub(super) async fn start_early(&mut self) -> Result<(), Fault> {
        let mut plan = self.plan.clone();
        plan.places.retain(|place| *place != Place::Free);
        self.reseat(plan).await
    }

    async fn reseat(&mut self, plan: Plan) -> Result<(), Fault> {
        let Stage::Waiting(game) = &self.stage else { return Err(Fault::Stale) };
        let opening = Opening::new(plan, game.clone())?;
        self.save(opening.change()).await?;
        (self.plan, self.stage) = (opening.plan, opening.stage);
        // Seats may have moved, so absences count from here.
        self.last_seen.fill(tokio::time::Instant::now());
        self.deserted = Default::default();
        self.wind_clocks();
        self.show_all();
        Ok(())
    }

    /// The seats that must agree to a rematch: its people, but for those replaced and gone.
    pub fn rematch_seats(&self) -> impl Iterator<Item = Seat> {
        let seats = self.plan.people().map(|(seat, _)| seat);
        seats.filter(|&seat| self.people().contains(seat) || self.is_present(seat))
    }

    /// Deals the same line-up a new game once all its people have asked.
    pub(super) async fn offer_rematch(
        &mut self,
        seat: Seat,
        asker: &Visitor,
    ) -> Result<Reply, Fault> {
        let table = self.play()?.table.clone();
        if let Some(id) = self.plan.rematch {
            return Ok(Reply::Elsewhere(id));
        }
        table.outcome().ok_or(Fault::NotOver)?;
        self.want_rematch.insert(seat);
        if !self.rematch_seats().all(|seat| self.want_rematch.contains(seat)) {
            self.show_company(|_| true);
            return Ok(Reply::Done);
        }

        self.hall.new_tables.admit(asker.address)?;
        let mut places = self.plan.places.clone();
        for (absent, _) in self.plan.people().filter(|&(seat, _)| !self.want_rematch.contains(seat))
        {
            places[absent.index()] = Place::bot(G::DEFAULT_BOT);
        }
        let next = Opening::dealt(Plan::new(places, self.plan.clock), table.game(), 1)?;
        let id = RoomId::fresh();
        let plan = Plan { rematch: Some(id), ..self.plan.clone() };
        let changes = vec![(id, next.change()), (self.id, Change::dealt(&plan, table.record()))];
        self.hall.store.save(changes).await?;
        self.plan = plan;
        self.show_company(|_| true);
        let plays_on = |visitor: &Visitor| next.plan.seat_of(visitor.id).is_some();
        self.send(plays_on, |_, _| vec![Update::going_to(id)]);
        Ok(Reply::Elsewhere(id))
    }
}
