//! Many games between one line-up of bots.

mod batches;
mod journal;
mod schedule;
mod set;
mod tally;

use std::ops::ControlFlow;

use rayon::prelude::*;

use crate::{
    Bot, BySeat, Entrant, FastChance, Game, Outcome, Purpose, SeatCountError, Seating, Seed,
};
pub use batches::Batches;
pub use journal::{Journal, play_on_record};
pub use schedule::{DEFAULT_MIN_SETS, GAMES_PER_SET, NumberedSet, Schedule};
use set::FastDealer;
pub use set::Set;
pub use tally::Tally;

/// A match, cut into numbered and separately seeded sets whose totals add up.
pub struct Match<G: Game> {
    game: G,
    entrants: Vec<Entrant<G>>,
    seats: usize,
    schedule: Schedule,
    seed: Seed,
}

impl<G: Game> Match<G> {
    /// A match in which each entrant plays `games` games, in as few sets as may be.
    pub fn new(
        game: &G,
        entrants: Vec<Entrant<G>>,
        games: u64,
        seed: Seed,
    ) -> Result<Self, SeatCountError> {
        let seats = seats_for::<G>(entrants.len())?;
        let schedule = Schedule { games, set_size: GAMES_PER_SET };
        Ok(Self { game: game.for_match(), entrants, seats, schedule, seed })
    }

    /// Plays every set on the current rayon pool, and gives a tally for each entrant.
    /// `progress` hears the number of games in each finished set.
    pub fn play(&self, progress: impl Fn(u64) + Sync) -> Vec<Tally> {
        let play = |number| {
            let set = self.schedule.set::<G>(self.seats, number, self.seed);
            let tables = self.entrants.chunks(self.seats).flat_map(|lineup| {
                set.play(&self.game, self.seats, |place| lineup[place].fresh(), &|| {})
            });
            let tallies: Vec<_> = tables.collect();
            progress(set.games);
            tallies
        };
        (0..self.schedule.set_count::<G>(self.seats)).into_par_iter().map(play).reduce(
            || vec![Tally::default(); self.entrants.len()],
            |a, b| a.into_iter().zip(b).map(|(a, b)| a + b).collect(),
        )
    }
}

/// The seats at the table of a match between this many bots.
pub fn seats_for<G: Game>(bots: usize) -> Result<usize, SeatCountError> {
    let seats = if G::SEATING == Seating::Alone { bots.min(1) } else { bots };
    G::check_seats(seats).map(|()| seats)
}

impl NumberedSet {
    /// Plays with the fast generator. `bot` makes a bot for a place in the line-up, and the tallies
    /// come in that order. `pulse` is called between any two games.
    pub fn play<G: Game>(
        self,
        game: &G,
        seats: usize,
        bot: impl Fn(usize) -> Box<dyn Bot<G>>,
        pulse: &dyn Fn(),
    ) -> BySeat<Tally> {
        self.run(game, seats, bot, |game, deals, bots| {
            let mut dealer = FastDealer { chance: FastChance::new(deals), pulse };
            Set::new(game, bots).play(self.games, &mut dealer)
        })
    }

    /// The same with secure deals, and a `witness` as in [`play_on_record`].
    pub fn play_on_record<G: Game>(
        self,
        game: &G,
        seats: usize,
        bot: impl Fn(usize) -> Box<dyn Bot<G>>,
        witness: impl FnMut(&Outcome, &Journal<G>) -> ControlFlow<()>,
    ) -> BySeat<Tally> {
        self.run(game, seats, bot, |game, deals, bots| {
            play_on_record(game, deals, bots.into_iter(), self.games, witness)
        })
    }

    /// For each seat, its bot's place in the line-up.
    pub fn places(self, seats: usize) -> BySeat<usize> {
        (0..seats).map(|seat| (seat + seats - self.rotation(seats)) % seats).collect()
    }

    fn rotation(self, seats: usize) -> usize {
        (self.number % seats as u64) as usize
    }

    /// Seats the bots and derives the seeds, whatever the generator.
    fn run<G: Game>(
        self,
        game: &G,
        seats: usize,
        bot: impl Fn(usize) -> Box<dyn Bot<G>>,
        play: impl FnOnce(&G, Seed, BySeat<(Box<dyn Bot<G>>, Seed)>) -> BySeat<Tally>,
    ) -> BySeat<Tally> {
        let deals = self.seed.derive(Purpose::Piece, self.number / G::SEATING.sets_per_deal(seats));
        let minds = self.seed.derive(Purpose::Bot, self.number);
        let seated = |place| (bot(place), minds.derive(Purpose::Bot, place as u64));
        let bots = self.places(seats).into_iter().map(seated).collect();
        let mut tallies = play(&game.rotated(self.rotation(seats)), deals, bots);
        tallies.rotate_left(self.rotation(seats));
        tallies
    }
}
