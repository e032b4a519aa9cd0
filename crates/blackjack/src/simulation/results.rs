//! How often each result occurred at each count, and all that follows from that.

use cardhall_core::Estimate;
use serde::{Deserialize, Serialize};

use super::Round;
use super::tables::{COUNT_CODES, Key, Tables};
use crate::counting::{Count, Ramp};

const KEYS: usize = 256 * COUNT_CODES as usize;

/// The rounds of some pieces. It is written as a list of the keys that occurred, with their times.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<(Key, u64)>", into = "Vec<(Key, u64)>")]
pub struct Histogram {
    times: Box<[u64; KEYS]>,
    rounds: u64,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { times: vec![0; KEYS].try_into().expect("the right length"), rounds: 0 }
    }
}

impl Histogram {
    pub(super) fn add(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.times[usize::from(key) % KEYS] += 1);
        self.rounds += keys.len() as u64;
    }

    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    fn occurred(&self) -> impl Iterator<Item = (Key, u64)> {
        (0..).zip(self.times.iter().copied()).filter(|&(_, times)| times > 0)
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.times.iter_mut().zip(&*other.times).for_each(|(sum, times)| *sum += times);
        Self { rounds: self.rounds + other.rounds, ..self }
    }
}

impl From<Histogram> for Vec<(Key, u64)> {
    fn from(histogram: Histogram) -> Self {
        histogram.occurred().collect()
    }
}

impl From<Vec<(Key, u64)>> for Histogram {
    fn from(occurred: Vec<(Key, u64)>) -> Self {
        let mut histogram = Self::default();
        for (key, times) in occurred {
            histogram.times[usize::from(key) % KEYS] += times;
            histogram.rounds += times;
        }
        histogram
    }
}

/// A finished run.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// By rising count.
    occurrences: Vec<(Round, u64)>,
}

/// What a way of betting yields per round, in units. Rounds that are sat out count too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    pub rounds: u64,
    pub ev: f64,
    pub sd: f64,
    pub mean_bet: f64,
}

/// The rounds that began at one count, for a bet of one unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtCount {
    pub count: Count,
    pub measures: Measures,
}

impl Measures {
    fn of(occurrences: &[(Round, u64)], bet: impl Fn(Count) -> f64) -> Self {
        let rounds: u64 = occurrences.iter().map(|(_, times)| times).sum();
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            let terms = occurrences
                .iter()
                .map(|&(round, times)| of(bet(round.count), round.gain) * times as f64);
            terms.sum::<f64>() / rounds as f64
        };
        let ev = mean(&|bet, gain| bet * gain);
        Self {
            rounds,
            ev,
            sd: mean(&|bet, gain| (bet * gain - ev).powi(2)).sqrt(),
            mean_bet: mean(&|bet, _| bet),
        }
    }

    /// The standard error of `ev`.
    pub fn se(&self) -> f64 {
        self.sd / (self.rounds as f64).sqrt()
    }

    pub fn value(&self) -> Estimate {
        Estimate::with_error(self.ev, self.se())
    }

    /// The share by which a typical bankroll grows in a round, if the unit is kept in proportion
    /// to it. Swings take from it, so it can be negative in a winning game.
    pub fn growth(&self, bankroll: f64) -> f64 {
        (self.ev - (self.sd.powi(2) + self.ev.powi(2)) / (2.0 * bankroll)) / bankroll
    }

    /// The rounds after which the expected gain is one standard deviation, in a winning game.
    pub fn n0(&self) -> Option<f64> {
        (self.ev > 0.0).then(|| (self.sd / self.ev).powi(2))
    }

    /// The gain in 100 rounds from Kelly bets on a bankroll of 10,000, in a winning game.
    pub fn score(&self) -> Option<f64> {
        self.n0().map(|n0| 1e6 / n0)
    }
}

impl Results {
    pub(super) fn new(histogram: &Histogram, tables: &Tables) -> Self {
        let mut occurrences: Vec<_> =
            histogram.occurred().map(|(key, times)| (tables.round(key), times)).collect();
        occurrences.sort_by_key(|(round, _)| round.count);
        Self { occurrences }
    }

    pub fn measure(&self, ramp: &Ramp) -> Measures {
        Measures::of(&self.occurrences, |count| ramp.units(count))
    }

    pub fn by_count(&self) -> Vec<AtCount> {
        self.by_count_within(Count::MIN, Count::MAX)
    }

    /// With the counts beyond `lowest` and `highest` added to those.
    pub fn by_count_within(&self, lowest: Count, highest: Count) -> Vec<AtCount> {
        let count = |(round, _): &(Round, u64)| round.count.clamp(lowest, highest);
        let groups = self.occurrences.chunk_by(|a, b| count(a) == count(b));
        groups
            .map(|group| AtCount {
                count: count(&group[0]),
                measures: Measures::of(group, |_| 1.0),
            })
            .collect()
    }

    /// The chance of ever losing `bankroll` units, at any time in endless play with fixed bets.
    ///
    /// It is `exp(-r * bankroll)`, where `r` makes the mean of `exp(-r * gain)` 1. Unlike the
    /// usual `2 ev / variance`, that `r` allows for the skew of the gains.
    pub fn risk_of_ruin(&self, ramp: &Ramp, bankroll: f64) -> f64 {
        let gains: Vec<_> = self
            .occurrences
            .iter()
            .map(|&(round, times)| (ramp.units(round.count) * round.gain, times as f64))
            .collect();
        let Measures { ev, sd, .. } = self.measure(ramp);
        if gains.iter().all(|&(gain, _)| gain >= 0.0) {
            return 0.0;
        }
        if ev <= 0.0 {
            return 1.0;
        }
        let is_above = |rate: f64| {
            gains.iter().map(|(gain, times)| times * (-rate * gain).exp_m1()).sum::<f64>() > 0.0
        };
        let (mut low, mut high) = (0.0, ev / (sd * sd));
        while !is_above(high) {
            high *= 2.0;
        }
        for _ in 0..60 {
            let middle = f64::midpoint(low, high);
            *(if is_above(middle) { &mut high } else { &mut low }) = middle;
        }
        (-high * bankroll).exp()
    }

    /// The whole bets from 1 to `spread` units under which `bankroll` grows fastest: Kelly's.
    pub fn best_ramp(&self, bankroll: f64, spread: f64) -> Ramp {
        // Neighbouring counts are pooled until the bets never fall, which smooths the rare ones.
        let mut pools: Vec<(Count, f64, f64)> = Vec::new();
        for AtCount { count, measures: Measures { rounds, ev, sd, .. } } in self.by_count() {
            let mut pool = (count, ev * rounds as f64, (sd * sd + ev * ev) * rounds as f64);
            while let Some(lower) = pools.pop_if(|lower| lower.1 * pool.2 >= pool.1 * lower.2) {
                pool = (lower.0, lower.1 + pool.1, lower.2 + pool.2);
            }
            pools.push(pool);
        }
        let bet = |gain: f64, square: f64| {
            (bankroll * gain / square).round().max(1.0).min(spread.floor())
        };
        Ramp::through(pools.into_iter().map(|(count, gain, square)| (count, bet(gain, square))))
    }
}
