//! The connections to a room, and what each is sent.

use std::collections::HashMap;

use cardhall_core::Seat;

use super::{Outbox, Reply, Room, Update};
use crate::fault::Fault;
use crate::games::Tabletop;
use crate::pages;
use crate::visitor::Visitor;

pub(super) struct Watcher {
    visitor: Visitor,
    outbox: Outbox,
}

impl<G: Tabletop> Room<G> {
    pub(super) fn admit(&mut self, visitor: Visitor, outbox: Outbox) -> Result<Reply, Fault> {
        let seat = self.plan.seat_of(visitor.id);
        // Spectators cannot crowd out the players, who may each have a few tabs open.
        let rivals = self.watchers.iter().filter(|w| self.plan.seat_of(w.visitor.id) == seat);
        if rivals.count() >= self.hall.limits.connections_per_table {
            return Err(Fault::Busy);
        }
        let returns = seat.is_some_and(|seat| !self.is_present(seat));
        self.watchers.push(Watcher { visitor: visitor.clone(), outbox: outbox.clone() });
        if returns {
            self.show_company(|watcher| watcher.id != visitor.id);
        }
        drop(outbox.try_send(Update::showing(pages::room::greeting(self, &visitor)).encode()));
        Ok(Reply::Done)
    }

    pub(super) fn see_off(&mut self, visitor: &Visitor) -> Reply {
        self.watchers.retain(|watcher| !watcher.outbox.is_closed());
        if self.plan.seat_of(visitor.id).is_some_and(|seat| !self.is_present(seat)) {
            self.show_company(|_| true);
        }
        Reply::Done
    }

    /// The seated people who are connected.
    pub(super) fn present(&self) -> impl Iterator<Item = (Seat, &Visitor)> {
        self.watchers.iter().filter_map(|w| Some((self.plan.seat_of(w.visitor.id)?, &w.visitor)))
    }

    /// Shows who is here, and who wants a rematch.
    pub(super) fn show_company(&mut self, to: impl Fn(&Visitor) -> bool) {
        self.send(to, |room, visitor| vec![Update::showing(pages::room::company(room, visitor))]);
    }

    pub(super) fn show_all(&mut self) {
        self.send(
            |_| true,
            |room, visitor| vec![Update::showing(pages::room::room(room, visitor))],
        );
    }

    /// Draws once for all who see the same. A connection that has fallen too far behind is
    /// dropped: its browser connects again, and gets the present.
    pub(super) fn send(
        &mut self,
        to: impl Fn(&Visitor) -> bool,
        draw: impl Fn(&Self, &Visitor) -> Vec<Update>,
    ) {
        let mut drawn = HashMap::new();
        let mut keeps_up = |Watcher { visitor, outbox }: &Watcher| {
            let updates: &Vec<_> = drawn
                .entry((self.angle(visitor), visitor.host.clone()))
                .or_insert_with(|| draw(self, visitor).iter().map(Update::encode).collect());
            updates.iter().all(|update| outbox.try_send(update.clone()).is_ok())
        };
        let kept: Vec<_> = self.watchers.iter().map(|w| !to(&w.visitor) || keeps_up(w)).collect();
        let mut kept = kept.into_iter();
        self.watchers.retain(|_| kept.next() == Some(true));
    }
}
