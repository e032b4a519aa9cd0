//! Decks that nobody has seen, to train and to measure bots on.

use cardhall_core::Chance;

use crate::{Card, Creature, Deck, Duel, Kind, MAX_CREATURE_LIFE, NamedDeck, Spell};

const CARDS: usize = 30;
const SPELLS: [Spell; 5] =
    [Spell::Healer, Spell::Relief, Spell::Rebirth, Spell::Dracula, Spell::Traitor];

impl Deck {
    /// 30 cards: 4 to 10 spells, and creatures in one to three copies whose costs follow their
    /// values much as in the shipped decks.
    pub fn random(chance: &mut impl Chance) -> Self {
        let creatures = CARDS - usize::from(between(4, 10, chance));
        let mut cards = Vec::with_capacity(CARDS);
        while cards.len() < creatures {
            let card = creature(format!("Beast {}", cards.len() + 1), chance);
            let copies = usize::from(between(1, 3, chance));
            cards.resize((cards.len() + copies).min(creatures), card);
        }
        cards.resize_with(CARDS, || SPELLS[chance.below(SPELLS.len())].into());
        Self { cards }
    }
}

impl Duel {
    /// A duel in which both players have the same [`Deck::random`].
    pub fn random(chance: &mut impl Chance) -> Self {
        let name = "random".parse().expect("a valid name");
        let deck = NamedDeck { name, deck: Deck::random(chance) };
        Self::new([deck.clone(), deck]).expect("a deck of a few cards")
    }
}

fn creature(name: String, chance: &mut impl Chance) -> Card {
    let size = between(1, 8, chance);
    let creature = Creature {
        damage: (size + between(0, 4, chance)).saturating_sub(2).min(9),
        life: (size + between(0, 4, chance)).saturating_sub(2).clamp(1, MAX_CREATURE_LIFE),
        shield: chance.below(5) == 0,
        mana_drain: chance.below(8) == 0,
        speedy: chance.below(6) == 0,
    };
    // In fifths of a mana: three for a point of damage or life, five for a mark, and some luck.
    let marks =
        u8::from(creature.shield) + u8::from(creature.mana_drain) + u8::from(creature.speedy);
    let fifths = 3 * (creature.damage + creature.life) + 5 * marks + between(0, 8, chance);
    let cost = (fifths / 5).saturating_sub(1).clamp(1, 15);
    Card { name, cost, kind: Kind::Creature(creature) }
}

fn between(low: u8, high: u8, chance: &mut impl Chance) -> u8 {
    low + chance.below(usize::from(high - low) + 1) as u8
}
