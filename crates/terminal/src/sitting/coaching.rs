//! The coach at the table: hints when asked, and remarks if wanted.

use cardhall_core::{Review, Seat};
use cardhall_locale::{coach as words, say};

use super::Sitting;
use crate::style::{FAINT, MAGENTA, paint};
use crate::{Error, Privacy, Screen, coach};

impl<G: Screen> Sitting<'_, G> {
    /// With `remarks`, the coach judges every move and sums up at the end.
    pub fn coached(self, remarks: bool) -> Self {
        Self { remarks, ..self }
    }

    pub(super) fn show_hint(&mut self, seat: Seat) -> Result<(), Error> {
        let (language, view) = (self.language, self.table.view(seat));
        let text =
            match self.coach.as_ref().map(|coach| (coach.measure(), coach.advise(view, None))) {
                Some((measure, Some(advice))) => {
                    coach::hint(language, measure, &advice, G::stake(view))
                }
                Some((_, None)) => say!(language, coach_cannot_say),
                None => say!(language, no_coach),
            };
        Ok(self.console.say(&text)?)
    }

    /// What the coach will say of a move that is about to be made.
    pub(super) fn remark_on(&self, seat: Seat, mv: G::Move) -> Option<String> {
        // It would tell the others at the keyboard what was typed.
        let secret = G::PRIVACY == Privacy::Moves && self.shares_keyboard();
        let coach = self.coach.as_ref().filter(|_| self.remarks && !secret)?;
        let advice = coach.advise(self.table.view(seat), Some(mv))?;
        let (language, cost) = (self.language, advice.cost_of(mv)?);
        if cost == 0.0 {
            let had_a_choice = !advice.is_stake && advice.moves.len() > 1;
            return had_a_choice.then(|| paint(FAINT, say!(language, coach_approves)));
        }
        let moves = [mv, advice.best().mv];
        let remark = words::mistake::<G>(language, coach.measure(), moves, cost, advice.accuracy);
        Some(paint(MAGENTA, say!(language, coach_says, remark)))
    }

    /// Each person's luck and skill, once the game is over.
    pub(super) fn sum_up(&mut self) -> Result<(), Error> {
        let Some(coach) = self.coach.as_deref().filter(|_| self.remarks) else { return Ok(()) };
        let review = Review::of(self.table.record(), coach).expect("a table's own record replays");
        let account = |seat| coach::account(self.narrator(), &review, seat, true);
        let accounts: Vec<_> = self.people().map(account).collect();
        Ok(self.console.say(&(accounts.join("\n") + "\n"))?)
    }
}
