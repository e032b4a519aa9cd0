//! The engine under every Cardhall game.
//!
//! A game implements [`Game`] once. A [`Table`] then plays it and keeps its [`Record`], a
//! [`Match`] plays it between [`Bot`]s on all cores, and [`conformance`] checks it.
//!
//! All chance comes from a [`Seed`], and gives the same numbers on every platform:
//!
//! ```
//! use cardhall_core::{Chance, SecureChance, Seed};
//!
//! let deal = |seed| {
//!     let mut cards = [1, 2, 3, 4, 5];
//!     SecureChance::new(Seed::from(seed)).shuffle(&mut cards);
//!     cards
//! };
//! assert_eq!(deal(7), deal(7));
//! assert_ne!(deal(7), deal(8));
//! ```

mod bits;
mod bot;
mod chance;
mod coach;
pub mod conformance;
mod dealt;
mod events;
mod game;
pub mod json;
pub mod learning;
mod level;
mod matches;
mod mcts;
mod moves;
mod name;
pub mod net;
mod outcome;
mod record;
mod review;
mod seat;
mod seed;
pub mod settings;
mod stats;
mod table;

pub use bits::Bits;
pub use bot::{BUILT_IN_PREFIX, Bot, BotKind, Entrant, Observer, Random, SeatedBot, UnknownBot};
pub use chance::{Chance, FastChance, SecureChance, Stream};
pub use coach::{Accuracy, Advice, Coach, Measure, Valued};
pub use dealt::Dealt;
pub use events::{Audience, Events, Told, Unheard};
pub use game::{Game, Rejection, SeatCountError, Seating, View};
pub use level::Level;
pub use matches::{
    Batches, DEFAULT_MIN_SETS, GAMES_PER_SET, Journal, Match, NumberedSet, Schedule, Set, Tally,
    play_on_record, seats_for,
};
pub use mcts::Mcts;
pub use moves::{FreeAmount, Listed, Moves, NotAMove};
pub use name::{InvalidName, Name, excerpt, is_unprintable};
pub use outcome::{Outcome, Placing};
pub use record::{
    Act, Ending, Player, RECORD_VERSION, Record, RecordError, RecordText, Step, game_of_record,
};
pub use review::{Account, CostlyTurn, Decision, Review, Withdrawal};
pub use seat::{BySeat, MAX_SEATS, Seat, Seats};
pub use seed::{Purpose, Seed};
pub use stats::{Estimate, MAX_BATCHES, Spread, Z};
pub use table::Table;
