//! Limits on a program as a whole. The kernel's own hold for one process or one file, or need a
//! cgroup, so these are kept by measuring.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::confine::{
    MAX_FILE_MEGABYTES, MAX_PROCESSES, MAX_THREADS, MEGABYTE, Processes, UsageMeter,
};
use crate::host::Host;

/// Checks come more often as a limit comes closer: before it can be reached at this speed.
const FASTEST_BYTES_A_SECOND: f64 = 4e9;
const MAX_CHECK_INTERVAL: Duration = Duration::from_millis(50);
const MIN_MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(10);
const MIN_DISK_CHECK_INTERVAL: Duration = Duration::from_millis(1);

/// How a program passed a limit. Its text follows the program's name in a sentence.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Excess {
    #[error("used more than its {0} MB of memory")]
    Memory(u32),
    #[error("kept more than its {MAX_FILE_MEGABYTES} MB of files")]
    Files,
    #[error("was filling the temporary folder, with {0} MB of files")]
    Disk(u64),
    #[error("needed more than its {MAX_PROCESSES} processes")]
    Processes,
    #[error("needed more than its {MAX_THREADS} threads")]
    Threads,
    #[error("hid its files from the check of their size")]
    Hidden,
    #[error("kept running while it was paused for another bot's move")]
    OutOfTurn,
}

/// What one program may use.
pub(super) struct Allowance {
    pub megabytes: u32,
    /// The first is its scratch folder.
    pub writable: Vec<PathBuf>,
    /// A disk that has no room for this much is the host's failure.
    pub assured_bytes: u64,
}

pub(super) struct Limiter {
    host: Arc<Host>,
    /// An unconfined program has none.
    allowance: Option<Allowance>,
    meter: UsageMeter,
    pub next_check: Instant,
    was_hidden: bool,
}

impl Limiter {
    pub fn new(host: Arc<Host>, allowance: Option<Allowance>) -> Self {
        let next_check = Instant::now() + MIN_MEMORY_CHECK_INTERVAL;
        Self { host, allowance, meter: UsageMeter::default(), next_check, was_hidden: false }
    }

    pub fn check(&mut self, processes: &Processes) -> Option<Excess> {
        let free = self.host.watch_disk();
        let mut interval =
            time_to_use(free.saturating_sub(self.host.reserve())).max(MIN_DISK_CHECK_INTERVAL);
        let excess = self.measure(processes, free, &mut interval);
        self.next_check = Instant::now() + interval;
        // A process that is just starting can look hidden too, but only once.
        let is_hidden = excess.as_ref().is_err_and(|error| !self.host.note(error));
        let stays_hidden = std::mem::replace(&mut self.was_hidden, is_hidden) && is_hidden;
        excess.unwrap_or(stays_hidden.then_some(Excess::Hidden))
    }

    fn measure(
        &mut self,
        processes: &Processes,
        free: u64,
        interval: &mut Duration,
    ) -> io::Result<Option<Excess>> {
        let Some(allowance) = &self.allowance else { return Ok(None) };
        let max_memory = u64::from(allowance.megabytes) * MEGABYTE;
        let usage = self.meter.measure(processes, &allowance.writable, max_memory)?;
        let to_max_memory = time_to_use(max_memory.saturating_sub(usage.memory));
        *interval = (*interval).min(to_max_memory.max(MIN_MEMORY_CHECK_INTERVAL));
        let fills_disk = self.host.fills_disk(&allowance.writable[0], usage.files, free)
            && usage.files > allowance.assured_bytes;
        let limits = [
            (usage.memory > max_memory, Excess::Memory(allowance.megabytes)),
            (usage.files > MAX_FILE_MEGABYTES * MEGABYTE, Excess::Files),
            (fills_disk, Excess::Disk(usage.files / MEGABYTE)),
            (usage.processes > MAX_PROCESSES, Excess::Processes),
            (usage.threads > MAX_THREADS, Excess::Threads),
        ];
        Ok(limits.into_iter().find_map(|(is_passed, excess)| is_passed.then_some(excess)))
    }

    /// Removes the scratch folder of a program that has been killed.
    pub fn free_disk(&mut self) {
        if let Some(Allowance { writable, .. }) = self.allowance.take() {
            remove_folder(&writable[0]);
            self.host.forget(&writable[0]);
        }
    }
}

fn time_to_use(bytes: u64) -> Duration {
    Duration::from_secs_f64(bytes as f64 / FASTEST_BYTES_A_SECOND).min(MAX_CHECK_INTERVAL)
}

/// Even one in which a program has made folders that their owner cannot read.
fn remove_folder(folder: &Path) {
    if std::fs::remove_dir_all(folder).is_err() {
        let _ = Command::new("chmod").args(["-R", "u+rwx"]).arg(folder).output();
        let _ = std::fs::remove_dir_all(folder);
    }
}
