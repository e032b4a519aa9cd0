//! The dealer's formula for many hands at once, one in each lane of a vector.
//!
//! Nothing here fuses or reorders operations, so every processor gives the same bits.

use std::array::from_fn;

use super::formula::{Formula, MOST_DRAWS, MOST_PARTS};
use super::{Dealer, Standing};

/// Two of the widest vectors. With more, the parts would outgrow the fastest cache.
const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

impl Lanes {
    #[inline(always)]
    fn each(lane: impl FnMut(usize) -> f64) -> Self {
        Self(from_fn(lane))
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub(super) fn returns(dealer: &Dealer, formula: &Formula, hands: &[Standing], returns: &mut [f64]) {
    let mut ways = [Lanes([1.0; LANES]); MOST_PARTS];
    for (hands, returns) in hands.chunks(LANES).zip(returns.chunks_mut(LANES)) {
        let mut block = [hands[0]; LANES];
        block[..hands.len()].copy_from_slice(hands);
        let block = returns_of_block(dealer, formula, &block, &mut ways);
        returns.copy_from_slice(&block.0[..hands.len()]);
    }
}

#[inline(always)]
fn returns_of_block(
    dealer: &Dealer,
    formula: &Formula,
    hands: &[Standing; LANES],
    ways: &mut [Lanes; MOST_PARTS],
) -> Lanes {
    let (mut left, mut size) = ([Lanes([0.0; LANES]); 10], Lanes([0.0; LANES]));
    let out = hands.map(|hand| hand.out);
    for (left, value) in left.iter_mut().zip(1..=10) {
        *left = Lanes::each(|lane| dealer.left_of(value, out[lane]));
        size = Lanes::each(|lane| size.0[lane] + left.0[lane]);
    }
    let points = Lanes::each(|lane| hands[lane].points.into());
    let fewest_points = hands.iter().fold(21, |fewest, hand| hand.points.min(fewest));

    // One over the ways to pick so many cards. Where there are none, no term has any either.
    let mut per_pick = [Lanes([0.0; LANES]); MOST_DRAWS];
    let mut chance = Lanes([1.0; LANES]);
    for (per_pick, picked) in per_pick[..formula.most_draws].iter_mut().zip(0..) {
        chance = Lanes::each(|lane| {
            let cards = size.0[lane] - f64::from(picked);
            chance.0[lane] / if cards > 1.0 { cards } else { 1.0 }
        });
        *per_pick = chance;
    }

    // Two stakes come back, less one for a tie and both for a loss.
    let mut returns = Lanes([2.0; LANES]);
    let mut deduct = |chance: Lanes, total: f64| {
        returns = Lanes::each(|lane| {
            let points = points.0[lane];
            let tie = if total == points { 1.0 } else { 0.0 };
            returns.0[lane] - chance.0[lane] * if total > points { 2.0 } else { tie }
        });
    };
    if let Some(value) = dealer.natural_card() {
        let cards = &left[usize::from(value) - 1];
        let total = if dealer.natural_ties() { 21.0 } else { 22.0 };
        deduct(Lanes::each(|lane| cards.0[lane] * per_pick[0].0[lane]), total);
    }
    let mut known = 1;
    for (sum, total) in formula.sums.iter().zip((fewest_points..=21).rev()) {
        for (part, number) in formula.parts[known..sum.parts].iter().zip(known..) {
            let (earlier, cards) =
                (ways[usize::from(part.earlier)], &left[usize::from(part.value) - 1]);
            let taken = f64::from(part.taken);
            ways[number] = Lanes::each(|lane| earlier.0[lane] * (cards.0[lane] - taken));
        }
        known = sum.parts;
        let mut chance = Lanes([0.0; LANES]);
        for (terms, per_pick) in sum.terms[..formula.most_draws].iter().zip(&per_pick) {
            let mut picks = Lanes([0.0; LANES]);
            for term in terms {
                let (low, high) = (&ways[usize::from(term.low)], &ways[usize::from(term.high)]);
                let orders = f64::from(term.orders);
                picks = Lanes::each(|lane| picks.0[lane] + orders * low.0[lane] * high.0[lane]);
            }
            chance = Lanes::each(|lane| chance.0[lane] + picks.0[lane] * per_pick.0[lane]);
        }
        deduct(chance, total.into());
    }
    returns
}
