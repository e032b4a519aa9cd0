//! The running count, and the count that bets and plays go by.

use fearless_simd::{f32x16, i8x64, i16x32, i32x16, prelude::*};

use super::shoes::Discards;
use super::{Codes, Mask};
use crate::counting::COUNT_LIMIT;
use crate::simulation::tables::{COUNT_ZERO, Counting};

/// For each half of the lanes: the running count in halves, and the cards not seen.
#[derive(Clone, Copy)]
pub struct Running<S: Simd> {
    halves: [i16x32<S>; 2],
    unseen: [i16x32<S>; 2],
}

impl<S: Simd> Running<S> {
    #[inline(always)]
    pub fn new(simd: S, halves: i16, unseen: u16) -> Self {
        Self {
            halves: [i16x32::splat(simd, halves); 2],
            unseen: [i16x32::splat(simd, unseen as i16); 2],
        }
    }

    /// After seeing `cards` cards, whose tags add up to `tags`.
    #[inline(always)]
    pub fn after(self, tags: i8x64<S>, cards: i8x64<S>) -> Self {
        let (tags, cards) = (tags.widen(), cards.widen());
        Self {
            halves: [self.halves[0] + tags.0, self.halves[1] + tags.1],
            unseen: [self.unseen[0] - cards.0, self.unseen[1] - cards.1],
        }
    }

    #[inline(always)]
    pub fn or_where(self, lanes: Mask<S>, other: Self) -> Self {
        let (low, high) = lanes.widen();
        Self {
            halves: [
                low.select(other.halves[0], self.halves[0]),
                high.select(other.halves[1], self.halves[1]),
            ],
            unseen: [
                low.select(other.unseen[0], self.unseen[0]),
                high.select(other.unseen[1], self.unseen[1]),
            ],
        }
    }

    /// Shuffled discards are unseen again.
    #[inline(always)]
    pub fn forget(&mut self, counting: &Counting, discards: &Discards) {
        let mut back = [[0; 64]; 2];
        for (lane, pile) in discards.0.iter().enumerate() {
            back[0][lane] =
                pile.iter().map(|&value| i16::from(counting.tags[usize::from(value)])).sum();
            back[1][lane] = pile.len() as i16;
        }
        for half in 0..2 {
            let (simd, lanes) = (self.halves[0].simd, half * 32..half * 32 + 32);
            self.halves[half] -= i16x32::from_slice(simd, &back[0][lanes.clone()]);
            self.unseen[half] += i16x32::from_slice(simd, &back[1][lanes]);
        }
    }

    /// The code of [`System::count`](crate::counting::System::count).
    #[inline(always)]
    pub fn count(self, counting: &Counting) -> Codes<S> {
        let counts = if counting.balanced {
            [true_count(self.halves[0], self.unseen[0]), true_count(self.halves[1], self.unseen[1])]
        } else {
            [
                (self.halves[0] >> 1) + i16::from(COUNT_ZERO),
                (self.halves[1] >> 1) + i16::from(COUNT_ZERO),
            ]
        };
        let lowest = COUNT_ZERO as i8 - COUNT_LIMIT;
        counts[0].saturating_narrow(counts[1]).max(lowest).cast_unsigned()
    }
}

#[inline(always)]
fn true_count<S: Simd>(halves: i16x32<S>, unseen: i16x32<S>) -> i16x32<S> {
    let (halves, unseen) = (halves.widen(), unseen.max(1).widen());
    per_deck(halves.0, unseen.0).saturating_narrow(per_deck(halves.1, unseen.1))
}

/// Exact: a quotient of these whole numbers is whole, or much further from it than a rounding
/// error. The code's offset makes it positive, so cutting off the fraction rounds down.
#[inline(always)]
fn per_deck<S: Simd>(halves: i32x16<S>, unseen: i32x16<S>) -> i32x16<S> {
    let (halves, unseen): (f32x16<S>, f32x16<S>) = (halves.to_float(), unseen.to_float());
    (halves * 26.0 / unseen + f32::from(COUNT_ZERO)).to_int()
}
