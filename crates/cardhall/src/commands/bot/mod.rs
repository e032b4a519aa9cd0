mod check;

use std::path::{Path, PathBuf};

use anyhow::Result;
use cardhall_arena::StarterLanguage;
use cardhall_core::{BUILT_IN_PREFIX, BotKind, Game, Level};
use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;

use crate::games::{GameName, with_game};
use crate::output::{print, printable};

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
    /// Write a working bot to begin from
    New(New),
    /// Play a few games with a bot, and explain its faults
    Check(Box<check::Check>),
}

#[derive(Args)]
pub struct New {
    #[arg(ignore_case = true)]
    game: GameName,
    /// The language to write it in
    #[arg(long, value_name = "python|java|rust", default_value = "python", value_parser = language)]
    language: StarterLanguage,
    /// The folder to write it to
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

fn language(text: &str) -> Result<StarterLanguage, &'static str> {
    text.trim().parse().map_err(|_| "the starters are in python, java and rust")
}

impl Command {
    /// Gives the exit status.
    pub fn run(self) -> Result<u8> {
        match self {
            Self::List { game, json } => list(game, json)?,
            Self::New(command) => command.run()?,
            Self::Check(command) => return command.run(),
        }
        Ok(0)
    }
}

impl New {
    fn run(self) -> Result<()> {
        let (game, opponent) = with_game!(self.game, G => (G::NAME, G::DEFAULT_BOT));
        let strategy = self.language.write(game, &self.folder)?;
        let mut folder = printable(&self.folder.display().to_string());
        // A bare name that is both a folder's and a built-in bot's would be refused.
        if with_game!(self.game, G => BotKind::<G>::named(&folder).is_ok()) {
            folder = format!("./{folder}");
        }
        let prefix = if Path::new(opponent).is_dir() { BUILT_IN_PREFIX } else { "" };
        if folder.contains(' ') {
            folder = format!("\"{folder}\"");
        }
        Ok(print(format!(
            "The bot is ready, and its ideas are in {}. Try it:\n\n  \
             cardhall bot check {game} {folder}\n  cardhall match {game} {folder} {prefix}{opponent} --games 1000",
            printable(&strategy.display().to_string())
        ))?)
    }
}

/// The game, name, level and description of each bot.
fn listed<G: Game>() -> Vec<(&'static str, &'static str, Option<&'static str>, &'static str)> {
    let level = |name| Level::of_bot::<G>(name).map(Level::name);
    G::BOTS.iter().map(|bot| (G::NAME, bot.name, level(bot.name), bot.about)).collect()
}

fn list(game: Option<GameName>, json: bool) -> Result<()> {
    let games = game.map_or(GameName::value_variants().to_vec(), |game| vec![game]);
    let bots_of = |game| with_game!(game, G => listed::<G>());
    let bots: Vec<_> = games.into_iter().flat_map(bots_of).collect();
    if json {
        let bots: Vec<_> = bots
            .iter()
            .map(|(game, name, level, about)| json!({ "game": game, "name": name, "level": level, "about": about }))
            .collect();
        return Ok(print(json!({ "bots": bots }))?);
    }
    for group in bots.chunk_by(|a, b| a.0 == b.0) {
        print(group[0].0)?;
        for (_, name, level, about) in group {
            let (first, rest) = (format!("  {name:<16}{:<8}", level.unwrap_or("")), " ".repeat(26));
            print(textwrap::fill(
                about,
                textwrap::Options::new(80).initial_indent(&first).subsequent_indent(&rest),
            ))?;
        }
    }
    Ok(())
}
