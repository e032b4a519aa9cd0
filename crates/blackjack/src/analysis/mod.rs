//! Exact values, for any rules and any cards.
//!
//! Values are expected gains per initial stake, without insurance and with an unlimited budget.
//! Play depends on every card of the hand. Splits follow the convention called CDZ-: a split hand
//! is played as the same cards are best played unsplit, and a pair that was split once is split
//! again whenever the rules allow.
//!
//! ```
//! use cardhall_blackjack::analysis::{self, Chart, Position, Row};
//! use cardhall_blackjack::{Move, Rules};
//!
//! let rules = Rules::vegas();
//! assert!((analysis::edge(&rules)? + 0.004028702361).abs() < 1e-9);
//!
//! let sixteen = Position::dealt(rules.shoe, &[10, 4, 2], 10)?;
//! assert_eq!(sixteen.values(&rules)?.best().0, Move::Stand);
//! assert_eq!(Chart::new(&rules)?.moves(Row::Hard(16), 10)[0], Move::Hit);
//! # Ok::<(), analysis::Unanswerable>(())
//! ```
//!
//! Inside, a value is *joint* with the round getting past the dealer's peek: it counts as 0 where
//! the peek ends the round. Joint values average over the next card as if there were no hole card,
//! and one division at the end turns them into values given the peek.

mod chart;
mod dealer;
mod decision;
mod edge;
mod effects;
mod hands;
mod lattice;
mod position;
mod split;

pub use chart::{Chart, Code, Exception, Line, Row, UP_CARDS};
pub use dealer::{DealerOutcomes, dealer_outcomes};
pub use decision::Decision;
pub use edge::edge;
pub(crate) use edge::edge_unchecked;
pub use effects::{RuleWorth, effects_of_removal, rule_worth};
pub use position::{AfterSplit, MoveValues, Position, insurance};

use crate::{Rules, Value};

/// What a surrender is worth.
pub const SURRENDER: f64 = -0.5;

/// Values closer than this are equal, and the simpler move is taken.
const TIE: f64 = 1e-12;

/// Why there is no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unanswerable {
    #[error("{0} cards are too few to be sure of finishing the round")]
    TooFewCards(usize),
    #[error("the shoe has too few cards of value {0} for this hand and open card")]
    NotInShoe(Value),
    #[error("a hand holds at least two cards, of values from 1 to 10")]
    NotAHand,
    #[error("this hand is bust")]
    Bust,
    #[error("these rules allow no such split")]
    NoSuchSplit,
    #[error("the dealer is sure to have 21, so the hand is never played")]
    NeverPlayed,
}

fn check_shoe(rules: &Rules) -> Result<(), Unanswerable> {
    let enough = rules.finishes_a_round(rules.shoe);
    enough.then_some(()).ok_or(Unanswerable::TooFewCards(rules.shoe.cards()))
}
