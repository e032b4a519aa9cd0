//! The loop that plays any game: bots move, people are shown the table and asked, all is saved.

mod ask;
mod bots;
mod coaching;
mod saving;
mod show;

use std::path::Path;

use cardhall_core::{
    BySeat, Coach, Ending, Entrant, Level, MAX_SEATS, Purpose, Seat, SeatedBot, Seating, Seats,
    Seed, Table,
};
use cardhall_locale::{Language, Narrator, level_name, say};

use self::bots::seat_bots;
pub use self::saving::SavedGame;
use crate::command::{Command, yes_or_no};
use crate::style::{BOLD, paint};
use crate::{Console, Error, Home, Lineup, SaveFile, Screen, Vocabulary};

/// People at a table, from sitting down to leaving.
pub struct Sitting<'a, G: Screen> {
    console: &'a mut Console,
    language: Language,
    vocabulary: Vocabulary,
    home: &'a Home,
    save: SaveFile,
    table: Table<G>,
    bots: BySeat<Option<SeatedBot<G>>>,
    /// For the seats that programs play, in their order.
    programs: Vec<Entrant<G>>,
    /// The seats that they had when the people sat down.
    program_seats: Seats,
    /// For each of those seats, what `resume` has to be told.
    resume_flags: Vec<String>,
    /// How this machine has failed a program, if it has.
    host_failure: Box<dyn Fn() -> Option<String>>,
    coach: Option<Box<dyn Coach<G>>>,
    /// Whether the coach speaks unasked.
    remarks: bool,
    /// What the coach has to say under each seat's next board.
    remark: [Option<String>; MAX_SEATS],
    /// For each seat, a bookmark in the table's events.
    heard: BySeat<usize>,
    /// The person whom the screen last addressed.
    at_keyboard: Option<Seat>,
    /// The seeds of rematches come from this, so that no record reveals the next deal.
    seed: Seed,
}

impl<'a, G: Screen> Sitting<'a, G> {
    /// Sits down to a new game, which is saved at `path` or else in the data folder.
    pub fn begin(
        console: &'a mut Console,
        language: Language,
        home: &'a Home,
        lineup: Lineup<G>,
        seed: Seed,
        path: Option<&Path>,
    ) -> Result<Self, Error> {
        let programs = lineup.programs.clone();
        let table = lineup.first_table(seed)?;
        let mut save = path.map_or_else(|| home.new_save(G::NAME), SaveFile::create)?;
        save.write(table.record()).map_err(|error| Error::file(save.path(), error))?;
        Self::new(console, language, home, save, table, programs, seed)
    }

    /// Sits down again to a saved game. Nothing in a record starts a program: the caller brings one
    /// for each seat that needs it.
    pub fn resume(
        console: &'a mut Console,
        language: Language,
        home: &'a Home,
        game: SavedGame<G>,
        programs: Vec<Entrant<G>>,
    ) -> Result<Self, Error> {
        let SavedGame { save, table, heard } = game;
        Ok(Self {
            heard,
            ..Self::new(console, language, home, save, table, programs, Seed::from_system())?
        })
    }

    fn new(
        console: &'a mut Console,
        language: Language,
        home: &'a Home,
        save: SaveFile,
        table: Table<G>,
        programs: Vec<Entrant<G>>,
        seed: Seed,
    ) -> Result<Self, Error> {
        let (bots, heard) =
            (seat_bots(&table, &programs)?, table.players().iter().map(|_| 0).collect());
        Ok(Self {
            console,
            language,
            vocabulary: Vocabulary::of::<G>(language),
            home,
            save,
            coach: table.game().coach(),
            remarks: false,
            remark: Default::default(),
            program_seats: Seat::all(table.players().len())
                .filter(|seat| table.players()[seat.index()].is_program())
                .collect(),
            table,
            bots,
            programs,
            resume_flags: Vec::new(),
            host_failure: Box::new(|| None),
            heard,
            at_keyboard: None,
            seed,
        })
    }

    /// Plays the game and any rematches, until they end or the people leave.
    pub fn play(mut self) -> Result<(), Error> {
        for games_played in 1.. {
            self.mark_as_last();
            self.welcome()?;
            if !self.play_game()? {
                let failure = (self.host_failure)();
                self.leave()?;
                return failure.map_or(Ok(()), |cause| Err(Error::Host(cause)));
            }
            self.compact();
            self.show_ending()?;
            if !self.wants_rematch()? {
                break;
            }
            let seed = self.seed.derive(Purpose::Piece, games_played);
            let table = Lineup::rematch(&self.table, self.program_seats, seed)?;
            self = Self::new(
                self.console,
                self.language,
                self.home,
                self.home.new_save(G::NAME)?,
                table,
                self.programs,
                self.seed,
            )?
            .coached(self.remarks)
            .resumed_with(self.resume_flags)
            .stopped_by(self.host_failure);
            self.store()?;
        }
        Ok(())
    }

    /// Whether the game reached its end.
    fn play_game(&mut self) -> Result<bool, Error> {
        while let Some(seat) = self.table.due().first() {
            if let Some(bot) = &mut self.bots[seat.index()] {
                if bot.answer(&self.table).is_none_or(|mv| self.table.play(seat, mv).is_err()) {
                    if (self.host_failure)().is_some() {
                        return Ok(false);
                    }
                    self.withdraw(seat, Ending::Forfeit)?;
                }
            } else if !(self.hand_keyboard_to(seat)? && self.take_step(seat)?) {
                return Ok(false);
            }
            self.store()?;
        }
        Ok(true)
    }

    fn welcome(&mut self) -> Result<(), Error> {
        let language = self.language;
        self.console.say("")?;
        self.console.say(&format!(
            "{}  {}",
            paint(BOLD, G::title(language)),
            G::pitch(language)
        ))?;
        self.console.say(&say!(language, welcome))?;
        if self.remarks && self.coach.is_none() {
            self.console.say(&say!(language, no_coach))?;
        }
        for player in self.table.players() {
            if let Some(level) =
                player.bot.as_ref().and_then(|bot| Level::of_bot::<G>(bot.as_str()))
            {
                let (name, level) = (player.name.as_str(), level_name(language, level));
                self.console.say(&say!(language, plays_at_level, name, level))?;
            }
        }
        if G::SEATING == Seating::Mirrored && self.table.record().steps.is_empty() {
            let name = self.narrator().name(Seat::FIRST).to_owned();
            self.console.say(&say!(language, moves_first, name))?;
        }
        Ok(())
    }

    fn wants_rematch(&mut self) -> Result<bool, Error> {
        while self.table.players().len() > 1 {
            let Some(line) = self.console.ask(&(say!(self.language, rematch) + " "), Vec::new())?
            else {
                break;
            };
            if line.is_empty() || self.is_quit(&line) {
                break;
            }
            if let Some(wanted) = yes_or_no(&line) {
                return Ok(wanted);
            }
        }
        Ok(false)
    }

    fn is_quit(&self, line: &str) -> bool {
        Command::parse(&self.vocabulary.to_english(line)) == Some(Command::Quit)
    }

    fn narrator(&self) -> Narrator<'_, G> {
        Narrator { language: self.language, game: self.table.game(), players: self.table.players() }
    }

    /// The seats that people began the game in.
    fn people(&self) -> impl Iterator<Item = Seat> {
        let players = &self.table.record().players;
        Seat::all(players.len()).filter(|seat| players[seat.index()].bot.is_none())
    }

    fn shares_keyboard(&self) -> bool {
        self.people().count() > 1
    }
}
