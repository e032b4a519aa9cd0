//! One [`Screen`](crate::Screen) for each game.

mod blackjack;
mod duel;
mod geier;
