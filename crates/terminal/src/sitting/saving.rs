//! Saving each step before it is shown, and coming back to it.

use cardhall_core::{Act, BySeat, Game, Record, RecordError, Table};
use cardhall_locale::say;

use super::Sitting;
use crate::style::{RED, paint};
use crate::{Error, SaveFile, Screen};

/// A game as its file left it.
pub struct SavedGame<G: Game> {
    pub(super) save: SaveFile,
    pub(super) table: Table<G>,
    /// Everyone hears again what has happened since their own last move.
    pub(super) heard: BySeat<usize>,
}

impl<G: Game> SavedGame<G> {
    /// Replays `text`, which `save` holds.
    pub fn restore(save: SaveFile, text: &str) -> Result<Self, Error> {
        let replay = || -> Result<_, RecordError> {
            let record = Record::<G>::from_json(text)?;
            let mut table = Table::at_start_of(&record)?;
            let mut heard: BySeat<usize> = record.players.iter().map(|_| 0).collect();
            for step in &record.steps {
                let before = table.event_count();
                table.repeat(step)?;
                if matches!(step.act, Act::Move(_)) {
                    heard[step.seat.index()] = before;
                }
            }
            Ok((table, heard))
        };
        let (table, heard) = replay().map_err(|fault| Error::record(save.path(), fault))?;
        Ok(Self { save, table, heard })
    }

    pub fn table(&self) -> &Table<G> {
        &self.table
    }
}

impl<G: Screen> Sitting<'_, G> {
    /// Play goes on only once the last step is on disk. A person may make room and try again.
    pub(super) fn store(&mut self) -> Result<(), Error> {
        while let Err(cause) = self.save.write(self.table.record()) {
            let cause = Error::file(self.save.path(), cause);
            if !(self.console.has_typist() && self.wants_another_try(&cause)?) {
                self.hide_hand()?;
                return Err(Error::NotSaved(cause.into()));
            }
        }
        Ok(())
    }

    fn wants_another_try(&mut self, cause: &Error) -> Result<bool, Error> {
        let text = say!(self.language, not_saved, cause = cause.to_string());
        self.console.say(&paint(RED.bold(), text))?;
        let answer = self.console.ask("> ", Vec::new())?;
        Ok(answer.is_some_and(|line| !self.is_quit(&line)))
    }

    /// Every step is stored already, so a failure costs nothing.
    pub(super) fn compact(&mut self) {
        let _ = self.save.write_compact(self.table.record());
    }

    /// A game saved elsewhere is playable without a data folder; `resume` then needs its name.
    pub(super) fn mark_as_last(&self) -> bool {
        self.home.set_last(&self.save).is_ok()
    }

    pub(super) fn leave(mut self) -> Result<(), Error> {
        self.hide_hand()?;
        self.compact();
        let path = self.save.path().display().to_string();
        let command = if self.mark_as_last() {
            "cardhall resume".to_owned()
        } else {
            format!("cardhall resume {}", shlex::try_quote(&path).unwrap_or_default())
        } + &self.flags_for_programs();
        Ok(self.console.draw(&[
            say!(self.language, saved_as, path),
            say!(self.language, resume_hint, command),
        ])?)
    }
}
