//! The deck laboratory: what a deck's games are like, what each card adds, and how decks fare
//! against each other. Results depend on the seed, and not on the number of threads.
//!
//! ```
//! use cardhall_duel::NamedDeck;
//! use cardhall_duel::balance::{Experiment, Findings};
//!
//! let decks = ["swarm", "crypt"].map(|name| NamedDeck::shipped(name).unwrap());
//! let balance = Experiment::new(decks.into(), "greedy", 200, 1)?.run(|_| {});
//! let Findings::Matrix(matrix) = balance.findings else { unreachable!() };
//! assert_eq!(matrix.shares[0][1].value + matrix.shares[1][0].value, 1.0);
//! # Ok::<(), cardhall_duel::balance::BalanceError>(())
//! ```

mod bout;
mod matrix;
mod profile;
mod sums;

use cardhall_core::{BotKind, UnknownBot};
use serde::Serialize;

use crate::{Duel, NamedDeck};
pub use bout::Finish;
pub use matrix::{Matrix, Pairing};
pub use profile::{CardEffect, FinishShare, Profile};

/// The bot that plays both sides unless another is named.
pub const USUAL_BOT: &str = "blitz";
pub const USUAL_GAMES: u64 = 5000;
/// Each different card needs two more sets of rules in memory.
pub const MOST_CARDS: usize = 250;
pub const MOST_DECKS: usize = 32;
pub const GAMES: std::ops::RangeInclusive<u64> = 2..=1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BalanceError {
    #[error("1 to {MOST_DECKS} decks can be measured at once, not {0}")]
    Decks(usize),
    #[error("{deck} has {cards} cards, and a deck can be measured with up to {MOST_CARDS}")]
    Cards { deck: String, cards: usize },
    #[error("a measurement takes {min} to {max} games, not {0}", min = GAMES.start(), max = GAMES.end())]
    Games(u64),
    #[error(transparent)]
    Bot(#[from] UnknownBot),
}

/// A measurement that is ready to run.
pub struct Experiment {
    decks: Vec<NamedDeck>,
    bot: &'static BotKind<Duel>,
    games: u64,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Balance {
    pub bot: &'static str,
    pub seed: u64,
    /// Of one deck against itself, or of each pairing.
    pub games: u64,
    /// All games played, those with a blank among them.
    pub games_played: u64,
    #[serde(flatten)]
    pub findings: Findings,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Findings {
    /// Of one deck.
    Profile(Profile),
    /// Of several.
    Matrix(Matrix),
}

impl Experiment {
    /// A pairing plays each deal from both sides, so its `games` are rounded up to an even number.
    pub fn new(
        decks: Vec<NamedDeck>,
        bot: &str,
        games: u64,
        seed: u64,
    ) -> Result<Self, BalanceError> {
        if !(1..=MOST_DECKS).contains(&decks.len()) {
            return Err(BalanceError::Decks(decks.len()));
        }
        if let Some(NamedDeck { name, deck }) =
            decks.iter().find(|named| named.deck.cards().len() > MOST_CARDS)
        {
            return Err(BalanceError::Cards { deck: name.to_string(), cards: deck.cards().len() });
        }
        if !GAMES.contains(&games) {
            return Err(BalanceError::Games(games));
        }
        let games = if decks.len() == 1 { games } else { games.next_multiple_of(2) };
        Ok(Self { decks, bot: BotKind::named(bot)?, games, seed })
    }

    /// What the numbers that `progress` hears add up to.
    pub fn deals(&self) -> u64 {
        match self.decks.len() as u64 {
            1 => self.games,
            decks => decks * (decks - 1) / 2 * (self.games / 2),
        }
    }

    /// Plays on the current rayon pool. `progress` hears the number of deals in each finished piece.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Balance {
        let (findings, games_played) = match &self.decks[..] {
            [deck] => {
                let (profile, games_played) = Profile::measure(self, deck, progress);
                (Findings::Profile(profile), games_played)
            }
            _ => (Findings::Matrix(Matrix::measure(self, progress)), 2 * self.deals()),
        };
        Balance { bot: self.bot.name, seed: self.seed, games: self.games, games_played, findings }
    }
}
