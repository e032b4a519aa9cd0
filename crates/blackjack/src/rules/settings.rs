//! Rules from text, and the limits that all rules keep.

use cardhall_core::settings::{
    Ambiguous, RuleError, Setting, has_bare_separators, has_decimal_comma,
};
use strum::VariantNames;

use super::{Doubling, Hole, Insurance, MAX_HANDS, Rules, Soft17, Stakes, Surrender};
use crate::{Composition, Money, Payout};

pub(crate) const MOST_LISTED_STAKES: usize = 20;

impl Rules {
    /// The keys that [`Self::set`] takes.
    pub const KEYS: &[&str] = &[
        "decks",
        "shoe",
        "penetration",
        "soft17",
        "hole",
        "double",
        "das",
        "max-hands",
        "resplit-aces",
        "hit-split-aces",
        "surrender",
        "blackjack-pays",
        "triple-seven",
        "insurance",
        "stakes",
        "budget",
        "rounds",
    ];

    /// Changes one rule, as a flag or a line of a rules file gives it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RuleError> {
        let setting = Setting { key, value };
        let unless = |word: &str| (!value.trim().eq_ignore_ascii_case(word)).then_some(setting);
        match setting.name().as_str() {
            "decks" => {
                self.shoe = Composition::of_decks(setting.number(1..=Composition::MOST_DECKS)?)
            }
            "shoe" => self.shoe = Composition(setting.array("ten counts, from aces to tens")?),
            "penetration" => self.penetration = penetration(setting)?,
            "soft17" => self.soft17 = setting.choice(Soft17::VARIANTS)?,
            "hole" => self.hole = setting.choice(Hole::VARIANTS)?,
            "double" => self.double = setting.choice(Doubling::VARIANTS)?,
            "das" => self.das = setting.flag()?,
            "max-hands" => self.max_hands = setting.number(1..=MAX_HANDS as u8)?,
            "resplit-aces" => self.resplit_aces = setting.flag()?,
            "hit-split-aces" => self.hit_split_aces = setting.flag()?,
            "surrender" => self.surrender = setting.choice(Surrender::VARIANTS)?,
            "blackjack-pays" => {
                self.blackjack_pays = unless("none").map(|s| s.parse(Payout::FORM)).transpose()?;
            }
            "triple-seven" => self.triple_seven = setting.flag()?,
            "insurance" => self.insurance = setting.choice(Insurance::VARIANTS)?,
            "stakes" => self.stakes = stakes(setting)?,
            "budget" => {
                self.budget =
                    unless("unlimited").map(|s| s.number(1..=Money::MOST_EUROS)).transpose()?;
            }
            "rounds" => {
                self.rounds = unless("unlimited").map(|s| s.number(1..=u32::MAX)).transpose()?
            }
            _ => return Err(RuleError::unknown(key, Self::KEYS)),
        }
        Ok(())
    }

    /// One of [`Self::KEYS`] as text that [`Self::set`] reads back. A shoe that is not made of whole
    /// decks has no `decks`.
    pub fn get(&self, key: &str) -> Option<String> {
        fn list<T: ToString>(numbers: &[T]) -> String {
            numbers.iter().map(T::to_string).collect::<Vec<_>>().join(", ")
        }
        fn or(value: Option<impl ToString>, word: &str) -> String {
            value.map_or(word.into(), |value| value.to_string())
        }
        Some(match key {
            "decks" => self.shoe.decks()?.to_string(),
            "shoe" => list(&self.shoe.0),
            "penetration" => match (100.0 * self.penetration).round() {
                percent if percent / 100.0 == self.penetration => format!("{percent}%"),
                _ => self.penetration.to_string(),
            },
            "soft17" => self.soft17.to_string(),
            "hole" => self.hole.to_string(),
            "double" => self.double.to_string(),
            "das" => self.das.to_string(),
            "max-hands" => self.max_hands.to_string(),
            "resplit-aces" => self.resplit_aces.to_string(),
            "hit-split-aces" => self.hit_split_aces.to_string(),
            "surrender" => self.surrender.to_string(),
            "blackjack-pays" => or(self.blackjack_pays, "none"),
            "triple-seven" => self.triple_seven.to_string(),
            "insurance" => self.insurance.to_string(),
            "stakes" => match &self.stakes {
                Stakes::Listed(stakes) => list(stakes),
                Stakes::Range { min, max } => format!("{min}-{max}"),
            },
            "budget" => or(self.budget, "unlimited"),
            "rounds" => or(self.rounds, "unlimited"),
            _ => return None,
        })
    }

    /// Whether one of [`Self::KEYS`] bears on the game, under the other rules.
    pub fn has_effect(&self, key: &str) -> bool {
        self.missing_for(key).is_none()
    }

    /// The rule that leaves `key` without effect, and a value of it that would not.
    pub fn missing_for(&self, key: &str) -> Option<(&'static str, &'static str)> {
        match key {
            "das" | "hit-split-aces" if self.max_hands < 2 => Some(("max-hands", "4")),
            "resplit-aces" if self.max_hands < 3 => Some(("max-hands", "4")),
            "das" if self.double == Doubling::None => Some(("double", "any")),
            _ => None,
        }
    }

    pub(crate) fn validate(&self) -> Result<(), RuleError> {
        let require = |holds: bool, key, problem: String| match holds {
            true => Ok(()),
            false => Err(RuleError::new(key, problem)),
        };
        let (most_cards, most_euros) =
            (usize::from(Composition::MOST_DECKS) * 52, Money::MOST_EUROS);
        let hands = usize::from(self.max_hands);
        require(
            (1..=MAX_HANDS).contains(&hands),
            "max-hands",
            format!("must be 1 to {MAX_HANDS}"),
        )?;
        require(self.shoe.cards() <= most_cards, "shoe", format!("holds over {most_cards} cards"))?;
        let too_small =
            format!("{} cards are too few to be sure of finishing a round", self.shoe.cards());
        require(self.finishes_a_round(self.shoe), "shoe", too_small)?;
        require((0.0..=1.0).contains(&self.penetration), "penetration", "must be 0 to 1".into())?;
        require(self.rounds != Some(0), "rounds", "must be at least 1".into())?;

        let stakes = match &self.stakes {
            Stakes::Listed(stakes) => stakes.clone(),
            Stakes::Range { min, max } => vec![*min, *max],
        };
        let listed = (1..=MOST_LISTED_STAKES).contains(&stakes.len());
        require(listed, "stakes", format!("list 1 to {MOST_LISTED_STAKES} stakes"))?;
        let is_range = matches!(self.stakes, Stakes::Range { .. });
        let ordered = stakes.is_sorted_by(|a, b| a < b || is_range && a == b)
            && stakes.iter().all(|stake| (1..=most_euros).contains(stake));
        require(ordered, "stakes", format!("must rise, and lie from 1 to {most_euros}"))?;
        let covered = self.budget.is_none_or(|budget| (stakes[0]..=most_euros).contains(&budget));
        require(
            covered,
            "budget",
            format!("must lie from the lowest stake, {}, to {most_euros}", stakes[0]),
        )
    }
}

fn penetration(setting: Setting<'_>) -> Result<f64, RuleError> {
    let text = setting.value.trim().replace(',', ".").replace('%', "/100");
    let (dealt, whole) = text.split_once('/').unwrap_or((&text, "1"));
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|n| n.is_finite());
    let part = number(dealt).zip(number(whole)).map(|(dealt, whole)| dealt / whole);
    part.filter(|part| (0.0..=1.0).contains(part))
        .ok_or_else(|| setting.expected("a fraction from 0 to 1, such as 0.75, 75% or 4.5/6"))
}

fn stakes(setting: Setting<'_>) -> Result<Stakes, RuleError> {
    let form = "whole euros: a range such as 10-1000, or a list such as 10,20,50";
    if let Some((min, max)) = setting.value.split_once(['-', '–']) {
        let euros = |value| Setting { value, ..setting }.whole(form);
        return Ok(Stakes::Range { min: euros(min)?, max: euros(max)? });
    }
    let mut stakes: Vec<i64> = setting.list(form)?;
    // Money has decimals: 2,50 may be one amount, and so may the start of 2,50,5,10.
    let in_order = stakes.is_sorted() || stakes.iter().rev().is_sorted();
    let may_hold_cents = setting.value.contains(',') && has_bare_separators(setting.value);
    if has_decimal_comma(setting.value) || may_hold_cents && !in_order {
        return Err(setting.ambiguous(Ambiguous::List(setting.value.trim().into())));
    }
    stakes.sort_unstable();
    stakes.dedup();
    Ok(Stakes::Listed(stakes))
}
