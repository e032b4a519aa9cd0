//! Hol's der Geier: a game of sealed bids for 2 to 5 players.
//!
//! Each round a prize is turned up, and everyone spends one bid in secret. A mouse (plus points)
//! goes to the highest bid and a vulture (minus points) to the lowest. The highest total wins.
//!
//! ```
//! use cardhall_core::{BotKind, Game, Match};
//! use cardhall_geier::Geier;
//!
//! let game = Geier::preset("course").unwrap();
//! let enter = |name| BotKind::named(name).map(|kind| (kind.prepare)(&game));
//! let contest = Match::new(&game, vec![enter("rank")?, enter("random")?], 1000, 1.into())?;
//! let tallies = contest.play(|_| {});
//! assert!(tallies[0].share().low > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bid;
mod bots;
mod coach;
mod conformance;
pub mod crowd;
mod game;
mod hunch;
pub mod nash;
mod observation;
mod rules;
pub mod solver;
mod state;

pub use bid::{Bid, Bids, Refusal};
pub use bots::{Champion, Menas, Nash, Rank};
pub use rules::{Fate, Geier, MAX_CARDS, Prize, Setup, Ties};
pub use state::{Event, Open, State};
