//! The duel in words.

use cardhall_core::View;
use cardhall_duel::{Card, Creature, Duel, Event, Field, Kind, Move, PLAYER, Refusal, Slot, Spell};

use crate::{Language, Narrator, Wording, say};

/// A word for each of a creature's abilities.
pub fn abilities(language: Language, creature: Creature) -> Vec<String> {
    let words = [
        creature.shield.then(|| say!(language, ability_shield)),
        creature.mana_drain.then(|| say!(language, ability_drain)),
        creature.speedy.then(|| say!(language, ability_speedy)),
    ];
    words.into_iter().flatten().collect()
}

pub fn spell_effect(language: Language, spell: Spell) -> String {
    say!(language, spell_effect, spell = spell.to_string())
}

/// The creature on a slot by its name, and by its slot too if another there has that name.
fn fighter(game: &Duel, language: Language, field: &Field, slot: Slot) -> String {
    let name = field.get(slot).map_or("", |fighter| &game.card(fighter.card).name);
    match field.fighters().filter(|other| game.card(other.card).name == name).count() {
        1 => name.into(),
        _ => say!(language, fighter_on_slot, name, slot),
    }
}

impl Wording for Duel {
    fn title(language: Language) -> String {
        say!(language, duel_title)
    }

    fn pitch(language: Language) -> String {
        say!(language, duel_pitch)
    }

    fn rules_name(&self, language: Language) -> String {
        let [first, second] = self.decks().each_ref().map(|deck| deck.name.as_str());
        say!(language, deck_against_deck, first, second)
    }

    fn explain(&self, language: Language) -> Vec<String> {
        let spell = |spell: Spell| {
            let Card { name, cost, .. } = spell.into();
            say!(language, duel_rules_spell, name, cost, effect = spell_effect(language, spell))
        };
        let spells = [Spell::Dracula, Spell::Relief, Spell::Healer, Spell::Rebirth, Spell::Traitor];
        vec![
            say!(language, duel_rules_turn),
            say!(language, duel_rules_creatures),
            say!(language, duel_rules_abilities),
            spells.map(spell).join("\n"),
            say!(language, duel_rules_sacrifice),
        ]
    }

    fn narrate(narrator: Narrator<'_, Self>, event: &Event) -> Option<String> {
        let (language, game) = (narrator.language, narrator.game);
        let (name, title) = (|seat| narrator.name(seat), |card| game.card(card).name.as_str());
        Some(match *event {
            Event::Received { seat, card } => {
                say!(language, duel_draws, name = name(seat), card = title(card))
            }
            Event::DrawFailed { seat, hand_full: true } => {
                say!(language, hand_is_full, name = name(seat))
            }
            Event::DrawFailed { seat, hand_full: false } => {
                say!(language, pile_is_empty, name = name(seat))
            }
            Event::Set { seat, card, slot } => {
                say!(language, duel_sets, name = name(seat), card = title(card), slot)
            }
            Event::HitPlayer { seat, card, damage, mana_drained, .. } => {
                say!(
                    language,
                    hits_player,
                    card = title(card),
                    name = name(seat.opponent()),
                    damage,
                    drained = mana_drained
                )
            }
            Event::HitCreature { seat, card, damage, victim, life_left, .. } => {
                let (name, card, victim) = (name(seat.opponent()), title(card), title(victim));
                say!(language, hits_creature, card, name, victim, damage, left = life_left)
            }
            Event::Cast { seat, card } => {
                let Kind::Spell(spell) = game.card(card).kind else { return None };
                say!(language, duel_casts, name = name(seat), spell = spell.to_string())
            }
            Event::Reborn { card, slot, .. } => say!(language, reborn, card = title(card), slot),
            Event::RebirthFailed { .. } => say!(language, rebirth_failed),
            Event::Stole { card, slot, .. } => say!(language, stolen, card = title(card), slot),
            Event::Sacrificed { seat } => say!(language, duel_sacrifices, name = name(seat)),
            Event::Finished { seat } => say!(language, duel_finishes, name = name(seat)),
            Event::TurnBegan { .. } | Event::Drew { .. } => return None,
        })
    }

    fn describe(
        View { game, seat, open, own }: View<'_, Self>,
        language: Language,
        mv: Move,
    ) -> String {
        let held = |card| own.card(card).map_or("", |card| game.card(card).name.as_str());
        let mine = |slot| fighter(game, language, &open.side(seat).field, slot);
        let theirs = |slot| fighter(game, language, &open.side(seat.opponent()).field, slot);
        match mv {
            Move::Set { card, .. } => say!(language, move_set, card = held(card)),
            Move::Attack { target: PLAYER, with } => {
                say!(language, move_attack_player, card = mine(with))
            }
            Move::Attack { target, with } => {
                say!(language, move_attack, target = theirs(target), card = mine(with))
            }
            Move::Cast { card } => say!(language, move_cast, card = held(card)),
            Move::Steal { target, .. } => say!(language, move_steal, target = theirs(target)),
            Move::Sacrifice { card } => say!(language, move_sacrifice, card = held(card)),
            Move::Finish => say!(language, move_finish),
        }
    }

    fn round(view: View<'_, Self>) -> Option<usize> {
        Some(view.open.round as usize + 1)
    }

    fn refuse(&self, language: Language, refusal: Refusal) -> String {
        match refusal {
            Refusal::NoSuchCard { card } => say!(language, no_such_card, card),
            Refusal::NotACreature => say!(language, not_a_creature),
            Refusal::NotASpell => say!(language, not_a_spell),
            Refusal::NotTraitor => say!(language, not_traitor),
            Refusal::TraitorNeedsTarget => say!(language, traitor_needs_target),
            Refusal::SlotNotFree { slot } => say!(language, slot_not_free, slot),
            Refusal::NoAttacker { slot } => say!(language, no_attacker, slot),
            Refusal::AttackerAsleep => say!(language, attacker_asleep),
            Refusal::AttackerSpent => say!(language, attacker_spent),
            Refusal::NoTarget { slot } => say!(language, no_target, slot),
            Refusal::TargetAsleep => say!(language, target_asleep),
            Refusal::ShieldsFirst => say!(language, shields_first),
            Refusal::NotEnoughMana { cost, mana } => say!(language, not_enough_mana, cost, mana),
        }
    }
}
