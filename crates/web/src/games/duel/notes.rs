//! What the prompt says about a card that is picked from the hand.

use cardhall_duel::{Card, Duel, Kind, MAX_CREATURE_LIFE, Own, Side, Spell};
use cardhall_locale::{Language, say};

/// The viewer's side of the table.
pub struct Holder<'a> {
    pub game: &'a Duel,
    pub language: Language,
    pub side: &'a Side,
    pub own: &'a Own,
}

impl Holder<'_> {
    /// Why a card that has no legal move but a sacrifice cannot be played.
    pub fn obstacle(&self, card: &Card) -> String {
        let (language, side) = (self.language, self.side);
        if card.cost > side.mana {
            say!(language, not_enough_mana, cost = card.cost, mana = side.mana)
        } else if side.field.free().is_empty() {
            say!(language, no_free_slot)
        } else {
            say!(language, no_victim)
        }
    }

    /// A warning, if casting a spell would do nothing.
    pub fn waste(&self, card: &Card) -> Option<String> {
        let (language, field) = (self.language, &self.side.field);
        match card.kind {
            Kind::Spell(Spell::Rebirth) if self.own.graveyard.is_empty() => {
                Some(say!(language, wasted_graveyard_empty))
            }
            Kind::Spell(Spell::Rebirth) if field.free().is_empty() => {
                Some(say!(language, wasted_field_full))
            }
            Kind::Spell(Spell::Healer) if field.fighters().all(|f| f.life == MAX_CREATURE_LIFE) => {
                Some(say!(language, wasted_nobody_to_heal))
            }
            _ => None,
        }
    }

    /// What to pick next for a card that can be played, or what it will do.
    pub fn outlook(&self, card: &Card) -> Option<String> {
        let (language, side) = (self.language, self.side);
        self.waste(card).or_else(|| match card.kind {
            Kind::Creature(_) => Some(say!(language, choose_slot)),
            Kind::Spell(Spell::Traitor) => Some(say!(language, choose_victim)),
            Kind::Spell(Spell::Rebirth) => {
                let top = self.game.card(*self.own.graveyard.last()?);
                Some(say!(language, rebirth_returns, card = top.name.as_str()))
            }
            Kind::Spell(Spell::Relief) => {
                let draws = side.failed_relief_draws();
                (draws > 0).then(|| say!(language, relief_costs_life, draws))
            }
            Kind::Spell(Spell::Healer | Spell::Dracula) => None,
        })
    }
}
