//! The rule flags. Their values stay text here: each game reads its own, as it does from a file.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use cardhall_blackjack::Blackjack;
use cardhall_core::Game;
use cardhall_geier::Geier;
use clap::Args;
use serde::Serialize;
use serde_json::Value;

use super::{Chosen, Configurable};
use crate::settings_file::Given;

/// The rules of any game.
#[derive(Args, Default)]
pub struct RuleFlags {
    /// A preset or a TOML file. Blackjack: sevens (default), simple, vegas, european. Geier: course
    /// (default), published, goofspiel
    #[arg(long, value_name = "PRESET|FILE")]
    rules: Option<String>,
    #[command(flatten)]
    blackjack: BlackjackFlags,
    #[command(flatten)]
    geier: GeierFlags,
    #[command(flatten)]
    duel: DuelFlags,
}

impl RuleFlags {
    pub fn game<G: Configurable>(&self) -> Result<G> {
        Ok(self.chosen()?.game)
    }

    pub fn chosen<G: Configurable>(&self) -> Result<Chosen<G>> {
        self.chosen_with(Vec::new())
    }

    /// With more settings, such as those that only a file can give.
    pub fn chosen_with<G: Configurable>(&self, more: Vec<Given>) -> Result<Chosen<G>> {
        let flags = [given(&self.blackjack), given(&self.geier), given(&self.duel), more];
        super::resolve(self.rules.as_deref(), flags.into_iter().flatten().collect())
    }
}

/// The rules for a command that only Blackjack has.
#[derive(Args)]
pub struct BlackjackRules {
    /// sevens (default), simple, vegas, european, or a TOML file
    #[arg(long, value_name = "PRESET|FILE")]
    rules: Option<String>,
    #[command(flatten)]
    flags: BlackjackFlags,
}

impl BlackjackRules {
    /// What `--rules` names, which may be a file.
    pub fn file(&self) -> Option<&Path> {
        self.rules.as_deref().map(Path::new)
    }

    /// Whether `--rules` is left out.
    pub fn is_default(&self) -> bool {
        self.rules.is_none()
    }

    pub fn chosen(&self) -> Result<Chosen<Blackjack>> {
        super::resolve(self.rules.as_deref(), given(&self.flags))
    }

    /// The same table without splits, which makes do with a smaller shoe.
    pub fn chosen_without_splits(&self) -> Result<Chosen<Blackjack>> {
        let mut flags = given(&self.flags);
        if self.is_default() {
            super::idle::refuse::<Blackjack>(&flags)?;
        }
        flags.push(Given { key: "max-hands".into(), values: vec!["1".into()], source: None });
        super::resolve(self.rules.as_deref().or(Some(Blackjack::PRESETS[0])), flags)
    }
}

/// The rules for a command that only Hol's der Geier has.
#[derive(Args)]
pub struct GeierRules {
    /// course (default), published, goofspiel, or a TOML file
    #[arg(long, value_name = "PRESET|FILE")]
    rules: Option<String>,
    #[command(flatten)]
    flags: GeierFlags,
}

impl GeierRules {
    pub fn chosen(&self) -> Result<Chosen<Geier>> {
        super::resolve(self.rules.as_deref(), given(&self.flags))
    }

    /// Whether a flag gave the number of cards or the prizes.
    pub fn is_sized(&self) -> bool {
        self.flags.cards.is_some() || self.flags.prizes.is_some()
    }
}

#[derive(Args, Default, Serialize)]
#[command(next_help_heading = "Blackjack rules")]
#[serde(rename_all = "kebab-case")]
struct BlackjackFlags {
    /// Decks in the shoe
    #[arg(long, value_name = "N", conflicts_with = "shoe")]
    decks: Option<String>,
    /// Any shoe: ten counts, from aces to tens
    #[arg(long, value_name = "A,2,..,T")]
    shoe: Option<String>,
    /// How much of the shoe is dealt before a shuffle; 0 shuffles every round
    #[arg(long, value_name = "0.75|4.5/6")]
    penetration: Option<String>,
    /// What the dealer does on a soft 17
    #[arg(long, value_name = "stand|hit")]
    soft17: Option<String>,
    /// The dealer's second card: checked for 21, face down, or drawn last
    #[arg(long, value_name = "peek|hidden|none")]
    hole: Option<String>,
    /// The hands that may double
    #[arg(long, value_name = "any|9-11|10-11|none")]
    double: Option<String>,
    /// Allow doubling after a split; --no-das forbids it
    #[arg(long, overrides_with = "no_das")]
    das: bool,
    #[arg(long, hide = true)]
    no_das: bool,
    /// The most hands after splits; 1 forbids splitting
    #[arg(long, value_name = "N")]
    max_hands: Option<String>,
    /// Allow splitting aces again; --no-resplit-aces forbids it
    #[arg(long, overrides_with = "no_resplit_aces")]
    resplit_aces: bool,
    #[arg(long, hide = true)]
    no_resplit_aces: bool,
    /// Allow drawing to split aces; --no-hit-split-aces forbids it
    #[arg(long, overrides_with = "no_hit_split_aces")]
    hit_split_aces: bool,
    #[arg(long, hide = true)]
    no_hit_split_aces: bool,
    /// Whether half the stake buys the first two cards back
    #[arg(long, value_name = "none|late|early")]
    surrender: Option<String>,
    /// The odds on a Black Jack; none makes it an ordinary 21
    #[arg(long, value_name = "3:2")]
    blackjack_pays: Option<String>,
    /// Three sevens win 3:2 at once; --no-triple-seven drops that
    #[arg(long, overrides_with = "no_triple_seven")]
    triple_seven: bool,
    #[arg(long, hide = true)]
    no_triple_seven: bool,
    /// Insurance: not offered, for half the stake, or for any amount
    #[arg(long, value_name = "none|half|free")]
    insurance: Option<String>,
    /// The stakes in euros, as a range or a list
    #[arg(long, value_name = "10-1000|10,20,50")]
    stakes: Option<String>,
    /// The euros to start with, or unlimited
    #[arg(long, value_name = "N")]
    budget: Option<String>,
}

#[derive(Args, Default, Serialize)]
#[command(next_help_heading = "Geier rules")]
struct GeierFlags {
    /// How many bids and prizes there are
    #[arg(long, value_name = "N")]
    cards: Option<String>,
    /// The prizes, such as -2,-1,1,2,3,4
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    prizes: Option<String>,
    /// A tie carries the prize over, strikes the equal bids out, or discards the prize
    #[arg(long, value_name = "carry|cancel|discard")]
    ties: Option<String>,
}

#[derive(Args, Default, Serialize)]
#[command(next_help_heading = "Duel rules")]
struct DuelFlags {
    /// wildwood (default), swarm, crypt or a file: once for both players, or once each
    #[arg(long, value_name = "NAME|FILE")]
    deck: Vec<String>,
}

/// The flags of a group that were typed.
fn given(flags: &impl Serialize) -> Vec<Given> {
    let Ok(Value::Object(fields)) = serde_json::to_value(flags) else {
        unreachable!("flags are plain structs")
    };
    let typed = fields.into_iter().filter_map(|(key, value)| {
        let (key, values) = match (value, key.strip_prefix("no-")) {
            (Value::Bool(true), Some(negated)) => (negated.into(), vec!["false".into()]),
            (Value::Bool(true), None) => (key, vec!["true".into()]),
            (Value::String(text), _) => (key, vec![text]),
            (Value::Array(texts), _) => {
                (key, texts.iter().filter_map(Value::as_str).map(String::from).collect())
            }
            _ => return None,
        };
        (!values.is_empty()).then_some(Given { key, values, source: None })
    });
    typed.collect()
}

/// Makes one argument of `--shoe 4 4 4 ...`, without swallowing a bot or a hand that follows it.
pub fn join_shoe_counts(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let counts = |argument: &OsString| {
        let digits = argument
            .to_str()
            .filter(|text| text.bytes().all(|byte| b"0123456789, ".contains(&byte)));
        digits.map(|text| text.split([',', ' ']).filter(|count| !count.is_empty()).count())
    };
    let mut joined: Vec<OsString> = Vec::new();
    for argument in arguments {
        match &mut joined[..] {
            [.., flag, shoe]
                if flag == "--shoe"
                    && counts(shoe).is_some_and(|n| n < 10)
                    && counts(&argument).is_some() =>
            {
                shoe.push(" ");
                shoe.push(argument);
            }
            _ => joined.push(argument),
        }
    }
    joined
}
