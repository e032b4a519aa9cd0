//! Intervals for games that come in pairs.

use std::ops::{Add, RangeInclusive};

use cardhall_core::{Estimate, Z};

/// A whole number for each deal, added up. The games of one deal are alike, so deals and not games
/// are the independent samples.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    pub sum: i64,
    squares: i64,
}

impl Sums {
    pub fn of(value: i64) -> Self {
        Self { sum: value, squares: value * value }
    }

    /// The mean of `value / unit`, which lies within `bounds`.
    pub fn mean(self, deals: u64, unit: f64, bounds: RangeInclusive<f64>) -> Estimate {
        // As in Wilson's interval, so that deals which all agree do not feign certainty.
        let squares = self.squares as f64 / (unit * unit) + Z * Z;
        let Estimate { value, low, high } = Estimate::mean(deals, self.sum as f64 / unit, squares);
        Estimate { value, low: low.max(*bounds.start()), high: high.min(*bounds.end()) }
    }
}

impl Add for Sums {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, squares: self.squares + other.squares }
    }
}
