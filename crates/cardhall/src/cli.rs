//! The commands.

use anyhow::Result;
use cardhall_locale::Language;
use cardhall_terminal::Console;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    blackjack, bot, completions, duel, geier, matches, menu, play, replay, serve, tournament,
};

/// A card room: Blackjack, Hol's der Geier and a creature duel. Run it alone to pick a game.
#[derive(Parser)]
#[command(name = "cardhall", version, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of games, coaches and the blackjack and geier commands [default: from the locale]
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
    /// Blackjack's exact values, strategy chart, simulation and practice
    #[command(subcommand)]
    Blackjack(blackjack::Command),
    /// The exact solver for Hol's der Geier
    #[command(subcommand)]
    Geier(geier::Command),
    /// The duel's deck check, deck laboratory and classic console
    #[command(subcommand)]
    Duel(duel::Command),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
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
            Some(Command::Geier(command)) => command.run(language)?,
            Some(Command::Duel(command)) => return command.run(),
            Some(Command::Completions { shell }) => completions::print(shell, Self::command())?,
        }
        Ok(0)
    }
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::of_locale(text).ok_or("the languages are en, de and fr")
}
