//! A referee and its bots take turns, so they need one core, and need it for themselves.

use std::sync::{Condvar, LazyLock, Mutex};

use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

/// The cores that this process may use, as they were before any thread was tied to one, and how
/// many of them a cgroup's quota lets it keep busy.
static CORES: LazyLock<Option<(CpuSet, usize)>> = LazyLock::new(|| {
    Some((sched_getaffinity(None).ok()?, std::thread::available_parallelism().ok()?.get()))
});
static TAKEN: Mutex<Vec<usize>> = Mutex::new(Vec::new());
static FREED: Condvar = Condvar::new();

/// Waits for a core that has no other such job, and keeps this thread and all that it starts there.
/// The present core comes first, since the kernel has allowed for the machine's other work.
pub(crate) fn on_one_core<T>(job: impl FnOnce() -> T) -> T {
    let (Some((cores, count)), Ok(allowed)) = (*CORES, sched_getaffinity(None)) else {
        return job();
    };
    let taken = TAKEN.lock().expect("no holder panics");
    let mut taken = FREED.wait_while(taken, |it| it.len() >= count).expect("no holder panics");
    let mut choices = [sched_getcpu()].into_iter().chain(0..CpuSet::MAX_CPU);
    let core = choices.find(|&core| cores.is_set(core) && !taken.contains(&core));
    let core = core.unwrap_or_else(sched_getcpu);
    taken.push(core);
    drop(taken);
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
        let mut taken = TAKEN.lock().expect("no holder panics");
        taken.iter().position(|&other| other == self.core).map(|place| taken.swap_remove(place));
        FREED.notify_one();
    }
}

/// Asks for the shortest time slice, which since Linux 6.12 puts a waking thread ahead of a crowd
/// of busy ones, and needs no privilege.
pub(crate) fn wake_promptly() {
    let size = size_of::<libc::sched_attr>();
    // SAFETY: the structure is plain numbers, and both calls are told its size.
    unsafe {
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        if libc::syscall(libc::SYS_sched_getattr, 0, &mut attributes, size, 0) == 0 {
            attributes.sched_runtime = 100_000;
            libc::syscall(libc::SYS_sched_setattr, 0, &attributes, 0);
        }
    }
}
