use serde::Serialize;

use crate::{Card, Money};

/// Something that happened. Hands are counted from 0, and `points` is the total with the new card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Staked {
        stake: Money,
    },
    Dealt {
        player: [Card; 2],
        dealer: Card,
    },
    Insured {
        premium: Money,
    },
    Declined,
    /// The dealer looked at the hole card, and it does not make 21.
    Peeked,
    PlayerDrew {
        hand: usize,
        card: Card,
        points: u8,
    },
    Stood {
        hand: usize,
    },
    Doubled {
        hand: usize,
        stake: Money,
    },
    Split {
        hand: usize,
    },
    Surrendered,
    HoleCardShown {
        card: Card,
        points: u8,
    },
    DealerDrew {
        card: Card,
        points: u8,
    },
    Settled {
        hand: usize,
        /// How many hands the player has.
        hands: usize,
        verdict: Verdict,
        returned: Money,
        /// The player or the dealer has a Black Jack.
        #[serde(skip)]
        black_jack: bool,
    },
    InsuranceSettled {
        premium: Money,
        returned: Money,
    },
    RoundEnded {
        gain: Money,
    },
    Shuffled,
    /// The shoe ran out in mid-round.
    DiscardsShuffled,
    Left,
    /// The budget no longer covers the lowest stake.
    Broke,
}

/// How a hand ended. A Black Jack is simply the higher hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Bust,
    DealerBust,
    DealerHigher,
    DealerLower,
    Push,
    TripleSeven,
    Surrendered,
}
