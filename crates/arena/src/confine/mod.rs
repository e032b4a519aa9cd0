//! All that only Linux can do: confining a program, measuring and pausing it, and choosing its core.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
mod system;

pub(crate) use system::*;

pub(crate) const MEGABYTE: u64 = 1 << 20;
/// For all the files that a program keeps.
pub(crate) const MAX_FILE_MEGABYTES: u64 = 512;
pub(crate) const MAX_PROCESSES: usize = 16;
pub(crate) const MAX_THREADS: usize = 256;

/// What a confined program may reach.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) struct Cell<'a> {
    pub readable: &'a [PathBuf],
    /// The first is its scratch folder.
    pub writable: &'a [PathBuf],
    pub megabytes: u32,
}

/// Why a program did not start.
pub(crate) enum SpawnError {
    /// Its file could not be run.
    Program(std::io::Error),
    Host(std::io::Error),
}

impl From<std::io::Error> for SpawnError {
    fn from(error: std::io::Error) -> Self {
        Self::Host(error)
    }
}

pub(crate) enum Signal {
    Stop,
    Continue,
    Kill,
}

/// What a program, and the thread that waits for it, are doing.
#[derive(Clone, Copy)]
pub(crate) struct Activity {
    /// Whether one of their threads is running or ready to.
    pub is_runnable: bool,
    /// The program's alone.
    pub cpu: Duration,
    /// How long their threads have waited for a processor, if the kernel keeps count.
    pub delay: Option<Duration>,
    /// Changes when a thread or process ends, and takes its part of `delay` with it.
    pub roster: u64,
}

impl Activity {
    pub fn delay_since(&self, earlier: &Self) -> Option<Duration> {
        self.delay?.checked_sub(earlier.delay?).filter(|_| self.roster == earlier.roster)
    }
}

/// What a program holds.
#[derive(Default)]
pub(crate) struct Usage {
    /// In bytes, as are `files`.
    pub memory: u64,
    pub files: u64,
    /// Both are 0 where a supervisor refuses the program more than it may have.
    pub processes: usize,
    pub threads: usize,
}

/// Leaves a program none of the user's variables, and only its own and the system's commands.
pub(crate) fn clear_environment(command: &mut Command, home: &Path) {
    let own = Path::new(command.get_program()).parent().map(Into::into);
    let usual = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
    let path = std::env::join_paths(own.into_iter().chain(usual)).unwrap_or_default();
    command.env_clear().env("PATH", path).env("LANG", "C.UTF-8").env("HOME", home);
    command.env("USER", "bot").env("LOGNAME", "bot");
}
