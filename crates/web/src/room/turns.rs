//! Steps of the game: each is taken, then stored, and only then shown.

use std::time::Duration;

use cardhall_core::{Act, Ending, Seat, Table};
use cardhall_locale::{Language, Narrator};
use tokio::time::Instant;

use super::{Action, Angle, Play, Reply, Room, Stage, Update};
use crate::fault::Fault;
use crate::games::Tabletop;
use crate::pages;
use crate::plan::bot_name;
use crate::store::Change;
use crate::visitor::Visitor;

/// The most that a clock waits for earlier steps to be shown.
const LONGEST_SHOWING: Duration = Duration::from_secs(15);
/// How often the time of a move is stored. The lobby tells it in minutes, and each costs a write.
const TOUCH_EVERY: Duration = Duration::from_secs(30);

impl<G: Tabletop> Room<G> {
    pub(super) async fn play_for_person(
        &mut self,
        seat: Seat,
        language: Language,
        action: &Action,
    ) -> Result<(), Fault> {
        let (play, steps) = (self.decision(seat, action.turn)?, self.hall.limits.steps_per_game);
        let words: Vec<_> = [&action.mv, &action.amount].into_iter().flatten().cloned().collect();
        let mv = words.join(" ").parse().map_err(|_| Fault::Malformed)?;
        // At the limit a stake is still played for, and the way out stays open.
        if play.steps().len() >= steps && G::stake(play.table.open()) == 0 && Some(mv) != G::LEAVE {
            return Err(Fault::TooLong { steps });
        }
        self.note_seen(seat);
        let step = self.take_step(true, |table| {
            table.play(seat, mv).map_err(|rejection| {
                let narrator = Narrator { language, game: table.game(), players: table.players() };
                Fault::Refused(narrator.rejection(rejection))
            })
        });
        step.await
    }

    /// The game, if the seat's person has the decision that the request names still to make.
    fn decision(&self, seat: Seat, turn: Option<usize>) -> Result<&Play<G>, Fault> {
        let play = self.play()?;
        let open = play.awaits_person(seat) && turn == Some(play.turn(seat));
        if open { Ok(play) } else { Err(Fault::Stale) }
    }

    /// Hints are for those who play against no other person.
    pub fn allows_hints(&self) -> bool {
        self.people().len() == 1 && self.play().is_ok_and(|play| play.coach.is_some())
    }

    pub(super) fn hint(
        &self,
        seat: Seat,
        visitor: &Visitor,
        turn: Option<usize>,
    ) -> Result<impl Future<Output = Result<Reply, Fault>> + use<G>, Fault> {
        let coach =
            self.play()?.coach.clone().filter(|_| self.allows_hints()).ok_or(Fault::NoHints)?;
        let (table, hall) = (self.decision(seat, turn)?.table.clone(), self.hall.clone());
        let (visitor, language) = (visitor.clone(), visitor.language);
        let advise = move || pages::coach::hint(&*coach, table.view(seat), language);
        Ok(async move { hall.hints.run_for(&visitor, advise).await.map(Reply::Markup) })
    }

    pub(super) async fn concede(&mut self, seat: Seat) -> Result<(), Fault> {
        // A seat that a bot has taken over is no longer the person's to give up.
        if !self.people().contains(seat) {
            return Err(Fault::Stale);
        }
        self.withdraw(seat, Ending::Concession).await
    }

    /// Gives a bot the asker's own seat, or that of somebody who has left.
    pub(super) async fn hand_over(
        &mut self,
        asker: Seat,
        seat: Option<Seat>,
        level: Option<&str>,
    ) -> Result<(), Fault> {
        let (seat, people) = (seat.unwrap_or(asker), self.people());
        // The last person's own bot would play on for nobody, and in blackjack for ever.
        if !people.contains(seat) || (seat == asker && people.len() < 2) {
            return Err(Fault::Stale);
        }
        if seat != asker && !self.deserted.contains(seat) {
            return Err(Fault::StillPresent);
        }
        let bot = G::bot_at(level)?;
        self.take_step(false, |table| seat_bot(table, seat, bot)).await
    }

    /// If the others play on, a bot makes the moves that they need from the seat.
    pub(super) async fn withdraw(&mut self, seat: Seat, ending: Ending) -> Result<(), Fault> {
        // The two steps are stored one by one, so a seat may have withdrawn without its bot.
        if !self.play()?.table.withdrawn().contains(seat) {
            let step =
                |table: &mut Table<G>| table.withdraw(seat, ending).map_err(|_| Fault::Stale);
            self.take_step(false, step).await?;
        }
        match self.play()?.table.outcome() {
            None => self.take_step(false, |table| seat_bot(table, seat, G::DEFAULT_BOT)).await,
            Some(_) => Ok(()),
        }
    }

    pub(super) async fn take_step(
        &mut self,
        by_person: bool,
        step: impl FnOnce(&mut Table<G>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Stage::Dealt(play) = &mut self.stage else { return Err(Fault::Stale) };
        let stored = play.steps().len();
        play.advance(step)?;
        let (played, outcome) = (self.played || by_person, play.table.outcome());
        let last = &play.steps()[stored];
        let plan = matches!(last.act, Act::Takeover(_)).then(|| {
            let mut plan = self.plan.clone();
            plan.replaced.push(last.seat);
            plan
        });
        let setting = plan.as_ref().map(|plan| Change::dealt(plan, play.table.record()));
        let mut change = setting.unwrap_or_default().with_steps(play.steps(), stored);
        let touches = by_person && self.touched.is_none_or(|time| time.elapsed() >= TOUCH_EVERY);
        if touches || outcome.is_some() {
            change = change.with_progress(played, outcome);
        }
        if let Err(fault) = self.hall.store.save(vec![(self.id, change)]).await {
            **play =
                Play::replay(play.table.record(), stored).expect("these steps were just played");
            return Err(fault);
        }
        self.played = played;
        self.touched = touches.then(Instant::now).or(self.touched);
        if let Some(plan) = plan {
            self.plan = plan;
        }
        self.deadlines[play.steps()[stored].seat.index()] = None;
        if self.plan.clock.is_some() {
            let stills = play.stills(Angle { seat: None, language: Language::default() }, false);
            let showing = stills.iter().map(|still| u64::from(still.hold)).sum();
            self.shown_by = self.shown_by.max(Instant::now()) + Duration::from_millis(showing);
            self.shown_by = self.shown_by.min(Instant::now() + LONGEST_SHOWING);
            self.wind_clocks();
        }
        self.send(|_| true, Self::last_step);
        Ok(())
    }

    fn last_step(&self, visitor: &Visitor) -> Vec<Update> {
        self.play().map(|play| pages::room::step(self, play, visitor)).unwrap_or_default()
    }
}

fn seat_bot<G: Tabletop>(table: &mut Table<G>, seat: Seat, bot: &str) -> Result<(), Fault> {
    table.hand_to_bot(seat, bot_name(bot)).map_err(|_| Fault::Stale)
}
