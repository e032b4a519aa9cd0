//! A bot that learns makes the games of a set depend on each other. Sets begin afresh, so the
//! spread between those of one line-up shows how uncertain a result really is.

use cardhall_core::{Game, Z};

use crate::sets::{Played, sides};

/// The sets of one line-up in independent groups: sets that share their deals stay together.
pub(crate) fn replicates<G: Game>(sets: &[Played]) -> impl Iterator<Item = &[Played]> {
    let group = |set: &Played| set.number / sides::<G>(set.lineup.len());
    sets.chunk_by(move |a, b| group(a) == group(b))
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
        let (games, total) = replicates.iter().fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        let count = replicates.len() as f64;
        if count > 1.0 {
            let squares: f64 =
                replicates.iter().map(|(n, sum)| (sum - n * total / games).powi(2)).sum();
            let variance = squares * count / (count - 1.0);
            self.variance += variance;
            self.roughness += variance * variance / (count - 1.0);
        }
    }

    /// The variance for a 95% normal interval, given the one that independent games would have.
    /// That much is known well. Any excess rests on few replicates, and so gets Student's quantile.
    pub fn variance(self, independent: f64) -> f64 {
        match self.variance - independent {
            excess if excess > 0.0 => {
                independent + excess * (student(self.variance.powi(2) / self.roughness) / Z).powi(2)
            }
            _ => independent,
        }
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
    fn students_quantile_is_that_of_the_tables() {
        for (freedom, quantile) in [(1.0, 12.706), (3.0, 3.182), (6.0, 2.447), (30.0, 2.042)] {
            assert!((student(freedom) - quantile).abs() < 0.02, "{freedom}");
        }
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
