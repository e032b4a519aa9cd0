use std::fmt;
use std::str::FromStr;

use cardhall_core::NotAMove;

use super::{PLAYER, SLOTS, Slot};

/// A move. `card` is a position in the hand, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Set {
        card: u8,
        slot: Slot,
    },
    Attack {
        target: Slot,
        with: Slot,
    },
    Cast {
        card: u8,
    },
    /// Casts Traitor on the enemy's `target`, and puts it on the own `slot`.
    Steal {
        card: u8,
        target: Slot,
        slot: Slot,
    },
    Sacrifice {
        card: u8,
    },
    Finish,
}

/// Why words are not a move, in the order in which the course checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    UnknownVerb,
    ParameterCount,
    InvalidParameter,
}

impl Move {
    pub(super) const ACTIONS: usize = 120 + 7 * 7 * 7;

    pub(super) fn action(self) -> usize {
        let at = |number: u8| usize::from(number) - 1;
        match self {
            Self::Finish => 0,
            Self::Sacrifice { card } => 1 + at(card),
            Self::Cast { card } => 8 + at(card),
            Self::Set { card, slot } => 15 + at(card) * 7 + at(slot),
            Self::Attack { target, with } => 64 + usize::from(target) * 7 + at(with),
            Self::Steal { card, target, slot } => 120 + (at(card) * 7 + at(target)) * 7 + at(slot),
        }
    }

    /// Reads the course's grammar, which has no short forms and no one-line Traitor.
    /// The words are in lower case.
    pub fn from_course_words(words: &[&str]) -> Result<Self, SyntaxError> {
        Ok(match *words {
            ["set", card, "to", slot] => Self::Set { card: place(card, 1)?, slot: place(slot, 1)? },
            ["attack", target, "with", with] => {
                Self::Attack { target: place(target, PLAYER)?, with: place(with, 1)? }
            }
            ["cast", card] => Self::Cast { card: place(card, 1)? },
            ["sacrifice", card] => Self::Sacrifice { card: place(card, 1)? },
            ["finish"] => Self::Finish,
            ["set" | "attack", _, _, _] => return Err(SyntaxError::InvalidParameter),
            ["set" | "attack" | "cast" | "sacrifice" | "finish", ..] => {
                return Err(SyntaxError::ParameterCount);
            }
            _ => return Err(SyntaxError::UnknownVerb),
        })
    }

    /// Reads any form: the course's, one-letter verbs, no link word, and `cast 3 4 2`.
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        let text = text.to_lowercase();
        let mut words: Vec<_> =
            text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()).collect();
        let short_forms =
            [("s", "set"), ("a", "attack"), ("c", "cast"), ("x", "sacrifice"), ("f", "finish")];
        if let Some((_, verb)) = short_forms.iter().find(|(short, _)| words.first() == Some(short))
        {
            words[0] = verb;
        }
        match words[..] {
            ["cast", card, target, slot] => {
                return Ok(Self::Steal {
                    card: place(card, 1)?,
                    target: place(target, 1)?,
                    slot: place(slot, 1)?,
                });
            }
            ["set", _, _] => words.insert(2, "to"),
            ["attack", _, _] => words.insert(2, "with"),
            _ => {}
        }
        Self::from_course_words(&words)
    }
}

/// Hands and fields both have seven places.
fn place(word: &str, lowest: u8) -> Result<u8, SyntaxError> {
    word.parse()
        .ok()
        .filter(|number| (lowest..=SLOTS).contains(number))
        .ok_or(SyntaxError::InvalidParameter)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Set { card, slot } => write!(f, "set {card} to {slot}"),
            Self::Attack { target, with } => write!(f, "attack {target} with {with}"),
            Self::Cast { card } => write!(f, "cast {card}"),
            Self::Steal { card, target, slot } => write!(f, "cast {card} {target} {slot}"),
            Self::Sacrifice { card } => write!(f, "sacrifice {card}"),
            Self::Finish => f.write_str("finish"),
        }
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        Self::parse(text).map_err(|_| NotAMove)
    }
}
