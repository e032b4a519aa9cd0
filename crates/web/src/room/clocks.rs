//! The move clocks.

use std::time::Duration;

use cardhall_core::{Ending, MAX_SEATS, Seat, Seats};
use tokio::time::Instant;

use super::{INSPECTION_INTERVAL, Room, Update};
use crate::games::Tabletop;
use crate::pages;
use crate::store::Change;

#[derive(Clone, Copy, PartialEq)]
pub enum ClockState {
    /// The table has no clock, or its game is not under way.
    Off,
    /// Everyone ran out of time, and nobody has moved since.
    Paused,
    /// These people have not seen the dealt table yet.
    WaitingFor(Seats),
    Running,
}

impl<G: Tabletop> Room<G> {
    pub fn clock_state(&self) -> ClockState {
        let Ok(play) = self.play() else { return ClockState::Off };
        let unseen: Seats = self.people().iter().filter(|&seat| !self.has_seen(seat)).collect();
        if self.plan.clock.is_none() || play.table.due().is_empty() {
            ClockState::Off
        } else if self.plan.paused_at == Some(play.steps().len()) {
            ClockState::Paused
        } else if unseen.is_empty() {
            ClockState::Running
        } else {
            ClockState::WaitingFor(unseen)
        }
    }

    pub fn has_seen(&self, seat: Seat) -> bool {
        self.seen.contains(seat)
    }

    /// Starts the clock of each person who is due, and stops the others.
    pub(super) fn wind_clocks(&mut self) {
        let Some(seconds) = self.plan.clock else { return };
        let deadline = self.shown_by.max(Instant::now()) + Duration::from_secs(seconds.into());
        let running = self.clock_state() == ClockState::Running;
        for seat in Seat::all(MAX_SEATS) {
            let runs = running && self.play().is_ok_and(|play| play.awaits_person(seat));
            let clock = &mut self.deadlines[seat.index()];
            *clock = clock.or(Some(deadline)).filter(|_| runs);
        }
    }

    /// The seat's browser reports that the dealt table is on the screen.
    pub(super) fn note_seen(&mut self, seat: Seat) {
        if self.play().is_ok() && !self.has_seen(seat) {
            self.seen.insert(seat);
            self.wind_clocks();
            self.show_clocks();
        }
    }

    pub(super) async fn enforce_clocks(&mut self) {
        let now = Instant::now();
        // Forfeits must not leave a winner who is as late as the losers, or only bots.
        let people = self.people();
        if people.len() > 1 && people.iter().all(|seat| self.has_run_out(seat, now)) {
            return self.pause_clocks().await;
        }
        for seat in Seat::all(MAX_SEATS) {
            if self.has_run_out(seat, now) && self.withdraw(seat, Ending::Forfeit).await.is_err() {
                self.deadlines[seat.index()] = Some(Instant::now() + INSPECTION_INTERVAL);
            }
        }
    }

    async fn pause_clocks(&mut self) {
        let Ok(table) = self.play().map(|play| play.table.clone()) else { return };
        self.plan.paused_at = Some(table.record().steps.len());
        // Even if it cannot be stored, the pause holds while the room is in memory.
        drop(self.save(Change::dealt(&self.plan, table.record())).await);
        self.wind_clocks();
        self.show_clocks();
    }

    fn has_run_out(&self, seat: Seat, now: Instant) -> bool {
        self.deadlines[seat.index()].is_some_and(|end| end <= now)
    }

    fn show_clocks(&mut self) {
        self.send(
            |_| true,
            |room, visitor| vec![Update::showing(pages::room::clocks(room, visitor))],
        );
    }
}
