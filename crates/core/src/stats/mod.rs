//! Estimates and their intervals.

mod spread;

use std::ops::RangeInclusive;

use serde::Serialize;

pub use spread::{MAX_BATCHES, Spread};

/// The standard normal quantile that leaves 2.5% on each side.
pub const Z: f64 = 1.959_963_984_540_054;

/// A measured value with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A normally distributed estimate.
    pub fn with_error(value: f64, standard_error: f64) -> Self {
        Self { value, low: value - Z * standard_error, high: value + Z * standard_error }
    }

    /// The mean of independent samples. One sample gives an unbounded interval.
    pub fn mean(samples: u64, sum: f64, sum_of_squares: f64) -> Self {
        let n = samples as f64;
        let mean = sum / n;
        let variance = match samples {
            0 | 1 => f64::INFINITY,
            _ => (sum_of_squares - sum * mean).max(0.0) / (n - 1.0),
        };
        Self::with_error(mean, (variance / n).sqrt())
    }

    /// Wilson's interval, which stays honest near 0 and 1. Split wins make it a little too wide.
    pub fn share(games: u64, won: f64) -> Self {
        Self::share_of(games as f64, won)
    }

    /// The same for dependent games, which count as `n` independent ones.
    pub fn share_of(n: f64, won: f64) -> Self {
        let value = won / n;
        let centre = (won + Z * Z / 2.0) / (n + Z * Z);
        let reach = Z * (won * (1.0 - value) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        Self {
            value,
            low: (centre - reach).min(value).max(0.0),
            high: (centre + reach).max(value).min(1.0),
        }
    }

    /// Of a normally distributed estimate.
    pub fn standard_error(self) -> f64 {
        (self.high - self.value) / Z
    }

    /// Cut to the values that are possible. An interval without bounds stays so.
    pub fn within(self, range: RangeInclusive<f64>) -> Self {
        let cut =
            |end: f64| if end.is_finite() { end.clamp(*range.start(), *range.end()) } else { end };
        Self { low: cut(self.low), high: cut(self.high), ..self }
    }

    /// `factor * self + offset`.
    pub fn scaled(self, factor: f64, offset: f64) -> Self {
        let [value, a, b] = [self.value, self.low, self.high].map(|x| factor * x + offset);
        Self { value, low: a.min(b), high: a.max(b) }
    }
}
