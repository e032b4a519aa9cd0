//! The risk of ruin within a session, by playing many sessions on whole shoes. A formula for
//! independent rounds would miss that a counter's large bets come in runs.

use cardhall_core::{Estimate, Purpose, Seed};
use rayon::prelude::*;

use super::Simulation;
use super::lanes::{Batch, LANES};
use crate::counting::Ramp;

pub const MAX_SESSION_ROUNDS: u64 = 1_000_000;

const MIN_SESSIONS: u64 = 10_000;
const MAX_SESSIONS: u64 = 1_000_000;
/// For all sessions together. The maximum wins over [`MIN_SESSIONS`].
const MIN_TOTAL_ROUNDS: u64 = 20_000_000;
const MAX_TOTAL_ROUNDS: u64 = 1_000_000_000;

/// So many rounds from a fresh shoe, or fewer if the bankroll reaches zero.
#[derive(Clone, Copy, Debug)]
pub struct Session {
    /// From 1 to [`MAX_SESSION_ROUNDS`].
    pub rounds: u64,
    pub bankroll: f64,
}

impl Session {
    /// How many sessions to play beside a run of so many rounds.
    pub fn sample_size(self, run_rounds: u64) -> u64 {
        let wanted = run_rounds.max(MIN_TOTAL_ROUNDS) / self.rounds;
        let sessions = wanted.clamp(MIN_SESSIONS, MAX_SESSIONS).min(MAX_TOTAL_ROUNDS / self.rounds);
        sessions.next_multiple_of(LANES as u64)
    }
}

impl Simulation {
    /// The share that is ruined of at least `sessions` sessions, played on the current rayon pool.
    /// `progress` hears of finished ones.
    pub fn session_risk(
        &self,
        ramp: &Ramp,
        session: Session,
        sessions: u64,
        seed: Seed,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Estimate {
        // Other cards than those of a run or of its paths.
        let (seed, bets) = (seed.derive(Purpose::Deal, 0), ramp.bets());
        let ruined_in = |piece| {
            let mut batch = Batch::new(seed.derive(Purpose::Piece, piece));
            let mut lanes = [session; LANES];
            while lanes.iter().any(|left| left.rounds > 0) {
                batch.play(self.level, &self.tables);
                batch.for_each_round(|lane, key| {
                    let (left, round) = (&mut lanes[lane], self.tables.round(key));
                    if left.rounds > 0 {
                        left.bankroll += bets(round.count) * round.gain;
                        left.rounds = if left.bankroll > 0.0 { left.rounds - 1 } else { 0 };
                    }
                });
            }
            progress(LANES as u64);
            lanes.iter().filter(|left| left.bankroll <= 0.0).count()
        };
        let pieces = sessions.div_ceil(LANES as u64);
        let ruined: usize = (0..pieces).into_par_iter().panic_fuse().map(ruined_in).sum();
        Estimate::share(pieces * LANES as u64, ruined as f64)
    }
}
