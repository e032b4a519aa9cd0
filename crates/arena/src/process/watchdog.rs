//! One thread for each referee, which keeps its programs to their turns, their time and their limits.
//!
//! The referee simply blocks on a pipe, so a quick answer costs no system call. Once an answer is
//! slow, the other programs are paused. For a while after that the referee itself pauses each
//! program as soon as it has answered, so that the next one has the core from the first moment.

use std::cell::RefCell;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::group::{Group, Verdict};
use crate::confine::{self, Referee};

/// The longest that the thread sleeps.
const TICK: Duration = Duration::from_millis(5);
/// Each such span in an answer earns one strict turn, which keeps the cost of pausing to a few percent.
const SLOW_ANSWER: Duration = Duration::from_millis(2);
const MAX_STRICT_TURNS: u128 = 1000;
/// After this many, programs are taken not to think, and may share the core.
const MIN_QUICK_ANSWERS: u64 = 100;
/// An answer that took this long counts only once the program is seen to be within its limits.
const LONG_ANSWER: Duration = Duration::from_millis(10);
/// Enough to reach from a long move, past the end of its game, to the next move.
const THINKING_TURNS: u8 = 3;

/// Whether a program thinks: for how many more turns its last long answer says so.
#[derive(Default)]
pub(super) struct Pace(u8);

#[derive(Default)]
pub(super) struct Watchdog(Mutex<State>);

#[derive(Default)]
struct State {
    groups: Vec<Arc<Group>>,
    turn: Option<Turn>,
    strict_turns: u128,
    quick_answers_in_a_row: u64,
}

#[derive(Clone)]
struct Turn {
    group: Arc<Group>,
    began: Instant,
    limit: Duration,
}

thread_local! {
    static WATCHDOG: RefCell<Weak<Watchdog>> = const { RefCell::new(Weak::new()) };
}

impl Watchdog {
    /// The one for the programs that this thread starts. It ends with the last of them.
    pub fn of_this_thread() -> io::Result<Arc<Self>> {
        if let Some(watchdog) = WATCHDOG.with_borrow(Weak::upgrade) {
            return Ok(watchdog);
        }
        let (watchdog, referee) = (Arc::default(), Referee::this_thread());
        let weak = Arc::downgrade(&watchdog);
        WATCHDOG.set(weak.clone());
        std::thread::Builder::new().spawn(move || {
            confine::wake_promptly();
            let mut clock = None;
            while let Some(next) = weak.upgrade().map(|it: Arc<Self>| it.look(&referee, &mut clock))
            {
                std::thread::sleep(next.saturating_duration_since(Instant::now()));
            }
        })?;
        Ok(watchdog)
    }

    pub fn add(&self, group: &Arc<Group>) {
        self.state().groups.push(group.clone());
    }

    pub fn remove(&self, group: &Arc<Group>) {
        self.state().groups.retain(|other| !Arc::ptr_eq(other, group));
    }

    pub fn all_are_quick(&self) -> bool {
        self.state().quick_answers_in_a_row >= MIN_QUICK_ANSWERS
    }

    /// Gives `group` the core while `wait` waits for it. A late answer never arrives.
    pub fn turn<T>(
        &self,
        group: &Arc<Group>,
        limit: Option<Duration>,
        Pace(thinking_turns): &mut Pace,
        wait: impl FnOnce() -> T,
    ) -> Result<T, Verdict> {
        if *thinking_turns > 0 {
            self.clear_core_for(group);
        }
        let mut state = self.state();
        if state.strict_turns > 0 {
            state.pause_all_but(group);
        }
        let (began, limit) = (Instant::now(), limit.unwrap_or(Duration::MAX));
        state.turn = Some(Turn { group: group.clone(), began, limit });
        drop(state);
        group.set_paused(false);

        let answer = wait();

        let (mut state, took) = (self.state(), began.elapsed());
        let turns = state.strict_turns.saturating_sub(1) + took.as_nanos() / SLOW_ANSWER.as_nanos();
        (state.turn, state.strict_turns) = (None, turns.min(MAX_STRICT_TURNS));
        state.quick_answers_in_a_row = if turns > 0 { 0 } else { state.quick_answers_in_a_row + 1 };
        drop(state);
        *thinking_turns =
            if took >= LONG_ANSWER { THINKING_TURNS } else { thinking_turns.saturating_sub(1) };
        if turns > 0 {
            group.set_paused(true);
            if took >= LONG_ANSWER || group.next_check() <= began + took {
                group.check_limits();
            }
        }
        group.verdict().map_or(Ok(answer), Err)
    }

    /// Pauses the other programs, and waits until they have really stopped.
    fn clear_core_for(&self, group: &Arc<Group>) {
        let others: Vec<_> = self.state().all_but(group).cloned().collect();
        others.iter().for_each(|other| other.set_paused(true));
        others.iter().for_each(|other| other.processes.wait_for_stop());
    }

    /// Does what is due, and says when to look again. `clock` is for the turn that began then.
    fn look(&self, referee: &Referee, clock: &mut Option<(Instant, Clock)>) -> Instant {
        let (state, mut next) = (self.state(), Instant::now() + TICK);
        let turn = state.turn.clone().filter(|turn| turn.began.elapsed() >= SLOW_ANSWER);
        turn.iter().for_each(|turn| state.pause_all_but(&turn.group));
        let groups = state.groups.clone();
        drop(state);

        if let Some(turn) = turn {
            clock.take_if(|(began, _)| *began != turn.began);
            let new = || (turn.began, Clock::new(turn.began, turn.limit));
            next = next.min(self.keep_time(&turn, referee, &mut clock.get_or_insert_with(new).1));
        }
        groups
            .iter()
            .filter(|group| !group.is_killed())
            .map(|group| group.check())
            .fold(next, Instant::min)
    }

    fn keep_time(&self, turn: &Turn, referee: &Referee, clock: &mut Clock) -> Instant {
        let Turn { group, began, .. } = turn;
        if clock.next_sample() <= Instant::now() {
            let overrun = clock.charge(Instant::now(), group.processes.activity(referee));
            if group.processes.leader_has_ended() {
                // What it left behind may be holding its pipes open.
                group.kill();
            } else if let (Some(overrun), state) = (overrun, self.state())
                && state.turn.as_ref().is_some_and(|open| open.began == *began)
            {
                group.kill_for(Verdict::Late(overrun));
            }
        }
        clock.next_sample()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder panics")
    }
}

impl State {
    fn all_but(&self, group: &Arc<Group>) -> impl Iterator<Item = &Arc<Group>> {
        self.groups.iter().filter(move |other| !Arc::ptr_eq(other, group))
    }

    fn pause_all_but(&self, group: &Arc<Group>) {
        self.all_but(group).for_each(|other| other.set_paused(true));
    }
}
