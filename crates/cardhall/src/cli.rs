//! The commands, and the flags that several of them share.

use std::io::Write;

use anyhow::Result;
use cardhall_core::Seed;
use cardhall_locale::Language;
use cardhall_terminal::Console;
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::commands::{
    blackjack, bot, duel, geier, matches, menu, play, replay, serve, tournament,
};
use crate::embed::Caller;

/// A card room: Blackjack, Hol's der Geier and a creature duel. Run it alone to pick a game.
#[derive(Parser)]
#[command(name = "cardhall", version, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of the tables [default: from the locale]
    #[arg(long, global = true, value_name = "en|de|fr", value_parser = language)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal
    Play(play::Play),
    /// Continue a saved game
    Resume(play::Resume),
    /// Step through a saved game
    Replay(replay::Replay),
    /// Open the card room for browsers
    Serve(serve::Serve),
    /// Play many games between bots
    Match(matches::Match),
    /// Play every bot against every other, and write a report
    Tournament(tournament::Tournament),
    /// List the built-in bots, start one of your own, or check it
    #[command(subcommand)]
    Bot(bot::Command),
    /// Blackjack's exact values, strategy chart and practice
    #[command(subcommand)]
    Blackjack(blackjack::Command),
    /// The exact solver for Hol's der Geier
    #[command(subcommand)]
    Geier(geier::Command),
    /// The duel's decks and its classic console
    #[command(subcommand)]
    Duel(duel::Command),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    /// Gives the exit status.
    pub fn run(self) -> Result<u8> {
        let from_locale =
            || sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale));
        let language = self.lang.or_else(from_locale).unwrap_or_default();
        match self.command {
            None => menu::run(&mut Console::open()?, language)?,
            Some(Command::Play(command)) => command.run(&mut Console::open()?, language)?,
            Some(Command::Resume(command)) => command.run(&mut Console::open()?, language)?,
            Some(Command::Replay(command)) => command.run(language)?,
            Some(Command::Serve(command)) => command.run(language)?,
            Some(Command::Match(command)) => command.run()?,
            Some(Command::Tournament(command)) => command.run()?,
            Some(Command::Bot(command)) => return command.run(),
            Some(Command::Blackjack(command)) => command.run(language)?,
            Some(Command::Geier(command)) => command.run()?,
            Some(Command::Duel(command)) => return command.run(),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "cardhall", &mut script);
                std::io::stdout().write_all(&script)?;
            }
        }
        Ok(0)
    }
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::of_locale(text).ok_or("the languages are en, de and fr")
}

#[derive(Args, Default)]
pub struct SeedFlag {
    /// Gives the same cards every time [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn given(&self) -> Option<u64> {
        self.seed
    }

    /// For a game with hidden cards: without the flag, 256 bits that nobody can guess.
    pub fn secret(&self) -> Seed {
        self.seed.map_or_else(Seed::from_system, Seed::from)
    }

    /// For a measurement: a number that can be shown, and typed in to repeat it.
    pub fn number(&self) -> u64 {
        let [a, b, c, d, ..] = Seed::from_system().bytes();
        self.seed.unwrap_or(u32::from_le_bytes([a, b, c, d]).into())
    }
}

#[derive(Args, Default)]
pub struct ThreadsFlag {
    /// How many threads to use; results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub const ONE: Self = Self { threads: Some(1) };

    pub fn run<T: Send>(&self, job: impl FnOnce() -> T + Send) -> Result<T> {
        let (threads, caller) = (self.threads.map_or(0, usize::from), Caller::current());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        Ok(pool.start_handler(move |_| Caller::serve(caller.clone())).build()?.install(job))
    }
}

/// A count from 1 to 10^15, as `1000000`, `1_000_000` or `1e6`.
pub fn count(text: &str) -> Result<u64, &'static str> {
    let text = text.trim().replace('_', "").to_lowercase();
    // Without an exponent, a point may be a thousands separator.
    let number = text.parse::<f64>().ok().filter(|_| text.contains('e') || !text.contains('.'));
    let whole = number.filter(|number| number.fract() == 0.0 && (1.0..=1e15).contains(number));
    whole
        .map(|number| number as u64)
        .ok_or("expected a whole number from 1 to 1e15, such as 100000 or 1e5")
}
