//! The dealer's formula for many hands at once, one in each lane of a vector.
//!
//! Nothing here fuses or reorders operations, so every processor gives the same bits.

use std::array::from_fn;
use std::ops::{Add, Mul};

use super::formula::{MOST_DRAWS, MOST_PARTS};
use super::{Dealer, Standing};
use crate::{MAX_HANDS, Value};

/// Two of the widest vectors. With more, the parts would outgrow the fastest cache.
const LANES: usize = 16;

/// The most cards that are ever picked: the dealer's, after those that pair in a split.
const MOST_PICKS: usize = MOST_DRAWS + 2 * MAX_HANDS;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

const ZERO: Lanes = Lanes([0.0; LANES]);
const ONE: Lanes = Lanes([1.0; LANES]);

impl Lanes {
    #[inline(always)]
    fn each(lane: impl FnMut(usize) -> f64) -> Self {
        Self(from_fn(lane))
    }

    #[inline(always)]
    fn all(number: f64) -> Self {
        Self([number; LANES])
    }
}

impl Add for Lanes {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::each(|lane| self.0[lane] + other.0[lane])
    }
}

impl Mul for Lanes {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::each(|lane| self.0[lane] * other.0[lane])
    }
}

/// What comes back for each stake on each hand.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub(super) fn returns(dealer: &Dealer, hands: &[Standing]) -> Vec<f64> {
    let (mut block, mut returns) = (Block::new(dealer), Vec::with_capacity(hands.len() + LANES));
    for hands in hands.chunks(LANES) {
        block.load(hands, dealer.formula.most_draws);
        returns.extend(block.returns(None).0);
    }
    returns.truncate(hands.len());
    returns
}

/// See [`Dealer::split_returns`].
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub(super) fn split_returns(
    dealer: &Dealer,
    pair: Value,
    hands: &[Standing],
    stakes: &[[f64; 2]],
    weights: &[[f64; 2]],
) -> f64 {
    let formula = dealer.formula;
    let mut copies = [0; MOST_PARTS];
    for (copies, part) in copies.iter_mut().zip(&formula.parts) {
        *copies = part.cards.count(pair) as u8;
    }
    let most_copies = usize::from(copies.into_iter().fold(1, u8::max));
    let mut levels = Levels { pair, copies, factors: [[ZERO; MOST_DRAWS + 1]; MOST_DRAWS + 1] };
    let (mut block, mut sum) = (Block::new(dealer), ZERO);
    let (mut pair_ways, mut staked) = ([ONE; MOST_PICKS], [ZERO; 2 * MAX_HANDS]);
    for (hands, stakes) in hands.chunks(LANES).zip(stakes.chunks(LANES)) {
        block.load(hands, formula.most_draws + weights.len() - 1);
        let kinds =
            [0, 1].map(|kind| Lanes::each(|lane| stakes.get(lane).map_or(0.0, |s| s[kind])));
        for (staked, weight) in staked.iter_mut().zip(weights) {
            *staked = kinds[0] * Lanes::all(weight[0]) + kinds[1] * Lanes::all(weight[1]);
        }
        let left = block.left[usize::from(pair)];
        for picked in 1..most_copies + weights.len() {
            pair_ways[picked] = pair_ways[picked - 1] * (left + Lanes::all(1.0 - picked as f64));
        }
        for copies in 0..=most_copies {
            let most_draws = formula.most_draws;
            (copies..=most_draws).for_each(|draws| levels.factors[draws][copies] = ZERO);
            for (level, &staked) in staked[..weights.len()].iter().enumerate() {
                let ways = staked * pair_ways[level + copies];
                for draws in copies..=most_draws {
                    let factor = &mut levels.factors[draws][copies];
                    *factor = *factor + ways * block.per_pick[level + draws];
                }
            }
        }
        sum = sum + block.returns(Some(&levels));
    }
    sum.0.iter().sum()
}

/// Shoes that differ only in cards of the pair's value, as one.
///
/// A term depends on the level only through how many cards it picks, and how many of them are of
/// that value. So the sum over levels is made once for each such two numbers, not for each term.
struct Levels {
    pair: Value,
    /// The cards of that value in each part.
    copies: [u8; MOST_PARTS],
    /// By the cards drawn, and then by those of that value among them.
    factors: [[Lanes; MOST_DRAWS + 1]; MOST_DRAWS + 1],
}

struct Block<'a> {
    dealer: &'a Dealer<'a>,
    points: Lanes,
    fewest_points: u8,
    /// The cards left, by value.
    left: [Lanes; 11],
    /// One over the ways to pick so many cards. Where there are none, no term has any either.
    per_pick: [Lanes; MOST_PICKS],
    /// The ways to pick each part.
    ways: [Lanes; MOST_PARTS],
}

impl<'a> Block<'a> {
    #[inline(always)]
    fn new(dealer: &'a Dealer) -> Self {
        let (left, per_pick, ways) = ([ZERO; 11], [ONE; MOST_PICKS], [ONE; MOST_PARTS]);
        Self { dealer, points: ZERO, fewest_points: 0, left, per_pick, ways }
    }

    #[inline(always)]
    fn load(&mut self, hands: &[Standing], most_picks: usize) {
        let hands: [Standing; LANES] = from_fn(|lane| hands[lane.min(hands.len() - 1)]);
        let (out, mut size) = (hands.map(|hand| hand.out), ZERO);
        for value in 1..=10 {
            let left = Lanes::each(|lane| self.dealer.left_of(value, out[lane]));
            (self.left[usize::from(value)], size) = (left, size + left);
        }
        self.points = Lanes::each(|lane| hands[lane].points.into());
        self.fewest_points = hands.iter().fold(21, |fewest, hand| hand.points.min(fewest));
        let mut per_pick = ONE;
        for slot in &mut self.per_pick[1..=most_picks] {
            per_pick =
                per_pick * Lanes::each(|l| 1.0 / if size.0[l] > 1.0 { size.0[l] } else { 1.0 });
            (*slot, size) = (per_pick, size + Lanes::all(-1.0));
        }
    }

    /// Two stakes come back, less one for a tie and both for a loss.
    #[inline(always)]
    fn returns(&mut self, levels: Option<&Levels>) -> Lanes {
        let (dealer, formula) = (self.dealer, self.dealer.formula);
        let mut returns = Lanes::all(2.0) * levels.map_or(ONE, |levels| levels.factors[0][0]);
        if let Some(value) = dealer.natural_card() {
            let left = self.left[usize::from(value)];
            let chance = match levels {
                Some(levels) if levels.pair == value => levels.factors[1][1],
                Some(levels) => left * levels.factors[1][0],
                None => left * self.per_pick[1],
            };
            returns = returns + chance * self.lost_to(if dealer.natural_ties() { 21 } else { 22 });
        }
        let mut known = 1;
        for (below_21, total) in (self.fewest_points.max(17)..=21).rev().enumerate() {
            let needed = formula.parts_needed[below_21];
            for (part, number) in formula.parts[known..needed].iter().zip(known..) {
                let earlier = self.ways[usize::from(part.earlier)];
                self.ways[number % MOST_PARTS] = match levels {
                    Some(levels) if levels.pair == part.value => earlier,
                    _ => earlier * (self.left[usize::from(part.value)] + Lanes::all(-part.taken)),
                };
            }
            known = needed;
            returns = returns + self.chance_of(below_21, levels) * self.lost_to(total);
        }
        returns
    }

    #[inline(always)]
    fn chance_of(&self, below_21: usize, levels: Option<&Levels>) -> Lanes {
        let mut chance = ZERO;
        for draws in 1..=self.dealer.formula.most_draws {
            let mut sum = ZERO;
            for term in self.dealer.formula.terms(below_21, draws) {
                let (low, high) = (usize::from(term.low), usize::from(term.high));
                let ways = Lanes::all(term.orders) * self.ways[low] * self.ways[high];
                sum = sum
                    + match levels {
                        Some(Levels { copies, factors, .. }) => {
                            ways * factors[draws][usize::from(copies[low] + copies[high])]
                        }
                        None => ways,
                    };
            }
            chance = chance + if levels.is_some() { sum } else { sum * self.per_pick[draws] };
        }
        chance
    }

    #[inline(always)]
    fn lost_to(&self, total: u8) -> Lanes {
        let total = f64::from(total);
        let tie = |points| if total == points { -1.0 } else { 0.0 };
        Lanes(self.points.0.map(|points| if total > points { -2.0 } else { tie(points) }))
    }
}
