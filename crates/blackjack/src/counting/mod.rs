//! Card counting: systems, bet ramps and index plays, all as data.
//!
//! ```
//! use cardhall_blackjack::counting::System;
//! use cardhall_blackjack::Composition;
//!
//! let hilo: System = "Hi-Lo".parse()?;
//! let unseen = Composition::of_decks(2).without(Composition::default().with([2, 3, 4, 5, 6]));
//! assert_eq!((hilo.running_count(unseen), hilo.count(unseen)), (5.0, 2));
//! # Ok::<(), String>(())
//! ```

mod derive;
mod indices;
mod ramp;
mod system;

pub use derive::derive_indices;
pub use indices::{Index, Indices, Play, Question};
pub use ramp::Ramp;
pub use system::System;

/// The floored true count or, in an unbalanced system, the floored running count.
pub type Count = i8;

/// Counts further from zero are taken as this.
pub const COUNT_LIMIT: Count = 63;

/// Reads a count within the limit.
pub fn parse_count(text: &str) -> Result<Count, String> {
    let count =
        text.trim().parse().ok().filter(|count| (-COUNT_LIMIT..=COUNT_LIMIT).contains(count));
    count.ok_or_else(|| {
        format!("expected a whole count from -{COUNT_LIMIT} to {COUNT_LIMIT}, found {text:?}")
    })
}
