//! One module for each command.

pub mod blackjack;
pub mod bot;
pub mod completions;
pub mod duel;
pub mod geier;
pub mod matches;
pub mod menu;
pub mod play;
pub mod replay;
pub mod serve;
pub mod tournament;
