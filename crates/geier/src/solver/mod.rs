//! Exact equilibria between two players, for a position or a whole game.
//!
//! ```
//! use cardhall_geier::solver::{Objective, Position, Solver};
//! use cardhall_geier::Ties;
//!
//! let position = Position {
//!     mine: [2, 4].into_iter().collect(),
//!     theirs: [1, 3].into_iter().collect(),
//!     prize: 13,
//!     left: vec![12],
//!     pot: 0,
//!     lead: 0,
//!     ties: Ties::Discard,
//! };
//! let solution = Solver::new(Objective::Points).position(&position, |_| {})?;
//! assert!((solution.value - 12.52).abs() < 1e-9);
//! # Ok::<(), cardhall_geier::solver::Unsolved>(())
//! ```
//!
//! A state is a shape (how the hands compare) and a ledger (the prizes left, the pot and the lead).
//! The states with one number of cards form a layer, and layers are solved from the last round
//! backwards, with a matrix game for each state and each prize that can be turned up in it.

mod cost;
mod layer;
mod ledger;
mod matrix;
mod position;
mod shape;
mod sweep;
mod tables;

use cardhall_core::Bits;
use cardhall_core::settings::RuleError;
use serde::Serialize;
use strum::{Display, EnumString};

use crate::{Bid, Geier};
pub use cost::Cost;
use layer::Root;
use ledger::Scoring;
pub(crate) use matrix::simplex::LANES;
pub use matrix::{Equilibrium, Matrix};
pub use position::Position;
pub(crate) use shape::{Round, Shape};
use tables::Tables;

/// What both players play for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Objective {
    /// The share of games won, from 0 to 1, with a draw as half.
    #[default]
    Win,
    /// The final lead.
    Points,
}

/// An equilibrium of one round. All values are mine, with the best play by both afterwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub value: f64,
    /// Lowest bid first.
    pub mine: Vec<Choice>,
    pub theirs: Vec<Choice>,
    /// A row for each of my bids, and a column for each of theirs.
    pub payoffs: Matrix,
}

impl Solution {
    /// Solves the round in which the bids of these hands have these payoffs.
    pub fn new(mine: Bits, theirs: Bits, payoffs: Matrix) -> Self {
        let Equilibrium { value, rows, columns, .. } = payoffs.solve();
        let mine = choices(mine, &rows, payoffs.row_values(&columns));
        let theirs = choices(theirs, &columns, payoffs.column_values(&rows));
        Self { value, mine, theirs, payoffs }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub bid: Bid,
    pub probability: f64,
    /// The value when this bid meets the other player's mix.
    pub value: f64,
}

/// Matrix games solved since the last report, and those of the whole solve.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub solved: u64,
    pub total: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unsolved {
    #[error(transparent)]
    Impossible(#[from] RuleError),
    #[error("solving it takes about {:.0} bytes of memory and {:.0} matrix games", .0.bytes, .0.games)]
    TooLarge(Cost),
}

/// Solves on rayon's threads, and remembers its last solve: any position that can follow from that
/// one is answered from memory, for either player.
pub struct Solver {
    objective: Objective,
    memory: u64,
    memo: u64,
    games: f64,
    tables: Option<Tables>,
}

impl Solver {
    /// A solver that uses up to 2 GB, and remembers solves of up to 256 MB.
    pub fn new(objective: Objective) -> Self {
        Self {
            objective,
            memory: 2_000_000_000,
            memo: 256_000_000,
            games: f64::INFINITY,
            tables: None,
        }
    }

    /// Refuses solves that take more than so many bytes.
    pub fn with_memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// Refuses solves that take more than so many matrix games.
    pub fn with_games(self, games: f64) -> Self {
        Self { games, ..self }
    }

    /// Remembers only the first round of solves whose values take more than so many bytes.
    pub fn with_memo(self, memo: u64) -> Self {
        Self { memo, ..self }
    }

    pub fn position(
        &mut self,
        position: &Position,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<Solution, Unsolved> {
        Ok(Solution::new(position.mine, position.theirs, self.payoffs(position, progress)?))
    }

    /// The [`Solution::payoffs`] alone.
    pub fn payoffs(
        &mut self,
        position: &Position,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<Matrix, Unsolved> {
        if let Some(payoffs) = self.recall_payoffs(position) {
            return Ok(payoffs);
        }
        self.solve(self.position_root(position)?, progress)?;
        Ok(self.recall_payoffs(position).expect("the position was just solved"))
    }

    /// The first round under each of the game's prizes, lowest first.
    pub fn game(
        &mut self,
        game: &Geier,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<Vec<Solution>, Unsolved> {
        self.solve(self.game_root(game), progress)?;
        let first = |rank| self.recall(&Position::first(game, rank));
        let ranks = 0..game.prizes().len();
        Ok(ranks.map(|rank| first(rank).expect("the game was just solved")).collect())
    }

    /// Answers from memory alone, in microseconds.
    pub fn recall(&self, position: &Position) -> Option<Solution> {
        Some(Solution::new(position.mine, position.theirs, self.recall_payoffs(position)?))
    }

    /// What [`Self::position`] takes if it remembers nothing.
    pub fn position_cost(&self, position: &Position) -> Result<Cost, RuleError> {
        let root = self.position_root(position)?;
        Ok(if self.foregone(position).is_some() { Cost::default() } else { Cost::of(&root) })
    }

    pub fn game_cost(&self, game: &Geier) -> Cost {
        Cost::of(&self.game_root(game))
    }

    fn recall_payoffs(&self, position: &Position) -> Option<Matrix> {
        position.check().ok()?;
        self.foregone(position).or_else(|| self.tables.as_ref()?.payoffs(position))
    }

    /// The payoffs of a game that is decided. Its layers would be empty, but slow to list.
    fn foregone(&self, position: &Position) -> Option<Matrix> {
        let result = position.certain_result().filter(|_| self.objective == Objective::Win)?;
        Some(Matrix::from_fn(position.mine.len(), position.theirs.len(), |_, _| result))
    }

    fn position_root(&self, position: &Position) -> Result<Root, RuleError> {
        position.check()?;
        Ok(Root {
            scoring: Scoring::new(self.objective, position.ties, &position.left),
            shape: Shape::new(position.mine, position.theirs),
            lead: position.lead,
            stake: Some(position.stake()),
        })
    }

    fn game_root(&self, game: &Geier) -> Root {
        let hand = Bits::range(1, game.cards());
        let scoring = Scoring::new(self.objective, game.ties(), game.prizes());
        Root { scoring, shape: Shape::new(hand, hand), lead: 0, stake: None }
    }

    fn solve(&mut self, root: Root, progress: impl Fn(Progress) + Sync) -> Result<(), Unsolved> {
        let cost = Cost::of(&root);
        if cost.bytes > self.memory as f64 || cost.games > self.games {
            return Err(Unsolved::TooLarge(cost));
        }
        let keep_all = cost.bytes_to_keep <= self.memo.min(self.memory) as f64;
        // The old tables make room first.
        self.tables = None;
        self.tables = Some(Tables::solve(root, keep_all, progress));
        Ok(())
    }
}

fn choices(hand: Bits, mix: &[f64], values: impl Iterator<Item = f64>) -> Vec<Choice> {
    let bids = hand.iter().zip(mix).zip(values);
    bids.map(|((bid, &probability), value)| Choice { bid: Bid(bid), probability, value }).collect()
}
