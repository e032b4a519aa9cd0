//! Decks that nobody has seen, to train and to measure bots on.

use std::ops::RangeInclusive;

use cardhall_core::Chance;
use strum::VariantArray;

use crate::{
    Card, Creature, Deck, Duel, Kind, MAX_CREATURE_LIFE, MAX_DAMAGE, MAX_MANA, NamedDeck, Spell,
};

const LAST_SPELL: u8 = Spell::VARIANTS.len() as u8 - 1;
/// Games with such decks are several times as long, and teach that much more.
const TOOTHLESS_ONE_IN: usize = 32;

/// What kind of deck to make.
struct Recipe {
    cards: u8,
    spells: RangeInclusive<u8>,
    /// The kinds of spell, by their places in [`Spell::VARIANTS`].
    kinds: RangeInclusive<u8>,
    most_damage: u8,
    /// A creature's damage and life each lie within `spread` of its size.
    sizes: RangeInclusive<u8>,
    spread: u8,
    /// One creature in so many is a shield, drains mana, is speedy.
    one_in: [u8; 3],
    /// In fifths of a mana: the cost of a point of damage or life, and the most that luck adds.
    point_cost: u8,
    luck: u8,
}

impl Recipe {
    const USUAL: Self = Self {
        cards: 30,
        spells: 4..=10,
        kinds: 0..=LAST_SPELL,
        most_damage: MAX_DAMAGE,
        sizes: 1..=8,
        spread: 2,
        one_in: [5, 8, 6],
        point_cost: 3,
        luck: 8,
    };

    /// Anything from a short deck of spells to a long one of overpriced giants.
    fn any(chance: &mut impl Chance) -> Self {
        let cards = if chance.below(3) == 0 { between(10..=45, chance) } else { 30 };
        let smallest = between(1..=4, chance);
        let most_spells = if chance.below(8) == 0 { cards } else { cards / 2 };
        Self {
            cards,
            spells: 0..=most_spells,
            sizes: smallest..=smallest + between(2..=7, chance),
            spread: between(1..=4, chance),
            one_in: [(); 3].map(|()| between(2..=12, chance)),
            point_cost: between(1..=4, chance),
            luck: between(4..=24, chance),
            ..Self::USUAL
        }
    }

    /// So little damage that the game goes on after the piles have run out.
    fn toothless(chance: &mut impl Chance) -> Self {
        let (cards, first) = (between(10..=45, chance), between(0..=LAST_SPELL, chance));
        Self {
            cards,
            spells: if chance.below(3) == 0 { cards..=cards } else { 0..=cards },
            kinds: if chance.below(2) == 0 { first..=first } else { Self::USUAL.kinds },
            most_damage: between(0..=2, chance),
            ..Self::any(chance)
        }
    }

    fn deck(&self, chance: &mut impl Chance) -> NamedDeck {
        let creatures = usize::from(self.cards - between(self.spells.clone(), chance));
        let mut cards = Vec::with_capacity(self.cards.into());
        while cards.len() < creatures {
            let card = self.creature(format!("Beast {}", cards.len() + 1), chance);
            let copies = usize::from(between(1..=3, chance));
            cards.resize((cards.len() + copies).min(creatures), card);
        }
        cards.resize_with(self.cards.into(), || {
            Spell::VARIANTS[usize::from(between(self.kinds.clone(), chance))].into()
        });
        NamedDeck { name: "random".parse().expect("a valid name"), deck: Deck { cards } }
    }

    fn creature(&self, name: String, chance: &mut impl Chance) -> Card {
        let size = between(self.sizes.clone(), chance);
        let mut value =
            || (size + between(0..=2 * self.spread, chance)).saturating_sub(self.spread);
        let (damage, life) = (value().min(self.most_damage), value().clamp(1, MAX_CREATURE_LIFE));
        let marks = self.one_in.map(|one_in| chance.below(one_in.into()) == 0);
        let [shield, mana_drain, speedy] = marks;
        let fifths = self.point_cost * (damage + life) + between(0..=self.luck, chance);
        let cost = (fifths / 5 + marks.map(u8::from).iter().sum::<u8>())
            .saturating_sub(1)
            .clamp(1, MAX_MANA);
        Card {
            name,
            cost,
            kind: Kind::Creature(Creature { damage, life, shield, mana_drain, speedy }),
        }
    }
}

impl Deck {
    /// 30 cards: 4 to 10 spells, and creatures in one to three copies whose costs follow their
    /// values much as in the shipped decks.
    pub fn random(chance: &mut impl Chance) -> Self {
        Recipe::USUAL.deck(chance).deck
    }
}

impl Duel {
    /// A duel in which both players have the same [`Deck::random`].
    pub fn random(chance: &mut impl Chance) -> Self {
        let deck = Recipe::USUAL.deck(chance);
        Self::new([deck.clone(), deck]).expect("decks of a few cards")
    }

    /// A duel of one deck or two, which are often of an odd size, mix or price.
    pub fn varied(chance: &mut impl Chance) -> Self {
        let first = any_deck(chance);
        let second = if chance.below(4) == 0 { any_deck(chance) } else { first.clone() };
        Self::new([first, second]).expect("decks of a few cards")
    }
}

fn any_deck(chance: &mut impl Chance) -> NamedDeck {
    let recipe = match chance.below(TOOTHLESS_ONE_IN) {
        0 => Recipe::toothless(chance),
        lot if lot % 2 == 1 => Recipe::USUAL,
        _ => Recipe::any(chance),
    };
    recipe.deck(chance)
}

fn between(range: RangeInclusive<u8>, chance: &mut impl Chance) -> u8 {
    range.start() + chance.below(range.len()) as u8
}
