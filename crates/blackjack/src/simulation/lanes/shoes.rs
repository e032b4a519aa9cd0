//! Dealing: each lane draws from its own counts of the ten values, so nothing is shuffled.

use cardhall_core::Chance;
use fearless_simd::{i16x32, prelude::*, u16x32, u64x8};

use super::{Codes, LANES, Step, finished};
use crate::Value;
use crate::simulation::tables::Tables;

/// The states of eight xoshiro256++ generators.
pub struct Generator([[u64; 8]; 4]);

impl Generator {
    pub fn new(chance: &mut impl Chance) -> Self {
        let mut word = || u64::from(chance.next_u32()) << 32 | u64::from(chance.next_u32());
        Self(std::array::from_fn(|_| std::array::from_fn(|_| word())))
    }
}

#[derive(Clone, Copy)]
pub struct Shoes<S: Simd> {
    random: [u64x8<S>; 4],
    /// For each half of the lanes, how many cards are left of each value from 1 to 9, or less.
    at_most: [[i16x32<S>; 9]; 2],
    left: u16,
    left_in_lanes: u16x32<S>,
}

impl<S: Simd> Shoes<S> {
    #[inline(always)]
    pub fn new(simd: S, tables: &Tables, Generator(states): &Generator) -> Self {
        let mut shoes = Self {
            random: [u64x8::splat(simd, 0); 4],
            at_most: [[i16x32::splat(simd, 0); 9]; 2],
            left: tables.at_most[9],
            left_in_lanes: u16x32::splat(simd, tables.at_most[9]),
        };
        for (vector, state) in shoes.random.iter_mut().zip(states) {
            *vector = u64x8::simd_from(simd, *state);
        }
        for (vector, &cards) in
            shoes.at_most.iter_mut().flat_map(|half| half.iter_mut().zip(&tables.at_most))
        {
            *vector += cards as i16;
        }
        shoes
    }

    #[inline(always)]
    pub fn generator(&self) -> Generator {
        let [a, b, c, d] = self.random;
        Generator([*a, *b, *c, *d])
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.left == 0
    }

    /// A function of its own, so that the counts stay in registers.
    #[inline(never)]
    pub fn deal_ahead(&mut self, steps: &mut [Step]) {
        self.left_in_lanes.simd.vectorize(
            #[inline(always)]
            || {
                let mut shoes = *self;
                for step in steps {
                    step.cards = *shoes.deal();
                }
                *self = shoes;
            },
        );
    }

    #[inline(always)]
    pub fn deal(&mut self) -> Codes<S> {
        let [low, high] = self.places();
        self.left -= 1;
        self.left_in_lanes -= 1;
        take(&mut self.at_most[0], low)
            .saturating_narrow(take(&mut self.at_most[1], high))
            .cast_unsigned()
    }

    /// A place below `left` in each lane, by Lemire's method: the lanes whose 16 random bits
    /// would favour some places draw again.
    #[inline(always)]
    fn places(&mut self) -> [i16x32<S>; 2] {
        let (left, uneven) = (self.left_in_lanes, self.left.wrapping_neg() % self.left);
        let mut bits = [self.next_bits(), self.next_bits()];
        loop {
            let again = [(bits[0] * left).simd_lt(uneven), (bits[1] * left).simd_lt(uneven)];
            if !(again[0] | again[1]).any_true() {
                return [high_product(bits[0], left), high_product(bits[1], left)];
            }
            bits = [
                again[0].select(self.next_bits(), bits[0]),
                again[1].select(self.next_bits(), bits[1]),
            ];
        }
    }

    #[inline(always)]
    fn next_bits(&mut self) -> u16x32<S> {
        let [a, b, c, d] = self.random;
        let (c, d, bits) = (c ^ a, d ^ b, rotate(a + d, 23) + a);
        self.random = [a ^ d, b ^ c, c ^ (b << 17), rotate(d, 45)];
        bits.bitcast()
    }
}

#[inline(always)]
fn rotate<S: Simd>(words: u64x8<S>, bits: u32) -> u64x8<S> {
    words << bits | words >> (64 - bits)
}

/// Written lane by lane, which compilers turn into one instruction.
#[inline(always)]
fn high_product<S: Simd>(mut bits: u16x32<S>, factors: u16x32<S>) -> i16x32<S> {
    for (lane, factor) in bits.as_mut_slice().iter_mut().zip(*factors) {
        *lane = ((u32::from(*lane) * u32::from(factor)) >> 16) as u16;
    }
    bits.cast_signed()
}

/// Removes the card at `place` in sorted order, and gives its value.
#[inline(always)]
fn take<S: Simd>(at_most: &mut [i16x32<S>; 9], place: i16x32<S>) -> i16x32<S> {
    let mut value = i16x32::splat(place.simd, 10);
    for cards in at_most {
        let minus_one_if_within = (place - *cards) >> 15;
        *cards += minus_one_if_within;
        value += minus_one_if_within;
    }
    value
}

/// The cards of each lane's finished rounds, once the shoes have run out.
pub struct Discards(pub Vec<Vec<Value>>);

impl Discards {
    #[cold]
    pub fn new(steps: &[Step], playing: u64) -> Self {
        let pile =
            |lane: usize| finished(steps, lane).iter().map(|step| step.cards[lane]).collect();
        Self(
            (0..LANES)
                .map(|lane| if playing >> lane & 1 == 1 { pile(lane) } else { Vec::new() })
                .collect(),
        )
    }

    /// A round that uses up the discards too is void, which only a crowded table can bring about.
    #[cold]
    pub fn deal(&mut self, playing: &mut u64, chance: &mut impl Chance) -> [Value; LANES] {
        let mut cards = [10; LANES];
        for (lane, (card, pile)) in cards.iter_mut().zip(&mut self.0).enumerate() {
            if *playing >> lane & 1 == 0 || pile.is_empty() {
                *playing &= !(1 << lane);
            } else {
                *card = pile.swap_remove(chance.below(pile.len()));
            }
        }
        cards
    }
}
