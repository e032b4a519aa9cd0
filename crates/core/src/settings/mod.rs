//! Rules as people type them. Flags, rules files and forms all reach a game as a key and a text.

mod numbers;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use numbers::{
    Ambiguous, decimal, has_bare_separators, has_decimal_comma, items, number_items,
    open_list_items, ungrouped,
};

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

    pub fn ambiguous(self, text: Ambiguous) -> RuleError {
        RuleError::new(self.key, text.to_string())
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

    /// A whole number, which may have thousands separators that leave no doubt.
    pub fn whole<T: FromStr>(self, what: impl Display) -> Result<T, RuleError> {
        let digits = ungrouped(self.value).map_err(|text| self.ambiguous(text))?;
        digits.parse().map_err(|_| self.expected(what))
    }

    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<T, RuleError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let what = format!("a whole number from {} to {}", range.start(), range.end());
        let number = self.whole(&what)?;
        range.contains(&number).then_some(number).ok_or_else(|| self.expected(what))
    }

    /// Any count of whole numbers, separated by commas, semicolons or spaces.
    pub fn list<T: FromStr>(self, what: impl Display) -> Result<Vec<T>, RuleError> {
        self.each(open_list_items(self.value), what)
    }

    /// Exactly `N` of them.
    pub fn array<T: FromStr, const N: usize>(self, what: &str) -> Result<[T; N], RuleError> {
        self.each(number_items(self.value), what)?.try_into().map_err(|_| self.expected(what))
    }

    fn each<T: FromStr>(
        self,
        items: Result<Vec<&str>, Ambiguous>,
        what: impl Display,
    ) -> Result<Vec<T>, RuleError> {
        let read = |item| {
            let digits = ungrouped(item).map_err(|text| self.ambiguous(text))?;
            digits.parse().map_err(|_| self.expected(&what))
        };
        items.map_err(|text| self.ambiguous(text))?.into_iter().map(read).collect()
    }
}
