//! The size of a solve, in milliseconds and without listing its states.
//!
//! Shapes and sets of prizes are counted. The ledgers of a set are counted for a sample of sets.

use cardhall_core::{Bits, FastChance};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Objective;
use super::layer::Root;
use super::matrix::simplex::LANES;
use super::shape::Shape;
use super::sweep::Batch;
use crate::Prize;

/// How many orders of the prizes are sampled.
const SAMPLES: usize = 8;
/// Past this many ledgers, a sample is taken to go on growing as it last did.
const MOST_SAMPLED: usize = 10_000;
/// A shape or ledger in its list and its hash map, with their spare room and scratch copies.
const BYTES_TO_INDEX: f64 = 112.0;

/// An estimate. It is close for a whole game, and errs high for unequal hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Cost {
    pub states: f64,
    /// Matrix games, which the time is proportional to.
    pub games: f64,
    /// The most memory in use at once.
    pub bytes: f64,
    /// The same, if all values are kept for later questions.
    #[serde(skip)]
    pub bytes_to_keep: f64,
}

/// Counts by cards left, and then by ties.
type Census = Vec<Vec<f64>>;

impl Cost {
    pub(super) fn of(root: &Root) -> Self {
        let halves = if root.folds() && root.shape == root.shape.swapped() { 2.0 } else { 1.0 };
        let (shapes, ledgers) = (shapes(root.shape), ledgers(root));
        let (mut cost, mut index, mut previous) = (Self::default(), 0.0, 0.0);
        for (cards, (shapes, ledgers)) in shapes.iter().zip(&ledgers).enumerate() {
            let (mut states, mut all_ledgers) = (0.0, 0.0);
            for (shapes, ledgers) in shapes.iter().zip(ledgers) {
                all_ledgers += ledgers;
                states += (shapes / halves * all_ledgers).ceil();
                index += (shapes / halves + ledgers) * BYTES_TO_INDEX;
            }
            let batches = all_ledgers * (cards * size_of::<Batch>() / LANES) as f64;
            let values = states * size_of::<f64>() as f64;
            cost.states += states;
            cost.games += states * cards as f64;
            cost.bytes = cost.bytes.max(previous + values + batches);
            let kept = cost.states * size_of::<f64>() as f64;
            cost.bytes_to_keep = cost.bytes_to_keep.max(kept + batches);
            previous = values;
        }
        let [bytes, bytes_to_keep] =
            [cost.bytes, cost.bytes_to_keep].map(|own| (own + index).ceil());
        Self { bytes, bytes_to_keep, ..cost }
    }
}

/// The shapes within `root`, by a bound on the ties that lead to them.
///
/// A shape is a word of bids that are mine, theirs or both. Each is counted once, by taking every
/// letter from the first place in `root` that can supply it.
fn shapes(root: Shape) -> Census {
    let (cards, both) = (root.mine.len(), root.mine & root.theirs);
    let length = (root.mine | root.theirs).len();
    let mut census = vec![vec![0.0; cards + 1]; cards];
    // By the place after the last letter: the words with so many of mine, theirs and both.
    let mut words = vec![FxHashMap::<[usize; 3], f64>::default(); length + 1];
    words[0].insert([0; 3], 1.0);
    for place in 0..=length {
        for ([mine, theirs, shared], count) in std::mem::take(&mut words[place]) {
            if mine == theirs && mine < cards {
                let unused = length - (mine + theirs - shared);
                census[mine][unused.min(both.len() - shared).min(cards - mine)] += count;
            }
            let letters = [
                (root.mine, [mine + 1, theirs, shared]),
                (root.theirs, [mine, theirs + 1, shared]),
                (both, [mine + 1, theirs + 1, shared + 1]),
            ];
            for (supply, word) in letters {
                if let Some(from) = (supply & Bits::range(place as u8, 31)).lowest() {
                    *words[usize::from(from) + 1].entry(word).or_default() += count;
                }
            }
        }
    }
    census
}

/// The undecided ledgers, by the fewest ties that lead to them.
fn ledgers(root: &Root) -> Census {
    let (scoring, cards) = (&root.scoring, root.shape.mine.len());
    let sets = prize_sets(&scoring.prizes);
    let mut census = vec![vec![0.0; cards + 1]; cards];
    let mut chance = FastChance::new(0.into());
    let counted = Prize::from(scoring.objective == Objective::Win);
    for _ in 0..SAMPLES {
        // By pot and lead: each spent prize went to me, to them, or to neither.
        let mut reached = FxHashMap::from_iter([((0, root.lead * counted), 0)]);
        let (mut left, mut face_up) = (scoring.all(), root.stake);
        let (mut weight, mut growth) = (1.0 / SAMPLES as f64, 1.0);
        for (layer, sets) in census.iter_mut().zip(&sets).rev() {
            // The face-up prize stays in the pot only if every later one does.
            let pots = scoring.carries && face_up.is_none();
            let prize = face_up.take().unwrap_or_else(|| {
                let place = left.pick(&mut chance).expect("a prize for each round");
                left.remove(place);
                scoring.prize(place)
            });
            let before = reached.len();
            if before < MOST_SAMPLED {
                for ((pot, lead), ties) in std::mem::take(&mut reached) {
                    let taken = [prize, -prize].map(|gain| ((pot, lead + gain * counted), ties));
                    let tied = ((if pots { pot + prize } else { pot }, lead), ties + 1);
                    let tied = (pots || !scoring.carries).then_some(tied);
                    for (ledger, ties) in taken.into_iter().chain(tied) {
                        let fewest = reached.entry(ledger).or_insert(ties);
                        *fewest = usize::min(*fewest, ties);
                    }
                }
                growth = reached.len() as f64 / before as f64;
            } else {
                weight *= growth;
            }
            let reach = scoring.reach(left);
            for (&(pot, lead), &ties) in &reached {
                if lead.abs() <= reach + pot.abs() {
                    layer[ties] += sets * weight;
                }
            }
        }
    }
    census
}

/// How many different sets of each size the sorted `prizes` have.
fn prize_sets(prizes: &[Prize]) -> Vec<f64> {
    let mut sets = vec![0.0; prizes.len() + 1];
    sets[0] = 1.0;
    for equals in prizes.chunk_by(|a, b| a == b) {
        for size in (0..sets.len()).rev() {
            sets[size] = sets[size.saturating_sub(equals.len())..=size].iter().sum();
        }
    }
    sets
}
