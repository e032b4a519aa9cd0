//! Cluster-robust intervals. A bot that learns makes the games of a set depend on each other, but
//! sets begin afresh. So the differences between batches of sets show how uncertain a total is.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::{Estimate, Z};

/// More batches would add nothing to an interval. Every number of seats divides it.
pub const MAX_BATCHES: usize = 600;

/// The variance of a total over many games, as independent batches of them show it.
///
/// ```
/// use cardhall_core::{Estimate, Spread};
///
/// // In half of 32 sets of 100 games a bot found a good plan.
/// let mut spread = Spread::default();
/// spread.add(&[[(100.0, 30.0), (100.0, 70.0)]; 16].concat(), 1);
/// assert!(spread.share(3200.0, 1600.0).high > 0.57 && Estimate::share(3200, 1600.0).high < 0.52);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    variance: f64,
    /// Half the variance of that estimate: the denominator of Satterthwaite's degrees of freedom.
    uncertainty: f64,
    games: f64,
    batches: f64,
}

impl Spread {
    /// The spread of one line-up whose batches are all alike.
    pub fn of(batches: &[(f64, f64)]) -> Self {
        let mut spread = Self::default();
        spread.add(batches, 1);
        spread
    }

    /// Adds a line-up: for each batch, its games and what they add to the total. The batches take
    /// turns among `strata` seatings. A difference between seats is no chance, so each stratum is
    /// measured from its own mean, if each has two batches.
    pub fn add(&mut self, batches: &[(f64, f64)], strata: usize) {
        let strata = if batches.len() < 2 * strata { 1 } else { strata };
        for first in 0..strata {
            self.add_stratum(batches.iter().copied().skip(first).step_by(strata));
        }
    }

    fn add_stratum(&mut self, batches: impl Iterator<Item = (f64, f64)> + Clone) {
        let count = batches.clone().count() as f64;
        let (games, total) = batches.clone().fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        (self.games, self.batches) = (self.games + games, self.batches + count);
        if count < 2.0 {
            return;
        }
        let bessel = count / (count - 1.0);
        let squares = batches.map(|(own, sum)| bessel * (sum - own * total / games).powi(2));
        let variance: f64 = squares.clone().sum();
        // A variance that comes from a few odd batches is less certain than a normal sample's
        // (Pan and Wall, Statistics in Medicine 21, 2002).
        let observed: f64 = squares.map(|square| (square - variance / count).powi(2)).sum();
        self.uncertainty += f64::max(observed / 2.0, variance * variance / (count - 1.0));
        self.variance += variance;
    }

    /// The variance for a normal 95% interval of the total, given the one that `independent` games
    /// would have. That one is known well, and is the least. An excess gets Student's quantile, but
    /// games cannot be more alike than if each batch were one game played over and over.
    pub fn variance(self, independent: f64) -> f64 {
        let excess = self.variance - independent;
        let freedom = self.variance.powi(2) / self.uncertainty;
        match StudentsT::new(0.0, 1.0, freedom) {
            Ok(student) if excess > 0.0 => {
                let most = self.variance.max(independent * self.games / self.batches);
                most.min(independent + excess * (student.inverse_cdf(0.975) / Z).powi(2))
            }
            _ => independent,
        }
    }

    /// Wilson's interval on the effective number of games: theirs over the design effect.
    pub fn share(self, games: f64, won: f64) -> Estimate {
        let binomial = won * (1.0 - won / games);
        let effect = if binomial > 0.0 { self.variance(binomial) / binomial } else { 1.0 };
        Estimate { value: won / games, ..Estimate::share_of(games / effect, won / effect) }
    }

    /// Widens the estimate of a mean for `independent` games.
    pub fn mean(self, independent: Estimate) -> Estimate {
        let variance = self.variance((self.games * independent.standard_error()).powi(2));
        Estimate::with_error(independent.value, variance.sqrt() / self.games)
    }
}
