use std::fmt;

use serde_with::SerializeDisplay;

use crate::analysis::lattice::Node;
use crate::{Hand, Total, Value};

pub(super) const ROWS: usize = 38;
pub(super) type ByRow<T> = [T; ROWS];

/// A line of the chart. Two cards of one value are a pair whether or not they may be split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay)]
pub enum Row {
    /// 4 to 21 points.
    Hard(u8),
    /// 12 to 21 points.
    Soft(u8),
    Pair(Value),
}

impl Row {
    /// Hard totals, soft totals, and the pairs from twos to tens and aces.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let pairs = (2..=10).chain([1]).map(Self::Pair);
        (4..=21).map(Self::Hard).chain((12..=21).map(Self::Soft)).chain(pairs)
    }

    /// The rows in which a hand can have a choice: no 21, and no total that only a pair makes.
    pub fn played() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|row| !matches!(row, Self::Hard(4 | 21) | Self::Soft(12 | 21)))
    }

    /// The row of a hand that is no pair, and not bust.
    #[inline]
    pub fn of_total(total: Total) -> Self {
        if total.is_soft() { Self::Soft(total.points()) } else { Self::Hard(total.points()) }
    }

    pub fn of_values(hand: &[Value]) -> Self {
        match *hand {
            [first, second] if first == second => Self::Pair(first),
            _ => Self::of_total(Total::of(hand.iter().copied())),
        }
    }

    #[inline]
    pub fn of_hand(hand: &Hand) -> Self {
        hand.pair().map_or(Self::of_total(hand.total), Self::Pair)
    }

    #[inline]
    pub(super) fn of_node(hand: &Node) -> Self {
        hand.pair().map_or(Self::of_total(hand.total), Self::Pair)
    }

    pub fn total(self) -> Total {
        match self {
            Self::Hard(points) => Total { hard: points, has_ace: false },
            Self::Soft(points) => Total { hard: points - 10, has_ace: true },
            Self::Pair(value) => Total::of([value, value]),
        }
    }

    /// The place in [`Self::all`]. Totals beyond the chart take its nearest row.
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(match self {
            Self::Hard(points) => points.clamp(4, 21) - 4,
            Self::Soft(points) => points.clamp(12, 21) + 6,
            Self::Pair(1) => 37,
            Self::Pair(value) => value + 26,
        })
    }
}

/// `hard 16`, `soft 18` or `pair A`.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hard(points) => write!(f, "hard {points}"),
            Self::Soft(points) => write!(f, "soft {points}"),
            Self::Pair(1) => write!(f, "pair A"),
            Self::Pair(value) => write!(f, "pair {value}"),
        }
    }
}
