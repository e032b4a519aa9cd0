//! Lines to and from a running bot.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cardhall_core::is_unprintable;

use super::{Excess, Job, Launch, Process, Verdict, readable};
use crate::Arena;

pub(crate) const MOST_BYTES_AN_ANSWER: u64 = 64 << 10;
const KEPT_ERROR_BYTES: usize = 2000;

/// Why no answer came. The bot is of no further use.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Silence {
    Ended,
    Killed(Verdict),
    Flooded,
}

/// How a bot that fell silent ended.
pub(crate) struct PostMortem {
    pub silence: Silence,
    pub status: Option<ExitStatus>,
    /// A limit that it had run into, and lived.
    pub refusal: Option<Excess>,
    pub errors: String,
}

pub(crate) struct Dialogue {
    process: Process,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    line: Vec<u8>,
    errors: Arc<Mutex<VecDeque<u8>>>,
    errors_end: Receiver<()>,
}

impl Dialogue {
    pub fn start(arena: &Arena, launch: &Launch) -> io::Result<Self> {
        let mut process =
            Process::start(arena, launch, Job::Play, [(); 3].map(|()| Stdio::piped()))?;
        let child = &mut process.child;
        let (input, output) = (child.stdin.take(), child.stdout.take().expect("a pipe"));
        let (mut pipe, echo) = (child.stderr.take().expect("a pipe"), arena.echo);
        let (errors, (open, errors_end)) = (Arc::<Mutex<VecDeque<u8>>>::default(), channel());
        let kept = errors.clone();
        std::thread::Builder::new()
            .spawn(move || {
                let (_open, mut chunk) = (open, [0; 1 << 14]);
                while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                    if echo {
                        let harmless = |c: char| !is_unprintable(c) || matches!(c, '\n' | '\t');
                        let text = readable(&chunk[..length]).replace(|c| !harmless(c), "?");
                        let _ = text.lines().try_for_each(|line| writeln!(io::stderr(), "{line}"));
                    }
                    let mut kept = kept.lock().expect("no holder panics");
                    kept.extend(&chunk[..length]);
                    let surplus = kept.len().saturating_sub(KEPT_ERROR_BYTES);
                    kept.drain(..surplus);
                }
            })
            .inspect_err(|error| arena.host.blame(error))?;
        let (output, line) = (BufReader::new(output), Vec::new());
        Ok(Self { process, input, output, line, errors, errors_end })
    }

    /// Sends `message`, which may be empty, and reads up to the first line that is `wanted`.
    /// Both are on the clock, because a bot that does not read blocks the writer.
    pub fn ask(
        &mut self,
        message: &[u8],
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<&[u8], Silence> {
        self.exchange(message, false, wanted)?;
        Ok(self.line.trim_ascii())
    }

    /// Whether the bot can have a question while another is being asked, and lose no time by it.
    pub fn can_be_asked_early(&self) -> bool {
        self.process.watchdog.all_are_quick()
    }

    /// A failure shows when the answer is asked for.
    pub fn send(&mut self, message: &[u8]) {
        let _ = self.process.turn(|_| self.input.as_mut().map(|input| input.write_all(message)));
    }

    /// Whether a `wanted` line comes if the bot's input ends after `message`.
    pub fn ask_last(&mut self, message: &[u8], wanted: impl Fn(&[u8]) -> bool) -> bool {
        self.exchange(message, true, wanted).is_ok()
    }

    /// What the bot printed last, if it fell silent before the end of that line.
    pub fn unfinished_line(&self) -> &[u8] {
        self.line.trim_ascii()
    }

    fn exchange(
        &mut self,
        message: &[u8],
        last: bool,
        wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<(), Silence> {
        let Self { process, input, output, line, .. } = self;
        let exchange = |_: &mut _| {
            // A bot that has closed its input may still have said why.
            let _ = input.as_mut().map(|input| input.write_all(message));
            input.take_if(|_| last);
            let mut output = output.take(MOST_BYTES_AN_ANSWER);
            loop {
                line.clear();
                let whole = output.read_until(b'\n', line).is_ok() && line.ends_with(b"\n");
                match whole {
                    true if wanted(line.trim_ascii()) => return Ok(()),
                    true => {}
                    false if output.limit() == 0 => return Err(Silence::Flooded),
                    false => return Err(Silence::Ended),
                }
            }
        };
        process.turn(exchange).map_err(Silence::Killed)?
    }

    /// Ends a bot that fell silent, and looks for the cause in the host.
    pub fn end(&mut self, silence: Silence) -> PostMortem {
        let (status, errors) = (self.process.end(), self.errors());
        self.process.examine_host(&errors);
        let silence = self.process.group.verdict().map_or(silence, Silence::Killed);
        PostMortem { silence, status, refusal: self.process.group.processes.refusal(), errors }
    }

    /// The last of the bot's error output, after a moment for it to arrive.
    pub fn errors(&self) -> String {
        let ended = self.process.group.is_killed();
        let _ = self.errors_end.recv_timeout(Duration::from_millis(if ended { 500 } else { 10 }));
        readable(self.errors.lock().expect("no holder panics").make_contiguous())
    }
}
