//! Ratings and a sequential test for games that depend on each other.

mod ratings;
mod sprt;

use cardhall_core::{Game, Schedule};

pub(crate) use ratings::ratings;
pub use sprt::{Sprt, Verdict};

/// A remark on a schedule with far fewer sets than the `usual` one, which sound intervals need.
pub fn few_sets<G: Game>(schedule: Schedule, usual: Schedule, seats: usize) -> Option<String> {
    let sets = schedule.set_count::<G>(seats);
    (2 * sets <= usual.set_count::<G>(seats)).then(|| {
        format!(
            "With only {sets} sets, the intervals of bots that learn are rough. --set-size {} gives \
             enough.",
            usual.set_size
        )
    })
}
