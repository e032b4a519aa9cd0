//! The dealer's side: what an open card does to a hand that stands.

mod formula;
mod lanes;
mod levels;
mod unsplit;

use fearless_simd::{Level, dispatch};

use super::lattice::{Cards, Node};
use super::{Unanswerable, check_shoe};
use crate::{Composition, Rules, Value};
pub(super) use formula::Formula;

/// A split hand that stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing {
    /// All the cards that are out of the shoe.
    pub out: Cards,
    pub points: u8,
    /// What is staked on it, if its second card was another and if it paired.
    pub stakes: [f64; 2],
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
        self.natural_card().map_or(0.0, |(value, _)| self.left_of(value, out) * self.per_card(size))
    }

    /// The chance that no peek ends the round.
    #[inline]
    pub fn live(&self, out: Cards, size: usize) -> f64 {
        if self.rules.peeks_under(self.up) { 1.0 - self.natural(out, size) } else { 1.0 }
    }

    /// Notes what comes back for each stake on these hands, and on them with any more aces, by
    /// place in the lattice. They must be in its order, and have the same number of aces.
    pub fn returns(&self, roots: &[&Node], returns: &mut [f64]) {
        dispatch!(Level::new(), _simd => unsplit::returns(self, roots, returns));
    }

    /// All that comes back on split hands. At level `k`, that many more cards of the pair's value
    /// are out, and a hand counts with the chance of that, times its stakes of both kinds, each
    /// times the level's weight for the kind. Hands of like points should lie together.
    pub fn split_returns(&self, pair: Value, hands: &[Standing], weights: &[[f64; 2]]) -> f64 {
        dispatch!(Level::new(), _simd => levels::returns(self, pair, hands, weights))
    }

    /// The card that makes 21 in two, and what that counts as against the player's 21 in more.
    #[inline]
    fn natural_card(&self) -> Option<(Value, u8)> {
        let ties = self.rules.blackjack_pays.is_none() && !self.rules.peeks_under(self.up);
        matches!(self.up, 1 | 10).then(|| (11 - self.up, if ties { 21 } else { 22 }))
    }
}

/// How the dealer's hand ends.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    let returns = [16, 17, 18, 19, 20, 21].map(|points| {
        dealer.split_returns(1, &[Standing { out, points, stakes: [1.0, 0.0] }], &[[1.0, 0.0]])
    });
    // One more point turns the push below into a win, and the loss above into a push.
    let mut below = 0.0;
    let totals = std::array::from_fn(|index| {
        below = returns[index + 1] - returns[index] - below;
        below
    });
    Ok(DealerOutcomes { totals, two_card_21: dealer.natural(out, 0), bust: returns[0] / 2.0 })
}
