//! The coach at the table: hints when asked, and remarks if wanted.

use cardhall_core::Seat;
use cardhall_locale::coach::{self as words, Hint};
use cardhall_locale::say;

use super::Sitting;
use crate::style::{FAINT, MAGENTA, paint};
use crate::{Error, Screen, coach};

impl<G: Screen> Sitting<'_, G> {
    /// With `remarks`, the coach judges every move and sums up at the end.
    pub fn coached(self, remarks: bool) -> Self {
        Self { remarks, ..self }
    }

    pub(super) fn show_hint(&mut self, seat: Seat) -> Result<(), Error> {
        let (language, view) = (self.language, self.table.view(seat));
        let text =
            match self.coach.as_ref().map(|coach| (coach.measure(), coach.advise(view, None))) {
                Some((measure, Some(advice))) => coach::hint(
                    language,
                    &Hint::new(language, measure, view, &advice),
                    G::stake(view),
                ),
                Some((_, None)) => say!(language, coach_cannot_say),
                None => say!(language, no_coach),
            };
        Ok(self.console.say(&text)?)
    }

    /// What the coach will say of a move that is about to be made. It waits for the seat's next
    /// look at the table, by when a sealed move is shown and nobody else sees a hand.
    pub(super) fn remark_on(&self, seat: Seat, mv: G::Move) -> Option<String> {
        let (language, view) = (self.language, self.table.view(seat));
        let coach = self.coach.as_ref().filter(|_| self.remarks && view.allows(mv))?;
        let advice = coach.advise(view, Some(mv))?;
        if let Some(remark) = words::remark(language, coach.measure(), view, &advice, mv) {
            let name = self.narrator().name(seat);
            return Some(paint(
                MAGENTA,
                match self.shares_keyboard() {
                    true => say!(language, coach_says_to, name, remark),
                    false => say!(language, coach_says, remark),
                },
            ));
        }
        words::praise(language, coach.measure(), &advice, mv).map(|praise| paint(FAINT, praise))
    }

    /// Each person's luck and skill, once the game is over.
    pub(super) fn sum_up(&mut self) -> Result<(), Error> {
        let Some(coach) = self.coach.as_deref().filter(|_| self.remarks) else { return Ok(()) };
        let review = coach::review(self.language, &self.table, coach);
        let findings = words::findings(self.language, self.table.record(), &review);
        let account = |seat| coach::account(self.narrator(), &review, &findings, seat, true);
        let accounts: Vec<_> = self.people().map(account).collect();
        Ok(self.console.say(&(accounts.join("\n") + "\n"))?)
    }
}
