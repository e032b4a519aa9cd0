//! Practice in strategy and counting, where a missed question comes back until it is known.

mod counting;
mod schedule;
mod strategy;

pub use counting::{CountingDrill, Sum};
pub use schedule::{Missed, Schedule};
pub use strategy::{Lesson, Situation, StrategyDrill};
