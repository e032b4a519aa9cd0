use cardhall_core::Name;
use serde::{Deserialize, Serialize};

use crate::Card;
use crate::deck_file::{DeckError, DeckFile};

const SHIPPED: [(&str, &str); 3] = [
    ("wildwood", include_str!("../decks/wildwood.json")),
    ("swarm", include_str!("../decks/swarm.json")),
    ("crypt", include_str!("../decks/crypt.json")),
];

/// A valid deck: its creatures in file order, and then its spells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "DeckFile", into = "DeckFile")]
pub struct Deck {
    pub(crate) cards: Vec<Card>,
}

impl Deck {
    pub const FEWEST_CARDS: usize = 10;
    /// The classic console's shuffle is defined up to here.
    pub const MOST_CARDS: usize = 65_535;

    /// Reads a deck file.
    pub fn from_json(text: &str) -> Result<Self, DeckError> {
        cardhall_core::json::read::<DeckFile>(text).map_err(DeckError::Unreadable)?.try_into()
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedDeck {
    pub name: Name,
    pub deck: Deck,
}

impl NamedDeck {
    /// The names of the decks that come with the game, the default first.
    pub const SHIPPED: [&str; 3] = [SHIPPED[0].0, SHIPPED[1].0, SHIPPED[2].0];

    pub fn shipped(name: &str) -> Option<Self> {
        let (name, text) =
            SHIPPED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
        Some(Self { name: name.parse().ok()?, deck: Deck::from_json(text).ok()? })
    }
}
