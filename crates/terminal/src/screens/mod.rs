//! One [`Screen`](crate::Screen) for each game.

pub(crate) mod blackjack;
mod duel;
mod geier;
