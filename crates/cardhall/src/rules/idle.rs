//! Rules that do nothing under the default preset. Only Blackjack has any: those about splitting.

use anyhow::{Result, bail};

use super::Configurable;
use crate::output::note;
use crate::settings_file::Given;

pub struct IdleRule<'a> {
    pub rule: &'a Given,
    /// The rule that leaves it without effect, and a `value` of that one which would not.
    pub needs: &'static str,
    pub value: &'static str,
    /// Where that rule was given, unless it is the preset's.
    pub stated: Option<&'a Given>,
}

/// For flags without `--rules`.
pub fn refuse<G: Configurable>(flags: &[Given]) -> Result<()> {
    let Some(IdleRule { rule, needs, value, stated }) = G::idle_rule(flags)? else { return Ok(()) };
    let no = if rule.values == ["false"] { "no-" } else { "" };
    let (name, preset) = (rule.name(), G::PRESETS[0]);
    match stated.map(|stated| stated.values.concat()) {
        Some(now) => bail!(
            "--{no}{name} does nothing with --{needs} {now}; leave it out, give --{needs} {value}, \
             or name a preset with --rules"
        ),
        None => bail!(
            "--{no}{name} does nothing under the default preset, {preset}, which has no splitting; \
             add --rules vegas for a casino's table, or --{needs} {value}"
        ),
    }
}

/// For a file that names no preset. It is not refused, since stored files keep opening.
pub fn warn<G: Configurable>(rules: &[Given], file: &str) -> Result<()> {
    if let Some(IdleRule { rule, stated: None, .. }) = G::idle_rule(rules)? {
        let (name, preset) = (rule.name(), G::PRESETS[0]);
        note(format!(
            "note: {name} does nothing, since {file} names no preset and the default, {preset}, has \
             no splitting; add the line `preset = \"vegas\"` for a casino's table"
        ));
    }
    Ok(())
}
