//! The processes of a program, which are those of one process group.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{self, Pid, WaitId, WaitIdOptions, kill_process_group, waitid};
use rustix::thread::gettid;

use super::proc::{Task, folder_of, numbered, read};
use crate::confine::{Activity, Signal};
use crate::process::Excess;

const TICK_MILLISECONDS: u64 = 10;
/// For a signal to take effect.
const MAX_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(crate) struct Processes {
    leader: Pid,
    /// `None` for a program that has no supervisor.
    pub(super) supervised: Option<Arc<Supervised>>,
}

/// What a supervisor has seen.
#[derive(Default)]
pub(super) struct Supervised {
    pub has_forked: AtomicBool,
    pub refusal: OnceLock<Excess>,
}

/// The thread that waits for a program, and may itself be kept from the answer.
pub(crate) struct Referee(i32);

impl Referee {
    pub fn this_thread() -> Self {
        Self(gettid().as_raw_pid())
    }
}

impl Processes {
    pub(super) fn new(leader: Pid, is_supervised: bool) -> Self {
        Self { leader, supervised: is_supervised.then(Arc::default) }
    }

    pub(super) fn leader(&self) -> i32 {
        self.leader.as_raw_pid()
    }

    pub fn signal(&self, signal: Signal) {
        let signal = match signal {
            Signal::Stop => process::Signal::STOP,
            Signal::Continue => process::Signal::CONT,
            Signal::Kill => process::Signal::KILL,
        };
        let _ = kill_process_group(self.leader, signal);
    }

    pub fn leader_has_ended(&self) -> bool {
        let look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(self.leader), look), Ok(None))
    }

    /// The first thing that the supervisor has refused it.
    pub fn refusal(&self) -> Option<Excess> {
        self.supervised.as_ref()?.refusal.get().copied()
    }

    pub(super) fn has_member(&self, id: i32) -> bool {
        // SAFETY: the call takes only a number. The safe wrapper panics on a kernel thread's group, 0.
        id > 0 && unsafe { libc::getpgid(id) } == self.leader.as_raw_pid()
    }

    pub(super) fn members(&self) -> io::Result<Vec<Task>> {
        let ids = match &self.supervised {
            Some(seen) if !seen.has_forked.load(SeqCst) => vec![self.leader.as_raw_pid()],
            _ => numbered(Path::new("/proc"))?,
        };
        let ids = ids.into_iter().filter(|&id| self.has_member(id));
        ids.filter_map(|id| Task::read(id, folder_of(id)).transpose()).collect()
    }

    /// After a kill: what they held is free only once each of them has had a core to end on.
    pub fn wait_for_end(&self) {
        self.wait_while(|member| !member.has_ended());
    }

    /// After a stop: a thread first finishes the system call that it is in, which can be a long one.
    pub fn wait_for_stop(&self) {
        let is_running = |thread: Task| thread.is_runnable;
        self.wait_while(|member| {
            member.each_thread().is_ok_and(|all| all.flatten().any(is_running))
        });
    }

    fn wait_while(&self, is_busy: impl Fn(&Task) -> bool) {
        let began = Instant::now();
        while began.elapsed() < MAX_WAIT && self.members().is_ok_and(|all| all.iter().any(&is_busy))
        {
            sleep(Duration::from_micros(100) + began.elapsed() / 8);
        }
    }

    pub fn user_time(&self) -> io::Result<Duration> {
        Ok(from_ticks(self.members()?.iter().map(|member| member.user_ticks).sum()))
    }

    pub fn activity(&self, &Referee(referee): &Referee) -> Option<Activity> {
        let members = self.members().ok()?;
        let threads = members.iter().flat_map(Task::each_thread).flatten();
        // The referee comes last: it wakes as the program falls asleep.
        let referee = std::iter::once_with(|| {
            Task::read(referee, format!("/proc/self/task/{referee}").into()).transpose()
        });
        let mut activity = Activity {
            is_runnable: false,
            cpu: from_ticks(members.iter().map(|member| member.ticks).sum()),
            delay: Some(Duration::ZERO),
            roster: members.iter().map(|member| member.faults_of_children).sum(),
        };
        for thread in threads.chain(referee.flatten()) {
            let thread = thread.ok()?;
            activity.is_runnable |= thread.is_runnable;
            activity.delay = activity.delay.and_then(|sum| Some(sum + run_delay(&thread)?));
            activity.roster += thread.id as u64;
        }
        Some(activity)
    }
}

fn from_ticks(ticks: u64) -> Duration {
    Duration::from_millis(ticks * TICK_MILLISECONDS)
}

fn run_delay(thread: &Task) -> Option<Duration> {
    let line = read(&thread.folder.join("schedstat")).ok()?;
    line.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}
