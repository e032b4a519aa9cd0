//! What comes back on split hands, summed over the levels of a split.
//!
//! A term depends on the level only through how many cards it picks, and how many of them have the
//! pair's value. So the sum over levels is made once for each such two numbers, not for each term.

use super::formula::{MOST_DRAWS, MOST_PARTS};
use super::lanes::{LANES, Lanes, Shoes};
use super::{Dealer, Standing};
use crate::analysis::lattice::Cards;
use crate::{MAX_HANDS, Value};

/// The most cards that are ever picked: the dealer's, after those that pair.
const MOST_PICKS: usize = MOST_DRAWS + 2 * MAX_HANDS;

/// See [`Dealer::split_returns`].
#[inline(always)]
pub(super) fn returns(
    dealer: &Dealer,
    pair: Value,
    hands: &[Standing],
    weights: &[[f64; 2]],
) -> f64 {
    let formula = dealer.formula;
    let mut copies = [0; MOST_PARTS];
    for (copies, part) in copies.iter_mut().zip(&formula.parts) {
        *copies = part.cards.count(pair) as usize;
    }
    let most_draws = formula.most_draws;
    let most_copies = if pair == 1 { most_draws } else { copies.into_iter().fold(1, usize::max) };

    let (mut shoes, mut sum) = (Shoes::EMPTY, Lanes::ZERO);
    let [mut per_pick, mut pair_ways, mut ace_ways, mut staked] = [[Lanes::ONE; MOST_PICKS]; 4];
    // By the cards of the pair's value, and then by all the cards drawn.
    let mut factors = vec![[Lanes::ZERO; MOST_DRAWS + 1]; most_copies + 1];
    for hands in hands.chunks(LANES) {
        let mut block = [Standing { stakes: [0.0; 2], ..hands[0] }; LANES];
        block[..hands.len()].copy_from_slice(hands);
        let mut out = [Cards::default(); LANES];
        (0..LANES).for_each(|lane| out[lane] = block[lane].out);
        shoes.fill(dealer, &out, pair);
        for picked in 0..most_draws + weights.len() - 1 {
            let less = -(picked as f64);
            per_pick[picked + 1] = per_pick[picked] * shoes.size.per_card(picked);
            pair_ways[picked + 1] = pair_ways[picked] * (shoes.left[usize::from(pair)] + less);
            if pair != 1 {
                ace_ways[picked + 1] = ace_ways[picked] * (shoes.left[1] + less);
            }
        }

        let other = Lanes::each(|lane| block[lane].stakes[0]);
        let paired = Lanes::each(|lane| block[lane].stakes[1]);
        for (copies, factors) in factors.iter_mut().enumerate() {
            for (level, weight) in weights.iter().enumerate() {
                staked[level] =
                    (other * weight[0] + paired * weight[1]) * pair_ways[level + copies];
            }
            for (draws, factor) in factors[..=most_draws].iter_mut().enumerate().skip(copies) {
                let mut sum = Lanes::ZERO;
                for (&staked, &per_pick) in staked[..weights.len()].iter().zip(&per_pick[draws..]) {
                    sum = sum + staked * per_pick;
                }
                *factor = sum;
            }
        }

        let points = Lanes::each(|lane| block[lane].points.into());
        sum = sum + factors[0][0] * 2.0;
        if let Some((value, total)) = dealer.natural_card() {
            let others = shoes.left[usize::from(value)] * factors[0][1];
            sum = sum + if value == pair { factors[1][1] } else { others } * points.against(total);
        }
        for (total, groups) in formula.totals(hands.iter().fold(21, |low, h| h.points.min(low))) {
            let mut chance = Lanes::ZERO;
            for group in &formula.groups[groups] {
                let (aces, draws) = (usize::from(group.aces), usize::from(group.draws));
                let copies_of = |part| copies[usize::from(part) % MOST_PARTS];
                let aces_that_pair = if pair == 1 { aces } else { 0 };
                let terms = shoes.sum(formula, group, |ways, low, high| {
                    ways * factors[aces_that_pair + copies_of(low) + copies_of(high)][draws]
                });
                chance = chance + terms * ace_ways[aces];
            }
            sum = sum + chance * points.against(total);
        }
    }
    sum.0.iter().sum()
}
