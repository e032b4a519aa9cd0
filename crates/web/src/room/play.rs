//! A table as viewers follow it: step by step, in pictures and sentences.

use std::sync::Arc;

use cardhall_core::{Coach, Record, RecordError, Seat, Seats, Step, Table};
use cardhall_locale::{Language, Narrator};
use maud::Markup;

use crate::games::{Scene, Tabletop};

/// How many lines of the log a page holds. The script keeps as many.
const MAX_LOG_LINES: usize = 300;

/// From where, and in which words, somebody sees a table. A spectator has no seat.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Angle {
    pub seat: Option<Seat>,
    pub language: Language,
}

/// One picture of a step, which stays for `hold` milliseconds.
pub struct Still {
    pub board: Markup,
    pub lines: Vec<String>,
    pub hold: u32,
}

pub struct Play<G: Tabletop> {
    /// Shared with whoever is thinking about it.
    pub table: Arc<Table<G>>,
    pub coach: Option<Arc<dyn Coach<G>>>,
    /// Where each step's events begin.
    marks: Vec<usize>,
    /// What lay open before the last step.
    before: G::Open,
}

impl<G: Tabletop> Play<G> {
    pub fn new(table: Table<G>) -> Self {
        let (before, coach) = (table.open().clone(), table.game().coach().map(Arc::from));
        Self { before, coach, table: Arc::new(table), marks: Vec::new() }
    }

    /// The game after a record's first `steps`.
    pub fn replay(record: &Record<G>, steps: usize) -> Result<Self, RecordError> {
        let mut play = Self::new(Table::at_start_of(record)?);
        for step in record.steps.iter().take(steps) {
            play.advance(|table| table.repeat(step))?;
        }
        Ok(play)
    }

    /// Takes one step, or none if `step` fails.
    pub fn advance<E>(
        &mut self,
        step: impl FnOnce(&mut Table<G>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (before, mark) = (self.table.open().clone(), self.table.event_count());
        step(Arc::make_mut(&mut self.table))?;
        self.before = before;
        self.marks.push(mark);
        Ok(())
    }

    pub fn steps(&self) -> &[Step<G>] {
        &self.table.record().steps
    }

    /// Names the decision that a seat is at. A move carries it, so that it counts only once, and
    /// it does not change when another seat moves, so that bids made together all count.
    pub fn turn(&self, seat: Seat) -> usize {
        self.steps().iter().rposition(|step| step.seat == seat).map_or(0, |index| index + 1)
    }

    /// Whether a person at this seat has a move to make.
    pub fn awaits_person(&self, seat: Seat) -> bool {
        self.table.due().contains(seat) && self.table.players()[seat.index()].bot.is_none()
    }

    pub fn narrator(&self, language: Language) -> Narrator<'_, G> {
        Narrator { language, game: self.table.game(), players: self.table.players() }
    }

    /// The table at rest.
    pub fn board(&self, angle: Angle, with_moves: bool) -> Markup {
        G::draw(&self.scene(angle, with_moves))
    }

    /// The last step, picture by picture.
    pub fn stills(&self, angle: Angle, with_moves: bool) -> Vec<Still> {
        let since = self.marks.last().copied().unwrap_or(0);
        let events: Vec<_> = self.table.events(angle.seat, since).cloned().collect();
        let still = |scene: Scene<'_, G>| Still {
            board: G::draw(&scene),
            lines: scene
                .fresh
                .iter()
                .filter_map(|event| scene.narrator.event_for(angle.seat, event))
                .collect(),
            hold: G::hold(&scene),
        };
        let (mut stills, mut shown, mut before) = (Vec::new(), 0, &self.before);
        let lead_up = G::lead_up(before, self.table.open(), &events);
        for (open, told) in &lead_up {
            let (fresh, rest) = (&events[shown..*told], self.scene(angle, false));
            stills.push(still(Scene {
                open,
                before,
                fresh,
                over: false,
                winners: Seats::NONE,
                ..rest
            }));
            (shown, before) = (*told, open);
        }
        let mut last =
            still(Scene { before, fresh: &events[shown..], ..self.scene(angle, with_moves) });
        last.lines.extend(self.steps().last().and_then(|step| self.aside(angle, step)));
        stills.push(last);
        stills
    }

    /// What has happened lately.
    pub fn log(&self, angle: Angle) -> Vec<String> {
        let narrator = self.narrator(angle.language);
        let steps = self.steps().iter().map(Some).zip(self.marks.iter().copied());
        // From the last step back to the deal, in which each step's events are those not yet told.
        let (mut lines, mut told) = (Vec::new(), 0);
        for (step, mark) in steps.rev().chain([(None, 0)]) {
            let events: Vec<_> = self.table.events(angle.seat, mark).collect();
            let own = events.iter().rev().skip(told);
            lines.extend(own.filter_map(|event| narrator.event_for(angle.seat, event)));
            lines.extend(step.and_then(|step| self.aside(angle, step)));
            told = events.len();
            if lines.len() >= MAX_LOG_LINES {
                break;
            }
        }
        lines.into_iter().take(MAX_LOG_LINES).rev().collect()
    }

    /// The sentence for a step from outside the rules. A move may be sealed, so it has none.
    fn aside(&self, angle: Angle, step: &Step<G>) -> Option<String> {
        self.narrator(angle.language).step(step)
    }

    /// The one place where a game's drawing gets its knowledge.
    fn scene(&self, Angle { seat, language }: Angle, with_moves: bool) -> Scene<'_, G> {
        let view = seat.map(|seat| self.table.view(seat));
        let mover = view.filter(|view| with_moves && self.awaits_person(view.seat));
        Scene {
            narrator: self.narrator(language),
            open: self.table.open(),
            before: self.table.open(),
            fresh: &[],
            seat,
            own: view.map(|view| view.own),
            moves: mover.map(|view| view.moves()),
            over: self.table.due().is_empty(),
            winners: self.table.outcome().map_or(Seats::NONE, |outcome| outcome.winners()),
        }
    }
}
