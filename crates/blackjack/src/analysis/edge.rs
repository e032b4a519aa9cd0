//! The value of a whole round.

use rayon::prelude::*;

use super::SURRENDER;
use super::dealer::{Dealer, Formula};
use super::hands::Hands;
use super::lattice::{Node, node};
use super::split::split_gain;
use super::{Unanswerable, check_shoe};
use crate::Rules;

/// The player's expected gain from the first round of `rules.shoe`, on the current rayon pool.
pub fn edge(rules: &Rules) -> Result<f64, Unanswerable> {
    check_shoe(rules).map(|()| edge_unchecked(rules))
}

/// An estimate, if the shoe could run out.
pub(crate) fn edge_unchecked(rules: &Rules) -> f64 {
    let against = |up| {
        let (chance, shoe) = rules.shoe.draw(up)?;
        let formula = Formula::within(rules, up, shoe);
        let hands = Hands::new(Dealer::with_formula(rules, &formula, shoe), node([]), false);
        let round = |(chance, hand)| chance * best_round(&hands, hand);
        Some(chance * hands.starts().map(round).sum::<f64>())
    };
    // Added up in order, so that the bits do not depend on the threads.
    (1..=10).into_par_iter().filter_map(against).collect::<Vec<_>>().into_iter().sum()
}

fn best_round(hands: &Hands, hand: &Node) -> f64 {
    let split = first_split(hands, hand).unwrap_or(f64::NEG_INFINITY);
    let played = hands.round(hand, hands.best(hand, false).1.max(split));
    if hands.offers_early_surrender(hand) { played.max(SURRENDER) } else { played }
}

/// The joint gain from splitting a hand as dealt, if it may be split.
pub(super) fn first_split(hands: &Hands, hand: &Node) -> Option<f64> {
    let pair = hand.pair().filter(|&pair| hands.dealer.rules.may_split(pair, 1))?;
    Some(split_gain(&hands.dealer, pair, |hand| hands.unsplit_play(hand)))
}
