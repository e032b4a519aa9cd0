//! A bot that learns makes the games of a set depend on each other. Sets begin afresh, so the
//! spread between those of one line-up shows how uncertain a result really is.

use cardhall_core::{Game, Z};

use crate::sets::{Played, sides};

/// The degrees of freedom that speak for independent games before any are seen.
const IMAGINED: f64 = 20.0;

/// The sets of one line-up in independent groups: sets that share their deals stay together.
pub(crate) fn replicates<G: Game>(sets: &[Played]) -> impl Iterator<Item = &[Played]> {
    let group = |set: &Played| set.number / sides::<G>(set.lineup.len());
    sets.chunk_by(move |a, b| group(a) == group(b))
}

/// Running sums over the replicates of one line-up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Replicates {
    pub count: f64,
    pub games: f64,
    pub total: f64,
    /// Of each one's deviation from what its games would bring at the mean.
    squares: f64,
    /// Of each one's games times that deviation, and of its games squared.
    skew: f64,
    weight: f64,
}

impl Replicates {
    /// As in Welford's method, the sums move with the mean, so that large totals cost no digits.
    pub fn push(&mut self, games: f64, total: f64) {
        let before = if self.games > 0.0 { self.total / self.games } else { 0.0 };
        self.count += 1.0;
        self.games += games;
        self.total += total;
        let mean = self.total / self.games;
        let (shift, deviation) = (mean - before, total - games * mean);
        self.squares += shift * (shift * self.weight - 2.0 * self.skew) + deviation * deviation;
        self.skew += games * deviation - shift * self.weight;
        self.weight += games * games;
    }
}

/// The variance of a total, as replicates show it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread {
    variance: f64,
    /// The denominator of Satterthwaite's degrees of freedom.
    roughness: f64,
}

impl Spread {
    /// Adds one line-up: for each replicate, its games and what they add to the total.
    pub fn add(&mut self, replicates: &[(f64, f64)]) {
        let mut sums = Replicates::default();
        replicates.iter().for_each(|&(games, total)| sums.push(games, total));
        self.add_sums(sums);
    }

    pub fn add_sums(&mut self, Replicates { count, squares, .. }: Replicates) {
        if count > 1.0 {
            let variance = squares.max(0.0) * count / (count - 1.0);
            self.variance += variance;
            self.roughness += variance * variance / (count - 1.0);
        }
    }

    /// The variance for a 95% normal interval, given the one that independent games would have.
    /// Few replicates often differ by chance, so they are pooled with imagined ones that show no
    /// excess. Those count for less, the less likely chance is to explain what was seen.
    pub fn variance(self, independent: f64) -> f64 {
        let ratio = self.variance / independent;
        let likelihood = (self.freedom() * (1.0 + ratio.ln() - ratio) / 2.0).exp();
        self.pooled(independent, if ratio.is_finite() { IMAGINED * likelihood } else { 0.0 })
    }

    /// The same, but any excess is taken as real. For where `least` is only a lower bound.
    pub fn cautious_variance(self, least: f64) -> f64 {
        self.pooled(least, 0.0)
    }

    /// `independent` is known well. An excess rests on few replicates, and gets Student's quantile.
    fn pooled(self, independent: f64, imagined: f64) -> f64 {
        let (excess, freedom) = (self.variance - independent, self.freedom() + imagined);
        if excess > 0.0 {
            independent + excess * self.freedom() / freedom * (student(freedom) / Z).powi(2)
        } else {
            independent
        }
    }

    fn freedom(self) -> f64 {
        self.variance.powi(2) / self.roughness
    }
}

/// The 97.5% quantile of Student's t: from a table, and then by Fisher's expansion.
fn student(freedom: f64) -> f64 {
    const FEW: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let expansion = Z
        + (Z.powi(3) + Z) / (4.0 * freedom)
        + (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * freedom * freedom);
    FEW.get((freedom - 0.999) as usize).copied().unwrap_or(expansion)
}

#[cfg(test)]
mod tests {
    use cardhall_core::{Chance, FastChance};

    use super::*;

    #[test]
    fn running_sums_give_the_squared_deviations() {
        let mut sums = Replicates::default();
        for (games, total) in [(10.0, 7.0), (20.0, 4.0), (10.0, 9.0)] {
            sums.push(games, total + 1e6 * games);
        }
        assert!((sums.squares - (4.0 + 36.0 + 16.0)).abs() < 1e-6);
    }

    #[test]
    fn students_quantile_is_that_of_the_tables() {
        for (freedom, quantile) in [(1.0, 12.706), (3.0, 3.182), (6.0, 2.447), (30.0, 2.042)] {
            assert!((student(freedom) - quantile).abs() < 0.02, "{freedom}");
        }
    }

    /// The width of an interval from two sets of 500 games, over that for independent games.
    fn widening(won: [f64; 2]) -> f64 {
        let mut spread = Spread::default();
        spread.add(&won.map(|won| (500.0, won)));
        (spread.variance(250.0) / 250.0).sqrt()
    }

    #[test]
    fn two_sets_widen_an_interval_only_if_they_differ_by_more_than_chance() {
        let mut chance = FastChance::new(1.into());
        let mut set = |()| (0..500).filter(|_| chance.below(2) == 0).count() as f64;
        let wide = (0..1000).filter(|_| widening([(); 2].map(&mut set)) > 1.5).count();
        assert!(wide <= 30, "{wide} of 1000");
        assert!(widening([200.0, 300.0]) > 6.0);
    }

    /// In each set the bot settles, by chance, on a share between 30% and 70%.
    #[test]
    fn intervals_cover_the_truth_when_sets_differ() {
        let mut chance = FastChance::new(1.into());
        for (lineups, sets) in [(1, 4), (1, 10), (20, 2)] {
            let (mut covered, mut naively) = (0, 0);
            for _ in 0..400 {
                let (mut spread, mut won) = (Spread::default(), 0.0);
                for _ in 0..lineups {
                    let mut set = |_| {
                        let share = 300 + chance.below(401);
                        (300.0, (0..300).filter(|_| chance.below(1000) < share).count() as f64)
                    };
                    let replicates: Vec<_> = (0..sets).map(&mut set).collect();
                    spread.add(&replicates);
                    won += replicates.iter().map(|replicate| replicate.1).sum::<f64>();
                }
                let games = f64::from(300 * lineups * sets);
                let error = (won - games / 2.0).abs();
                covered += u32::from(error < Z * spread.variance(games / 4.0).sqrt());
                naively += u32::from(error < Z * (games / 4.0).sqrt());
            }
            assert!(covered >= 364 && naively < 200, "{covered} and {naively} of 400");
        }
    }
}
