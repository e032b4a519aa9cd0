use arrayvec::ArrayVec;
use serde::Serialize;

use crate::{Card, Value};

/// Twenty points in aces and one more card; nobody draws to 21.
const MOST_CARDS: usize = 21;

/// The points of some cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Total {
    /// With every ace as 1.
    pub hard: u8,
    pub has_ace: bool,
}

impl Total {
    pub fn of(values: impl IntoIterator<Item = Value>) -> Self {
        values.into_iter().fold(Self::default(), Self::plus)
    }

    #[inline]
    pub fn plus(self, value: Value) -> Self {
        Self { hard: self.hard + value, has_ace: self.has_ace | (value == 1) }
    }

    /// Whether an ace counts 11.
    #[inline]
    pub fn is_soft(self) -> bool {
        self.has_ace & (self.hard <= 11)
    }

    #[inline]
    pub fn points(self) -> u8 {
        self.hard + 10 * u8::from(self.is_soft())
    }

    #[inline]
    pub fn is_bust(self) -> bool {
        self.hard > 21
    }
}

/// Cards that lie face up in front of the player or the dealer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Hand {
    pub cards: ArrayVec<Card, MOST_CARDS>,
    pub total: Total,
}

impl Hand {
    #[inline]
    pub(crate) fn add(&mut self, card: Card) {
        self.cards.push(card);
        self.total = self.total.plus(card.value());
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.cards.clear();
        self.total = Total::default();
    }

    #[inline]
    pub fn is_two_card_21(&self) -> bool {
        (self.cards.len() == 2) & (self.total.points() == 21)
    }

    /// The value of both cards, if the hand is two of one value.
    #[inline]
    pub fn pair(&self) -> Option<Value> {
        match self.cards[..] {
            [first, second] if first.value() == second.value() => Some(first.value()),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn is_three_sevens(&self) -> bool {
        self.cards.len() == 3 && self.cards.iter().all(|card| card.value() == 7)
    }
}
