//! Many games between one line-up of bots.

mod journal;
mod set;
mod tally;

use std::ops::Range;

use rayon::prelude::*;

use crate::{Entrant, FastChance, Game, Purpose, Seat, SeatCountError, Seating, Seed};
pub use journal::{Journal, play_on_record};
use set::{Quick, Set};
pub use tally::Tally;

/// The most games that one bot plays before a fresh one takes its place.
pub const GAMES_PER_SET: u64 = 1000;

/// A match, cut into numbered and separately seeded sets whose totals add up.
pub struct Match<G: Game> {
    /// The rules for each rotation of the seats.
    rotations: Vec<G>,
    entrants: Vec<Entrant<G>>,
    games: u64,
    seed: Seed,
}

impl<G: Game> Match<G> {
    /// A match in which each entrant plays `games` games.
    pub fn new(
        game: &G,
        entrants: Vec<Entrant<G>>,
        games: u64,
        seed: Seed,
    ) -> Result<Self, SeatCountError> {
        let alone = G::SEATING == Seating::Alone;
        let seats = if alone { entrants.len().min(1) } else { entrants.len() };
        G::check_seats(seats)?;
        let game = game.for_match();
        let rotations = (0..seats).map(|steps| game.rotated(steps)).collect();
        Ok(Self { rotations, entrants, games, seed })
    }

    /// Plays every set on the current rayon pool, and gives a tally for each entrant.
    /// `progress` hears the number of games in each finished set.
    pub fn play(&self, progress: impl Fn(u64) + Sync) -> Vec<Tally> {
        self.play_sets(0..self.set_count(), || {}, progress)
    }

    /// The same for some of the numbered sets. `pulse` is called between any two games.
    pub fn play_sets(
        &self,
        sets: Range<u64>,
        pulse: impl Fn() + Sync,
        progress: impl Fn(u64) + Sync,
    ) -> Vec<Tally> {
        let nothing = || vec![Tally::default(); self.entrants.len()];
        sets.into_par_iter()
            .fold(nothing, |mut tallies, number| {
                self.play_set(number, &pulse, &mut tallies);
                progress(self.games_in(number));
                tallies
            })
            .reduce(nothing, |a, b| a.into_iter().zip(b).map(|(a, b)| a + b).collect())
    }

    pub fn set_count(&self) -> u64 {
        self.games.div_ceil(GAMES_PER_SET * self.sides()) * self.sides()
    }

    /// Plays one set, and adds its results to the entrants' tallies.
    fn play_set(&self, number: u64, pulse: &dyn Fn(), tallies: &mut [Tally]) {
        pulse();
        let seats = self.rotations.len();
        let steps = (number % seats as u64) as usize;
        let deals = self.seed.derive(Purpose::Piece, number / self.sides());
        let minds = self.seed.derive(Purpose::Bot, number);
        for table in 0..self.entrants.len() / seats {
            let entrant_at = |seat: Seat| table + (seat.index() + seats - steps) % seats;
            let players = Seat::all(seats).map(entrant_at).map(|entrant| {
                (self.entrants[entrant].fresh(), minds.derive(Purpose::Bot, entrant as u64))
            });
            let results = Set::new(
                &self.rotations[steps],
                Quick { chance: FastChance::new(deals), pulse },
                players,
            )
            .play(self.games_in(number));
            for (seat, result) in Seat::all(seats).zip(results) {
                tallies[entrant_at(seat)] = tallies[entrant_at(seat)] + result;
            }
        }
    }

    /// How many consecutive sets share their deals.
    fn sides(&self) -> u64 {
        if G::SEATING == Seating::Mirrored { self.rotations.len() as u64 } else { 1 }
    }

    /// Sets are full, but for the last group, whose games are split evenly among its sides.
    fn games_in(&self, set: u64) -> u64 {
        let (group, side) = (set / self.sides(), set % self.sides());
        let left = self.games - group * self.sides() * GAMES_PER_SET;
        left.saturating_sub(side).div_ceil(self.sides()).min(GAMES_PER_SET)
    }
}
