//! How the games of one line-up are cut into sets.

use serde::{Deserialize, Serialize};

use crate::{Game, Seating, Seed};

/// The most games that one bot plays before a fresh one takes its place.
pub const GAMES_PER_SET: u64 = 1000;
/// This many sets are 97% sure to include one of those in which a learner goes wrong, if that
/// happens in one set of ten.
pub const DEFAULT_MIN_SETS: u64 = 32;
/// Sets are not made shorter than this only to have more of them.
const MIN_SET_SIZE: u64 = 5;

/// The games of one line-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub games: u64,
    /// The most games that a bot plays before a fresh one takes its place.
    pub set_size: u64,
}

/// One set of a schedule. Its number decides the seats and, with the seed, all chance.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct NumberedSet {
    pub number: u64,
    pub games: u64,
    /// The line-up's seed.
    pub seed: Seed,
}

impl Schedule {
    /// With sets so short that there are about `sets` of them, or more. Only the differences
    /// between sets show how much a learner's result is owed to chance.
    pub fn with_min_sets(self, sets: u64) -> Self {
        let size = self.games.div_ceil(sets.max(1)).max(MIN_SET_SIZE);
        Self { set_size: self.set_size.min(size), ..self }
    }

    /// Every bot has every seat equally often, and at least two sets have different deals.
    pub fn set_count<G: Game>(self, seats: usize) -> u64 {
        let rotations = self.games.div_ceil(self.set_size * seats as u64);
        (rotations * seats as u64).max(2 * G::SEATING.sets_per_deal(seats)).min(self.games)
    }

    /// The games are shared out evenly.
    pub fn games_in<G: Game>(self, seats: usize, set: u64) -> u64 {
        (self.games - set).div_ceil(self.set_count::<G>(seats))
    }

    pub fn set<G: Game>(self, seats: usize, number: u64, seed: Seed) -> NumberedSet {
        NumberedSet { number, games: self.games_in::<G>(seats, number), seed }
    }
}

impl Seating {
    /// How many consecutive sets share their deals, and so make one independent replicate.
    pub fn sets_per_deal(self, seats: usize) -> u64 {
        if self == Self::Mirrored { seats as u64 } else { 1 }
    }

    /// After how many replicates the bots are back in the same seats.
    pub fn strata(self, seats: usize) -> usize {
        if self == Self::Alike { seats } else { 1 }
    }
}
