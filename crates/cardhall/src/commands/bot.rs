use anyhow::Result;
use cardhall_core::Game;
use clap::{Subcommand, ValueEnum};
use serde_json::json;

use crate::games::{GameName, with_game};
use crate::output::print;

#[derive(Subcommand)]
pub enum Command {
    /// Describe the built-in bots
    List {
        /// Only this game's
        #[arg(ignore_case = true)]
        game: Option<GameName>,
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::List { game, json } = self;
        let games = game.map_or(GameName::value_variants().to_vec(), |game| vec![game]);
        let bots_of = |game| with_game!(game, G => G::BOTS.iter().map(|bot| (G::NAME, bot.name, bot.about)).collect::<Vec<_>>());
        let bots: Vec<_> = games.into_iter().flat_map(bots_of).collect();
        if json {
            let bots: Vec<_> = bots
                .iter()
                .map(|(game, name, about)| json!({ "game": game, "name": name, "about": about }))
                .collect();
            return Ok(print(json!({ "bots": bots }))?);
        }
        for group in bots.chunk_by(|a, b| a.0 == b.0) {
            print(group[0].0)?;
            for (_, name, about) in group {
                let (first, rest) = (format!("  {name:<16}"), " ".repeat(18));
                print(textwrap::fill(
                    about,
                    textwrap::Options::new(80).initial_indent(&first).subsequent_indent(&rest),
                ))?;
            }
        }
        Ok(())
    }
}
