use std::fmt;
use std::str::FromStr;

use cardhall_core::{Bits, Moves, NotAMove};
use serde::Serialize;

/// The only move: one of the cards from 1 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Bid(pub u8);

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Bid {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let text = text.trim().to_lowercase();
        text.strip_prefix("bid").unwrap_or(&text).trim().parse().map(Self).map_err(|_| NotAMove)
    }
}

/// The bids in a hand, as a list of moves.
#[derive(Clone, Copy, Debug)]
pub struct Bids(pub Bits);

impl Moves<Bid> for Bids {
    #[inline]
    fn count(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn get(&self, index: usize) -> Bid {
        Bid(self.0.get(index))
    }
}

/// A refusal does not repeat the bid, because others may be looking at the same screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "refusal", rename_all = "snake_case")]
pub enum Refusal {
    NoSuchBid { highest: u8 },
    AlreadySpent,
}
