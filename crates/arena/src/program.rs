//! Starting a bot that is another program, and saying why it fell silent.

use std::sync::Arc;

use cardhall_core::{Game, Seat};

use crate::host::is_out_of_memory;
use crate::process::{
    Dialogue, Launch, MOST_BYTES_AN_ANSWER, Overrun, PostMortem, Silence, Verdict,
};
use crate::protocol::{Message, is_ok};
use crate::{Arena, Fault, FaultKind, Limits};

/// A program that is ready to be started.
#[derive(Clone)]
pub(crate) struct Program {
    pub arena: Arc<Arena>,
    pub launch: Launch,
}

impl Program {
    /// Starts the program, and tells it of its set.
    pub fn greet<G: Game>(&self, game: &G, seat: Seat, seats: usize) -> Result<Dialogue, Fault> {
        let mut dialogue = self.start()?;
        match dialogue.ask(&self.greeting(game, seat, seats), is_ok) {
            Ok(_) => Ok(dialogue),
            Err(silence) => {
                let time = self.arena.limits.start_time.as_secs_f64();
                let fault =
                    self.explain(dialogue.end(silence), "`ok` to the `start` message", time);
                let kind = match fault.kind {
                    FaultKind::Timeout | FaultKind::Limit => fault.kind,
                    _ => FaultKind::NoStart,
                };
                Err(Fault {
                    kind,
                    problem: format!("did not start: it {}", fault.problem),
                    ..fault
                })
            }
        }
    }

    pub fn with_argument(&self, argument: impl ToString) -> Self {
        let mut program = self.clone();
        program.launch.arguments.push(argument.to_string().into());
        program
    }

    pub fn start(&self) -> Result<Dialogue, Fault> {
        Dialogue::start(&self.arena, &self.launch).map_err(|error| Fault {
            kind: FaultKind::NoStart,
            problem: format!("did not start: {}: {error}", self.launch.program.display()),
            output: String::new(),
        })
    }

    pub fn greeting<G: Game>(&self, game: &G, seat: Seat, seats: usize) -> Vec<u8> {
        let mut line = Vec::new();
        Message::start(game, seat, seats, self.move_time()).append_to(&mut line);
        line
    }

    pub fn move_time(&self) -> Option<f64> {
        self.arena.limits.move_time.map(|time| time.as_secs_f64())
    }

    /// Why the program did not give the answer `to` within `seconds`.
    pub fn explain(&self, end: PostMortem, to: &str, seconds: f64) -> Fault {
        let PostMortem { silence, status, refusal, errors: output } = end;
        let (kind, problem) = match silence {
            Silence::Ended => {
                let status = status.map_or_else(String::new, |status| format!(" ({status})"));
                let refusal = refusal.map_or_else(String::new, |it| format!("{it}, and "));
                let cause = self.memory_limit_in(&output);
                (
                    FaultKind::Crash,
                    format!("{refusal}ended{status} instead of answering {to}{cause}"),
                )
            }
            Silence::Killed(Verdict::Exceeded(excess)) => (FaultKind::Limit, excess.to_string()),
            Silence::Killed(Verdict::Late(overrun)) => {
                let doing =
                    if overrun == Overrun::Computing { "still computing" } else { "waiting" };
                (
                    FaultKind::Timeout,
                    format!("did not answer {to} within {seconds} s, and was {doing}"),
                )
            }
            Silence::Flooded => {
                let most = MOST_BYTES_AN_ANSWER >> 10;
                (FaultKind::Flood, format!("printed more than {most} kB instead of answering {to}"))
            }
        };
        Fault { kind, problem, output }
    }

    /// A clause that names the limit, for a program whose `output` says that it lacked memory.
    pub fn memory_limit_in(&self, output: &str) -> String {
        let Limits { megabytes, confined, .. } = self.arena.limits;
        match confined && is_out_of_memory(output) {
            true => format!(", for want of more than its {megabytes} MB of memory"),
            false => String::new(),
        }
    }
}
