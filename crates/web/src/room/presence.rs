//! Who is at a table, and who has been gone for long.

use std::time::Duration;

use cardhall_core::{Seat, Seats};
use tokio::time::Instant;

use super::Room;
use crate::games::Tabletop;
use crate::hall::Hall;
use crate::plan::Place;
use crate::visitor::Visitor;

/// When the people of a room that comes into memory count as last seen: at its last change, which
/// was `idle` ago, but not before the server started and they could come back.
pub(super) fn last_seen_at_load(hall: &Hall, idle: Duration) -> Instant {
    Instant::now() - idle.min(hall.started.elapsed())
}

impl<G: Tabletop> Room<G> {
    pub fn is_present(&self, seat: Seat) -> bool {
        self.present().any(|(present, _)| present == seat)
    }

    /// Any request from a seat, the end of a connection included, begins its absence anew.
    pub(super) fn note_request(&mut self, visitor: &Visitor) {
        if let Some(seat) = self.plan.seat_of(visitor.id) {
            self.last_seen[seat.index()] = Instant::now();
            if self.deserted.contains(seat) {
                self.deserted.remove(seat);
                self.show_company(|_| true);
            }
        }
    }

    pub(super) fn note_desertions(&mut self) {
        let long_gone = |&seat: &Seat| {
            (!self.is_present(seat) || self.is_awaited_unseen(seat))
                && self.last_seen[seat.index()].elapsed() >= self.hall.limits.absence
        };
        let deserted: Seats = self.plan.people().map(|(seat, _)| seat).filter(long_gone).collect();
        if std::mem::replace(&mut self.deserted, deserted) != deserted {
            self.show_company(|_| true);
        }
    }

    /// Whether the table waits for someone who has never had it on screen, as in a hidden tab.
    fn is_awaited_unseen(&self, seat: Seat) -> bool {
        !self.has_seen(seat) && self.play().is_ok_and(|play| play.awaits_person(seat))
    }

    /// Whether an absence is still being timed for others, which keeps the room in memory.
    pub(super) fn is_timing_absence(&self) -> bool {
        self.plan.is_shared() && self.deserted.len() < self.plan.people().count()
    }

    /// Before the deal, anyone seated may remove a bot or someone who has been gone for long. The
    /// host, who sits first, need not wait: a guest who is removed can take a seat again.
    pub fn may_remove(&self, asker: Seat, seat: Seat) -> bool {
        let is_host = self.plan.people().next().is_some_and(|(first, _)| first == asker);
        match self.plan.places.get(seat.index()) {
            Some(Place::Bot(_)) => true,
            Some(Place::Person { .. }) if seat != asker => {
                self.deserted.contains(seat) || (is_host && !self.is_present(seat))
            }
            _ => false,
        }
    }
}
