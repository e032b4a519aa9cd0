use serde::Serialize;
use strum::VariantArray;

/// A suit. Records and `suit as u8` give these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Suit {
    Diamonds = 1,
    Hearts = 2,
    Spades = 3,
    Clubs = 4,
}

/// A rank. Records and `rank as u8` give 1 for the ace up to 13 for the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

/// What a card counts: 1 for an ace, up to 10. The rules see nothing else of a card.
pub type Value = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Numbers")]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

#[derive(Serialize)]
struct Numbers {
    rank: u8,
    suit: u8,
}

impl From<Card> for Numbers {
    fn from(card: Card) -> Self {
        Self { rank: card.rank as u8, suit: card.suit as u8 }
    }
}

impl Card {
    /// The 52 cards, rank by rank.
    pub fn deck() -> impl Iterator<Item = Self> + Clone {
        let suits = |&rank| Suit::VARIANTS.iter().map(move |&suit| Self { rank, suit });
        Rank::VARIANTS.iter().flat_map(suits)
    }

    #[inline]
    pub fn value(self) -> Value {
        (self.rank as u8).min(10)
    }

    /// The card's place in [`Self::deck`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        (self.rank as usize - 1) * 4 + (self.suit as usize - 1)
    }
}
