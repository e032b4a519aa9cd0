//! The value of each move of one hand.

use arrayvec::ArrayVec;

use super::Unanswerable;
use super::dealer::Dealer;
use super::hands::{Hands, best_of};
use super::lattice::{Node, node};
use super::split::{SplitHand, Weights};
use crate::{Composition, Move, Open, Payout, Rules, Value};

/// A hand that is to be played, after any peek.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub hand: Composition,
    pub up: Value,
    /// The cards not seen, any hole card among them.
    pub unseen: Composition,
    pub split: Option<AfterSplit>,
}

/// Where a hand stands among those made by splitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterSplit {
    pub pair: Value,
    /// All the player's hands, this one included.
    pub hands: usize,
    /// The later hands, which still lack their second card.
    pub waiting: usize,
}

/// Expected gains per initial stake, given that no peek has ended the round.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveValues {
    /// The legal moves, in the order stand, hit, double, surrender, split.
    pub moves: ArrayVec<(Move, f64), 5>,
    /// What the waiting hands of a split add to each of them.
    pub waiting: f64,
    /// The chance of getting past the peek, as it was before the dealer looked.
    pub passes_peek: f64,
}

impl MoveValues {
    /// `None` if the move is not legal.
    pub fn of(&self, mv: Move) -> Option<f64> {
        self.moves.iter().find(|&&(legal, _)| legal == mv).map(|&(_, value)| value)
    }

    pub fn best(&self) -> (Move, f64) {
        best_of(self.moves.iter().copied())
    }

    /// The value of playing on before the peek, instead of surrendering early. It does not apply
    /// to a two-card 21, which a dealer's 21 only ties.
    pub fn before_peek(&self) -> f64 {
        self.risking_the_peek(self.best().1)
    }

    /// What a value after the peek was worth before it.
    pub(crate) fn risking_the_peek(&self, value: f64) -> f64 {
        self.passes_peek * value - (1.0 - self.passes_peek)
    }
}

/// The expected gain per unit of premium, under an ace.
pub fn insurance(unseen: Composition) -> f64 {
    let tens = f64::from(unseen[10]) / unseen.cards().max(1) as f64;
    tens * (1.0 + Payout::TWO_TO_ONE.ratio()) - 1.0
}

impl Position {
    /// An unsplit hand and an open card, taken out of `shoe`.
    pub fn dealt(shoe: Composition, hand: &[Value], up: Value) -> Result<Self, Unanswerable> {
        let mut unseen = shoe;
        for &value in hand.iter().chain([&up]) {
            if !(1..=10).contains(&value) {
                return Err(Unanswerable::NotAHand);
            }
            unseen[value] = unseen[value].checked_sub(1).ok_or(Unanswerable::NotInShoe(value))?;
        }
        Ok(Self {
            hand: Composition::default().with(hand.iter().copied()),
            up,
            unseen,
            split: None,
        })
    }

    /// The hand that is being played at a table, in a round.
    pub fn at_table(open: &Open, unseen: Composition) -> Self {
        let cards = &open.hand().cards;
        let split = open.has_split().then(|| AfterSplit {
            pair: cards[0].value(),
            hands: open.hands.len(),
            waiting: open.hands.len() - open.active - 1,
        });
        let hand = Composition::default().with(cards.iter().map(|card| card.value()));
        Self { hand, up: open.up(), unseen, split }
    }

    /// The exact values. `rules.shoe` plays no part.
    pub fn values(&self, rules: &Rules) -> Result<MoveValues, Unanswerable> {
        if self.hand.cards() < 2 || !(1..=10).contains(&self.up) {
            return Err(Unanswerable::NotAHand);
        } else if self.hard_points() > 21 {
            return Err(Unanswerable::Bust);
        }
        let possible = |AfterSplit { pair, hands, waiting }| {
            self.hand.values().any(|value| value == pair)
                && hands >= 2
                && waiting < hands
                && rules.may_split(pair, hands - 1)
        };
        if !self.split.is_none_or(possible) {
            return Err(Unanswerable::NoSuchSplit);
        }
        if !self.is_sure_to_finish(rules) {
            return Err(Unanswerable::TooFewCards(self.unseen.cards()));
        }
        self.values_unchecked(rules).ok_or(Unanswerable::NeverPlayed)
    }

    fn hard_points(&self) -> usize {
        self.hand.values().map(usize::from).sum()
    }

    /// The pair, if the hand may be split.
    pub(crate) fn splittable(&self, rules: &Rules) -> Option<Value> {
        let hands = self.split.map_or(1, |split| split.hands);
        self.node().pair().filter(|&pair| rules.may_split(pair, hands))
    }

    fn node(&self) -> &'static Node {
        node(self.hand.values())
    }

    /// Whether the unseen cards finish this hand alone, and the dealer's.
    pub(crate) fn finishes_alone(&self) -> bool {
        self.unseen.finishes(1, self.hard_points().min(20) + usize::from(self.up))
    }

    /// Whether they finish all the hands that could come of this one and those waiting.
    pub(crate) fn is_sure_to_finish(&self, rules: &Rules) -> bool {
        let splittable = self.splittable(rules);
        let waits = self.split.filter(|split| split.waiting > 0);
        let Some(pair) = splittable.or(waits.map(|split| split.pair)) else {
            return self.finishes_alone();
        };
        let (hands, waiting) = self.split.map_or((1, 0), |split| (split.hands, split.waiting));
        let pairing = usize::from(self.unseen[pair]) + usize::from(splittable.is_some());
        let more =
            (hands..).take(pairing).take_while(|&hands| rules.may_split(pair, hands)).count();
        let held = self.hard_points().min(20) + usize::from(self.up) + waiting * usize::from(pair);
        self.unseen.finishes(1 + waiting + more, held)
    }

    /// Estimates, if the cards could run out. `None` if the peek is sure to end the round.
    pub(crate) fn values_unchecked(&self, rules: &Rules) -> Option<MoveValues> {
        let (hand, after_split) = (self.node(), self.split.is_some());
        let dealer = Dealer::new(rules, self.up, self.unseen.with(self.hand.values()));
        let hands = Hands::new(dealer, hand, after_split);
        let passes_peek = Some(hands.live(hand)).filter(|&live| live > super::TIE)?;

        let draws = self.split.is_none_or(|split| rules.may_hit_split(split.pair));
        let legal = hands.moves(hand, after_split).filter(|&mv| draws || mv == Move::Stand);
        let (split, waiting) = self.split_gains(rules);
        let gains = legal.map(|mv| (mv, hands.gain(hand, mv)));
        let gains = gains.chain(split.map(|gain| (Move::Split, gain - waiting)));
        let moves = gains.map(|(mv, gain)| (mv, gain / passes_peek)).collect();
        Some(MoveValues { moves, waiting: waiting / passes_peek, passes_peek })
    }

    /// The joint gain from this hand and the waiting ones if it is split, and from the waiting
    /// ones if it is not.
    fn split_gains(&self, rules: &Rules) -> (Option<f64>, f64) {
        let splittable = self.splittable(rules);
        let first = splittable.map(|pair| AfterSplit { pair, hands: 1, waiting: 0 });
        let split = self.split.or(first).filter(|split| splittable.is_some() || split.waiting > 0);
        let Some(AfterSplit { pair, hands, waiting }) = split else { return (None, 0.0) };

        let if_split = splittable.map(|_| Weights::new(rules, pair, hands + 1, waiting + 2));
        let if_not = Weights::new(rules, pair, hands, waiting);
        let dealer = Dealer::new(rules, self.up, self.unseen.with([pair, pair]));
        let unsplit = Hands::new(dealer, node([pair]), false);
        let hand = SplitHand::new(&dealer, pair, |hand| unsplit.unsplit_play(hand));
        // A player who has split by mistake need not go on splitting.
        let gain = |weights: Weights, waiting| match self.split {
            Some(_) => hand.gain(&weights).max(hand.gain(&Weights::without_resplits(waiting))),
            None => hand.gain(&weights),
        };
        (if_split.map(|weights| gain(weights, waiting + 2)), gain(if_not, waiting))
    }
}
