//! A program together with all that it has started.

use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use super::Overrun;
use super::limits::{Excess, Limiter};
use super::reaper::Registration;
use crate::confine::{Processes, Signal};

const PAUSE_CHECK_INTERVAL: Duration = Duration::from_millis(30);
/// More than rounding can explain.
const MAX_CPU_WHILE_PAUSED: Duration = Duration::from_millis(40);

/// Why the arena killed a program.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Verdict {
    Late(Overrun),
    Exceeded(Excess),
}

pub(super) struct Group {
    pub processes: Processes,
    limiter: Mutex<Limiter>,
    verdict: OnceLock<Verdict>,
    state: Mutex<State>,
}

struct State {
    /// `None` once the group is killed, after which its number may be someone else's.
    registration: Option<Registration>,
    pause: Option<Pause>,
    cpu_while_paused: Duration,
}

#[derive(Clone, Copy, PartialEq)]
struct Pause {
    checked_at: Instant,
    /// The program's processor time at the last check.
    cpu: Option<Duration>,
}

impl Group {
    pub fn new(processes: Processes, registration: Registration, limiter: Limiter) -> Self {
        let state = State {
            registration: Some(registration),
            pause: None,
            cpu_while_paused: Duration::ZERO,
        };
        Self { processes, limiter: limiter.into(), verdict: OnceLock::new(), state: state.into() }
    }

    pub fn is_killed(&self) -> bool {
        self.state().registration.is_none()
    }

    pub fn set_paused(&self, paused: bool) {
        let mut state = self.state();
        if state.pause.is_some() != paused && state.registration.is_some() {
            state.pause = paused.then(|| Pause { checked_at: Instant::now(), cpu: None });
            self.processes.signal(if paused { Signal::Stop } else { Signal::Continue });
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict.get().copied()
    }

    pub fn kill_for(&self, verdict: Verdict) {
        let _ = self.verdict.set(verdict);
        self.kill();
    }

    /// Kills the group if it is over a limit.
    pub fn check_limits(&self) {
        let mut limiter = self.limiter();
        if !self.is_killed()
            && let Some(excess) = limiter.check(&self.processes)
        {
            self.kill_for(Verdict::Exceeded(excess));
            self.processes.wait_for_end();
            limiter.free_disk();
        }
    }

    /// Does the check that is due, and says when the next one is. Measuring a paused program would
    /// show nothing new, and take its rival's time.
    pub fn check(&self) -> Instant {
        let pause = self.state().pause;
        match pause {
            Some(pause) if pause.checked_at.elapsed() >= PAUSE_CHECK_INTERVAL => {
                self.check_pause(pause)
            }
            None if self.next_check() <= Instant::now() => self.check_limits(),
            _ => {}
        }
        pause.map_or_else(|| self.next_check(), |_| Instant::now() + PAUSE_CHECK_INTERVAL)
    }

    pub fn next_check(&self) -> Instant {
        self.limiter().next_check
    }

    /// Not every way in which a program can have `SIGCONT` sent to itself can be refused.
    fn check_pause(&self, pause: Pause) {
        let (cpu, mut state) = (self.processes.user_time().ok(), self.state());
        if state.pause != Some(pause) {
            return;
        }
        state.pause = Some(Pause { checked_at: Instant::now(), cpu });
        let gained = pause.cpu.zip(cpu).map(|(before, now)| now.saturating_sub(before));
        state.cpu_while_paused += gained.unwrap_or_default();
        if state.cpu_while_paused > MAX_CPU_WHILE_PAUSED {
            drop(state);
            self.kill_for(Verdict::Exceeded(Excess::OutOfTurn));
        }
    }

    pub fn free_disk(&self) {
        self.limiter().free_disk();
    }

    pub fn kill(&self) {
        let mut state = self.state();
        if let Some(_until_killed) = state.registration.take() {
            self.processes.signal(Signal::Kill);
        }
    }

    fn limiter(&self) -> MutexGuard<'_, Limiter> {
        self.limiter.lock().expect("no holder panics")
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no holder panics")
    }
}
