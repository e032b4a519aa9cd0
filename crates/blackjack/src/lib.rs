//! Blackjack: one player against the dealer, under any common set of rules.
//!
//! A game is a whole sitting. Each round the player stakes, plays towards 21 without going over,
//! and wins by beating the dealer, who draws to 17.
//!
//! ```
//! use cardhall_blackjack::{Blackjack, Move, Rules};
//! use cardhall_core::{Player, Seat, Table};
//!
//! let mut rules = Rules::preset("vegas").unwrap();
//! rules.set("surrender", "late")?;
//! let ann = Player { name: "Ann".parse()?, bot: None };
//! let mut table = Table::new(Blackjack::new(rules)?, 7.into(), vec![ann])?;
//!
//! assert!(table.play(Seat::FIRST, Move::Hit).is_err());
//! assert!(table.play(Seat::FIRST, "bet 50".parse()?).is_ok());
//! assert_eq!(table.open().hands[0].cards.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod bots;
mod card;
mod coach;
pub mod counting;
pub mod drill;
mod hand;
mod money;
mod observation;
mod rules;
mod shoe;
pub mod simulation;
mod table;

pub use card::{Card, Rank, Suit, Value};
pub use hand::{Hand, Total};
pub use money::{Money, Payout};
pub use rules::{Doubling, Hole, Insurance, MAX_HANDS, Rules, Soft17, Stakes, Surrender};
pub use shoe::{CardSource, Composition, Seen, Shoe, Stacked};
pub use table::{
    Blackjack, Event, Ledger, Move, MoveList, Open, Phase, PlayerHand, Refusal, State, Verdict,
};
