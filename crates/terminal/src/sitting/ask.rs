//! Asking a person until they have moved or left.

use cardhall_core::{Ending, Moves, Seat};
use cardhall_locale::say;

use super::Sitting;
use crate::command::Command;
use crate::style::{CYAN, YELLOW, paint};
use crate::{Error, Privacy, Reading, Screen};

impl<G: Screen> Sitting<'_, G> {
    /// Gives `true` once a step is on the record, and `false` if the person leaves.
    pub(super) fn take_step(&mut self, seat: Seat) -> Result<bool, Error> {
        self.show_offer(seat)?;
        let mut unfinished: Option<(String, String)> = None;
        loop {
            let question = unfinished.as_ref().map(|(_, question)| question.as_str());
            let Some(typed) = self.read_line(seat, question)? else { return Ok(false) };
            // A question stands until it is answered, dropped with Enter, or passed over by a move.
            let line = match &unfinished {
                Some(_) if typed.is_empty() || typed == "cancel" => {
                    unfinished = None;
                    self.show_offer(seat)?;
                    continue;
                }
                Some((so_far, _)) if !typed.starts_with(char::is_alphabetic) && typed != "?" => {
                    format!("{so_far} {typed}")
                }
                _ => typed,
            };
            match Command::parse(&line) {
                Some(Command::Quit) => return Ok(false),
                Some(Command::Concede) => {
                    return self.withdraw(seat, Ending::Concession).map(|()| true);
                }
                Some(command) => self.answer(seat, command)?,
                None => match G::read(self.table.view(seat), self.language, &line) {
                    Reading::Move(mv) if self.try_move(seat, mv)? => return Ok(true),
                    Reading::Move(_) => {}
                    Reading::Unfinished { so_far, question } => {
                        unfinished = Some((so_far, question))
                    }
                    Reading::Mistake(reason) => self.object(&reason)?,
                    Reading::Unknown if line.is_empty() => {}
                    Reading::Unknown => {
                        self.object(&say!(self.language, not_understood))?;
                        self.show_offer(seat)?;
                    }
                },
            }
        }
    }

    /// Makes a move, or says why not.
    fn try_move(&mut self, seat: Seat, mv: G::Move) -> Result<bool, Error> {
        let remark = self.remark_on(seat, mv);
        let played = self.table.play(seat, mv);
        match played {
            Ok(()) => self.remark[seat.index()] = remark,
            Err(rejection) => self.object(&self.narrator().rejection(rejection))?,
        }
        Ok(played.is_ok())
    }

    fn read_line(&mut self, seat: Seat, question: Option<&str>) -> Result<Option<String>, Error> {
        let name = self.narrator().name(seat).to_owned();
        let line = if G::PRIVACY == Privacy::Moves && self.shares_keyboard() {
            self.console.ask_secretly(&(say!(self.language, secret_prompt, name) + " > "))?
        } else {
            let prompt = match question {
                Some(question) => say!(self.language, question_with_way_out, question) + " ",
                None => format!("{name} > "),
            };
            self.console.ask(&prompt, self.completions(seat))?
        };
        Ok(line.map(|line| self.vocabulary.to_english(&line)))
    }

    fn completions(&self, seat: Seat) -> Vec<String> {
        if !self.console.is_interactive() {
            return Vec::new();
        }
        let moves = self.table.view(seat).moves();
        let moves = moves.iter().map(|mv| mv.to_string());
        self.vocabulary.completions(moves.chain(Command::WORDS.map(String::from)))
    }

    fn answer(&mut self, seat: Seat, command: Command) -> Result<(), Error> {
        let language = self.language;
        match command {
            Command::Help => self
                .console
                .draw(&[self.table.game().help(language), say!(language, help_common)])?,
            Command::Rules => {
                self.console.say(&self.table.game().explain(language).join("\n\n"))?
            }
            Command::Stats => self.console.draw(&G::stats(self.scene(seat, true)))?,
            Command::Hint => self.show_hint(seat)?,
            Command::State => self.show_table(seat, true).and_then(|()| self.show_offer(seat))?,
            Command::Quit | Command::Concede => {}
        }
        Ok(())
    }

    fn show_offer(&mut self, seat: Seat) -> Result<(), Error> {
        Ok(self.console.say(&paint(CYAN, G::offer(self.table.view(seat), self.language)))?)
    }

    fn object(&mut self, reason: &str) -> Result<(), Error> {
        Ok(self.console.say(&paint(YELLOW, reason))?)
    }
}
