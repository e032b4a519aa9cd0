use rand_chacha::ChaCha20Rng;
use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Purpose, Seed};

/// A source of chance. Records depend on every number that it gives, so the range reduction and
/// the shuffle are ours: `rand` may change its own between versions.
pub trait Chance {
    fn next_u32(&mut self) -> u32;

    /// Moves on to the next deal, whose numbers do not depend on how many the last one used.
    /// That is what gives different players the same sequence of deals.
    fn new_deal(&mut self);

    /// A number below `bound` (1 to `u32::MAX`), without bias, by Lemire's method.
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// At least 0 and below 1, also as an `f32`.
    #[inline]
    fn fraction(&mut self) -> f64 {
        f64::from(self.next_u32() >> 8) / f64::from(1 << 24)
    }

    #[inline]
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A sequence of deals from the generator `R`.
#[derive(Clone)]
pub struct Stream<R> {
    deals: R,
    current: R,
}

/// For games against people and foreign bots: the cards seen tell nothing of those to come.
pub type SecureChance = Stream<ChaCha20Rng>;

/// For simulations and for bots' own choices.
pub type FastChance = Stream<Xoshiro256PlusPlus>;

impl<R: Rng + SeedableRng> Stream<R> {
    pub fn new(seed: Seed) -> Self {
        let mut key = ChaCha20Rng::from_seed(seed.derive(Purpose::Deal, 0).bytes());
        let mut deals = R::from_rng(&mut key);
        let current = R::from_rng(&mut deals);
        Self { deals, current }
    }
}

impl FastChance {
    /// Far quicker than [`Self::new`], for a `key` that is random already.
    #[inline]
    pub(crate) fn from_key(key: u64) -> Self {
        let mut deals = Xoshiro256PlusPlus::seed_from_u64(key);
        let current = Xoshiro256PlusPlus::from_rng(&mut deals);
        Self { deals, current }
    }
}

impl<R: Rng + SeedableRng> Chance for Stream<R> {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.current.next_u32()
    }

    #[inline]
    fn new_deal(&mut self) {
        self.current = R::from_rng(&mut self.deals);
    }
}
