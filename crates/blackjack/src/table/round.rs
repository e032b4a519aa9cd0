//! The course of a round, from the stake to the player's last move.

use cardhall_core::Events;

use super::{Blackjack, Event, Move, Open, Phase, PlayerHand};
use crate::{Card, CardSource, Hole, Money, Seen};

/// All that a move may touch.
pub(super) struct Round<'a, S, E> {
    pub game: &'a Blackjack,
    pub open: &'a mut Open,
    pub hole: &'a mut Option<Card>,
    pub source: &'a mut S,
    pub events: &'a mut E,
}

impl<S: CardSource, E: Events<Event>> Round<'_, S, E> {
    #[inline]
    pub fn play(&mut self, mv: Move) {
        let hand = self.open.active;
        match mv {
            Move::Bet(stake) => self.deal(stake),
            Move::Leave => {
                self.open.phase = Phase::Over;
                self.events.announce(Event::Left);
            }
            Move::Insure(premium) => {
                self.open.premium = premium;
                self.open.gain -= premium;
                self.events.announce(Event::Insured { premium });
                self.offer_early_surrender();
            }
            Move::Decline => {
                self.events.announce(Event::Declined);
                match self.open.phase {
                    Phase::Insurance => self.offer_early_surrender(),
                    _ => self.peek(),
                }
            }
            Move::Hit => {
                self.draw_for_player();
                self.wait_or_move_on();
            }
            Move::Stand => {
                self.events.announce(Event::Stood { hand });
                self.next_hand();
            }
            Move::Double => {
                let stake = self.open.stake + self.open.stake;
                self.open.gain -= self.open.stake;
                (self.open.hands[hand].stake, self.open.hands[hand].doubled) = (stake, true);
                self.events.announce(Event::Doubled { hand, stake });
                self.draw_for_player();
                self.next_hand();
            }
            Move::Split => self.split(),
            Move::Surrender => {
                self.open.hands[hand].surrendered = true;
                self.events.announce(Event::Surrendered);
                self.finish();
            }
        }
    }

    #[inline]
    fn deal(&mut self, stake: Money) {
        let open = &mut *self.open;
        open.hands.clear();
        open.hands.push(PlayerHand { stake, ..PlayerHand::default() });
        open.dealer.clear();
        (open.active, open.stake, open.premium, open.peeked) = (0, stake, Money::ZERO, false);
        open.gain -= stake;
        self.events.announce(Event::Staked { stake });

        let player = [self.add_to_player(), self.add_to_player()];
        let dealer = self.draw_face_up();
        self.open.dealer.add(dealer);
        let rules = self.game.rules();
        if rules.hole != Hole::None {
            *self.hole = Some(self.draw());
            self.open.hole_card_down = true;
        }
        self.events.announce(Event::Dealt { player, dealer });

        let insurable = rules.insures_against(dealer.value());
        if insurable && self.game.covers(self.open, self.game.usual_premium(self.open)) {
            self.open.phase = Phase::Insurance;
        } else {
            self.offer_early_surrender();
        }
    }

    /// Only a peek needs a separate offer: without one, surrender is an ordinary first move.
    #[inline]
    fn offer_early_surrender(&mut self) {
        let early = self.game.rules().surrenders_before_peek(self.open.up());
        if early && !self.open.hand().is_two_card_21() {
            self.open.phase = Phase::EarlySurrender;
        } else {
            self.peek();
        }
    }

    #[inline]
    fn peek(&mut self) {
        if self.game.rules().peeks_under(self.open.up()) {
            let total = self.open.dealer.total;
            if self.hole.is_some_and(|card| total.plus(card.value()).points() == 21) {
                return self.finish();
            }
            self.open.peeked = true;
            self.events.announce(Event::Peeked);
        }
        self.open.phase = Phase::Play;
        self.wait_or_move_on();
    }

    fn split(&mut self) {
        let (hand, stake) = (self.open.active, self.open.stake);
        let mut halves = [(); 2].map(|()| PlayerHand { stake, ..PlayerHand::default() });
        for (half, &card) in halves.iter_mut().zip(&self.open.hand().cards) {
            half.hand.add(card);
        }
        let [first, second] = halves;
        self.open.hands[hand] = first;
        self.open.hands.insert(hand + 1, second);
        self.open.gain -= stake;
        self.events.announce(Event::Split { hand });
        self.draw_for_player();
        self.wait_or_move_on();
    }

    /// Goes on to the next hand if this one leaves the player no choice.
    #[inline]
    fn wait_or_move_on(&mut self) {
        let stuck = self.open.hand_is_frozen(self.game.rules())
            && self.game.check_move(self.open, Move::Split).is_err();
        if self.open.hand().total.points() >= 21 || stuck {
            self.next_hand();
        }
    }

    fn next_hand(&mut self) {
        if self.open.active + 1 == self.open.hands.len() {
            return self.finish();
        }
        self.open.active += 1;
        self.draw_for_player();
        self.wait_or_move_on();
    }

    #[inline]
    fn draw_for_player(&mut self) {
        let card = self.add_to_player();
        let (hand, points) = (self.open.active, self.open.hand().total.points());
        self.events.announce(Event::PlayerDrew { hand, card, points });
    }

    #[inline(always)]
    fn add_to_player(&mut self) -> Card {
        let card = self.draw_face_up();
        self.open.hands[self.open.active].hand.add(card);
        card
    }

    #[inline(always)]
    pub fn draw_face_up(&mut self) -> Card {
        let card = self.draw();
        self.open.seen.add(card);
        card
    }

    #[inline(always)]
    fn draw(&mut self) -> Card {
        if self.game.shoe(&self.open.seen, *self.hole).is_empty() {
            self.shuffle_discards();
        }
        self.source.draw(self.game.shoe(&self.open.seen, *self.hole))
    }

    #[cold]
    fn shuffle_discards(&mut self) {
        let mut on_table = Seen::NOTHING;
        self.open.cards_on_table().for_each(|card| on_table.add(card));
        (self.open.seen, self.open.ran_out) = (on_table, true);
        self.source.shuffled();
        self.events.announce(Event::DiscardsShuffled);
    }
}
