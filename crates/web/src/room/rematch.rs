//! Dealing the same line-up a new game.

use cardhall_core::Seat;

use super::{Opening, Reply, Room, Update};
use crate::fault::Fault;
use crate::games::Tabletop;
use crate::plan::{Place, Plan};
use crate::store::Change;
use crate::token::RoomId;
use crate::visitor::Visitor;

impl<G: Tabletop> Room<G> {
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
        let mut plan = self.plan.clone();
        if !plan.want_rematch.contains(&seat) {
            plan.want_rematch.push(seat);
        }
        if self.is_agreed(&plan) {
            return self.begin_rematch(plan, asker).await.map(Reply::Elsewhere);
        }
        self.save(Change::dealt(&plan, table.record())).await?;
        self.plan = plan;
        self.show_company(|_| true);
        Ok(Reply::Done)
    }

    /// Begins a rematch for which somebody is waiting, if all who held it up have gone.
    pub(super) async fn resume_rematch(&mut self) {
        let waiting = self.present().find(|(seat, _)| self.plan.want_rematch.contains(seat));
        let Some(asker) = waiting.map(|(_, asker)| asker.clone()) else { return };
        if self.plan.rematch.is_none() && self.is_agreed(&self.plan) {
            // After a failure, the next inspection tries again.
            drop(self.begin_rematch(self.plan.clone(), &asker).await);
        }
    }

    /// Whether all have asked, but for those who have been gone for long.
    fn is_agreed(&self, plan: &Plan) -> bool {
        plan.people()
            .all(|(seat, _)| plan.want_rematch.contains(&seat) || self.deserted.contains(seat))
    }

    /// Bots take the seats of those who have not asked.
    async fn begin_rematch(&mut self, mut plan: Plan, asker: &Visitor) -> Result<RoomId, Fault> {
        self.hall.new_tables.admit(asker.address)?;
        let (table, mut places) = (self.play()?.table.clone(), plan.places.clone());
        for (absent, _) in plan.people().filter(|(seat, _)| !plan.want_rematch.contains(seat)) {
            places[absent.index()] = Place::bot(G::DEFAULT_BOT);
        }
        let next = Opening::dealt(Plan::new(places, plan.clock), table.game(), 1)?;
        let id = RoomId::fresh();
        plan.rematch = Some(id);
        let changes = vec![(id, next.change()), (self.id, Change::dealt(&plan, table.record()))];
        self.hall.store.save(changes).await?;
        self.plan = plan;
        self.show_company(|_| true);
        let plays_on = |visitor: &Visitor| next.plan.seat_of(visitor.id).is_some();
        self.send(plays_on, |_, _| vec![Update::going_to(id)]);
        Ok(id)
    }
}
