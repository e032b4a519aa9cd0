//! The one type that holds every table's rules.

mod presets;
mod settings;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::{Composition, Money, Payout, Total, Value};
pub(crate) use presets::PRESETS;
pub(crate) use settings::MOST_LISTED_STAKES;

/// The most hands that splitting may be allowed to make.
pub const MAX_HANDS: usize = 8;

/// A table's rules. [`Blackjack::new`](crate::Blackjack::new) checks them.
// `Option::deserialize` makes a lost key an error instead of another rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rules {
    pub shoe: Composition,
    /// The part of the shoe after which it is shuffled, between rounds. 0 shuffles every round.
    pub penetration: f64,
    pub soft17: Soft17,
    pub hole: Hole,
    pub double: Doubling,
    /// Doubling after a split.
    pub das: bool,
    /// 1 means no splitting.
    pub max_hands: u8,
    pub resplit_aces: bool,
    pub hit_split_aces: bool,
    pub surrender: Surrender,
    /// `None` makes 21 in two cards an ordinary 21, for both sides.
    #[serde(deserialize_with = "Option::deserialize")]
    pub blackjack_pays: Option<Payout>,
    /// Three sevens in an unsplit hand win 3:2 at once.
    pub triple_seven: bool,
    pub insurance: Insurance,
    pub stakes: Stakes,
    /// In euros. `None` is unlimited.
    #[serde(deserialize_with = "Option::deserialize")]
    pub budget: Option<i64>,
    /// A fixed length for the sitting. With `None` the player leaves at will.
    #[serde(deserialize_with = "Option::deserialize")]
    pub rounds: Option<u32>,
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variants:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(Display, EnumString, VariantNames)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum $name { $($variants)* }
    };
}

choice! {
    /// What the dealer does on a soft 17.
    Soft17 { Stand, Hit }
}

choice! {
    /// When the dealer takes the second card, and when looks at it.
    Hole {
        /// Dealt face down. Under an ace or a ten the dealer looks, and a 21 ends the round.
        Peek,
        /// Dealt face down, and turned up after the player has finished.
        Hidden,
        /// Drawn after the player has finished.
        None,
    }
}

choice! {
    /// The first two cards that may be doubled. The ranges are hard totals.
    Doubling {
        Any,
        #[serde(rename = "9-11")]
        #[strum(serialize = "9-11")]
        NineToEleven,
        #[serde(rename = "10-11")]
        #[strum(serialize = "10-11")]
        TenOrEleven,
        None,
    }
}

choice! {
    /// Giving up the first two cards for half the stake.
    Surrender {
        None,
        /// A dealer's two-card 21 still takes the whole stake.
        Late,
        /// Half the stake is safe whatever the dealer holds.
        Early,
    }
}

choice! {
    /// The side bet, paid 2:1, that a dealer's ace becomes 21 in two cards.
    Insurance {
        None,
        /// For half the stake.
        Half,
        /// For any whole amount from 1 euro to the highest stake.
        Free,
    }
}

/// The stakes that a table takes, in whole euros.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a list of stakes, or their min and max")]
pub enum Stakes {
    /// In rising order.
    Listed(Vec<i64>),
    Range {
        min: i64,
        max: i64,
    },
}

impl Stakes {
    #[inline]
    pub fn lowest(&self) -> Money {
        Money::euros(match self {
            Self::Listed(stakes) => stakes[0],
            Self::Range { min, .. } => *min,
        })
    }

    pub fn highest(&self) -> Money {
        Money::euros(match self {
            Self::Listed(stakes) => stakes[stakes.len() - 1],
            Self::Range { max, .. } => *max,
        })
    }

    #[inline]
    pub fn contains(&self, stake: Money) -> bool {
        stake.whole_euros().is_some_and(|euros| match self {
            Self::Listed(stakes) => stakes.contains(&euros),
            Self::Range { min, max } => (*min..=*max).contains(&euros),
        })
    }

    /// The few amounts that stand for all stakes in lists of moves, lowest first.
    pub fn standard(&self) -> Vec<Money> {
        match self {
            Self::Listed(stakes) => stakes.iter().copied().map(Money::euros).collect(),
            Self::Range { min, max } => {
                let usual = presets::USUAL_STAKES.into_iter().filter(|s| min < s && s <= max);
                std::iter::once(*min).chain(usual).map(Money::euros).collect()
            }
        }
    }
}

impl Rules {
    #[inline]
    pub fn dealer_hits(&self, total: Total) -> bool {
        let soft_17 = (total.points() == 17) & total.is_soft();
        (total.points() < 17) | (soft_17 & (self.soft17 == Soft17::Hit))
    }

    /// Whether the dealer looks at the hole card under this open card.
    #[inline]
    pub fn peeks_under(&self, up: Value) -> bool {
        self.hole == Hole::Peek && matches!(up, 1 | 10)
    }

    #[inline]
    pub fn insures_against(&self, up: Value) -> bool {
        self.insurance != Insurance::None && up == 1
    }

    #[inline]
    pub fn surrenders_before_peek(&self, up: Value) -> bool {
        self.surrender == Surrender::Early && self.peeks_under(up)
    }

    /// Whether two cards of this total may be doubled, in a hand that may draw at all.
    #[inline]
    pub fn may_double(&self, total: Total, after_split: bool) -> bool {
        let total_qualifies = match self.double {
            Doubling::Any => true,
            Doubling::NineToEleven => (9..=11).contains(&total.points()),
            Doubling::TenOrEleven => (10..=11).contains(&total.points()),
            Doubling::None => false,
        };
        total_qualifies && (self.das || !after_split)
    }

    /// Whether a pair may be split by a player who has this many hands.
    #[inline]
    pub fn may_split(&self, pair: Value, hands: usize) -> bool {
        hands < self.max_hands.into() && (pair != 1 || hands == 1 || self.resplit_aces)
    }

    /// Whether a hand made by splitting this pair may draw beyond its second card.
    #[inline]
    pub fn may_hit_split(&self, pair: Value) -> bool {
        pair != 1 || self.hit_split_aces
    }

    /// The shoe is shuffled after a round that brings the cards dealt to this number.
    pub fn cut_card(&self) -> usize {
        (self.penetration * self.shoe.cards() as f64).round() as usize
    }

    /// Whether `shoe` finishes a round however it is dealt and played.
    pub fn finishes_a_round(&self, shoe: Composition) -> bool {
        (1..=10).all(|pair| {
            let splits =
                (1..usize::from(shoe[pair])).take_while(|&hands| self.may_split(pair, hands));
            let hands = 1 + splits.count();
            // A split ace that gets one card stops 19 points short of what other hands can hold.
            let spared = if self.may_hit_split(pair) { 0 } else { 19 * hands };
            shoe.finishes(hands, spared)
        })
    }
}
