//! 64 shoes played side by side.
//!
//! Every step deals one card to every lane, whatever that lane needs it for, so no lane waits and
//! all have the same number of cards left. There are 64 lanes on every CPU, which is why results do
//! not depend on it.

mod answers;
mod count;
mod round;
mod shoes;

use cardhall_core::{FastChance, Seed};
use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x16, u8x64, u16x32};

use super::results::Histogram;
use super::tables::{COUNT_CODES, Key, Tables};
use crate::Value;
use round::Rounds;
use shoes::{Discards, Generator, Shoes};

pub const LANES: usize = 64;

/// A byte in each lane.
type Codes<S> = u8x64<S>;
type Mask<S> = mask8x64<S>;

/// One card in every lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Step {
    cards: [Value; LANES],
    /// The codes of the count and the gain, in the lanes where this card ended a round.
    counts: [u8; LANES],
    gains: [u8; LANES],
    ended: u64,
}

/// Plays 64 shoes at a time, and keeps the last ones.
pub struct Batch {
    generator: Generator,
    /// For the few cards that are dealt from the discards.
    chance: FastChance,
    steps: Vec<Step>,
    keys: Vec<Key>,
}

impl Batch {
    pub fn new(seed: Seed) -> Self {
        let mut chance = FastChance::new(seed);
        Self { generator: Generator::new(&mut chance), chance, steps: Vec::new(), keys: Vec::new() }
    }

    pub fn play(&mut self, level: Level, tables: &Tables) {
        dispatch!(level, simd => self.play_with(simd, tables));
    }

    #[inline(always)]
    fn play_with<S: Simd>(&mut self, simd: S, tables: &Tables) {
        let mut shoes = Shoes::new(simd, tables, &self.generator);
        let mut rounds = Rounds::new(simd, tables);
        // No lane stops before the cut card, so those cards are dealt in a tight loop of their own.
        self.steps.resize(tables.cut_card, Step::BLANK);
        shoes.deal_ahead(&mut self.steps);
        let (mut number, mut playing, mut discards) = (0, u64::MAX, None);
        while playing != 0 {
            if number == self.steps.len() {
                let cards = if shoes.is_empty() {
                    let discards =
                        discards.get_or_insert_with(|| Discards::new(&self.steps, playing));
                    if number == usize::from(tables.at_most[9]) {
                        rounds.recount(tables, discards);
                    }
                    discards.deal(&mut playing, &mut self.chance)
                } else {
                    *shoes.deal()
                };
                self.steps.push(Step { cards, ..Step::BLANK });
            }
            let step = &mut self.steps[number];
            rounds.take(simd, tables, step);
            step.ended &= playing;
            number += 1;
            if number >= tables.cut_card {
                playing &= !step.ended;
            }
        }
        self.generator = shoes.generator();
    }

    pub fn count_into(&mut self, level: Level, histogram: &mut Histogram) {
        self.keys.resize(self.keys.len().max(self.steps.len() * LANES), 0);
        let rounds = dispatch!(level, simd => self.gather_keys(simd));
        histogram.add(&self.keys[..rounds]);
    }

    #[inline(always)]
    fn gather_keys<S: Simd>(&mut self, simd: S) -> usize {
        let mut rounds = 0;
        for step in &self.steps {
            let ended = Mask::from_bitmask(simd, step.ended);
            let gains = Codes::simd_from(simd, step.gains).compress(ended).widen();
            let counts = Codes::simd_from(simd, step.counts).compress(ended).widen();
            let keys: [u16x32<S>; 2] =
                [gains.0 * COUNT_CODES + counts.0, gains.1 * COUNT_CODES + counts.1];
            keys[0].store_slice(&mut self.keys[rounds..rounds + 32]);
            keys[1].store_slice(&mut self.keys[rounds + 32..rounds + 64]);
            rounds += step.ended.count_ones() as usize;
        }
        rounds
    }

    pub fn round_count(&self) -> usize {
        self.steps.iter().map(|step| step.ended.count_ones() as usize).sum()
    }

    pub fn rounds(&self, lane: usize) -> impl Iterator<Item = Key> {
        let ends = self.steps.iter().filter(move |step| step.ends(lane));
        ends.map(move |step| step.key(lane))
    }

    /// Visits every round with its lane, those of one lane in their order.
    pub fn for_each_round(&self, mut visit: impl FnMut(usize, Key)) {
        for step in &self.steps {
            let mut lanes = step.ended;
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                visit(lane, step.key(lane));
                lanes &= lanes - 1;
            }
        }
    }

    pub fn cards(&self, lane: usize) -> impl Iterator<Item = Value> {
        finished(&self.steps, lane).iter().map(move |step| step.cards[lane])
    }
}

impl Step {
    const BLANK: Self = Self { cards: [0; LANES], counts: [0; LANES], gains: [0; LANES], ended: 0 };

    fn key(&self, lane: usize) -> Key {
        Key::from(self.gains[lane]) * COUNT_CODES + Key::from(self.counts[lane])
    }

    fn ends(&self, lane: usize) -> bool {
        self.ended >> lane & 1 == 1
    }
}

/// The steps of a lane's finished rounds.
fn finished(steps: &[Step], lane: usize) -> &[Step] {
    &steps[..steps.iter().rposition(|step| step.ends(lane)).map_or(0, |last| last + 1)]
}

#[inline(always)]
fn look_up_16<S: Simd>(table: &[u8; 16], index: Codes<S>) -> Codes<S> {
    Codes::block_splat(u8x16::simd_from(index.simd, *table)).swizzle_dyn_within_blocks(index)
}

#[inline(always)]
fn look_up_64<S: Simd>(table: &[u8; 64], index: Codes<S>) -> Codes<S> {
    Codes::simd_from(index.simd, *table).swizzle_dyn(index)
}

#[inline(always)]
fn look_up_128<S: Simd>(table: &[u8; 128], index: Codes<S>) -> Codes<S> {
    let (low, high) =
        (Codes::from_slice(index.simd, &table[..64]), Codes::from_slice(index.simd, &table[64..]));
    low.concat_swizzle_dyn(high, index)
}
