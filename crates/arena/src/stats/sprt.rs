//! Wald's sequential test of whether the first of two bots is the better one.

use cardhall_core::{DEFAULT_MIN_SETS, MAX_BATCHES, Spread};
use serde::Serialize;

/// Each wrong verdict has about this chance.
const ERROR: f64 = 0.05;
/// However few games are allowed.
const MIN_REPLICATES: usize = 4;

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
    replicates: usize,
    /// Fewer say too little about the spread between them.
    #[serde(skip)]
    min_replicates: usize,
    /// The games and the lead in each batch of replicates.
    #[serde(skip)]
    batches: Vec<(f64, f64)>,
    #[serde(skip)]
    independent: f64,
}

impl Sprt {
    /// A replicate is one set for each of the `seats`, and at most so many `sets` will be played.
    pub(crate) fn new(margin: f64, seats: usize, sets: u64) -> Self {
        Self {
            verdict: Verdict::Undecided,
            margin,
            llr: 0.0,
            bound: ((1.0 - ERROR) / ERROR).ln(),
            replicates: 0,
            min_replicates: MIN_REPLICATES.max(sets.min(DEFAULT_MIN_SETS) as usize / seats),
            batches: Vec::new(),
            independent: 0.0,
        }
    }

    /// Adds a replicate: its games, the first bot's total lead, and the least variance to assume.
    pub(crate) fn add(&mut self, games: f64, lead: f64, least_variance: f64) {
        match self.batches.get_mut(self.replicates % MAX_BATCHES) {
            Some(batch) => *batch = (batch.0 + games, batch.1 + lead),
            None => self.batches.push((games, lead)),
        }
        self.replicates += 1;
        self.independent += least_variance;
        let (games, lead) = self.batches.iter().fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        let (expected, spread) = (self.margin * games, Spread::of(&self.batches));
        self.llr = expected * (lead - expected / 2.0) / spread.variance(self.independent);
        if self.replicates >= self.min_replicates && self.llr.abs() >= self.bound {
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
                    let mut test = Sprt::new(0.02, 2, u64::MAX);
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
