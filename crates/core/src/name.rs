use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A player's name, free of anything that a terminal would obey instead of show. A typed one is
/// short, but a hand-in keeps the whole name of its file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has 1 to {max_chars} characters, and no control characters")]
pub struct InvalidName {
    max_chars: usize,
}

impl Name {
    pub const MAX_CHARS: usize = 40;
    pub const MAX_STORED_CHARS: usize = 520;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Any text as a short name.
    pub fn tidy(text: &str) -> Self {
        Self::cut(text, Self::MAX_CHARS)
    }

    /// Any text as a name, with room for the longest name of a file and of its folder.
    pub fn whole(text: &str) -> Self {
        Self::cut(text, Self::MAX_STORED_CHARS)
    }

    fn cut(text: &str, max_chars: usize) -> Self {
        let text = excerpt(text.replace(is_unprintable, "_").trim(), max_chars);
        Self::checked(&text, max_chars).unwrap_or_else(|_| Self("unnamed".into()))
    }

    fn checked(text: &str, max_chars: usize) -> Result<Self, InvalidName> {
        let text = text.trim();
        let valid =
            (1..=max_chars).contains(&text.chars().count()) && !text.contains(is_unprintable);
        valid.then(|| Self(text.into())).ok_or(InvalidName { max_chars })
    }

    /// With a number after it. A short name stays short.
    pub fn numbered(&self, number: usize) -> Self {
        let is_short = self.0.chars().count() <= Self::MAX_CHARS;
        let max_chars = if is_short { Self::MAX_CHARS } else { Self::MAX_STORED_CHARS };
        Self(format!("{} {number}", excerpt(&self.0, max_chars - 5)))
    }

    /// Numbers all but the first of those that are alike: Ann, Ann 2, Ann 3.
    pub fn tell_apart<'a>(names: impl IntoIterator<Item = &'a mut Self>) {
        let mut taken = HashSet::new();
        let repeats: Vec<_> =
            names.into_iter().filter(|name| !taken.insert((**name).clone())).collect();
        for name in repeats {
            let mut numbered = (2..).map(|number| name.numbered(number));
            *name = numbered.find(|name| taken.insert(name.clone())).expect("numbers do not end");
        }
    }
}

/// The text, cut with an ellipsis if it is longer.
pub fn excerpt(text: &str, most_chars: usize) -> String {
    match text.chars().nth(most_chars) {
        Some(_) => text.chars().take(most_chars - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// Whether a terminal would obey this character instead of showing it: a control character, or one
/// that breaks the line or turns the text after it around.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl FromStr for Name {
    type Err = InvalidName;

    fn from_str(text: &str) -> Result<Self, InvalidName> {
        Self::checked(text, Self::MAX_CHARS)
    }
}

impl TryFrom<String> for Name {
    type Error = InvalidName;

    fn try_from(text: String) -> Result<Self, InvalidName> {
        Self::checked(&text, Self::MAX_STORED_CHARS)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
