use serde::Serialize;
use strum::{Display, EnumString, VariantArray, VariantNames};

/// No creature is printed with, or healed to, more life.
pub const MAX_CREATURE_LIFE: u8 = 9;
pub const MAX_DAMAGE: u8 = 9;

/// A card's place in [`Duel::cards`](crate::Duel::cards). Equal cards share it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct CardId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Card {
    pub name: String,
    pub cost: u8,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Creature(Creature),
    Spell(Spell),
}

/// A creature as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Creature {
    pub damage: u8,
    pub life: u8,
    /// While a side has a shield, only its shields can be attacked.
    pub shield: bool,
    /// A hit on the player empties that player's mana.
    pub mana_drain: bool,
    /// Arrives awake.
    pub speedy: bool,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
pub enum Spell {
    /// Each own creature gains 1 life.
    Healer,
    /// Three draws.
    Relief,
    /// The top of the own graveyard returns to the field.
    Rebirth,
    /// Takes 2 life from the opponent for the caster.
    Dracula,
    /// An enemy creature changes sides.
    Traitor,
}

impl From<Spell> for Card {
    fn from(spell: Spell) -> Self {
        let cost = match spell {
            Spell::Dracula => 2,
            Spell::Relief => 3,
            Spell::Healer | Spell::Rebirth => 5,
            Spell::Traitor => 9,
        };
        Self { name: spell.to_string(), cost, kind: Kind::Spell(spell) }
    }
}

impl Card {
    #[inline]
    pub fn creature(&self) -> Option<Creature> {
        match self.kind {
            Kind::Creature(creature) => Some(creature),
            Kind::Spell(_) => None,
        }
    }
}
