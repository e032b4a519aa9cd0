use arrayvec::ArrayVec;
use serde::Serialize;

use super::Verdict;
use crate::{Card, Hand, MAX_HANDS, Money, Payout, Rules, Seen, Value};

/// A sitting. The default is the moment before the first stake.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub(super) open: Open,
    pub(super) hole: Option<Card>,
}

/// All of a sitting but the hole card. Between rounds it still shows the last one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Open {
    pub phase: Phase,
    pub hands: ArrayVec<PlayerHand, MAX_HANDS>,
    /// The hand that is being played.
    pub active: usize,
    pub dealer: Hand,
    pub hole_card_down: bool,
    /// The dealer has looked at the hole card, and it does not make 21.
    pub peeked: bool,
    /// The round's first stake, before any double or split.
    pub stake: Money,
    /// The insurance bought in this round.
    pub premium: Money,
    /// What has come back less what has been staked, over the whole sitting.
    pub gain: Money,
    pub ledger: Ledger,
    pub seen: Seen,
    /// The shoe ran out in this round, so it is shuffled afterwards.
    pub ran_out: bool,
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Stake,
    Insurance,
    /// The offer to surrender before the dealer peeks.
    EarlySurrender,
    Play,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PlayerHand {
    #[serde(flatten)]
    pub hand: Hand,
    pub stake: Money,
    pub doubled: bool,
    pub surrendered: bool,
    /// Set, with `returned`, when the round ends.
    pub verdict: Option<Verdict>,
    pub returned: Money,
}

impl std::ops::Deref for PlayerHand {
    type Target = Hand;

    #[inline]
    fn deref(&self) -> &Hand {
        &self.hand
    }
}

/// The finished rounds, each counted by its net result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Ledger {
    pub rounds: u32,
    pub won: u32,
    pub lost: u32,
    pub gains: Money,
    pub losses: Money,
}

impl Ledger {
    #[inline]
    pub(super) fn count(&mut self, gain: Money) {
        self.rounds += 1;
        self.won += u32::from(gain > Money::ZERO);
        self.lost += u32::from(gain < Money::ZERO);
        self.gains += gain.max(Money::ZERO);
        self.losses -= gain.min(Money::ZERO);
    }

    pub fn drawn(&self) -> u32 {
        self.rounds - self.won - self.lost
    }

    #[inline]
    pub fn net(&self) -> Money {
        self.gains - self.losses
    }
}

impl Default for Open {
    fn default() -> Self {
        Self {
            phase: Phase::Stake,
            hands: ArrayVec::new(),
            active: 0,
            dealer: Hand::default(),
            hole_card_down: false,
            peeked: false,
            stake: Money::ZERO,
            premium: Money::ZERO,
            gain: Money::ZERO,
            ledger: Ledger::default(),
            seen: Seen::NOTHING,
            ran_out: false,
        }
    }
}

impl Open {
    #[inline]
    pub fn in_round(&self) -> bool {
        !matches!(self.phase, Phase::Stake | Phase::Over)
    }

    /// The hand that is being played, in a round.
    #[inline]
    pub fn hand(&self) -> &PlayerHand {
        &self.hands[self.active]
    }

    /// The dealer's open card, in a round.
    #[inline]
    pub fn up(&self) -> Value {
        self.dealer.cards[0].value()
    }

    #[inline]
    pub fn has_split(&self) -> bool {
        self.hands.len() > 1
    }

    #[inline]
    pub fn player_has_black_jack(&self, rules: &Rules) -> bool {
        rules.blackjack_pays.is_some() && matches!(&self.hands[..], [only] if only.is_two_card_21())
    }

    #[inline]
    pub fn dealer_has_black_jack(&self, rules: &Rules) -> bool {
        rules.blackjack_pays.is_some() && self.dealer.is_two_card_21()
    }

    /// Whether the player or the dealer has one.
    #[inline]
    pub fn has_black_jack(&self, rules: &Rules) -> bool {
        self.player_has_black_jack(rules) || self.dealer_has_black_jack(rules)
    }

    /// What comes back from the insurance, once the dealer has played.
    #[inline]
    pub fn insurance_return(&self) -> Money {
        let won = self.dealer.is_two_card_21();
        if won { self.premium + Payout::TWO_TO_ONE.gain_on(self.premium) } else { Money::ZERO }
    }

    /// Whether the hand being played is a split ace that gets no third card.
    #[inline]
    pub(super) fn hand_is_frozen(&self, rules: &Rules) -> bool {
        self.has_split() && !rules.may_hit_split(self.hand().cards[0].value())
    }

    pub(crate) fn cards_on_table(&self) -> impl Iterator<Item = Card> {
        self.hands.iter().flat_map(|hand| &hand.cards).chain(&self.dealer.cards).copied()
    }
}
