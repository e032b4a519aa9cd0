//! The course's deck format, read so that every fault names its card and field.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;

use cardhall_core::is_unprintable;
use cardhall_core::json::JsonError;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serde_with::{Map, serde_as};
use strum::VariantNames;

use crate::{Card, Creature, Deck, Kind, MAX_CREATURE_LIFE, MAX_DAMAGE, MAX_MANA, Spell};

const LISTS: [&str; 2] = ["Creatures", "Spells"];
const CREATURE_KEYS: [&str; 7] =
    ["name", "mana_cost", "damage_points", "life_points", "shield", "mana_drain", "speedy"];
const LONGEST_NAME: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    #[error("{0}")]
    Unreadable(JsonError),
    #[error("{place}, {field:?}: {problem}")]
    Field { place: DeckPlace, field: String, problem: FieldProblem },
    #[error("a deck has {min} to {max} cards, and this one has {0}", min = Deck::FEWEST_CARDS, max = Deck::MOST_CARDS)]
    Size(usize),
    #[error("two decks may hold {} different cards between them", Deck::MOST_CARDS)]
    TooVaried,
}

/// Where a field stands in a deck file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckPlace {
    TopLevel,
    /// `kind` is `creature` or `spell`, `number` counts from 1, and `name` is as written, in quotes.
    Card {
        kind: &'static str,
        number: usize,
        name: Option<String>,
    },
}

impl fmt::Display for DeckPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TopLevel => write!(f, "top level"),
            Self::Card { kind, number, name: None } => write!(f, "{kind} {number}"),
            Self::Card { kind, number, name: Some(name) } => write!(f, "{kind} {number} ({name})"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldProblem {
    #[error("no such key; expected {}", known.join(", "))]
    Unknown { known: &'static [&'static str] },
    #[error("given twice")]
    Repeated,
    #[error("missing")]
    Missing,
    #[error("missing, though another creature has it")]
    MissingOnlyHere,
    #[error("differs from creature {creature}, of the same name")]
    Differs { creature: usize },
    #[error("expected {expected}, found {found}")]
    BadValue { expected: FieldType, found: String },
}

/// What a field may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldType {
    #[error("a whole number from {min} to {max}")]
    Number { min: u8, max: u8 },
    #[error("true or false")]
    Flag,
    #[error("1 to {max} characters, none a control character")]
    Name { max: usize },
    #[error("one of {}", Spell::VARIANTS.join(", "))]
    Spell,
}

/// A JSON object with its keys as written, so that a repeated key is seen.
#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent, bound(serialize = "V: Serialize", deserialize = "V: Deserialize<'de>"))]
pub(crate) struct Object<V>(#[serde_as(as = "Map<_, _>")] Vec<(String, V)>);

pub(crate) type DeckFile = Object<Vec<Object<Value>>>;

/// An object that knows where in the file it stands.
struct Entry<'a, V> {
    place: DeckPlace,
    fields: &'a [(String, V)],
}

impl<'a, V> Entry<'a, V> {
    fn fault(&self, field: &str, problem: FieldProblem) -> DeckError {
        DeckError::Field { place: self.place.clone(), field: field.into(), problem }
    }

    fn only_has(&self, known: &'static [&'static str]) -> Result<(), DeckError> {
        for (index, (key, _)) in self.fields.iter().enumerate() {
            if !known.contains(&key.as_str()) {
                return Err(self.fault(key, FieldProblem::Unknown { known }));
            }
            if self.fields[..index].iter().any(|(earlier, _)| earlier == key) {
                return Err(self.fault(key, FieldProblem::Repeated));
            }
        }
        Ok(())
    }

    fn get(&self, key: &str) -> Result<&'a V, DeckError> {
        let field = self.fields.iter().find(|(found, _)| found == key);
        field.map(|(_, value)| value).ok_or_else(|| self.fault(key, FieldProblem::Missing))
    }
}

impl<'a> Entry<'a, Value> {
    fn card(kind: &'static str, index: usize, Object(fields): &'a Object<Value>) -> Self {
        let name = fields.iter().find(|(key, _)| key == "name").map(|(_, name)| excerpt(name));
        Self { place: DeckPlace::Card { kind, number: index + 1, name }, fields }
    }

    fn read<T>(
        &self,
        key: &str,
        expected: FieldType,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, DeckError> {
        let value = self.get(key)?;
        let problem = || FieldProblem::BadValue { expected, found: excerpt(value) };
        read(value).ok_or_else(|| self.fault(key, problem()))
    }

    fn number(&self, key: &str, range: RangeInclusive<u8>) -> Result<u8, DeckError> {
        self.read(key, FieldType::Number { min: *range.start(), max: *range.end() }, |value| {
            u8::try_from(value.as_u64()?).ok().filter(|n| range.contains(n))
        })
    }

    fn flag(&self, key: &str) -> Result<bool, DeckError> {
        self.read(key, FieldType::Flag, Value::as_bool)
    }

    fn creature(&self, deck_has_speedy: bool) -> Result<Card, DeckError> {
        self.only_has(&CREATURE_KEYS)?;
        if deck_has_speedy && self.get("speedy").is_err() {
            return Err(self.fault("speedy", FieldProblem::MissingOnlyHere));
        }
        let fits = |name: &&str| {
            (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(is_unprintable)
        };
        let expected = FieldType::Name { max: LONGEST_NAME };
        let name = self.read("name", expected, |value| value.as_str().filter(fits))?.into();
        let cost = self.number("mana_cost", 1..=MAX_MANA)?;
        let creature = Creature {
            damage: self.number("damage_points", 0..=MAX_DAMAGE)?,
            life: self.number("life_points", 1..=MAX_CREATURE_LIFE)?,
            shield: self.flag("shield")?,
            mana_drain: self.flag("mana_drain")?,
            speedy: deck_has_speedy && self.flag("speedy")?,
        };
        Ok(Card { name, cost, kind: Kind::Creature(creature) })
    }

    fn spell(&self) -> Result<Card, DeckError> {
        self.only_has(&["name"])?;
        self.read("name", FieldType::Spell, |value| value.as_str()?.parse::<Spell>().ok())
            .map(Card::from)
    }
}

/// Enough of a value to recognise it, and nothing that a terminal would obey.
fn excerpt(value: &Value) -> String {
    value.to_string().chars().filter(|&c| !is_unprintable(c)).take(40).collect()
}

impl TryFrom<DeckFile> for Deck {
    type Error = DeckError;

    fn try_from(file: DeckFile) -> Result<Self, DeckError> {
        let top = Entry { place: DeckPlace::TopLevel, fields: &file.0 };
        top.only_has(&LISTS)?;
        let (creatures, spells) = (top.get(LISTS[0])?, top.get(LISTS[1])?);
        let size = creatures.len() + spells.len();
        if size > Self::MOST_CARDS {
            return Err(DeckError::Size(size));
        }

        let has_speedy =
            creatures.iter().flat_map(|object| &object.0).any(|(key, _)| key == "speedy");
        let (mut cards, mut first_of_name) = (Vec::new(), HashMap::new());
        for (index, object) in creatures.iter().enumerate() {
            let entry = Entry::card("creature", index, object);
            let card = entry.creature(has_speedy)?;
            let twin = *first_of_name.entry(card.name.clone()).or_insert(index);
            if let Some((key, _)) =
                creatures[twin].0.iter().find(|(key, value)| entry.get(key) != Ok(value))
            {
                return Err(entry.fault(key, FieldProblem::Differs { creature: twin + 1 }));
            }
            cards.push(card);
        }
        for (index, object) in spells.iter().enumerate() {
            cards.push(Entry::card("spell", index, object).spell()?);
        }
        if size < Self::FEWEST_CARDS { Err(DeckError::Size(size)) } else { Ok(Self { cards }) }
    }
}

impl From<Deck> for DeckFile {
    fn from(deck: Deck) -> Self {
        let mut lists = LISTS.map(|list| (list.to_string(), Vec::new()));
        for card in deck.cards {
            let mut values = vec![json!(card.name)];
            if let Some(Creature { damage, life, shield, mana_drain, speedy }) = card.creature() {
                values.extend([card.cost, damage, life].map(Value::from));
                values.extend([shield, mana_drain, speedy].map(Value::from));
            }
            let fields = CREATURE_KEYS.into_iter().map(String::from).zip(values).collect();
            lists[usize::from(card.creature().is_none())].1.push(Object(fields));
        }
        Self(lists.into())
    }
}
