//! The duel's cards.

use cardhall_duel::{Card, Fighter, Kind};
use cardhall_locale::duel::{abilities, spell_effect};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use crate::assets::FOLDER;
use crate::pages::parts::art;

/// The creatures of the decks that come with the game, by the colour of their sky.
const PORTRAITS: [(&str, &[&str]); 3] = [
    (
        "wood",
        &[
            "wren", "fox", "hedgehog", "lynx", "badger", "owl", "falcon", "boar", "oak", "stag",
            "bear",
        ],
    ),
    ("hive", &["gnat", "ant", "wasp", "mosquito", "beetle", "locust", "hornet", "mantis", "queen"]),
    ("tomb", &["bat", "skeleton", "ghoul", "gargoyle", "wraith", "golem", "lich", "wyrm"]),
];

/// A card's sky and picture. A creature without one of its own borrows a monster's.
fn portrait(card: &Card) -> (&'static str, String) {
    let name = card.name.to_lowercase();
    if card.creature().is_none() {
        return ("spell", name);
    }
    if let Some((sky, _)) = PORTRAITS.iter().find(|(_, names)| names.contains(&name.as_str())) {
        return (sky, name);
    }
    let hash = name.bytes().fold(0, |hash: usize, byte| (hash * 31 + usize::from(byte)) % 1009);
    let monsters = PORTRAITS[2].1;
    (PORTRAITS[hash % PORTRAITS.len()].0, monsters[hash % monsters.len()].into())
}

/// A card in a hand or, with its `fighter`, on a field. [`describe`] says the same in words.
pub fn face(card: &Card, fighter: Option<Fighter>) -> Markup {
    let (sky, picture) = portrait(card);
    let (asleep, spent) = fighter.map_or((false, false), |fighter| (fighter.asleep, fighter.spent));
    let shield = card.creature().is_some_and(|creature| creature.shield);
    html! {
        span.unit.(sky).asleep[asleep].spent[spent].shield[shield] aria-hidden="true" {
            svg.portrait { use href={ (*FOLDER) "/creatures.svg#" (picture) } {} }
            span.title { (card.name) }
            @if fighter.is_none() { b.cost { (card.cost) } }
            @if let Kind::Creature(creature) = card.kind {
                @let life = fighter.map_or(creature.life, |fighter| fighter.life);
                b.damage { (creature.damage) }
                b.life.wounded[life < creature.life] { (life) }
                span.marks {
                    @if shield { (art("shield")) }
                    @if creature.mana_drain { (art("drain")) }
                    @if creature.speedy { (art("speedy")) }
                }
                @if asleep {
                    span.state { (art("asleep")) }
                } @else if spent { span.state { (art("spent")) } }
            }
        }
    }
}

pub fn describe(language: Language, card: &Card, fighter: Option<Fighter>) -> String {
    let (name, cost) = (card.name.as_str(), card.cost);
    let creature = match card.kind {
        Kind::Creature(creature) => creature,
        Kind::Spell(spell) => {
            return say!(
                language,
                duel_rules_spell,
                name,
                cost,
                effect = spell_effect(language, spell)
            );
        }
    };
    let life = fighter.map_or(creature.life, |fighter| fighter.life);
    let mut facts = vec![say!(language, creature_values, damage = creature.damage, life)];
    facts.extend(abilities(language, creature));
    match fighter {
        Some(Fighter { asleep: true, .. }) => facts.push(say!(language, mark_asleep)),
        Some(Fighter { spent: true, .. }) => facts.push(say!(language, mark_spent)),
        Some(_) => {}
        None => {
            return say!(language, duel_rules_spell, name, cost, effect = facts.join(", ") + ".");
        }
    }
    say!(language, creature_on_field, name, facts = facts.join(", "))
}

/// What the marks on cards mean.
pub fn legend(language: Language) -> Markup {
    let marks = [
        ("shield", say!(language, ability_shield)),
        ("drain", say!(language, ability_drain)),
        ("speedy", say!(language, ability_speedy)),
        ("asleep", say!(language, mark_asleep)),
        ("spent", say!(language, mark_spent)),
    ];
    html! {
        ul.legend {
            li { b.cost aria-hidden="true" { "4" } (say!(language, mana_label)) }
            li { b.damage aria-hidden="true" { "3" } (say!(language, damage_label)) }
            li { b.life aria-hidden="true" { "5" } (say!(language, life_label)) }
            @for (mark, meaning) in marks { li { (art(mark)) (meaning) } }
            li.key { kbd { "Esc" } (say!(language, key_put_back)) }
        }
    }
}
