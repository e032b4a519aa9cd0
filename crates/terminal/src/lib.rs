//! Cardhall's tables in a terminal.
//!
//! [`Sitting`] plays any game that has a [`Screen`], and saves it after every move. [`classic`] is
//! the duel's console as the course specifies it.
//!
//! ```
//! let mut output = Vec::new();
//! let deck = cardhall_duel::NamedDeck::shipped("swarm").unwrap().deck;
//! cardhall_terminal::classic::play(deck, 1, &b"Ann\nBo\nquit\n"[..], &mut output)?;
//! assert!(output.ends_with(b"Player Bo won!\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod chart;
pub mod classic;
mod coach;
mod command;
mod console;
mod error;
pub mod files;
mod lineup;
mod replay;
mod saves;
mod screen;
mod screens;
mod sitting;
pub mod style;
mod train;
mod vocabulary;

pub use chart::chart;
pub use coach::review;
pub use console::Console;
pub use error::Error;
pub use lineup::{Lineup, Opponent};
pub use replay::replay;
pub use saves::{Home, SaveFile};
pub use screen::{Privacy, Reading, Scene, Screen};
pub use sitting::{SavedGame, Sitting};
pub use train::Practice;
pub use vocabulary::{Vocabulary, fold};
