use serde::{Deserialize, Serialize};

use crate::{Estimate, Game, Outcome, Placing, Seat};

/// A win divides evenly into this many parts for any number of seats.
const PARTS_OF_A_WIN: u64 = 60;

/// One player's results. They are whole numbers, so their sum does not depend on its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u64,
    /// Games with a shared first place.
    pub draws: u64,
    pub losses: u64,
    /// The losses that came from breaking the rules.
    pub forfeits: u64,
    shared_parts: u64,
    score: i128,
    score_squared: i128,
}

impl Tally {
    #[inline]
    pub fn count(&mut self, outcome: &Outcome, seat: Seat) {
        match outcome.placing(seat) {
            Placing::Won => self.wins += 1,
            Placing::Lost => self.losses += 1,
            Placing::Shared(sharers) => {
                self.draws += 1;
                self.shared_parts += PARTS_OF_A_WIN / sharers as u64;
            }
        }
        self.forfeits += u64::from(outcome.withdrawn.contains(seat));
        let score = i128::from(outcome.scores[seat.index()]);
        self.score += score;
        self.score_squared += score * score;
    }

    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The fraction of games won, with a shared first place split evenly. The interval is that of
    /// independent games; for bots that learn, see [`Batches`](crate::Batches).
    pub fn share(&self) -> Estimate {
        Estimate::share(self.games(), self.won())
    }

    /// The games won, with a shared first place split evenly.
    pub fn won(&self) -> f64 {
        self.wins as f64 + self.shared_parts as f64 / PARTS_OF_A_WIN as f64
    }

    /// The sum of the scores, in points or euros.
    pub fn scored<G: Game>(&self) -> f64 {
        self.score as f64 / G::SCORE_UNIT as f64
    }

    /// In points or euros.
    pub fn mean_score<G: Game>(&self) -> Estimate {
        let unit = G::SCORE_UNIT as f64;
        let squares = self.score_squared as f64 / (unit * unit);
        Estimate::mean(self.games(), self.scored::<G>(), squares)
    }
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            forfeits: self.forfeits + other.forfeits,
            shared_parts: self.shared_parts + other.shared_parts,
            score: self.score + other.score,
            score_squared: self.score_squared + other.score_squared,
        }
    }
}
