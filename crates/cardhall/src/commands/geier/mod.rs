//! The commands that only Hol's der Geier has.

mod memory;
mod position;
mod solve;

use anyhow::Result;
use cardhall_locale::Language;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// The equilibrium bids of a two-player game or position
    Solve(solve::Solve),
}

impl Command {
    pub fn run(self, language: Language) -> Result<()> {
        match self {
            Self::Solve(command) => command.run(language),
        }
    }
}
