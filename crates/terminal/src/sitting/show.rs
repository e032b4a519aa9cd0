//! What a sitting puts on the screen, and keeps off it.

use cardhall_core::Seat;
use cardhall_locale::say;

use super::Sitting;
use crate::style::{BOLD, paint};
use crate::{Error, Privacy, Scene, Screen};

/// More news than this above a board would not fit on 24 rows, so it runs on as a paragraph.
const MOST_NEWS_LINES: usize = 6;

impl<G: Screen> Sitting<'_, G> {
    /// Shows a person the table, out of the others' sight. Gives `false` if they leave instead.
    pub(super) fn hand_keyboard_to(&mut self, seat: Seat) -> Result<bool, Error> {
        let changes_hands = self.at_keyboard != Some(seat);
        if changes_hands && self.hands_are_private() && self.console.has_typist() {
            self.hide_hand()?;
            let prompt = say!(self.language, hand_over, name = self.narrator().name(seat)) + " ";
            let answer = self.console.ask(&prompt, Vec::new())?;
            if answer.is_none_or(|line| self.is_quit(&line)) {
                return Ok(false);
            }
        }
        self.at_keyboard = Some(seat);
        self.show_table(seat, true)?;
        Ok(true)
    }

    pub(super) fn hide_hand(&mut self) -> Result<(), Error> {
        if self.hands_are_private() && self.at_keyboard.take().is_some() {
            self.console.wipe()?;
        }
        Ok(())
    }

    fn hands_are_private(&self) -> bool {
        G::PRIVACY == Privacy::Hands && self.shares_keyboard()
    }

    pub(super) fn show_table(&mut self, seat: Seat, with_secrets: bool) -> Result<(), Error> {
        let news = self.news(seat, with_secrets);
        let board = G::board(self.scene(seat, with_secrets));
        let parts = if G::NEWS_BELOW { [board, news] } else { [news, board] };
        self.console.say("")?;
        self.console.draw(&parts.concat())?;
        Ok(self.remark[seat.index()].take().map_or(Ok(()), |remark| self.console.say(&remark))?)
    }

    pub(super) fn show_ending(&mut self) -> Result<(), Error> {
        let seat = self.at_keyboard.or(self.people().next()).unwrap_or(Seat::FIRST);
        self.show_table(seat, !self.shares_keyboard())?;
        let outcome = self.table.outcome().expect("the game is over");
        self.console.say(&paint(BOLD, self.narrator().outcome(&outcome)))?;
        self.sum_up()?;
        let path = self.save.path().display().to_string();
        Ok(self.console.draw(&[say!(self.language, saved_as, path)])?)
    }

    pub(super) fn scene(&self, seat: Seat, with_secrets: bool) -> Scene<'_, G> {
        // Where only moves are private, everyone is looking at the board.
        let alone = self.hands_are_private() || !self.shares_keyboard();
        let own = (with_secrets && alone).then(|| self.table.view(seat).own);
        Scene {
            narrator: self.narrator(),
            open: self.table.open(),
            seat,
            own,
            width: self.console.width(),
        }
    }

    /// What has happened since this person last looked.
    fn news(&mut self, seat: Seat, with_secrets: bool) -> Vec<String> {
        let events = self.table.events(with_secrets.then_some(seat), self.heard[seat.index()]);
        let sentences: Vec<_> = events.filter_map(|event| self.narrator().event(event)).collect();
        let (now, private) = (self.table.event_count(), self.hands_are_private());
        for listener in Seat::all(self.heard.len()).filter(|&other| other == seat || !private) {
            self.heard[listener.index()] = now;
        }
        let runs_on = !G::NEWS_BELOW && sentences.len() > MOST_NEWS_LINES;
        let text = sentences.join(if runs_on { " " } else { "\n" });
        text.lines().map(|line| textwrap::fill(line, self.console.width())).collect()
    }
}
