//! Backward induction over the layers, and the values that it leaves.

use super::layer::{Layer, Root};
use super::ledger::Scoring;
use super::shape::{Round, Shape};
use super::{Matrix, Objective, Position, Progress, sweep};

pub struct Tables {
    scoring: Scoring,
    /// By the number of cards left.
    layers: Vec<Layer>,
}

impl Tables {
    /// Unless `keep_all`, only the values after the first round remain.
    pub fn solve(root: Root, keep_all: bool, progress: impl Fn(Progress) + Sync) -> Self {
        let mut layers = root.layers();
        layers.reverse();
        let scoring = root.scoring;
        let total = layers.iter().map(|layer| sweep::games(layer, &scoring)).sum();
        let solved = |solved| progress(Progress { solved, total });
        for cards in 0..layers.len() {
            // The layer without cards has no games, and reads no other.
            let next = cards.saturating_sub(1);
            let values = sweep::values(&layers[cards], &layers[next], &scoring, &solved);
            if !keep_all {
                layers[next].values = Vec::new();
            }
            layers[cards].values = values;
        }
        Self { scoring, layers }
    }

    /// What each pair of bids is worth, if the tables hold all that can follow the position.
    pub fn payoffs(&self, position: &Position) -> Option<Matrix> {
        let Position { mine, theirs, lead, .. } = *position;
        let scoring = Some(&self.scoring).filter(|ours| ours.carries == position.ties.carry())?;
        let layer = self.layers.get(position.left.len())?;
        let sequels = scoring.sequels(lead, position.stake(), scoring.places(&position.left)?);
        let mut payoffs = Vec::with_capacity(mine.len() * theirs.len());
        for my_bid in mine.iter() {
            for their_bid in theirs.iter() {
                let round = Round::of(my_bid, their_bid);
                let shape = Shape { mine, theirs }.after(my_bid, their_bid);
                let later = layer.value(shape, sequels[round as usize])?;
                let now = f64::from(round.sign()) * scoring.gain(position.stake());
                payoffs.push(match scoring.objective {
                    Objective::Points => f64::from(lead) + now + later,
                    Objective::Win => later.midpoint(1.0).clamp(0.0, 1.0),
                });
            }
        }
        let cards = mine.len();
        Some(Matrix::from_fn(cards, cards, |row, column| payoffs[row * cards + column]))
    }
}
