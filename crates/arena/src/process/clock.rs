//! Time limits that cost a quick answer nothing, and a busy machine no game.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::Undertaker;
use crate::confine::{self, Activity};

const IDLE: u64 = 0;
const OVERRUN_COMPUTING: u64 = u64::MAX;
const OVERRUN_WAITING: u64 = u64::MAX - 1;

/// What a program did with most of the time that it ran out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overrun {
    Computing,
    Waiting,
}

/// The referee simply blocks on the pipe. A thread looks in now and then, and kills a program that
/// is out of time, which also makes sure that its late answer never arrives.
pub(super) struct Clock {
    /// The number of the open question, or one of the constants.
    question: Arc<AtomicU64>,
    asked: u64,
    _alive: Sender<()>,
}

impl Clock {
    /// `limits` are for the first question and for each later one.
    pub fn start(limits: Option<[Duration; 2]>, group: Arc<Undertaker>) -> io::Result<Self> {
        let (question, (_alive, alive)) = (Arc::new(AtomicU64::new(IDLE)), channel());
        if let Some(limits) = limits {
            let (question, meter) = (question.clone(), confine::meter());
            std::thread::Builder::new()
                .spawn(move || watch(&question, limits, &group, meter, &alive))?;
        }
        Ok(Self { question, asked: 0, _alive })
    }

    pub fn time<T>(&mut self, wait: impl FnOnce() -> T) -> Result<T, Overrun> {
        self.asked += 1;
        self.question.store(self.asked, SeqCst);
        let answer = wait();
        match self.question.swap(IDLE, SeqCst) {
            OVERRUN_COMPUTING => Err(Overrun::Computing),
            OVERRUN_WAITING => Err(Overrun::Waiting),
            _ => Ok(answer),
        }
    }
}

/// Charges a program for the time that it computes or sleeps, but not for the time that it waits
/// for a processor. Only whole ticks are charged, so a suspended machine costs it one at most.
fn watch(
    question: &AtomicU64,
    limits: [Duration; 2],
    group: &Undertaker,
    meter: impl Fn(u32) -> Option<Activity>,
    alive: &Receiver<()>,
) {
    let tick = (limits[1] / 20).clamp(Duration::from_millis(2), Duration::from_millis(50));
    let (mut watched, mut cpu_before) = (IDLE, None);
    let (mut computed, mut waited) = (Duration::ZERO, Duration::ZERO);
    while alive.recv_timeout(tick) == Err(RecvTimeoutError::Timeout) {
        let open = question.load(SeqCst);
        if open == IDLE || open != watched {
            (watched, cpu_before, computed, waited) = (open, None, Duration::ZERO, Duration::ZERO);
            continue;
        }
        match meter(group.id()) {
            Some(now) if now.runnable => {
                computed += now.cpu.saturating_sub(cpu_before.unwrap_or(now.cpu));
                cpu_before = Some(now.cpu);
            }
            now => (waited, cpu_before) = (waited + tick, now.map(|now| now.cpu)),
        }
        let verdict = if computed > waited { OVERRUN_COMPUTING } else { OVERRUN_WAITING };
        let out_of_time = computed + waited >= limits[usize::from(open > 1)];
        if out_of_time && question.compare_exchange(open, verdict, SeqCst, SeqCst).is_ok() {
            return group.bury();
        }
    }
}
