use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::Bits;

/// The most seats that any game has.
pub const MAX_SEATS: usize = 5;

/// One value for each seat at a table.
pub type BySeat<T> = ArrayVec<T, MAX_SEATS>;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The other seat of a game for two.
    #[inline]
    pub fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The seats of a table for `count`.
    #[inline]
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Seats(Bits);

impl Seats {
    pub const NONE: Self = Self(Bits::EMPTY);

    #[inline]
    pub fn all(count: usize) -> Self {
        Self(Bits((1 << count) - 1))
    }

    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self(Bits::only(seat.0))
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0.contains(seat.0)
    }

    #[inline]
    pub fn insert(&mut self, seat: Seat) {
        self.0.insert(seat.0);
    }

    #[inline]
    pub fn remove(&mut self, seat: Seat) {
        self.0.remove(seat.0);
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn first(self) -> Option<Seat> {
        self.0.lowest().map(Seat)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        self.0.iter().map(Seat)
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().map(|seat| seat.0).collect())
    }
}
