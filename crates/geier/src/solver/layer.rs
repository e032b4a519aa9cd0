//! The states with one number of cards left: each shape with each ledger that can go with it.
//!
//! Pots, and some leads, arise only from ties, and a tie spends a bid that both hands hold. So
//! ledgers are ordered by the fewest ties that lead to them, and a shape has values only for as
//! many as its own history allows.

use cardhall_core::Bits;
use rustc_hash::FxHashMap;

use super::Objective;
use super::ledger::{Ledger, Scoring, Sequels};
use super::shape::{Round, Shape};
use crate::Prize;

/// Where a solve starts: one pair of hands, and the rounds that may be played from it.
pub struct Root {
    pub scoring: Scoring,
    pub shape: Shape,
    pub lead: Prize,
    /// The stake of the face-up prize. Without one, any of the prizes may come first.
    pub stake: Option<Prize>,
}

impl Root {
    /// Whether swapping the players gives ledgers that occur anyway, so that half the shapes do.
    pub fn folds(&self) -> bool {
        self.lead == 0 || self.scoring.objective == Objective::Points
    }

    /// The layers after the first round, from the most cards to none, still without values.
    pub fn layers(&self) -> Vec<Layer> {
        let (scoring, all) = (&self.scoring, self.scoring.all());
        let rounds: Vec<(Prize, Bits)> = match self.stake {
            Some(stake) => vec![(stake, all)],
            None => {
                let turns = scoring.turns(Ledger { left: all, pot: 0, lead: 0 });
                turns.map(|turn| (turn.stake, turn.left)).collect()
            }
        };
        let sequels = rounds.iter().map(|&(stake, left)| scoring.sequels(self.lead, stake, left));
        let first = Layer::after(&[(self.shape, 0)], sequels.map(|next| (next, 0)), self.folds());
        let layers = std::iter::successors(Some(first), |layer| layer.next(scoring));
        layers.collect()
    }
}

pub struct Layer {
    folded: bool,
    /// Each with the most ties that can lead to it.
    pub shapes: Vec<(Shape, u8)>,
    /// Each with the fewest ties that can lead to it, fewest first.
    pub ledgers: Vec<(Ledger, u8)>,
    shape_places: FxHashMap<Shape, u32>,
    ledger_places: FxHashMap<Ledger, u32>,
    /// For each shape, its values with the first so many ledgers. Empty until solved.
    pub values: Vec<Box<[f64]>>,
}

impl Layer {
    fn next(&self, scoring: &Scoring) -> Option<Self> {
        let sequels = self.ledgers.iter().flat_map(|&(ledger, ties)| {
            let turns = scoring.turns(ledger);
            turns.map(move |turn| (scoring.sequels(ledger.lead, turn.stake, turn.left), ties))
        });
        let is_last = self.shapes[0].0.mine.is_empty();
        (!is_last).then(|| Self::after(&self.shapes, sequels, self.folded))
    }

    fn after(
        shapes: &[(Shape, u8)],
        ledgers: impl Iterator<Item = (Sequels, u8)>,
        folded: bool,
    ) -> Self {
        let ties_after = |ties: u8, round| ties + u8::from(round == Round::Tied);
        let mut shape_places = FxHashMap::default();
        for &(shape, ties) in shapes {
            shape.sequels().for_each(|(round, next)| {
                let most = shape_places.entry(next.folded(folded).0).or_insert(0);
                *most = u32::max(*most, ties_after(ties, round).into());
            });
        }
        let mut ledger_places = FxHashMap::default();
        for (sequels, ties) in ledgers {
            for (round, next) in Round::ALL.into_iter().zip(sequels) {
                let fewest = ledger_places.entry(next).or_insert(u32::MAX);
                *fewest = u32::min(*fewest, ties_after(ties, round).into());
            }
        }
        let shapes = number(&mut shape_places, |shape, _| (shape.mine.0, shape.theirs.0));
        let ledgers = number(&mut ledger_places, |ledger, ties| {
            (ties, ledger.left.0, ledger.pot, ledger.lead)
        });
        Self { folded, shapes, ledgers, shape_places, ledger_places, values: Vec::new() }
    }

    /// How many ledgers go with a shape that so many ties can lead to.
    pub fn ledgers_within(&self, ties: u8) -> usize {
        self.ledgers.partition_point(|&(_, fewest)| fewest <= ties)
    }

    /// The values of a shape, and whether they are those of its swapped twin.
    pub fn row(&self, shape: Shape) -> Option<(&[f64], bool)> {
        let (shape, swapped) = shape.folded(self.folded);
        Some((self.values.get(*self.shape_places.get(&shape)? as usize)?, swapped))
    }

    /// Where a ledger's value stands in a row, or in a row that is `swapped`.
    pub fn place(&self, ledger: Ledger, swapped: bool) -> Option<u32> {
        let ledger = if swapped && self.folded { ledger.swapped() } else { ledger };
        self.ledger_places.get(&ledger).copied()
    }

    /// The value of a state, if this layer holds it for either player.
    pub fn value(&self, shape: Shape, ledger: Ledger) -> Option<f64> {
        let stored = |shape, ledger| {
            let (row, swapped) = self.row(shape)?;
            let value = *row.get(self.place(ledger, swapped)? as usize)?;
            Some(if swapped { -value } else { value })
        };
        let theirs = || stored(shape.swapped(), ledger.swapped()).map(|value| -value);
        ledger.result().or_else(|| stored(shape, ledger)).or_else(theirs)
    }
}

/// Lists a map's keys in order with their ties, and leaves their places in the map instead.
fn number<T: Copy, K: Ord>(map: &mut FxHashMap<T, u32>, key: impl Fn(T, u32) -> K) -> Vec<(T, u8)> {
    let mut entries: Vec<_> = map.iter_mut().collect();
    entries.sort_unstable_by_key(|(item, ties)| key(**item, **ties));
    let numbered = entries.into_iter().zip(0..);
    numbered.map(|((&item, slot), place)| (item, std::mem::replace(slot, place) as u8)).collect()
}
