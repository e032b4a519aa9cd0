//! A working bot to begin from.

use std::path::{Path, PathBuf};

use crate::Error;
use crate::output::write;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum StarterLanguage {
    Python,
    Java,
    Rust,
}

macro_rules! embed {
    ($($folder:literal),*; $name:literal) => {
        ($name, include_str!(concat!("../starters/", $($folder,)* $name)))
    };
}

impl StarterLanguage {
    /// The files that all games share: the loop, a manifest, and what the language lacks.
    fn frame(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => &[embed!("python/"; "bot.toml"), embed!("python/"; "bot.py")],
            Self::Java => &[
                embed!("java/"; "bot.toml"),
                embed!("java/"; "Bot.java"),
                embed!("java/"; "Json.java"),
            ],
            Self::Rust => &[
                embed!("rust/"; "bot.toml"),
                embed!("rust/"; "main.rs"),
                embed!("rust/"; "json.rs"),
            ],
        }
    }

    fn strategy(self, game: &str) -> Option<(&'static str, &'static str)> {
        macro_rules! of {
            ($($game:literal),*) => {
                match (self, game) {
                    $(
                        (Self::Python, $game) => Some(embed!("python/", $game, "/"; "strategy.py")),
                        (Self::Java, $game) => Some(embed!("java/", $game, "/"; "Strategy.java")),
                        (Self::Rust, $game) => Some(embed!("rust/", $game, "/"; "strategy.rs")),
                    )*
                    _ => None,
                }
            };
        }
        of!("blackjack", "geier", "duel")
    }

    /// Writes a starter, over no existing file, and gives the file that holds its strategy.
    pub fn write(self, game: &str, folder: &Path) -> Result<PathBuf, Error> {
        let strategy =
            self.strategy(game).ok_or_else(|| Error::Plan(format!("{game} has no starter")))?;
        let files =
            || self.frame().iter().chain([&strategy]).map(|(name, text)| (folder.join(name), text));
        if let Some((path, _)) = files().find(|(path, _)| path.symlink_metadata().is_ok()) {
            return Err(Error::at(&path)("already exists; choose another folder"));
        }
        files().try_for_each(|(path, text)| write(&path, text))?;
        Ok(folder.join(strategy.0))
    }
}
