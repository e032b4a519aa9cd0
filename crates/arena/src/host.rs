//! Telling the machine's failures from a bot's faults.
//!
//! Nothing that a bot says or does is evidence by itself. A failure is an error that the system gave
//! to the arena, or a shortage that the arena sees for itself when a bot has a fault.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, RwLock};
use std::time::{Duration, Instant};

use crate::confine::{self, MEGABYTE};

/// A machine that cannot spare this much may well have denied a bot what it needed.
const SPARE_FILES: usize = 16;
const SPARE_THREADS: usize = 48;
const SPARE_BYTES: u64 = 64 << 10;
/// A disk that was low this recently explains a fault. One that stays low for so long is a failure
/// even without, since a bot may carry on badly after a write has failed.
const LOW_DISK_TIME: Duration = Duration::from_secs(1);

pub(crate) struct Host {
    failure: OnceLock<String>,
    temporary: PathBuf,
    /// The free bytes there before any bot was built.
    room: u64,
    disk: Mutex<Disk>,
}

#[derive(Default)]
struct Disk {
    /// The bytes that each running program holds, by its scratch folder.
    held: HashMap<PathBuf, u64>,
    low_since: Option<Instant>,
    last_low: Option<Instant>,
}

impl Host {
    pub fn new(temporary: PathBuf) -> Self {
        confine::raise_file_limit();
        let room = confine::free_bytes(&temporary);
        Self { failure: OnceLock::new(), temporary, room, disk: Mutex::default() }
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.get().cloned()
    }

    pub fn fail(&self, cause: String) {
        let _ = self.failure.set(cause);
    }

    /// Whether the error is a shortage, which is then the host's failure.
    pub fn note(&self, error: &io::Error) -> bool {
        self.shortage(error).map(|cause| self.fail(cause)).is_some()
    }

    /// For an error in which no bot had a hand.
    pub fn blame(&self, error: &io::Error) {
        self.fail(
            self.shortage(error).unwrap_or_else(|| format!("no bot can be started: {error}")),
        );
    }

    pub fn shortage(&self, error: &io::Error) -> Option<String> {
        Some(match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.full_disk(),
            ErrorKind::OutOfMemory => OUT_OF_MEMORY.into(),
            ErrorKind::WouldBlock => "this machine allows no more processes or threads; raise \
                ulimit -u or use fewer --threads"
                .into(),
            _ if confine::is_out_of_files(error) => too_many_files(),
            _ => return None,
        })
    }

    fn full_disk(&self) -> String {
        let folder = self.temporary.display();
        format!("the temporary folder {folder} is full; make room there, or name another in TMPDIR")
    }

    /// Gives the free bytes in the temporary folder, and remembers when they are low.
    pub fn watch_disk(&self) -> u64 {
        let (free, now) = (confine::free_bytes(&self.temporary), Instant::now());
        let mut disk = self.disk();
        // What bots have taken is about to be freed, so it matters only if nothing is left.
        let low = if self.is_taken_by_bots(&disk) { 0 } else { self.room / 16 };
        if free >= low.clamp(SPARE_BYTES, 32 * MEGABYTE) {
            disk.low_since = None;
            return free;
        }
        disk.last_low = Some(now);
        if now - *disk.low_since.get_or_insert(now) >= LOW_DISK_TIME {
            self.fail(self.full_disk());
        }
        free
    }

    /// The free bytes that bots may not take.
    pub fn reserve(&self) -> u64 {
        (self.room / 2).min(256 * MEGABYTE)
    }

    /// Whether a program that holds `bytes` has to go: bots have reached the reserve, and it holds
    /// at least half as much as they do on average.
    pub fn fills_disk(&self, scratch: &Path, bytes: u64, free: u64) -> bool {
        let mut disk = self.disk();
        disk.held.insert(scratch.into(), bytes);
        free < self.reserve()
            && self.is_taken_by_bots(&disk)
            && 2 * bytes * disk.held.len() as u64 >= disk.held.values().sum()
    }

    /// A third will do, since the other bots' sizes are those of their last checks.
    fn is_taken_by_bots(&self, disk: &Disk) -> bool {
        disk.held.values().sum::<u64>() > self.room / 3
    }

    pub fn forget(&self, scratch: &Path) {
        self.disk().held.remove(scratch);
    }

    /// Looks for the reason why a program's file could not be run.
    pub fn examine_start(&self, error: &io::Error, program: &Path) {
        if error.kind() == ErrorKind::ExecutableFileBusy {
            self.blame(error);
        } else if program.starts_with(&self.temporary) && confine::forbids_programs(&self.temporary)
        {
            let folder = self.temporary.display();
            self.fail(format!(
                "the temporary folder {folder} allows no programs; name another in TMPDIR"
            ));
        } else {
            self.note(error);
        }
    }

    /// Looks for what may have caused a bot to give a wrong answer.
    pub fn examine_disk(&self) {
        self.watch_disk();
        if self.disk().last_low.is_some_and(|at| at.elapsed() < LOW_DISK_TIME) {
            self.fail(self.full_disk());
        }
    }

    /// Looks for what may have caused a program to fail, with this `output`.
    pub fn examine(&self, output: &str) {
        self.examine_disk();
        if let Err(error) = self.take_spares() {
            self.blame(&error);
        }
        // A program inherits our limits, and only its own words show that it ran into one.
        if output.contains("Too many open files") && confine::has_low_file_limit() {
            self.fail(too_many_files());
        }
        if is_out_of_memory(output) && confine::has_memory_limit() {
            self.fail("ulimit -v or -d leaves bots too little memory; lift it".into());
        }
    }

    fn take_spares(&self) -> io::Result<()> {
        // One thread at a time, or they would cause each other the shortage that they look for.
        static ALONE: Mutex<()> = Mutex::new(());
        let _alone = ALONE.lock().expect("no holder panics");
        // A quota shows only to a writer.
        let mut file = tempfile::tempfile_in(&self.temporary)?;
        file.write_all(&[0; SPARE_BYTES as usize])?;
        (0..SPARE_FILES).map(|_| file.try_clone()).collect::<io::Result<Vec<_>>>()?;
        let gate = RwLock::new(());
        std::thread::scope(|scope| {
            let _closed = gate.write();
            (0..SPARE_THREADS).try_for_each(|_| {
                let thread = std::thread::Builder::new().stack_size(64 << 10);
                thread.spawn_scoped(scope, || drop(gate.read())).map(drop)
            })
        })
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().expect("no holder panics")
    }
}

pub(crate) const OUT_OF_MEMORY: &str =
    "this machine ran out of memory; use fewer --threads or less --memory";

fn too_many_files() -> String {
    let limit = confine::file_limit().map(|limit| format!(" (the limit is {limit})"));
    let limit = limit.unwrap_or_default();
    format!("too many open files{limit}; raise it with ulimit -n or use fewer --threads")
}

/// Whether a program's last words are those with which the usual runtimes report a lack of memory.
pub(crate) fn is_out_of_memory(output: &str) -> bool {
    #[rustfmt::skip]
    const SIGNS: &[&str] = &[
        "MemoryError", "bad_alloc", "memory allocation of", "out of memory", "allocate memory",
        "insufficient memory", "not reserve enough space", "failed to map segment",
    ];
    SIGNS.iter().any(|sign| output.contains(sign))
}
