//! Learns the values by backward induction over sampled standings.
//!
//! The value of a standing is the mean, over the prizes that can come next, of a matrix game among
//! the values with one card fewer. So each network is fitted to what the one before it implies.

mod sampling;

use cardhall_core::net::{Examples, Trainer};
use cardhall_core::{Chance, FastChance, Purpose, Seed};
use rayon::prelude::*;

use super::features::Inputs;
use super::values::{Net, SIZES};
use super::{Standing, Values, features};
use crate::solver::{LANES, Matrix};
use crate::{Geier, MAX_CARDS};

/// The standings in one separately seeded piece of work.
const PIECE: usize = 250;
/// The pieces of each size that are kept back to measure the error.
const TEST_PIECES: u64 = 16;

/// How well a network has learned.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The fewest cards in hand that it is for.
    pub cards: usize,
    /// Its root mean square error on standings of that size that it has not seen.
    pub error: f64,
}

/// The work spent on one number of cards.
struct Syllabus {
    /// How many blocks of standings are sampled, one after the other to save memory.
    blocks: u64,
    pieces_a_block: f64,
    /// How often each block is gone through.
    epochs: u64,
    /// Adam's rate. It is reached over the first epoch, which saves units from dying, and then
    /// falls evenly to nothing.
    rate: f32,
}

impl Syllabus {
    /// Small hands are cheap to sample and their values jump. Large ones are dear and smooth, and
    /// their networks start close to the answer.
    fn of(cards: usize) -> Self {
        let (blocks, pieces_a_block, epochs, rate) = match cards {
            2 => (4, 1000.0, 8, 1e-2),
            3..=4 => (6, 1000.0, 14, 8e-3),
            5 => (5, 1000.0, 14, 4e-3),
            6 => (3, 1000.0, 16, 3e-3),
            7 => (2, 1000.0, 20, 3e-3),
            8 => (1, 1400.0, 50, 6e-3),
            9..=10 => (1, 500.0, 40, 2e-3),
            11..=14 => (1, 250.0, 40, 1.5e-3),
            15..=20 => (1, 50.0, 10, 1e-3),
            _ => (1, 10.0, 10, 1e-3),
        };
        Self { blocks, pieces_a_block, epochs, rate }
    }
}

impl Values {
    /// Adds the network for the next larger hands, or gives `None` if there are none. It learns from
    /// `effort` times the usual number of standings, and is the same for any number of threads.
    pub fn learn(&mut self, effort: f64) -> Option<Lesson> {
        let most = *SIZES.get(self.nets.len())?;
        let least = self.nets.len().checked_sub(1).map_or(most, |last| SIZES[last] + 1);
        let (inputs, mut chance) = (features::count(most), FastChance::new((most as u64).into()));
        let last = self.nets.last().filter(|_| features::extend_the_last(least));
        let last = last.map(|last| last.widened(inputs));
        let mut trainer = Trainer::new(last.unwrap_or_else(|| Net::random(inputs, &mut chance)));
        let (place, mut examples) = (self.nets.len(), Examples::default());
        // A full hand of the largest game is only ever the even start.
        for cards in least..=most.min(usize::from(MAX_CARDS) - 1) {
            let Syllabus { blocks, pieces_a_block, epochs, rate } = Syllabus::of(cards);
            let pieces = (pieces_a_block * effort).ceil() as u64;
            for block in 0..blocks {
                if block > 0 {
                    examples = Examples::default();
                }
                let numbers = (0..pieces).into_par_iter().map(|n| TEST_PIECES + block * pieces + n);
                let fresh: Vec<_> = numbers.map(|n| describe(&sample(self, cards, n))).collect();
                fresh.into_iter().for_each(|fresh| examples.append(&fresh));
                for epoch in block * epochs..(block + 1) * epochs {
                    let rates = [epoch, epoch + 1].map(|done| match done {
                        0 => 0.0,
                        _ => rate * (1.0 - done as f32 / (blocks * epochs) as f32),
                    });
                    trainer.epoch(&examples, rates, &mut chance);
                }
            }
            self.nets.truncate(place);
            self.nets.push(trainer.net().clone());
        }
        // What follows is learned from the weights as they will be stored.
        *self = Self::from_bytes(&self.to_bytes()).expect("values read what they write");
        Some(Lesson { cards: least, error: self.error(least) })
    }

    /// The root mean square difference between the values of so many cards and what those with one
    /// card fewer imply.
    fn error(&self, cards: usize) -> f64 {
        let tests: Vec<_> = (0..TEST_PIECES).flat_map(|n| sample(self, cards, n)).collect();
        let miss = |(game, standing, value): &Solved| self.chance(game, *standing) - value;
        (tests.iter().map(miss).map(|miss| miss * miss).sum::<f64>() / tests.len() as f64).sqrt()
    }
}

type Solved = (Geier, Standing, f64);

fn sample(values: &Values, cards: usize, piece: u64) -> Vec<Solved> {
    let mut chance = FastChance::new(Seed::from(cards as u64).derive(Purpose::Piece, piece));
    let solved = |_| {
        let game = sampling::rules(cards, &mut chance);
        let standing = sampling::standing(values, &game, cards, &mut chance);
        let value = look_ahead(values, &game, standing, &mut chance);
        (game, standing, value)
    };
    (0..PIECE).map(solved).collect()
}

/// A standing's value by those with one card fewer. Where more prizes can come next than are solved
/// at once, evenly spaced ones stand for all.
fn look_ahead(values: &Values, game: &Geier, standing: Standing, chance: &mut impl Chance) -> f64 {
    let pairings = values.pairings(standing.mine, standing.theirs);
    let cards = standing.left.len();
    let (count, offset) = (cards.min(LANES), chance.below(cards));
    let mut ranks: Vec<u8> = standing.left.iter().collect();
    ranks.sort_by_key(|&rank| standing.turn(game, rank).stake.abs());
    let games: Vec<_> = (0..count)
        .map(|step| standing.turn(game, ranks[(step * cards + offset) / count]))
        .map(|auction| pairings.by_moves(game, auction))
        .collect();
    Matrix::values(&games)[..count].iter().sum::<f64>() / count as f64
}

/// Each standing from both seats.
fn describe(solved: &[Solved]) -> Examples {
    let mut examples = Examples::default();
    for &(ref game, standing, value) in solved {
        let (mut mine, mut theirs) = (Inputs::new(), Inputs::new());
        features::ledger(game, standing, [&mut mine, &mut theirs]);
        features::hands(standing.mine, standing.theirs, &mut mine);
        features::hands(standing.theirs, standing.mine, &mut theirs);
        examples.push(&mine, value as f32);
        examples.push(&theirs, 1.0 - value as f32);
    }
    examples
}
