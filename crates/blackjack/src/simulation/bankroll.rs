//! Bankrolls followed round by round.

use cardhall_core::{Estimate, Purpose, Seed};
use rayon::prelude::*;

use super::Simulation;
use crate::counting::Ramp;

/// The percentiles that [`Paths::bands`] gives.
pub const BANDS: [usize; 5] = [5, 25, 50, 75, 95];

/// How many times a path is noted, after its start.
const POINTS: u64 = 100;

/// Many players' bankrolls. One that reaches zero stays there, whatever would have followed.
#[derive(Clone, Debug, PartialEq)]
pub struct Paths {
    /// The rounds at which the bankrolls are noted.
    pub rounds: Vec<u64>,
    pub bankrolls: Vec<Vec<f64>>,
}

impl Simulation {
    /// Follows `players` bankrolls for `rounds` rounds each, on the current rayon pool.
    pub fn paths(
        &self,
        ramp: &Ramp,
        bankroll: f64,
        players: u64,
        rounds: u64,
        seed: Seed,
    ) -> Paths {
        let mut marks: Vec<_> = (0..=POINTS).map(|point| rounds * point / POINTS).collect();
        marks.dedup();
        let bets = ramp.bets();
        let follow = |player| {
            // Not `Purpose::Piece`, so that these are other cards than a run's.
            let shoes = self.shoes(seed.derive(Purpose::Deal, 1 + player));
            let mut gains =
                shoes.flat_map(|shoe| shoe.rounds).map(|round| bets(round.count) * round.gain);
            let mut path = vec![bankroll];
            for stretch in marks.windows(2) {
                let now = Some(path[path.len() - 1]).filter(|&left| left > 0.0);
                let survive = |left: f64, gain| Some(left + gain).filter(|&left| left > 0.0);
                let played = now.and_then(|now| {
                    gains.by_ref().take((stretch[1] - stretch[0]) as usize).try_fold(now, survive)
                });
                path.push(played.unwrap_or(0.0));
            }
            path
        };
        Paths { bankrolls: (0..players).into_par_iter().map(follow).collect(), rounds: marks }
    }
}

impl Paths {
    /// At each noted round, the percentiles of [`BANDS`].
    pub fn bands(&self) -> Vec<[f64; 5]> {
        let at = |point: usize| {
            let mut bankrolls: Vec<_> = self.bankrolls.iter().map(|path| path[point]).collect();
            bankrolls.sort_by(f64::total_cmp);
            BANDS.map(|percent| bankrolls[bankrolls.len() * percent / 100])
        };
        (0..self.rounds.len()).map(at).collect()
    }

    /// The share of players who were ruined on the way.
    pub fn ruined(&self) -> Estimate {
        let ruined = self.bankrolls.iter().filter(|path| path.last() == Some(&0.0)).count();
        Estimate::share(self.bankrolls.len() as u64, ruined as f64)
    }
}
