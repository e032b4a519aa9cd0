use serde::Serialize;

use crate::{BySeat, Seat, Seats};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub scores: BySeat<i64>,
    /// The seats that conceded or forfeited. They cannot win, whatever they scored.
    pub withdrawn: Seats,
}

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Won,
    /// First place, shared among this many. A lone seat shares it with the house.
    Shared(usize),
    Lost,
}

impl Placing {
    /// The part of a win.
    #[inline]
    pub fn share(self) -> f64 {
        match self {
            Self::Won => 1.0,
            Self::Shared(sharers) => 1.0 / sharers as f64,
            Self::Lost => 0.0,
        }
    }
}

impl Outcome {
    /// The seats in first place.
    #[inline]
    pub fn winners(&self) -> Seats {
        let contenders = Seat::all(self.scores.len()).filter(|&s| !self.withdrawn.contains(s));
        let score = |seat: Seat| self.scores[seat.index()];
        let house = if self.scores.len() == 1 { 0 } else { i64::MIN };
        let best = contenders.clone().map(score).fold(house, i64::max);
        contenders.filter(|&seat| score(seat) == best).collect()
    }

    #[inline]
    pub fn placing(&self, seat: Seat) -> Placing {
        let winners = self.winners();
        match winners.len() + usize::from(self.scores[..] == [0]) {
            _ if !winners.contains(seat) => Placing::Lost,
            1 => Placing::Won,
            sharers => Placing::Shared(sharers),
        }
    }
}
