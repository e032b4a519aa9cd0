//! Intervals, ratings and a sequential test for games that depend on each other.

mod ratings;
mod spread;
mod sprt;

pub(crate) use ratings::ratings;
pub(crate) use spread::{Spread, replicates};
pub use sprt::{Sprt, Verdict};
