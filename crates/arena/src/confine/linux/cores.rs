//! A referee and its bots take turns, so waking each other across cores only costs time.

use std::sync::{Mutex, MutexGuard};

use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

/// The core of each job that is running.
static TAKEN: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// Keeps this thread and all that it starts on the core that has the fewest such jobs. Among equals
/// that is the present one, where the kernel has already allowed for the machine's other work.
pub(crate) fn on_one_core<T>(job: impl FnOnce() -> T) -> T {
    let Ok(allowed) = sched_getaffinity(None) else { return job() };
    let core = {
        let (mut taken, present) = (taken(), sched_getcpu());
        let load =
            |core: &usize| (taken.iter().filter(|&other| other == core).count(), *core != present);
        let cores = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
        let core = cores.min_by_key(load).unwrap_or(present);
        taken.push(core);
        core
    };
    let mut only = CpuSet::new();
    only.set(core);
    // A refusal costs only speed.
    let _ = sched_setaffinity(None, &only);
    let _lease = Lease { core, allowed };
    job()
}

/// Gives a core back, also when the job is interrupted.
struct Lease {
    core: usize,
    allowed: CpuSet,
}

impl Drop for Lease {
    fn drop(&mut self) {
        let _ = sched_setaffinity(None, &self.allowed);
        let mut taken = taken();
        taken.iter().position(|&other| other == self.core).map(|place| taken.swap_remove(place));
    }
}

fn taken() -> MutexGuard<'static, Vec<usize>> {
    TAKEN.lock().expect("no holder panics")
}
