//! The commands that only Blackjack has.

mod chart;
mod edge;
mod hand;
mod indices;
mod simulate;
mod train;

use anyhow::Result;
use cardhall_blackjack::Blackjack;
use cardhall_locale::Language;
use cardhall_locale::analysis::preset_and_rules;
use clap::Subcommand;

use crate::rules::Chosen;

#[derive(Subcommand)]
pub enum Command {
    /// The exact value of the game, of its rules and of its cards
    Edge(edge::Edge),
    /// The exact value of each move of one hand
    Hand(hand::Hand),
    /// The best strategy by totals, and its exceptions
    Chart(chart::Chart),
    /// Simulate shoes, with counting, a bet ramp and index plays
    Simulate(simulate::Simulate),
    /// Work out the index numbers of a counting system
    Indices(indices::Derive),
    /// Practise the strategy or counting
    Train(train::Train),
}

impl Command {
    pub fn run(self, language: Language) -> Result<()> {
        match self {
            Self::Edge(command) => command.run(language),
            Self::Hand(command) => command.run(language),
            Self::Chart(command) => command.run(language),
            Self::Simulate(command) => command.run(language),
            Self::Indices(command) => command.run(language),
            Self::Train(command) => command.run(language),
        }
    }
}

/// The rules that a result is for.
fn heading(language: Language, Chosen { game, preset }: &Chosen<Blackjack>) -> String {
    textwrap::fill(&preset_and_rules(language, preset, game.rules()), 80) + "\n"
}

/// An exact value, in stakes.
fn exact(language: Language, value: f64) -> String {
    language.decimal(format!("{value:+.12}"))
}
