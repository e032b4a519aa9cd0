//! The list of games.

use anyhow::{Result, anyhow};
use cardhall_core::Game;
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum GameName {
    #[default]
    Blackjack,
    Geier,
    Duel,
}

impl GameName {
    pub fn named(name: &str) -> Result<Self> {
        Self::from_str(name, true).map_err(|_| {
            let games = Self::value_variants().iter().map(|&game| with_game!(game, G => G::NAME));
            anyhow!(
                "there is no game {name:?}; the games are {}",
                games.collect::<Vec<_>>().join(", ")
            )
        })
    }
}

/// Evaluates an expression with a type name bound to the game that a [`GameName`] stands for.
#[macro_export]
macro_rules! with_game {
    ($name:expr, $game:ident => $body:expr) => {
        match $name {
            $crate::embed::GameName::Blackjack => {
                type $game = cardhall_blackjack::Blackjack;
                $body
            }
            $crate::embed::GameName::Geier => {
                type $game = cardhall_geier::Geier;
                $body
            }
            $crate::embed::GameName::Duel => {
                type $game = cardhall_duel::Duel;
                $body
            }
        }
    };
}

pub(crate) use with_game;
