use std::path::PathBuf;

use anyhow::{Context, Result};
use cardhall_core::{Name, game_of_record};
use cardhall_locale::Language;
use cardhall_terminal::{Console, Error, Home, Lineup, SaveFile, Sitting};
use clap::Args;

use crate::cli::SeedFlag;
use crate::games::{GameName, with_game};
use crate::rules::RuleFlags;

#[derive(Args, Default)]
pub struct Play {
    #[arg(ignore_case = true)]
    game: GameName,
    /// An opponent: a bot from `cardhall bot list`, or human to share the keyboard. Repeat it for
    /// more seats
    #[arg(long, value_name = "BOT")]
    vs: Vec<String>,
    /// Your name. Repeat it for each further person
    #[arg(long)]
    name: Vec<Name>,
    /// Where to save the game [default: a new file in the data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Have the coach say what each mistake costs
    #[arg(long)]
    coach: bool,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Play {
    pub fn by_default(game: GameName) -> Self {
        Self { game, ..Self::default() }
    }

    pub fn run(self, console: &mut Console, language: Language) -> Result<()> {
        let (home, seed) = (Home::find()?, self.seed.secret());
        with_game!(self.game, G => {
            let lineup = Lineup::new(self.rules.game::<G>()?, &self.name, &self.vs, language)?;
            let sitting = Sitting::begin(console, language, &home, lineup, seed, self.save.as_deref())?;
            Ok(sitting.coached(self.coach).play()?)
        })
    }
}

#[derive(Args, Default)]
pub struct Resume {
    /// A saved game [default: the last one]
    file: Option<PathBuf>,
    /// Have the coach say what each mistake costs
    #[arg(long)]
    coach: bool,
}

impl Resume {
    pub fn run(self, console: &mut Console, language: Language) -> Result<()> {
        let home = Home::find()?;
        let path = self.file.map_or_else(|| home.last(), Ok)?;
        let (save, text) = SaveFile::open(&path)?;
        with_game!(game_in(&path, &text)?, G => {
            let sitting = Sitting::<G>::resume(console, language, &home, save, &text)?;
            Ok(sitting.coached(self.coach).play()?)
        })
    }
}

/// The game of the record at `path`.
pub fn game_in(path: &std::path::Path, text: &str) -> Result<GameName> {
    let name = game_of_record(text).map_err(|fault| Error::record(path, fault))?;
    GameName::named(&name).with_context(|| path.display().to_string())
}
