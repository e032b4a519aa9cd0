//! The dealer's formula for many hands at once, one in each lane of a vector.
//!
//! Nothing here fuses or reorders operations, so every processor gives the same bits. All of it is
//! inlined into the two callers, which are compiled once for each set of vector instructions.

use std::ops::{Add, Mul};

use super::Dealer;
use super::formula::{Formula, Group, MOST_PARTS};
use crate::Value;
use crate::analysis::lattice::Cards;

/// Two of the widest vectors. With more, the tables would outgrow the fastest cache.
pub(super) const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f64; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);
    pub const ONE: Self = Self([1.0; LANES]);

    #[inline(always)]
    pub fn each(lane: impl Fn(usize) -> f64) -> Self {
        let mut lanes = Self::ZERO;
        (0..LANES).for_each(|index| lanes.0[index] = lane(index));
        lanes
    }

    /// The chance of any one card, with these many left. Where none is, no term has any ways.
    #[inline(always)]
    pub fn per_card(self, picked: usize) -> Self {
        let left = self + -(picked as f64);
        Self::each(|lane| 1.0 / if left.0[lane] > 1.0 { left.0[lane] } else { 1.0 })
    }

    /// What hands with these points lose of the two stakes that a win brings back.
    #[inline(always)]
    pub fn against(self, total: u8) -> Self {
        let total = f64::from(total);
        let tie = |points| if total == points { -1.0 } else { 0.0 };
        Self::each(|lane| if total > self.0[lane] { -2.0 } else { tie(self.0[lane]) })
    }
}

macro_rules! lane_by_lane {
    ($trait:ident, $method:ident) => {
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::each(|lane| self.0[lane].$method(other.0[lane]))
            }
        }

        impl $trait<f64> for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                Self::each(|lane| self.0[lane].$method(other))
            }
        }
    };
}

lane_by_lane!(Add, add);
lane_by_lane!(Mul, mul);

/// A shoe for each lane.
pub(super) struct Shoes {
    /// By value.
    pub left: [Lanes; 11],
    pub size: Lanes,
    /// The ways to pick each part.
    ways: [Lanes; MOST_PARTS],
}

impl Shoes {
    pub const EMPTY: Self =
        Self { left: [Lanes::ZERO; 11], size: Lanes::ZERO, ways: [Lanes::ZERO; MOST_PARTS] };

    /// Takes cards out of the dealer's shoe. Picking cards of the value `apart` is left out.
    #[inline(always)]
    pub fn fill(&mut self, dealer: &Dealer, out: &[Cards; LANES], apart: Value) {
        (self.size, self.ways[0]) = (Lanes::ZERO, Lanes::ONE);
        for value in 1..=10 {
            let left = Lanes::each(|lane| dealer.left_of(value, out[lane]));
            (self.left[usize::from(value)], self.size) = (left, self.size + left);
        }
        for (number, part) in dealer.formula.parts.iter().enumerate().skip(1) {
            let earlier = *self.ways(part.earlier);
            self.ways[number % MOST_PARTS] = match part.value {
                value if value == apart => earlier,
                value => earlier * (self.left[usize::from(value)] + -part.taken),
            };
        }
    }

    /// The sum of a group's terms, each as `weigh` changes it by the numbers of its parts.
    #[inline(always)]
    pub fn sum(
        &self,
        formula: &Formula,
        group: &Group,
        weigh: impl Fn(Lanes, u8, u8) -> Lanes,
    ) -> Lanes {
        let mut sum = Lanes::ZERO;
        for term in formula.terms(group) {
            let ways = *self.ways(term.low) * term.orders * *self.ways(term.high);
            sum = sum + weigh(ways, term.low, term.high);
        }
        sum
    }

    #[inline(always)]
    fn ways(&self, part: u8) -> &Lanes {
        &self.ways[usize::from(part) % MOST_PARTS]
    }
}
