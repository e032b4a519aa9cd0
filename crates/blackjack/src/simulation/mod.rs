//! Simulation of whole shoes, 64 at a time in vector lanes.
//!
//! How a hand is played does not depend on its bet, so a run only counts how often each result
//! occurs at each count. Any ramp is then measured on those counts, without playing again.
//!
//! ```
//! use cardhall_blackjack::Rules;
//! use cardhall_blackjack::counting::System;
//! use cardhall_blackjack::simulation::{Simulation, Strategy};
//!
//! let strategy = Strategy { system: Some(System::HI_LO), ..Strategy::default() };
//! let results = Simulation::new(&Rules::vegas(), &strategy, 1)?.run(5_000_000, 1.into(), |_| {});
//! assert!(results.measure(&"2:4,3:7,4:10".parse()?).value().low > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bankroll;
mod lanes;
mod results;
mod session;
mod tables;

use std::convert::Infallible;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use cardhall_core::{Purpose, Seed};
use fearless_simd::Level;
use serde::{Deserialize, Serialize};

use crate::analysis::{Chart, Unanswerable};
use crate::counting::{Count, Indices, System};
use crate::{Rules, Value};
pub use bankroll::{BANDS, Paths};
use lanes::{Batch, LANES};
pub use results::{AtCount, Histogram, Measures, Results};
pub use session::{MAX_SESSION_ROUNDS, Session};
use tables::Tables;

pub const MOST_SEATS: u8 = 7;

/// A piece of work deals about this many cards in each lane, which takes a millisecond or so.
const CARDS_PER_PIECE: usize = 1 << 15;
/// The dealer's open card and the player's two.
const FEWEST_CARDS_IN_A_ROUND: usize = 3;

/// Basic strategy, with any departures by the count.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Strategy {
    /// Without a system the count is always 0.
    pub system: Option<System>,
    pub indices: Indices,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimulationError {
    #[error(transparent)]
    Shoe(#[from] Unanswerable),
    #[error("a table has 1 to {MOST_SEATS} seats, not {0}")]
    Seats(u8),
    #[error("{cards} cards are too few to be sure of finishing a round for {seats} seats")]
    Crowded { cards: usize, seats: u8 },
    #[error("these tags are too large for so many decks")]
    TagsTooLarge,
}

/// The counter's round: the count when the bet was made, and the gain per unit bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub count: Count,
    pub gain: f64,
}

/// One shoe as it was played.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedShoe {
    /// Each round deals the open card, any hole card, each seat's cards in turn, and the dealer's.
    pub cards: Vec<Value>,
    pub rounds: Vec<Round>,
}

/// A table, ready to be played. The counter has the last seat; the others play as the counter
/// would off the top of the shoe, and never insure.
pub struct Simulation {
    tables: Tables,
    level: Level,
}

impl Simulation {
    pub fn new(rules: &Rules, strategy: &Strategy, seats: u8) -> Result<Self, SimulationError> {
        if !(1..=MOST_SEATS).contains(&seats) {
            return Err(SimulationError::Seats(seats));
        }
        let chart = Chart::new(rules)?;
        let hands = usize::from(seats + rules.max_hands.min(4) - 1);
        if seats > 1 && !rules.shoe.finishes(hands, 0) {
            return Err(SimulationError::Crowded { cards: rules.shoe.cards(), seats });
        }
        Ok(Self { tables: Tables::new(rules, &chart, strategy, seats)?, level: Level::new() })
    }

    /// Uses other vector instructions than the best at hand. Results stay the same.
    pub fn on(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Plays exactly `rounds` rounds on the current rayon pool. `progress` hears of finished ones.
    pub fn run(&self, rounds: u64, seed: Seed, progress: impl Fn(u64) + Sync) -> Results {
        let play = |pieces| Ok::<_, Infallible>(self.play_pieces(pieces, seed, &progress));
        let Ok(results) = self.run_in_waves(rounds, seed, play);
        results
    }

    /// Plays some numbered pieces of a run on the current rayon pool.
    pub fn play_pieces(
        &self,
        pieces: Range<u64>,
        seed: Seed,
        progress: impl Fn(u64) + Sync,
    ) -> Histogram {
        let play_piece = |mut histogram: Histogram, piece| {
            let (mut batch, before) =
                (Batch::new(seed.derive(Purpose::Piece, piece)), histogram.rounds());
            for _ in 0..self.batches_in_a_piece() {
                batch.play(self.level, &self.tables);
                batch.count_into(self.level, &mut histogram);
            }
            progress(histogram.rounds() - before);
            histogram
        };
        // Threads take one piece at a time, so none is left with a long stretch at the end.
        let next = AtomicU64::new(pieces.start);
        let played = rayon::broadcast(|_| {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            taken.take_while(|&piece| piece < pieces.end).fold(Histogram::default(), play_piece)
        });
        played.into_iter().reduce(Histogram::merge).unwrap_or_default()
    }

    fn batches_in_a_piece(&self) -> usize {
        (CARDS_PER_PIECE / (self.tables.cut_card + LANES / 4)).max(1)
    }

    /// [`Self::run`], where `play` gives [`Self::play_pieces`] of each wave, from wherever it likes.
    pub fn run_in_waves<E>(
        &self,
        rounds: u64,
        seed: Seed,
        mut play: impl FnMut(Range<u64>) -> Result<Histogram, E>,
    ) -> Result<Results, E> {
        let most_in_a_shoe = self.tables.cut_card / FEWEST_CARDS_IN_A_ROUND + 1;
        let most_in_a_piece = (self.batches_in_a_piece() * LANES * most_in_a_shoe) as u64;
        // Each wave is as many pieces as are sure to fit. The last few rounds go shoe by shoe.
        let (mut total, mut pieces) = (Histogram::default(), 0);
        while let wave @ 1.. = (rounds - total.rounds()) / most_in_a_piece {
            total = total.merge(play(pieces..pieces + wave)?);
            pieces += wave;
        }
        let mut batch = Batch::new(seed.derive(Purpose::Piece, pieces));
        while total.rounds() < rounds {
            batch.play(self.level, &self.tables);
            let wanted = (rounds - total.rounds()) as usize;
            if batch.round_count() <= wanted {
                batch.count_into(self.level, &mut total);
            } else {
                (0..LANES)
                    .flat_map(|lane| batch.rounds(lane))
                    .take(wanted)
                    .for_each(|key| total.add(&[key]));
            }
        }
        Ok(Results::new(&total, &self.tables))
    }

    /// Endless shoes, one after another.
    pub fn shoes(&self, seed: Seed) -> impl Iterator<Item = PlayedShoe> {
        let mut batch = Batch::new(seed);
        let next_batch = move || {
            batch.play(self.level, &self.tables);
            let shoe = |lane| PlayedShoe {
                cards: batch.cards(lane).collect(),
                rounds: batch.rounds(lane).map(|key| self.tables.round(key)).collect(),
            };
            (0..LANES).map(shoe).collect::<Vec<_>>()
        };
        std::iter::repeat_with(next_batch).flatten()
    }
}
