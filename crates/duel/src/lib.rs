//! The creature duel: two players, 30 life each, and five spells.
//!
//! On a turn a player gains mana and draws a card, then sets creatures, attacks, casts spells and
//! sacrifices cards in any order. Whoever falls below 1 life loses.
//!
//! ```
//! use cardhall_core::{Player, Seat, Table};
//! use cardhall_duel::{Duel, NamedDeck};
//!
//! let decks = ["wildwood", "crypt"].map(|name| NamedDeck::shipped(name).unwrap());
//! let players = ["Ann", "Bo"].map(|name| Player { name: name.parse().unwrap(), bot: None });
//! let mut table = Table::new(Duel::new(decks)?, 7.into(), players.into())?;
//!
//! assert!(table.play(Seat::FIRST, "sacrifice 1".parse()?).is_ok());
//! assert_eq!(table.open().side(Seat::FIRST).life, 31);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod balance;
mod bots;
mod card;
mod champion;
mod deck;
mod deck_file;
mod greedy;
mod observation;
mod random_deck;
mod table;

pub use card::{Card, CardId, Creature, Kind, MAX_CREATURE_LIFE, MAX_DAMAGE, Spell};
pub use champion::{Champion, train_champion};
pub use deck::{Deck, NamedDeck};
pub use deck_file::{DeckError, DeckPlace, FieldProblem, FieldType};
pub use greedy::Greedy;
pub use table::{
    Duel, Event, FewCards, Field, Fighter, MAX_HAND, MAX_MANA, Move, MoveList, Open, Own, PLAYER,
    Refusal, SLOTS, START_LIFE, Side, Slot, State, SyntaxError, Trace,
};
