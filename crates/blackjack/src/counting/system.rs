use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{COUNT_LIMIT, Count};
use crate::{Composition, Value};

const LARGEST_TAG: f64 = 12.0;

/// Names, and tags in halves from aces to tens.
const KNOWN: [(&str, [i8; 10]); 6] = [
    ("hilo", [-2, 2, 2, 2, 2, 2, 0, 0, 0, -2]),
    ("ko", [-2, 2, 2, 2, 2, 2, 2, 0, 0, -2]),
    ("hiopt2", [0, 2, 2, 4, 4, 2, 2, 0, 0, -4]),
    ("omega2", [0, 2, 2, 4, 4, 4, 2, 0, -2, -4]),
    ("zen", [-2, 2, 2, 4, 4, 4, 2, 0, 0, -4]),
    ("halves", [-2, 1, 2, 2, 3, 2, 1, 0, -1, -2]),
];

/// A tag for each card value. Its text form is a name or ten tags, from aces to tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct System {
    halves: [i8; 10],
}

impl System {
    pub const HI_LO: Self = Self { halves: KNOWN[0].1 };

    pub fn names() -> [&'static str; 6] {
        KNOWN.map(|(name, _)| name)
    }

    pub fn tag(self, value: Value) -> f64 {
        f64::from(self.half_tag(value)) / 2.0
    }

    /// Whether a whole deck counts to zero.
    pub fn is_balanced(self) -> bool {
        self.halves_in(Composition::of_decks(1)) == 0
    }

    /// The running count while these cards are unseen. It ends at the sum of one deck's tags, so a
    /// full shoe starts a balanced system at 0, and KO at 4 less 4 for each deck.
    pub fn running_count(self, unseen: Composition) -> f64 {
        f64::from(self.running_halves(unseen)) / 2.0
    }

    /// The count before rounding. With no card unseen, one is assumed.
    pub(crate) fn exact_count(self, unseen: Composition) -> f64 {
        let cards = if self.is_balanced() { unseen.cards().max(1) } else { 52 };
        self.running_count(unseen) * 52.0 / cards as f64
    }

    /// The count that bets and plays go by. It is rounded down, so -0.1 is -1.
    pub fn count(self, unseen: Composition) -> Count {
        (self.exact_count(unseen).floor() as Count).clamp(-COUNT_LIMIT, COUNT_LIMIT)
    }

    pub(crate) fn half_tag(self, value: Value) -> i8 {
        self.halves[usize::from(value) - 1]
    }

    pub(crate) fn running_halves(self, unseen: Composition) -> i32 {
        self.halves_in(Composition::of_decks(1)) - self.halves_in(unseen)
    }

    fn halves_in(self, cards: Composition) -> i32 {
        (1..=10).map(|value| i32::from(self.half_tag(value)) * i32::from(cards[value])).sum()
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match KNOWN.iter().find(|(_, halves)| *halves == self.halves) {
            Some((name, _)) => f.write_str(name),
            None => f.write_str(
                &(1..=10).map(|value| self.tag(value).to_string()).collect::<Vec<_>>().join(","),
            ),
        }
    }
}

impl FromStr for System {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.to_lowercase().replace(['-', '_', ' '], "").replace("ii", "2");
        if let Some(&(_, halves)) = KNOWN.iter().find(|(known, _)| *known == name) {
            return Ok(Self { halves });
        }
        let half = |tag: &str| {
            let tag = tag
                .parse()
                .ok()
                .filter(|tag: &f64| tag.abs() <= LARGEST_TAG && (tag * 2.0).fract() == 0.0)?;
            Some((tag * 2.0) as i8)
        };
        let tags = cardhall_core::settings::number_items(text)
            .map_err(|_| "a comma may part two tags or begin a half; write halves as 0.5")?;
        let tags: Option<Vec<_>> = tags.into_iter().map(half).collect();
        let halves = tags.and_then(|tags| <[i8; 10]>::try_from(tags).ok());
        halves.filter(|halves| halves.iter().any(|&half| half != halves[0])).map(|halves| Self { halves }).ok_or_else(|| {
            let names = Self::names().join(", ");
            format!("expected one of {names}, or ten tags from aces to tens: not all equal, in halves, within {LARGEST_TAG} of zero")
        })
    }
}
