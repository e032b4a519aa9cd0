//! Finding a bot's faults, and explaining them to its author.

use cardhall_core::{FastChance, Game, Seat, Unheard};

use crate::program::Program;
use crate::protocol::{Message, is_ok};
use crate::{Contestant, Fault, FaultKind, Obstacle};

const FLUSH: &str = "flush standard output after every answer, with print(..., flush=True) in \
    Python, System.out.flush() in Java or fflush(stdout) in C";
const ANSWER_ALL: &str =
    "Every message needs an answer: print `ok` for `start` and `end` too, and flush it";

/// Whether a program answers its first message.
pub(crate) fn starts<G: Game>(program: &Program, game: &G, seats: usize) -> Result<(), Obstacle> {
    let Err(fault) = program.greet(game, Seat::FIRST, seats) else { return Ok(()) };
    let is_late = fault.kind == FaultKind::Timeout;
    let mut obstacle = Obstacle::from(fault);
    if let Some(Ok(mut bot)) = is_late.then(|| program.start()) {
        // A program that holds its output back hands it over when its input ends.
        obstacle.problem = if bot.ask_last(&program.greeting(game, Seat::FIRST, seats), is_ok) {
            format!("did not start, because its output is not flushed: {FLUSH}")
        } else if is_ok(bot.unfinished_line()) {
            "did not start, because its answer has no newline: end every answer with one, as \
             print does in Python and println in Java"
                .into()
        } else {
            format!("{}. {ANSWER_ALL}", obstacle.problem)
        };
    }
    Err(obstacle)
}

/// Whether a program's first move arrives only when its input ends.
fn holds_moves_back<G: Game>(program: &Program, game: &G, seats: usize) -> bool {
    let (state, mut question) =
        (game.start(seats, &mut FastChance::new(0.into()), &mut Unheard), Vec::new());
    Message::ask(1, &[], game.view(&state, Seat::FIRST)).append_to(&mut question);
    let bot = || program.greet(game, Seat::FIRST, seats);
    bot().is_ok_and(|mut bot| bot.ask_last(&question, |_| true))
        && bot().is_ok_and(|mut bot| bot.ask(&question, |_| true).is_err())
}

/// What the author of a bot can do about a fault.
pub fn advice<G: Game>(bot: &Contestant<G>, game: &G, seats: usize, fault: &Fault) -> String {
    let is_course_bot = bot.profile.numbering.is_some();
    match fault.kind {
        FaultKind::Timeout if fault.problem.contains("`end`") => {
            format!("{ANSWER_ALL}.")
        }
        FaultKind::Timeout if bot.program().is_some_and(|it| holds_moves_back(it, game, seats)) => {
            format!("Its output is not flushed, so the move never left the program: {FLUSH}.")
        }
        FaultKind::Timeout => {
            "It is too slow, or stuck. If it was computing, look for a loop that \
            never ends, or do less in a move. If it was waiting, it slept, read a second line, or \
            skipped its answer or the newline after it. --no-time-limit lifts the limit while you debug."
                .into()
        }
        FaultKind::IllegalMove if is_course_bot => "That is not a legal move: gibKarte has to \
            return each bid once a game. Does reset() give the bot all its cards back?"
            .into(),
        FaultKind::IllegalMove => "That is not a legal move. Answer with one line that holds one \
            entry of `moves`, and print everything else to standard error."
            .into(),
        FaultKind::Crash | FaultKind::NoStart if !fault.output.is_empty() => {
            "It crashed. Its error output above should say where.".into()
        }
        FaultKind::Crash | FaultKind::NoStart => {
            "It stopped too early. A bot reads and answers lines in a loop, until its input ends."
                .into()
        }
        FaultKind::Flood => "It prints too much. Standard output is only for answers, one short \
            line each. Print everything else to standard error."
            .into(),
        FaultKind::Limit => "It took more than a bot may have. All its processes count together, and \
            so do all its files, with or without a name. --memory sets the limit on memory."
            .into(),
        FaultKind::SatOut => String::new(),
    }
}
