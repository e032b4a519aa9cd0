use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A player's name: short, and free of anything that a terminal would obey instead of show.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has 1 to {} characters, and no control characters", Name::MAX_CHARS)]
pub struct InvalidName;

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Any text as a name, such as that of a file.
    pub fn tidy(text: &str) -> Self {
        let text = excerpt(text.replace(is_unprintable, "_").trim(), Self::MAX_CHARS);
        text.parse().unwrap_or_else(|_| Self("unnamed".into()))
    }

    /// Numbers all but the first of those that are alike: Ann, Ann 2, Ann 3.
    pub fn tell_apart<'a>(names: impl IntoIterator<Item = &'a mut Self>) {
        let mut taken = HashSet::new();
        let repeats: Vec<_> =
            names.into_iter().filter(|name| !taken.insert(name.0.clone())).collect();
        for name in repeats {
            let stem = excerpt(&name.0, Self::MAX_CHARS - 5);
            let mut numbered = (2..).map(|number| format!("{stem} {number}"));
            name.0 = numbered.find(|name| taken.insert(name.clone())).expect("numbers do not end");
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
        let text = text.trim();
        let valid =
            (1..=Self::MAX_CHARS).contains(&text.chars().count()) && !text.contains(is_unprintable);
        valid.then(|| Self(text.into())).ok_or(InvalidName)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
