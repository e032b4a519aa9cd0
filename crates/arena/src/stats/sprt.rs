//! Wald's sequential test of whether the first of two bots is the better one.

use serde::Serialize;

use super::spread::{Replicates, Spread};

/// Each wrong verdict has about this chance.
const ERROR: f64 = 0.05;
/// Fewer say too little about the spread between them.
const FEWEST_REPLICATES: f64 = 4.0;
/// Before this many the spread is often too small by chance, so a verdict needs more evidence.
const ENOUGH_REPLICATES: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Better,
    /// Its lead is below the margin.
    NotBetter,
    Undecided,
}

/// Weighs a lead of `margin` a game against none.
#[derive(Clone, Debug, Serialize)]
pub struct Sprt {
    pub verdict: Verdict,
    pub margin: f64,
    /// The logarithm of the likelihood ratio, and the size that decides.
    pub llr: f64,
    pub bound: f64,
    #[serde(skip)]
    replicates: Replicates,
    #[serde(skip)]
    independent: f64,
}

impl Sprt {
    pub(crate) fn new(margin: f64) -> Self {
        Self {
            verdict: Verdict::Undecided,
            margin,
            llr: 0.0,
            bound: f64::INFINITY,
            replicates: Replicates::default(),
            independent: 0.0,
        }
    }

    /// Adds a replicate: its games, the first bot's total lead, and the least variance to assume.
    pub(crate) fn add(&mut self, games: f64, lead: f64, least_variance: f64) {
        self.replicates.push(games, lead);
        self.independent += least_variance;
        let mut spread = Spread::default();
        spread.add_sums(self.replicates);
        let Replicates { count, games, total: lead, .. } = self.replicates;
        let expected = self.margin * games;
        self.llr = expected * (lead - expected / 2.0) / spread.cautious_variance(self.independent);
        let caution = (ENOUGH_REPLICATES / count).max(1.0).powi(2);
        self.bound = caution * ((1.0 - ERROR) / ERROR).ln();
        if count >= FEWEST_REPLICATES && self.llr.abs() >= self.bound {
            self.verdict = if self.llr > 0.0 { Verdict::Better } else { Verdict::NotBetter };
        }
    }
}

#[cfg(test)]
mod tests {
    use cardhall_core::{Chance, FastChance};

    use super::*;

    #[test]
    fn wrong_verdicts_are_as_rare_as_promised_even_when_sets_differ() {
        let mut chance = FastChance::new(1.into());
        for (share, wrong) in [(500, Verdict::Better), (520, Verdict::NotBetter)] {
            for swing in [0, 100] {
                let verdict = |_| {
                    let mut test = Sprt::new(0.02);
                    while test.verdict == Verdict::Undecided {
                        let share = share - swing + chance.below(2 * swing + 1);
                        let won = (0..200).filter(|_| chance.below(1000) < share).count();
                        test.add(200.0, won as f64 - 100.0, 50.0);
                    }
                    test.verdict
                };
                let errors = (0..300).map(verdict).filter(|&verdict| verdict == wrong).count();
                assert!(errors <= 24, "{errors} of 300 at {share} and {swing}");
            }
        }
    }
}
