//! The hands on the table, also where the shoe is about to run out.

use cardhall_core::{Accuracy, View};

use super::budget::Means;
use crate::analysis::{AfterSplit, MoveValues, Position, SURRENDER, insurance};
use crate::{Blackjack, Composition, Move, Open, PlayerHand, Rules, Surrender};

/// What the hand being played can expect, per initial stake.
#[derive(Clone)]
pub(super) struct Prospects {
    /// `None` if the peek is sure to end the round.
    values: Option<MoveValues>,
    /// The value of not surrendering before the peek.
    pub playing_on: f64,
    /// Per unit of premium.
    pub insurance: f64,
    pub accuracy: Accuracy,
}

impl Prospects {
    pub fn new(rules: &Rules, position: &Position, means: Means) -> Self {
        let rules = &means.restrict(rules);
        let values = position.values_unchecked(rules);
        let waits = position.split.is_some_and(|split| split.waiting > 0);
        let accuracy = match waits || position.splittable(rules).is_some() {
            _ if !position.is_sure_to_finish(rules) => Accuracy::Estimate,
            true => means.accuracy_of_splits(),
            false => Accuracy::Exact,
        };
        let playing_on = values.as_ref().map_or(-1.0, MoveValues::before_peek);
        Self { values, playing_on, insurance: insurance(position.unseen), accuracy }
    }

    pub fn value_of(&self, mv: Move) -> f64 {
        self.values.as_ref().and_then(|values| values.of(mv)).unwrap_or(-1.0)
    }

    pub fn waiting(&self) -> f64 {
        self.values.as_ref().map_or(0.0, |values| values.waiting)
    }

    /// The value of the first two cards, with any early surrender still to come.
    pub fn before_peek(&self, rules: &Rules, open: &Open) -> f64 {
        if open.hand().is_two_card_21() {
            self.values.as_ref().map_or(0.0, |values| values.passes_peek * values.best().1)
        } else if rules.surrender == Surrender::Early {
            self.playing_on.max(SURRENDER)
        } else {
            self.playing_on
        }
    }
}

/// The hand being played, and whether its unseen cards are a guess.
///
/// When they are too few for the hand, the discards will be shuffled, and are counted in at once.
/// Once that has happened, the hole card is from the old shoe, which is not allowed for.
pub(super) fn position(view: View<'_, Blackjack>) -> (Position, bool) {
    let (game, open) = (view.game, view.open);
    let position = Position::at_table(open, game.unseen(open));
    if position.finishes_alone() {
        return (position, open.ran_out && open.hole_card_down);
    }
    let on_table = Composition::default().with(open.cards_on_table().map(|card| card.value()));
    (Position { unseen: game.rules().shoe.without(on_table), ..position }, true)
}

/// What the split hands before the one being played can expect, in euros.
pub(super) fn finished_hands(view: View<'_, Blackjack>) -> f64 {
    let (current, _) = position(view);
    let rules = Rules { max_hands: 1, ..view.game.rules().clone() };
    let standing = |hand: &PlayerHand| {
        let split = current.split.map(|split| AfterSplit { waiting: 0, ..split });
        let hand = Composition::default().with(hand.cards.iter().map(|card| card.value()));
        Position { hand, split, ..current }.values_unchecked(&rules)?.of(Move::Stand)
    };
    let value = |hand: &PlayerHand| {
        let per_stake = if hand.total.is_bust() { None } else { standing(hand) };
        hand.stake.as_euros() * per_stake.unwrap_or(-1.0)
    };
    view.open.hands[..view.open.active].iter().map(value).sum()
}
