//! The move clocks.

use std::time::Duration;

use cardhall_core::{Ending, MAX_SEATS, Seat};
use cardhall_locale::{Language, say};
use tokio::time::Instant;

use super::{PATIENCE, Room, Update};
use crate::games::Tabletop;
use crate::pages;
use crate::visitor::Visitor;

/// Clocks that run out within this time run out together: pages do not load at the same instant.
const TOGETHER: Duration = Duration::from_secs(1);

impl<G: Tabletop> Room<G> {
    /// Starts the clock of each person who is due and has seen the table, and stops the others.
    pub(super) fn wind_clocks(&mut self) {
        let Some(seconds) = self.plan.clock else { return };
        let deadline = self.shown_by.max(Instant::now()) + Duration::from_secs(seconds.into());
        for seat in Seat::all(MAX_SEATS) {
            let runs = self.play().is_ok_and(|play| {
                play.awaits_person(seat) && (self.arrived.contains(seat) || play.turn(seat) > 0)
            });
            let clock = &mut self.deadlines[seat.index()];
            *clock = clock.or(Some(deadline)).filter(|_| runs);
        }
    }

    /// The visitor is about to be shown the room.
    pub(super) fn note_arrival(&mut self, visitor: &Visitor) {
        let seat = self.plan.seat_of(visitor.id).filter(|_| self.play().is_ok());
        let Some(seat) = seat.filter(|&seat| !self.arrived.contains(seat)) else { return };
        self.arrived.insert(seat);
        let before = self.deadlines;
        self.wind_clocks();
        if self.deadlines != before {
            self.show_clocks(|_| None);
        }
    }

    pub(super) async fn enforce_clocks(&mut self) {
        if self.all_ran_out() {
            self.deadlines = [None; MAX_SEATS];
            return self.show_clocks(|language| Some(say!(language, all_out_of_time)));
        }
        for seat in Seat::all(MAX_SEATS) {
            let expired = self.runs_out_by(seat, Instant::now());
            if expired && self.withdraw(seat, Ending::Forfeit).await.is_err() {
                self.deadlines[seat.index()] = Some(Instant::now() + PATIENCE);
            }
        }
    }

    /// Whether forfeits would leave a winner who is as late as the losers.
    fn all_ran_out(&self) -> bool {
        let Ok(table) = self.play().map(|play| &play.table) else { return false };
        let (seats, now) = (Seat::all(table.players().len()), Instant::now());
        let mut rivals = seats.filter(|&seat| !table.withdrawn().contains(seat));
        rivals.clone().count() > 1
            && rivals.clone().any(|seat| self.runs_out_by(seat, now))
            && rivals.all(|seat| self.runs_out_by(seat, now + TOGETHER))
    }

    fn runs_out_by(&self, seat: Seat, time: Instant) -> bool {
        self.deadlines[seat.index()].is_some_and(|end| end <= time)
    }

    fn show_clocks(&mut self, notice: impl Fn(Language) -> Option<String>) {
        let draw = |room: &Self, visitor: &Visitor| {
            let clocks = room.play().map(|play| pages::room::clocks(room, play));
            let update = Update::showing(clocks.unwrap_or_default());
            vec![Update { notice: notice(visitor.language), ..update }]
        };
        self.send(|_| true, draw);
    }
}
