//! Ratings and a sequential test for games that depend on each other.

mod ratings;
mod sprt;

pub(crate) use ratings::ratings;
pub use sprt::{Sprt, Verdict};
