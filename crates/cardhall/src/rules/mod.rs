//! From `--rules` and the rule flags to a game.

mod flags;
mod idle;

use std::path::Path;

use anyhow::{Context, Result, bail};
use cardhall_blackjack::Blackjack;
use cardhall_core::settings::RuleError;
use cardhall_core::{Game, Name};
use cardhall_duel::{Deck, Duel, NamedDeck};
use cardhall_geier::Geier;
use cardhall_terminal::{Error, SaveFile, files};

use crate::settings_file::{self, Given};
pub use flags::{BlackjackRules, GeierRules, RuleFlags, join_shoe_counts};
use idle::IdleRule;

pub trait Configurable: Game {
    /// `preset` is one of the game's own. Later rules override earlier ones.
    fn configure(preset: &str, rules: &[Given]) -> Result<Self>;

    /// The first rule that does nothing under the default preset: its user has another game in mind.
    fn idle_rule(_rules: &[Given]) -> Result<Option<IdleRule<'_>>> {
        Ok(None)
    }
}

/// A game, and the preset that its rules come from.
pub struct Chosen<G> {
    pub game: G,
    pub preset: &'static str,
}

/// The game that `--rules` names, changed by `flags`.
fn resolve<G: Configurable>(chosen: Option<&str>, flags: Vec<Given>) -> Result<Chosen<G>> {
    if chosen.is_none() {
        idle::refuse::<G>(&flags)?;
    }
    let preset_named = |name: &str| {
        G::PRESETS.iter().copied().find(|known| known.eq_ignore_ascii_case(name.trim()))
    };
    let presets = || format!("the presets of {} are {}", G::NAME, G::PRESETS.join(", "));
    let chosen = chosen.unwrap_or(G::PRESETS[0]);
    if let Some(preset) = preset_named(chosen) {
        return Ok(Chosen { game: G::configure(preset, &flags)?, preset });
    }
    if !Path::new(chosen).exists() {
        bail!("--rules: {chosen:?} is neither a file nor a preset; {}", presets());
    }
    let (named, mut rules): (Vec<_>, _) = settings_file::read(Path::new(chosen))?
        .into_iter()
        .partition(|rule| rule.name() == "preset");
    let preset = match named.first() {
        Some(rule) => preset_named(&rule.values.concat()).ok_or_else(|| rule.fault(presets()))?,
        None => G::PRESETS[0],
    };
    rules.extend(flags);
    let game = G::configure(preset, &rules)?;
    if named.is_empty() {
        idle::warn::<G>(&rules, chosen)?;
    }
    Ok(Chosen { game, preset })
}

/// Blames a fault of the whole rules on the place that gave its key.
fn blame(rules: &[Given], error: RuleError) -> anyhow::Error {
    match rules.iter().rfind(|rule| rule.name() == error.key) {
        Some(rule) => rule.fault(error.problem),
        None => error.into(),
    }
}

impl Configurable for Blackjack {
    fn configure(preset: &str, given: &[Given]) -> Result<Self> {
        let in_file = |name| given.iter().find(|rule| rule.source.is_some() && rule.name() == name);
        if let (Some(_), Some(shoe)) = (in_file("decks"), in_file("shoe")) {
            return Err(shoe.fault("give either decks or shoe"));
        }
        Self::new(blackjack_rules(preset, given)?).map_err(|error| blame(given, error))
    }

    fn idle_rule(given: &[Given]) -> Result<Option<IdleRule<'_>>> {
        let rules = blackjack_rules(Self::PRESETS[0], given)?;
        Ok(given.iter().find_map(|rule| {
            let (needs, value) = rules.missing_for(&rule.name())?;
            let stated = given.iter().rfind(|other| other.name() == needs);
            // `--max-hands 2 --no-resplit-aces` only says the same thing twice.
            let agrees = stated.is_some() && rules.get(&rule.name())? == "false";
            (!agrees).then_some(IdleRule { rule, needs, value, stated })
        }))
    }
}

fn blackjack_rules(preset: &str, given: &[Given]) -> Result<cardhall_blackjack::Rules> {
    let mut rules = cardhall_blackjack::Rules::preset(preset).context("no such preset")?;
    given.iter().try_for_each(|rule| rule.set(|key, value| rules.set(key, value)))?;
    Ok(rules)
}

impl Configurable for Geier {
    fn configure(preset: &str, given: &[Given]) -> Result<Self> {
        let mut setup = cardhall_geier::Setup::preset(preset).context("no such preset")?;
        // Both keys decide the prizes, so either as a flag overrides both in a file.
        let sizes = |rule: &Given| matches!(&*rule.name(), "cards" | "prizes");
        let resized = given.iter().any(|rule| rule.source.is_none() && sizes(rule));
        let mut current =
            given.iter().filter(|rule| !(resized && rule.source.is_some() && sizes(rule)));
        current.try_for_each(|rule| rule.set(|key, value| setup.set(key, value)))?;
        setup.build().map_err(|error| blame(given, error))
    }
}

impl Configurable for Duel {
    fn configure(preset: &str, given: &[Given]) -> Result<Self> {
        if let Some(other) = given.iter().find(|rule| rule.name() != "deck") {
            return Err(other.fault(RuleError::unknown(&other.key, &["deck"]).problem));
        }
        let Some(rule) = given.last() else {
            return Self::preset(preset).context("no such preset");
        };
        let folder =
            rule.source.as_ref().and_then(|(path, _)| path.parent()).unwrap_or(Path::new(""));
        let decks = rule.values.iter().map(|name| load_deck(Path::new(name), folder));
        match &decks.collect::<Result<Vec<_>>>()?[..] {
            [both] => Ok(Self::new([both.clone(), both.clone()])?),
            [first, second] => Ok(Self::new([first.clone(), second.clone()])?),
            _ => Err(rule.fault("give one deck for both players, or one each")),
        }
    }
}

/// A deck file, relative to `folder`, or else a shipped deck by its name.
pub fn load_deck(name: &Path, folder: &Path) -> Result<NamedDeck> {
    let path = folder.join(name);
    if let Some(deck) = name.to_str().filter(|_| !path.is_file()).and_then(NamedDeck::shipped) {
        return Ok(deck);
    }
    if !path.exists() {
        bail!(
            "{}: no such file; the shipped decks are {}",
            path.display(),
            NamedDeck::SHIPPED.join(", ")
        );
    }
    let text = files::read_text(&path)?;
    let deck = Deck::from_json(&text).map_err(|error| match SaveFile::is_record(&text) {
        true => Error::file(&path, "is a saved game, not a deck"),
        false => Error::file(&path, error),
    })?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(NamedDeck { name: Name::tidy(&stem), deck })
}
