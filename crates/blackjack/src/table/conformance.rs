use cardhall_core::conformance::Conformance;

use super::{Blackjack, Event, Move, State};
use crate::{Card, Money, Total};

impl Conformance for Blackjack {
    fn probes(&self) -> Vec<Move> {
        let cents =
            [0, 100, 250, 500, 750, 900, 1000, 1500, 5000, 99_900, 100_000, 100_100, 10_000_000];
        let amounts = cents.into_iter().map(Money).flat_map(|m| [Move::Bet(m), Move::Insure(m)]);
        let plain = [
            Move::Leave,
            Move::Decline,
            Move::Hit,
            Move::Stand,
            Move::Double,
            Move::Split,
            Move::Surrender,
        ];
        amounts.chain(plain).collect()
    }

    fn audit(&self, State { open, hole }: &State) -> Result<(), String> {
        let in_shoe = self.shoe(&open.seen, *hole).cards().count();
        if in_shoe + open.seen.count() + usize::from(hole.is_some()) != self.rules.shoe.cards() {
            return Err("the shoe, the cards seen and the hole card are not all the cards".into());
        }
        let on_table = |card: Card| open.cards_on_table().filter(|&other| other == card).count();
        let unaccounted = |card: Card| on_table(card) > open.seen.copies_of(card).into();
        if open.in_round() && open.cards_on_table().any(unaccounted) {
            return Err("a card is on the table and in the shoe".into());
        }
        let mut hands = open.hands.iter().map(|hand| &hand.hand).chain([&open.dealer]);
        if hands.any(|hand| hand.total != Total::of(hand.cards.iter().map(|card| card.value()))) {
            return Err("a total is not that of its cards".into());
        }
        let staked = open.hands.iter().fold(open.premium, |sum, hand| sum + hand.stake);
        let at_stake = if open.in_round() { staked } else { Money::ZERO };
        if open.gain + at_stake != open.ledger.net() || !self.covers(open, Money::ZERO) {
            return Err("the budget is not what the rounds add up to".into());
        }
        Ok(())
    }

    fn reveals(event: &Event) -> bool {
        use Event::{DealerDrew, HoleCardShown, Peeked, PlayerDrew};
        matches!(event, Peeked | HoleCardShown { .. } | PlayerDrew { .. } | DealerDrew { .. })
    }
}
