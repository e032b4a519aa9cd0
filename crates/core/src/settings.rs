//! Rules as people type them. Flags, rules files and forms all reach a game as a key and a text.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A rule that cannot be played by.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {problem}")]
pub struct RuleError {
    pub key: String,
    pub problem: String,
}

impl RuleError {
    pub fn new(key: &str, problem: impl Into<String>) -> Self {
        Self { key: key.into(), problem: problem.into() }
    }

    pub fn unknown(key: &str, known: &[&str]) -> Self {
        Self::new(key, format!("no such rule in this game, which has {}", known.join(", ")))
    }
}

/// One rule as it was typed.
#[derive(Clone, Copy, Debug)]
pub struct Setting<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl Setting<'_> {
    /// The key in lower case, with hyphens between its words.
    pub fn name(self) -> String {
        self.key.trim().to_lowercase().replace(['_', ' '], "-")
    }

    pub fn expected(self, what: impl Display) -> RuleError {
        RuleError::new(self.key, format!("expected {what}, found {:?}", self.value))
    }

    pub fn parse<T: FromStr>(self, what: impl Display) -> Result<T, RuleError> {
        self.value.trim().to_lowercase().parse().map_err(|_| self.expected(what))
    }

    /// One of the words in `names`.
    pub fn choice<T: FromStr>(self, names: &[&str]) -> Result<T, RuleError> {
        self.parse(format_args!("one of {}", names.join(", ")))
    }

    pub fn flag(self) -> Result<bool, RuleError> {
        match self.value.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.expected("true or false")),
        }
    }

    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<T, RuleError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let what = format!("a whole number from {} to {}", range.start(), range.end());
        let number = self.parse(&what)?;
        range.contains(&number).then_some(number).ok_or_else(|| self.expected(what))
    }

    /// Values separated by commas, semicolons or spaces.
    pub fn list<T: FromStr>(self, what: impl Display) -> Result<Vec<T>, RuleError> {
        items(self.value).map(|item| item.parse().map_err(|_| self.expected(&what))).collect()
    }
}

/// The parts of a text between commas, semicolons and spaces.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty())
}
