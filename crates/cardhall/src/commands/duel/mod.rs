mod balance;

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::Result;
use cardhall_core::{Chance, SecureChance, Seed};
use cardhall_duel::{Card, Kind};
use cardhall_locale::{Language, duel};
use cardhall_report::numbers::counted;
use cardhall_terminal::classic;
use clap::Subcommand;
use serde_json::json;

use crate::output::{print, printable, table};
use crate::rules::load_deck;

#[derive(Subcommand)]
pub enum Command {
    /// Play in the course's console, byte for byte. RAND_SEED fixes the deal
    #[command(override_usage = "cardhall duel classic <DECK>")]
    Classic {
        /// A deck file, or wildwood, swarm or crypt
        #[arg(value_name = "DECK")]
        decks: Vec<OsString>,
    },
    /// Check a deck, and list its cards
    Check {
        /// A deck file, or wildwood, swarm or crypt
        deck: PathBuf,
        /// Print the counts as JSON
        #[arg(long)]
        json: bool,
    },
    /// Measure a deck and each of its cards, or several decks against each other
    Balance(balance::Balance),
}

impl Command {
    /// Gives the exit status.
    pub fn run(self) -> Result<u8> {
        match self {
            Self::Classic { decks } => play_classic(&decks),
            Self::Check { deck, json } => check(&deck, json).map(|()| 0),
            Self::Balance(command) => command.run().map(|()| 0),
        }
    }
}

/// To the classic console every argument is a file, even one that looks like a flag.
pub fn quote_classic_arguments(arguments: &mut Vec<OsString>) {
    if let [_, duel, classic, rest @ ..] = &arguments[..]
        && (duel == "duel" && classic == "classic")
        && rest != ["--help"]
    {
        arguments.insert(3, "--".into());
    }
}

fn play_classic(arguments: &[OsString]) -> Result<u8> {
    let [path] = arguments else {
        print(classic::USAGE)?;
        return Ok(classic::USAGE_STATUS);
    };
    match load_deck(Path::new(path), Path::new("")) {
        Ok(named) => classic::play(
            named.deck,
            classic_seed(),
            io::stdin().lock(),
            BufWriter::new(io::stdout()),
        )?,
        Err(cause) => {
            print(classic::INVALID_DECK)?;
            eprintln!("{}", printable(&cause.to_string()));
            return Ok(classic::INVALID_DECK_STATUS);
        }
    }
    Ok(0)
}

fn classic_seed() -> u32 {
    let given =
        std::env::var_os("RAND_SEED").map(|text| classic::parse_seed(&text.to_string_lossy()));
    if given == Some(None) {
        eprintln!("{}", classic::UNREADABLE_SEED);
    }
    given.flatten().unwrap_or_else(|| SecureChance::new(Seed::from_system()).next_u32())
}

fn check(path: &Path, json: bool) -> Result<()> {
    let named = load_deck(path, Path::new(""))?;
    let cards = named.deck.cards();
    let creatures = cards.iter().filter_map(Card::creature).count();
    let spells = cards.len() - creatures;
    if json {
        return Ok(print(
            json!({ "cards": cards.len(), "creatures": creatures, "spells": spells }),
        )?);
    }
    let mut copies = HashMap::new();
    cards.iter().for_each(|card| *copies.entry(card).or_insert(0) += 1);
    let mut listed = HashSet::new();
    let rows = cards.iter().filter(|&card| listed.insert(card)).map(|card| {
        let (kind, values) = match card.kind {
            Kind::Creature(creature) => (
                duel::abilities(Language::English, creature).join(", "),
                vec![creature.damage, creature.life],
            ),
            Kind::Spell(_) => ("spell".into(), Vec::new()),
        };
        let numbers = [card.cost].into_iter().chain(values).map(|number| number.to_string());
        [card.name.clone(), kind, copies[card].to_string()].into_iter().chain(numbers).collect()
    });
    print(table(&["card", "", "copies", "cost", "damage", "life"], 2, rows))?;
    Ok(print(format!(
        "\n{} is valid: {}, {} and {}",
        named.name,
        counted(cards.len(), "card"),
        counted(creatures, "creature"),
        counted(spells, "spell")
    ))?)
}
