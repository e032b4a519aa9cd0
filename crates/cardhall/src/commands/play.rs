use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cardhall_arena::{Contestant, Entry};
use cardhall_core::{Entrant, Game, Level, Name, Table, game_of_record};
use cardhall_locale::Language;
use cardhall_terminal::{
    Console, Error, Home, Lineup, Opponent, SaveFile, SavedGame, Screen, Sitting,
};
use clap::Args;

use crate::arena::{ArenaFlags, explained};
use crate::flags::SeedFlag;
use crate::games::{GameName, with_game};
use crate::output::note;
use crate::rules::RuleFlags;

#[derive(Args, Default)]
pub struct Play {
    #[arg(ignore_case = true)]
    game: GameName,
    /// An opponent: easy, medium or hard, a bot from `cardhall bot list`, a bot's file or folder, cmd:COMMAND, or human
    /// to share the keyboard. Repeat it for more seats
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
    #[command(flatten)]
    arena: ArenaFlags,
}

impl Play {
    pub fn at_level(game: GameName, level: Option<Level>) -> Self {
        Self { game, vs: Vec::from_iter(level.map(|level| level.name().into())), ..Self::default() }
    }

    pub fn run(self, console: &mut Console, language: Language) -> Result<()> {
        let (home, seed) = (Home::find()?, self.seed.secret());
        with_game!(self.game, G => {
            let game = self.rules.game::<G>()?;
            let (opponents, programs) = self.opponents(&game)?;
            let lineup = Lineup::new(game, &self.name, &opponents, language)?;
            let sitting = Sitting::begin(console, language, &home, lineup, seed, self.save.as_deref())?;
            programs.play(sitting.coached(self.coach))
        })
    }

    fn opponents<G: Game>(&self, game: &G) -> Result<(Vec<Opponent<G>>, Programs<G>)> {
        let (seats, mut programs) = (1 + self.vs.len(), Programs(Vec::new()));
        let opponent = |bot: &String| {
            G::check_seats(seats)?;
            let named = Opponent::Named(bot.clone());
            if named.is_human() || Entry::named::<G>(bot)?.is_built_in() {
                return Ok(named);
            }
            let contestant = self.arena.contestant(game, bot, seats)?;
            let name = Name::tidy(contestant.profile.name.as_str());
            Ok(Opponent::Program(
                name,
                programs.add(self.arena.resume_flags(bot, &contestant), contestant),
            ))
        };
        Ok((self.vs.iter().map(opponent).collect::<Result<_>>()?, programs))
    }
}

/// Reads `duel play` as `play duel`, since a game's other commands follow its name.
pub fn put_verb_first(arguments: &mut [OsString]) {
    if let [_, game, verb, ..] = arguments
        && verb == "play"
        && GameName::named(&game.to_string_lossy()).is_ok()
    {
        std::mem::swap(game, verb);
    }
}

/// The programs at a table, each with the flags that bring it back.
struct Programs<G: Game>(Vec<(String, Contestant<G>)>);

impl<G: Game> Programs<G> {
    /// Gives a bot whose faults are told as they happen, unless they are the machine's.
    fn add(&mut self, flags: String, bot: Contestant<G>) -> Entrant<G> {
        self.0.push((flags, bot.clone()));
        Entrant::boxed(move || {
            let watched = bot.clone();
            bot.fresh(move |fault| {
                if watched.host_failure().is_none() {
                    let problem = format!("{} {}.", watched.profile.name, fault.problem);
                    note(explained(problem, &fault.output));
                }
            })
        })
    }

    fn play(self, sitting: Sitting<'_, G>) -> Result<()>
    where
        G: Screen,
    {
        let (flags, bots): (Vec<_>, Vec<_>) = self.0.into_iter().unzip();
        let host_failure = move || bots.iter().find_map(Contestant::host_failure);
        Ok(sitting.resumed_with(flags).stopped_by(Box::new(host_failure)).play()?)
    }
}

#[derive(Args, Default)]
pub struct Resume {
    /// A saved game [default: the last one]
    file: Option<PathBuf>,
    /// Who plays on in a seat that a program had. A record never starts one by itself
    #[arg(long, value_name = "BOT")]
    vs: Vec<String>,
    /// Have the coach say what each mistake costs
    #[arg(long)]
    coach: bool,
    #[command(flatten)]
    arena: ArenaFlags,
}

impl Resume {
    pub fn run(self, console: &mut Console, language: Language) -> Result<()> {
        let home = Home::find()?;
        let path = self.file.clone().map_or_else(|| home.last(), Ok)?;
        let (save, text) = SaveFile::open(&path)?;
        with_game!(game_in(&path, &text)?, G => {
            let game = SavedGame::<G>::restore(save, &text)?;
            let (entrants, programs) = self.programs(game.table())?;
            let sitting = Sitting::resume(console, language, &home, game, entrants)?;
            programs.play(sitting.coached(self.coach))
        })
    }

    fn programs<G: Game>(&self, table: &Table<G>) -> Result<(Vec<Entrant<G>>, Programs<G>)> {
        let mut programs = Programs(Vec::new());
        let program = |bot: &String| {
            let contestant = self.arena.contestant(table.game(), bot, table.players().len())?;
            ensure!(
                contestant.profile.numbering.is_none() || table.record().steps.len() < 2,
                "a course bot cannot join a game that has begun; let a built-in bot play on, as with --vs {}",
                G::DEFAULT_BOT
            );
            Ok(programs.add(self.arena.resume_flags(bot, &contestant), contestant))
        };
        Ok((self.vs.iter().map(program).collect::<Result<_>>()?, programs))
    }
}

/// The game of the record at `path`.
pub fn game_in(path: &std::path::Path, text: &str) -> Result<GameName> {
    let name = game_of_record(text).map_err(|fault| Error::record(path, fault))?;
    GameName::named(&name).with_context(|| path.display().to_string())
}
