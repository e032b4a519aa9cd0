//! Intervals over batches of deals, by the method of matches.

use std::ops::{Add, RangeInclusive};

use cardhall_core::{Estimate, Spread, Z};

/// A whole number for each deal, added up. The games of one deal are alike, so deals and not games
/// are counted.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    deals: u64,
    sum: i64,
    squares: i64,
}

impl Sums {
    pub fn of(value: i64) -> Self {
        Self { deals: 1, sum: value, squares: value * value }
    }

    /// The share of the deals whose number is 1 and not 0.
    pub fn share(batches: impl Iterator<Item = Self>) -> Estimate {
        let (all, spread) = Self::measure(batches, 1.0);
        spread.share(all.deals as f64, all.sum as f64)
    }

    /// The mean of `value / unit`, which lies within `bounds`.
    pub fn mean(
        batches: impl Iterator<Item = Self>,
        unit: f64,
        bounds: RangeInclusive<f64>,
    ) -> Estimate {
        let (all, spread) = Self::measure(batches, unit);
        // As in Wilson's interval, so that deals which all agree do not feign certainty.
        let squares = all.squares as f64 / (unit * unit) + Z * Z;
        spread.mean(Estimate::mean(all.deals, all.sum as f64 / unit, squares)).within(bounds)
    }

    fn measure(batches: impl Iterator<Item = Self>, unit: f64) -> (Self, Spread) {
        let batches: Vec<_> = batches.collect();
        let totals: Vec<_> =
            batches.iter().map(|it| (it.deals as f64, it.sum as f64 / unit)).collect();
        (batches.into_iter().fold(Self::default(), Add::add), Spread::of(&totals))
    }
}

impl Add for Sums {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            deals: self.deals + other.deals,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}
