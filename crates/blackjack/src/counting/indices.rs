use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::{Count, parse_count};
use crate::analysis::{Chart, Row};
use crate::{Insurance, Move, Rules, Surrender, Value};

/// What a counter asks about a hand, in this order. The first yes is the play, and four noes hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Question {
    Surrender,
    Split,
    Double,
    Stand,
}

impl Question {
    pub fn as_move(self) -> Move {
        match self {
            Self::Surrender => Move::Surrender,
            Self::Split => Move::Split,
            Self::Double => Move::Double,
            Self::Stand => Move::Stand,
        }
    }

    /// The moves that remain after a no.
    pub(crate) fn alternatives(self) -> impl Iterator<Item = Move> + Clone {
        Self::VARIANTS
            .iter()
            .filter(move |&&later| later > self)
            .map(|later| later.as_move())
            .chain([Move::Hit])
    }

    /// Basic strategy's answer.
    pub fn by_chart(self, chart: &Chart, row: Row, up: Value) -> bool {
        let in_question =
            |&mv: &Move| mv == self.as_move() || self.alternatives().any(|other| other == mv);
        let preferred = chart.moves(row, up).iter().copied().find(in_question);
        preferred == Some(self.as_move())
            || (self == Self::Surrender && chart.surrenders_early(row, up))
    }
}

/// A decision that may depend on the count. Its text form is `insurance`, `stand 16 v T`,
/// `double soft 19 v 6` or `split T,T v 5`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub enum Play {
    Insurance,
    Hand { question: Question, row: Row, up: Value },
}

/// The counts at which the answer is yes. Its text form is `3` or `below 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Index {
    AtOrAbove(Count),
    Below(Count),
}

impl Play {
    /// Whether these rules ever pose the question.
    pub fn arises(self, rules: &Rules) -> bool {
        let Self::Hand { question, row, .. } = self else {
            return rules.insurance != Insurance::None;
        };
        match (question, row) {
            (Question::Surrender, _) => rules.surrender != Surrender::None,
            (Question::Split, Row::Pair(pair)) => rules.may_split(pair, 1),
            (Question::Split, _) => false,
            (Question::Double, _) => rules.may_double(row.total(), false),
            (Question::Stand, _) => true,
        }
    }
}

/// Departures from basic strategy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Indices(pub BTreeMap<Play, Index>);

impl Indices {
    /// A pair without an index of its own has that of its total.
    pub fn of(&self, question: Question, row: Row, up: Value) -> Option<Index> {
        let find = |row| self.0.get(&Play::Hand { question, row, up }).copied();
        // A pair that is split is not given up for being a 16.
        let inherits = question != Question::Surrender;
        find(row).or_else(|| find(Row::of_total(row.total())).filter(|_| inherits))
    }

    pub fn insurance(&self) -> Option<Index> {
        self.0.get(&Play::Insurance).copied()
    }
}

fn mark(value: Value) -> char {
    b"A23456789T"[usize::from(value) - 1].into()
}

fn value(mark: &str) -> Option<Value> {
    match mark {
        "a" | "11" => Some(1),
        "t" => Some(10),
        _ => mark.parse().ok().filter(|value| (1..=10).contains(value)),
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Hand { question, row, up } = *self else { return f.write_str("insurance") };
        let hand = match row {
            Row::Hard(points) => points.to_string(),
            Row::Soft(points) => format!("soft {points}"),
            Row::Pair(value) => format!("{0},{0}", mark(value)),
        };
        write!(f, "{question} {hand} v {}", mark(up))
    }
}

impl FromStr for Play {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase();
        let words: Vec<_> = cardhall_core::settings::items(&text).collect();
        let play = || {
            let [question, ref hand @ .., "v" | "vs", up] = words[..] else {
                return (words == ["insurance"]).then_some(Self::Insurance);
            };
            let row = match *hand {
                [points] | ["hard", points] => {
                    Row::Hard(points.parse().ok().filter(|p| (4..=20).contains(p))?)
                }
                ["soft", points] => {
                    Row::Soft(points.parse().ok().filter(|p| (12..=20).contains(p))?)
                }
                [first, second] if value(first) == value(second) => Row::Pair(value(first)?),
                _ => return None,
            };
            let question = question
                .parse()
                .ok()
                .filter(|&q| q != Question::Split || matches!(row, Row::Pair(_)))?;
            Some(Self::Hand { question, row, up: value(up)? })
        };
        play().ok_or("expected a play such as `insurance`, `stand 16 v T`, `double soft 19 v 6` or `split T,T v 5`")
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtOrAbove(count) => count.fmt(f),
            Self::Below(count) => write!(f, "below {count}"),
        }
    }
}

impl FromStr for Index {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().strip_prefix("below") {
            Some(count) => parse_count(count).map(Self::Below),
            None => parse_count(text).map(Self::AtOrAbove),
        }
    }
}
