//! Games as environments for reinforcement learning: numbers in, numbers out, many at a time.

mod batch;
mod episode;
mod pcg;

pub use batch::{Batch, Company, Frame, MOST_ENVIRONMENTS, Misuse, Shape, Start};
pub use episode::History;

use crate::{Game, Moves, Outcome, Placing, Seat, View};

/// A game that an agent can learn. An episode is one game as a match plays it.
pub trait Learnable: Game {
    /// What each number of an observation means.
    fn features(&self, seats: usize) -> Vec<Feature>;

    /// Fills in `numbers`, which are zeros, one for each feature.
    fn observe(view: View<'_, Self>, numbers: &mut [f32]);

    /// The moves that an agent chooses among, each at its place in [`Game::action`].
    fn actions(&self) -> Vec<Self::Move>;

    /// Marks the legal actions of a seat that is due in `mask`, which is zeros.
    #[inline]
    fn mask(view: View<'_, Self>, mask: &mut [i8]) {
        for mv in view.moves().iter() {
            if let Some(legal) = mask.get_mut(view.game.action(mv)) {
                *legal = 1;
            }
        }
    }

    /// A first move that is made for the agent, such as a stake.
    fn opening(&self) -> Option<Self::Move> {
        None
    }

    /// Whether the next game depends on this finished one, as through the cards left in a shoe.
    #[inline]
    fn carries_over(_open: &Self::Open) -> bool {
        false
    }

    #[inline]
    fn reward(&self, outcome: &Outcome, seat: Seat) -> f64 {
        match outcome.placing(seat) {
            Placing::Won => 1.0,
            Placing::Shared(_) => 0.0,
            Placing::Lost => -1.0,
        }
    }
}

/// One number of an observation, and its bounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Feature {
    pub name: String,
    pub low: f32,
    pub high: f32,
}

impl Feature {
    /// 1 or 0.
    pub fn flag(name: impl Into<String>) -> Self {
        Self::up_to(name, 1u8)
    }

    /// Libraries warn of bounds that are equal, so the upper one is at least 1.
    pub fn up_to(name: impl Into<String>, high: impl Into<f32>) -> Self {
        Self { name: name.into(), low: 0.0, high: high.into().max(1.0) }
    }
}
