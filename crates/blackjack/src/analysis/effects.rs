//! What one card or one rule does to the value of the game.

use rayon::prelude::*;
use serde::Serialize;
use strum::VariantNames;

use super::{TIE, Unanswerable, edge};
use crate::{Doubling, Hole, Rules, Soft17, Surrender};

const FLAG: &[&str] = &["true", "false"];

/// The rules that bear on a round's value, with their usual settings.
const SETTINGS: &[(&str, &[&str])] = &[
    ("decks", &["1", "2", "4", "6", "8"]),
    ("soft17", Soft17::VARIANTS),
    ("hole", Hole::VARIANTS),
    ("double", Doubling::VARIANTS),
    ("das", FLAG),
    ("max-hands", &["1", "2", "3", "4"]),
    ("resplit-aces", FLAG),
    ("hit-split-aces", FLAG),
    ("surrender", Surrender::VARIANTS),
    ("blackjack-pays", &["2:1", "3:2", "6:5", "1:1", "none"]),
    ("triple-seven", FLAG),
];

/// What changing one rule, as [`Rules::set`] would, adds to the value of the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RuleWorth {
    pub rule: &'static str,
    pub setting: &'static str,
    pub change: f64,
}

/// Every usual change of one rule that makes a difference, and that the shoe is large enough for.
pub fn rule_worth(rules: &Rules) -> Result<Vec<RuleWorth>, Unanswerable> {
    let value = edge(rules)?;
    let worth = |rule, setting| {
        let mut changed = rules.clone();
        changed.set(rule, setting).expect("a listed setting is valid");
        let change = (changed != *rules).then(|| edge(&changed))?.ok()? - value;
        (change.abs() > TIE).then_some(RuleWorth { rule, setting, change })
    };
    let changes = SETTINGS.par_iter().flat_map(|&(rule, settings)| {
        settings.par_iter().filter_map(move |&setting| worth(rule, setting))
    });
    Ok(changes.collect())
}

/// What taking one card out of the shoe adds to the value of the game, from aces to tens, with
/// play adapted. `None` where the shoe has no such card, or would be too small without it.
pub fn effects_of_removal(rules: &Rules) -> Result<[Option<f64>; 10], Unanswerable> {
    let value = edge(rules)?;
    Ok(std::array::from_fn(|index| {
        let (_, shoe) = rules.shoe.draw(index as u8 + 1)?;
        Some(edge(&Rules { shoe, ..rules.clone() }).ok()? - value)
    }))
}
