//! A bot that is another program.

use cardhall_core::{Bot, FastChance, Game, Moves, Observer, Outcome, Seat, View, excerpt};

use crate::process::{Dialogue, Silence};
use crate::program::Program;
use crate::protocol::{Answer, Message, is_ok};
use crate::{Fault, FaultKind};

/// A bot sits out the rest of its set once it has hung this often in a row, or this often in all,
/// or has had to be started again this often in a row.
const MOST_HANGS_IN_A_ROW: u32 = 3;
const MOST_HANGS: u32 = 10;
const MOST_RESTARTS_IN_A_ROW: u32 = 20;

/// One process plays the whole set, unless it has to be replaced between games.
pub(crate) struct Remote<G: Game> {
    program: Program,
    on_fault: Box<dyn FnMut(Fault) + Send>,
    dialogue: Option<Dialogue>,
    seats: usize,
    number: u32,
    events: Vec<G::Event>,
    /// An `end` waits here, and goes out in one write with the next question.
    outbox: Vec<u8>,
    unanswered_ends: u32,
    /// Whether the bot has its question already.
    posed: bool,
    forfeited: bool,
    has_erred: bool,
    has_failed: bool,
    hangs: u32,
    hangs_in_a_row: u32,
    restarts_in_a_row: u32,
}

impl<G: Game> Remote<G> {
    pub fn new(program: Program, on_fault: impl FnMut(Fault) + Send + 'static) -> Self {
        Self {
            program,
            on_fault: Box::new(on_fault),
            dialogue: None,
            seats: 0,
            number: 1,
            events: Vec::new(),
            outbox: Vec::new(),
            unanswered_ends: 0,
            posed: false,
            forfeited: false,
            has_erred: false,
            has_failed: false,
            hangs: 0,
            hangs_in_a_row: 0,
            restarts_in_a_row: 0,
        }
    }

    fn ask(&mut self, view: View<'_, G>) -> Result<G::Move, Fault> {
        if self.dialogue.is_none() {
            self.check_strikes()?;
            self.dialogue = Some(self.program.greet(view.game, view.seat, self.seats)?);
        }
        self.pose(view);
        self.posed = false;
        self.settle_ends()?;
        let dialogue = self.dialogue.as_mut().expect("just started");
        let answer = dialogue.ask(&self.outbox, |line| !line.is_empty());
        self.outbox.clear();
        let line = match answer {
            Ok(line) => line,
            Err(silence) => return Err(self.dismiss(silence, "with a move")),
        };
        let verdict = match Answer::read(line) {
            Answer::Move(mv) => match G::check(view, mv) {
                Ok(()) => return Ok(mv),
                Err(refusal) => format!("not legal there ({})", in_words(&refusal)),
            },
            Answer::Other => "not a move".into(),
            Answer::Error(output) => {
                let cause = self.program.memory_limit_in(&output);
                let (problem, output) =
                    (format!("failed with an error{cause}"), excerpt(&output, 2000));
                if !std::mem::replace(&mut self.has_failed, true) {
                    self.program.arena.host.examine(&output);
                }
                return Err(Fault { kind: FaultKind::Crash, problem, output });
            }
        };
        let (said, legal) = (excerpt(&String::from_utf8_lossy(line), 60), view.moves());
        let legal =
            excerpt(&legal.iter().map(|mv| mv.to_string()).collect::<Vec<_>>().join(", "), 120);
        let problem =
            format!("answered `{said}`, which is {verdict}; the legal moves were {legal}");
        // Collecting the output takes a moment, which a thousand illegal moves should not.
        let first = !std::mem::replace(&mut self.has_erred, true);
        let output = if first { dialogue.errors() } else { String::new() };
        Err(Fault { kind: FaultKind::IllegalMove, problem, output })
    }

    fn pose(&mut self, view: View<'_, G>) {
        if !std::mem::replace(&mut self.posed, true) {
            Message::ask(self.number, &self.events, view).append_to(&mut self.outbox);
            self.events.clear();
        }
    }

    /// Skips all that the bot said before its `ok`, so that no stray line reaches the next game.
    fn settle_ends(&mut self) -> Result<(), Fault> {
        while let (1.., Some(dialogue)) = (self.unanswered_ends, &mut self.dialogue) {
            let answer = dialogue.ask(&self.outbox, is_ok).map(drop);
            self.outbox.clear();
            self.unanswered_ends -= 1;
            answer.map_err(|silence| self.dismiss(silence, "`ok` to the `end` message"))?;
        }
        Ok(())
    }

    fn dismiss(&mut self, silence: Silence, to: &str) -> Fault {
        let mut dialogue = self.dialogue.take().expect("a bot was asked");
        self.unanswered_ends = 0;
        let seconds = self.program.move_time().unwrap_or_default();
        self.program.explain(dialogue.end(silence), to, seconds)
    }

    fn check_strikes(&self) -> Result<(), Fault> {
        let reason = match () {
            () if self.hangs_in_a_row >= MOST_HANGS_IN_A_ROW || self.hangs >= MOST_HANGS => {
                "hanging"
            }
            () if self.restarts_in_a_row >= MOST_RESTARTS_IN_A_ROW => "failing",
            () => return Ok(()),
        };
        let problem = format!("kept {reason}, and forfeited the rest of the set");
        Err(Fault { kind: FaultKind::SatOut, problem, output: String::new() })
    }
}

impl<G: Game> Bot<G> for Remote<G> {
    fn choose(&mut self, view: View<'_, G>, chance: &mut FastChance) -> G::Move {
        self.answer(view, chance).unwrap_or_else(|| view.moves().get(0))
    }

    fn answer(&mut self, view: View<'_, G>, _: &mut FastChance) -> Option<G::Move> {
        if self.forfeited {
            return None;
        }
        let fault = match self.ask(view) {
            Ok(mv) => return Some(mv),
            Err(fault) => fault,
        };
        if matches!(fault.kind, FaultKind::Crash | FaultKind::IllegalMove) {
            self.program.arena.host.examine_disk();
        }
        self.forfeited = true;
        self.hangs += u32::from(fault.kind == FaultKind::Timeout);
        self.hangs_in_a_row += u32::from(fault.kind == FaultKind::Timeout);
        (self.on_fault)(fault);
        None
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<G>> {
        Some(self)
    }
}

impl<G: Game> Observer<G> for Remote<G> {
    fn set_starts(&mut self, _: Seat, seats: usize) {
        self.seats = seats;
    }

    fn observe(&mut self, event: &G::Event) {
        self.events.push(event.clone());
    }

    /// Asking all bots before waiting for one saves a switch between processes.
    fn due_soon(&mut self, view: View<'_, G>) {
        let is_ready = self.dialogue.as_ref().is_some_and(Dialogue::can_be_asked_early);
        if is_ready && !self.forfeited && !self.posed {
            self.pose(view);
            self.dialogue.iter_mut().for_each(|dialogue| dialogue.send(&self.outbox));
            self.outbox.clear();
        }
    }

    fn game_ends(&mut self, outcome: &Outcome) {
        if self.dialogue.is_some() {
            Message::<G>::end(self.number, &self.events, outcome).append_to(&mut self.outbox);
            self.unanswered_ends += 1;
            (self.hangs_in_a_row, self.restarts_in_a_row) = (0, 0);
        } else {
            self.restarts_in_a_row += 1;
        }
        self.events.clear();
        self.number += 1;
        self.forfeited = false;
    }
}

impl<G: Game> Drop for Remote<G> {
    /// The bot hears how its last game ended. No game is left to forfeit.
    fn drop(&mut self) {
        let _ = self.settle_ends();
    }
}

/// `already spent` for the refusal `already_spent`.
fn in_words(refusal: &impl serde::Serialize) -> String {
    let json = serde_json::to_value(refusal).unwrap_or_default();
    json["refusal"].as_str().unwrap_or("refused").replace('_', " ")
}
