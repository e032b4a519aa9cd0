//! The end of a round: the dealer's play, the payouts and the shuffle.

use std::cmp::Ordering;

use cardhall_core::Events;

use super::{Event, Open, Phase, PlayerHand, Round, Verdict};
use crate::{CardSource, Money, Payout, Rules, Seen, Surrender};

impl<S: CardSource, E: Events<Event>> Round<'_, S, E> {
    pub(super) fn finish(&mut self) {
        self.play_dealer();
        self.pay_out();
        let (rules, open) = (self.game.rules(), &mut *self.open);
        if open.ran_out || open.seen.count() >= self.game.cut_card {
            (open.seen, open.ran_out) = (Seen::NOTHING, false);
            self.source.shuffled();
            self.events.announce(Event::Shuffled);
        }
        let broke = !self.game.covers(open, rules.stakes.lowest());
        if broke {
            self.events.announce(Event::Broke);
        }
        let over = broke || rules.rounds == Some(open.ledger.rounds);
        open.phase = if over { Phase::Over } else { Phase::Stake };
    }

    #[inline]
    fn play_dealer(&mut self) {
        let (rules, open) = (self.game.rules(), &mut *self.open);
        if let Some(card) = self.hole.take() {
            open.hole_card_down = false;
            open.seen.add(card);
            open.dealer.add(card);
            self.events.announce(Event::HoleCardShown { card, points: open.dealer.total.points() });
        }
        match dealers_duty(rules, open) {
            Duty::PlayOut => {
                while rules.dealer_hits(self.open.dealer.total) {
                    self.draw_for_dealer();
                }
            }
            Duty::SecondCard if open.dealer.cards.len() == 1 => self.draw_for_dealer(),
            _ => {}
        }
    }

    #[inline(always)]
    fn draw_for_dealer(&mut self) {
        let card = self.draw_face_up();
        self.open.dealer.add(card);
        self.events.announce(Event::DealerDrew { card, points: self.open.dealer.total.points() });
    }

    #[inline]
    fn pay_out(&mut self) {
        let open = &mut *self.open;
        let mut gain = Money::ZERO;
        let (hands, black_jack) = (open.hands.len(), open.has_black_jack(self.game.rules()));
        for hand in 0..hands {
            let (verdict, returned) = judge(self.game.rules(), open, &open.hands[hand]);
            (open.hands[hand].verdict, open.hands[hand].returned) = (Some(verdict), returned);
            open.gain += returned;
            gain += returned - open.hands[hand].stake;
            self.events.announce(Event::Settled { hand, hands, verdict, returned, black_jack });
        }
        let premium = open.premium;
        if premium > Money::ZERO {
            let returned = open.insurance_return();
            open.gain += returned;
            gain += returned - premium;
            self.events.announce(Event::InsuranceSettled { premium, returned });
        }
        open.ledger.count(gain);
        self.events.announce(Event::RoundEnded { gain });
    }
}

/// The dealer draws only the cards that can still decide a bet.
#[derive(Clone, Copy)]
pub(crate) enum Duty {
    Nothing,
    SecondCard,
    PlayOut,
}

#[inline]
pub(crate) fn dealers_duty(rules: &Rules, open: &Open) -> Duty {
    let black_jack = open.player_has_black_jack(rules);
    let decided = |hand: &PlayerHand| {
        hand.total.is_bust() || hand.surrendered || is_triple_seven(rules, open, hand)
    };
    if !black_jack && !open.hands.iter().all(decided) {
        return Duty::PlayOut;
    }
    let late_surrender = open.hands[0].surrendered && rules.surrender == Surrender::Late;
    let half_at_risk = late_surrender && matches!(open.up(), 1 | 10);
    let side_bet = open.premium > Money::ZERO;
    if black_jack || side_bet || half_at_risk { Duty::SecondCard } else { Duty::Nothing }
}

#[inline]
fn is_triple_seven(rules: &Rules, open: &Open, hand: &PlayerHand) -> bool {
    rules.triple_seven && !open.has_split() && hand.is_three_sevens()
}

/// How a hand ends, and what comes back to the player.
#[inline]
pub(crate) fn judge(rules: &Rules, open: &Open, hand: &PlayerHand) -> (Verdict, Money) {
    let (stake, dealer) = (hand.stake, open.dealer.total);
    let won = |payout: Payout| stake + payout.gain_on(stake);
    if hand.surrendered {
        let too_late = rules.surrender == Surrender::Late && open.dealer.is_two_card_21();
        return if too_late {
            (Verdict::DealerHigher, Money::ZERO)
        } else {
            (Verdict::Surrendered, stake.half())
        };
    }
    if hand.total.is_bust() {
        return (Verdict::Bust, Money::ZERO);
    }
    if is_triple_seven(rules, open, hand) {
        return (Verdict::TripleSeven, won(Payout::THREE_TO_TWO));
    }
    if dealer.is_bust() {
        return (Verdict::DealerBust, won(Payout::EVEN));
    }
    let black_jack = open.player_has_black_jack(rules);
    let payout = rules.blackjack_pays.filter(|_| black_jack).unwrap_or(Payout::EVEN);
    match (hand.total.points(), black_jack)
        .cmp(&(dealer.points(), open.dealer_has_black_jack(rules)))
    {
        Ordering::Greater => (Verdict::DealerLower, won(payout)),
        Ordering::Equal => (Verdict::Push, stake),
        Ordering::Less => (Verdict::DealerHigher, Money::ZERO),
    }
}
