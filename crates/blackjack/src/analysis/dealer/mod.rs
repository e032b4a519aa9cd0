//! The dealer's side: what an open card does to a hand that stands.

mod formula;
mod lanes;

use serde::Serialize;

use super::lattice::{Cards, Node};
use super::{Unanswerable, check_shoe};
use crate::{Composition, Rules, Value};
pub(super) use formula::Formula;

/// A hand that stands, with all the cards that are out of the shoe.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    pub out: Cards,
    pub points: u8,
}

/// An open card, and the shoe without it.
#[derive(Clone, Copy)]
pub(super) struct Dealer<'a> {
    pub rules: &'a Rules,
    pub up: Value,
    pub shoe: Composition,
    formula: &'a Formula,
    counts: [f64; 10],
    size: f64,
}

impl<'a> Dealer<'a> {
    pub fn new(rules: &'a Rules, up: Value, shoe: Composition) -> Self {
        Self::with_formula(rules, Formula::general(rules, up), shoe)
    }

    pub fn with_formula(rules: &'a Rules, formula: &'a Formula, shoe: Composition) -> Self {
        let (counts, size) = (shoe.0.map(f64::from), shoe.cards() as f64);
        Self { rules, up: formula.up, shoe, formula, counts, size }
    }

    /// The cards of a value that remain when some are out.
    #[inline]
    pub fn left_of(&self, value: Value, out: Cards) -> f64 {
        self.counts[usize::from(value) - 1] - f64::from(out.count(value))
    }

    /// The chance of any one card when so many are out. An empty shoe has only counts of 0.
    #[inline]
    pub fn per_card(&self, out: usize) -> f64 {
        1.0 / (self.size - out as f64).max(1.0)
    }

    /// The cards that do not bust a hand: the chance of each, and the place that it leads to.
    #[inline]
    pub fn draws(&self, hand: &Node) -> impl Iterator<Item = (f64, usize)> {
        let per_card = self.per_card(hand.size.into());
        hand.draws().map(move |(value, next)| (self.left_of(value, hand.cards) * per_card, next))
    }

    /// The chance of 21 in two cards when `size` cards are out.
    #[inline]
    pub fn natural(&self, out: Cards, size: usize) -> f64 {
        self.natural_card().map_or(0.0, |value| self.left_of(value, out) * self.per_card(size))
    }

    /// The chance that no peek ends the round.
    #[inline]
    pub fn live(&self, out: Cards, size: usize) -> f64 {
        if self.rules.peeks_under(self.up) { 1.0 - self.natural(out, size) } else { 1.0 }
    }

    /// What comes back for each stake on these hands. Hands of like points should lie together.
    pub fn returns(&self, hands: &[Standing]) -> Vec<f64> {
        lanes::returns(self, hands)
    }

    /// All that comes back on split hands. At level `k`, that many more cards of the pair's value
    /// are out, and a hand counts with the chance of that, times its stakes of both kinds, each
    /// times the level's weight for the kind.
    pub fn split_returns(
        &self,
        pair: Value,
        hands: &[Standing],
        stakes: &[[f64; 2]],
        weights: &[[f64; 2]],
    ) -> f64 {
        let &[[other, paired]] = weights else {
            return lanes::split_returns(self, pair, hands, stakes, weights);
        };
        let returns = self.returns(hands).into_iter().zip(stakes);
        returns.map(|(returned, stakes)| returned * (other * stakes[0] + paired * stakes[1])).sum()
    }

    #[inline]
    fn natural_card(&self) -> Option<Value> {
        matches!(self.up, 1 | 10).then(|| 11 - self.up)
    }

    /// Whether the dealer's 21 in two cards meets the player's 21 in more, and ties with it.
    fn natural_ties(&self) -> bool {
        self.rules.blackjack_pays.is_none() && !self.rules.peeks_under(self.up)
    }
}

/// How the dealer's hand ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct DealerOutcomes {
    /// The chances of 17 to 21, the last in three cards or more.
    pub totals: [f64; 5],
    pub two_card_21: f64,
    pub bust: f64,
}

/// The dealer's chances with only the open card out of the shoe, before any peek.
pub fn dealer_outcomes(rules: &Rules, up: Value) -> Result<DealerOutcomes, Unanswerable> {
    check_shoe(rules)?;
    let ranked = Rules { blackjack_pays: Some(crate::Payout::EVEN), ..rules.clone() };
    let shown = (1..=10).contains(&up).then(|| rules.shoe.draw(up)).flatten();
    let dealer = Dealer::new(&ranked, up, shown.ok_or(Unanswerable::NotInShoe(up))?.1);
    let out = Cards::default();
    let returns = dealer.returns(&[16, 17, 18, 19, 20, 21].map(|points| Standing { out, points }));
    // One more point turns the push below into a win, and the loss above into a push.
    let mut below = 0.0;
    let totals = std::array::from_fn(|index| {
        below = returns[index + 1] - returns[index] - below;
        below
    });
    Ok(DealerOutcomes { totals, two_card_21: dealer.natural(out, 0), bust: returns[0] / 2.0 })
}
