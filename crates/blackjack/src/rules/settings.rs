//! Rules from text, and the limits that all rules keep.

use cardhall_core::settings::{RuleError, Setting};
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
            "shoe" => self.shoe = shoe(setting)?,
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

fn shoe(setting: Setting<'_>) -> Result<Composition, RuleError> {
    let form = "ten counts, from aces to tens";
    setting.list(form)?.try_into().map(Composition).map_err(|_| setting.expected(form))
}

fn penetration(setting: Setting<'_>) -> Result<f64, RuleError> {
    let text = setting.value.trim().replace(',', ".");
    let (number, whole) = text.strip_suffix('%').map_or((&*text, 1.0), |percent| (percent, 100.0));
    let part = number.trim().parse().ok().map(|number: f64| number / whole);
    part.filter(|part| (0.0..=1.0).contains(part))
        .ok_or_else(|| setting.expected("a fraction from 0 to 1, such as 0.75 or 75%"))
}

fn stakes(setting: Setting<'_>) -> Result<Stakes, RuleError> {
    let form = "a range of euros such as 10-1000, or a list such as 10,20,50";
    if let Some((min, max)) = setting.value.split_once('-') {
        let euros = |text: &str| text.trim().parse().map_err(|_| setting.expected(form));
        return Ok(Stakes::Range { min: euros(min)?, max: euros(max)? });
    }
    let mut stakes: Vec<i64> = setting.list(form)?;
    stakes.sort_unstable();
    stakes.dedup();
    Ok(Stakes::Listed(stakes))
}
