//! What a deck still holds, as far as both players can tell.

use cardhall_core::{Seat, View};

use crate::table::unplayed;
use crate::{Duel, Kind};

pub(super) const TRAITS: usize = 11;

/// How far a deck lies from a usual one: in its share of each spell, and in the cost, damage,
/// life, shields, mana drain and speedy damage of its creatures.
pub(super) type Makeup = [f32; TRAITS];

/// For each trait, about its mean for a card of a random deck, and how much decks differ in it.
const USUAL: [(f32, f32); TRAITS] = {
    let spell = (0.05, 0.1);
    [
        spell,
        spell,
        spell,
        spell,
        spell,
        (4.0, 2.5),
        (3.5, 2.0),
        (3.5, 2.0),
        (0.7, 1.2),
        (0.1, 0.2),
        (0.6, 1.0),
    ]
};
/// Odder decks count as the oddest that the network has learned from.
const FARTHEST: f32 = 2.0;

pub(super) fn makeup(view: View<'_, Duel>, seat: Seat) -> Makeup {
    let cards = unplayed(view, seat, []);
    let mut totals = [0; TRAITS];
    for card in cards.iter().map(|&card| view.game.card(card)) {
        match card.kind {
            Kind::Spell(spell) => totals[spell as usize] += 1,
            Kind::Creature(printed) => {
                let shield = printed.life * u8::from(printed.shield);
                let speedy = printed.damage * u8::from(printed.speedy);
                let traits = [
                    card.cost,
                    printed.damage,
                    printed.life,
                    shield,
                    printed.mana_drain.into(),
                    speedy,
                ];
                totals[5..].iter_mut().zip(traits).for_each(|(total, n)| *total += u32::from(n));
            }
        }
    }
    std::array::from_fn(|index| {
        let (mean, (usual, spread)) =
            (totals[index] as f32 / cards.len().max(1) as f32, USUAL[index]);
        ((mean - usual) / spread).clamp(-FARTHEST, FARTHEST)
    })
}
