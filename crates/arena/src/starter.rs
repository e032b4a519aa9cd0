//! A working bot to begin from.

use std::path::{Path, PathBuf};

use crate::Error;
use crate::tournament::write;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum StarterLanguage {
    Python,
    Java,
    Rust,
}

macro_rules! embed {
    ($name:literal, $path:literal) => {
        ($name, include_str!(concat!("../starters/", $path)))
    };
}

impl StarterLanguage {
    /// The files that all games share: the loop, a manifest, and what the language lacks.
    fn frame(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => {
                &[embed!("bot.toml", "python/bot.toml"), embed!("bot.py", "python/bot.py")]
            }
            Self::Java => &[
                embed!("bot.toml", "java/bot.toml"),
                embed!("Bot.java", "java/Bot.java"),
                embed!("Json.java", "java/Json.java"),
            ],
            Self::Rust => &[
                embed!("bot.toml", "rust/bot.toml"),
                embed!("main.rs", "rust/main.rs"),
                embed!("json.rs", "rust/json.rs"),
            ],
        }
    }

    fn strategy(self, game: &str) -> Option<(&'static str, &'static str)> {
        Some(match (self, game) {
            (Self::Python, "blackjack") => embed!("strategy.py", "python/blackjack/strategy.py"),
            (Self::Python, "geier") => embed!("strategy.py", "python/geier/strategy.py"),
            (Self::Python, "duel") => embed!("strategy.py", "python/duel/strategy.py"),
            (Self::Java, "blackjack") => embed!("Strategy.java", "java/blackjack/Strategy.java"),
            (Self::Java, "geier") => embed!("Strategy.java", "java/geier/Strategy.java"),
            (Self::Java, "duel") => embed!("Strategy.java", "java/duel/Strategy.java"),
            (Self::Rust, "blackjack") => embed!("strategy.rs", "rust/blackjack/strategy.rs"),
            (Self::Rust, "geier") => embed!("strategy.rs", "rust/geier/strategy.rs"),
            (Self::Rust, "duel") => embed!("strategy.rs", "rust/duel/strategy.rs"),
            _ => return None,
        })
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
