//! Systems without confinement. Nothing is measured or paused, and time goes by the wall clock.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use super::{Activity, Cell, Signal, SpawnError, Usage};
use crate::process::Excess;

pub(crate) fn available() -> Result<(), String> {
    Err("that needs Linux on x86-64 or ARM64".into())
}

pub(crate) fn spawn(
    mut command: Command,
    cell: Option<Cell>,
) -> Result<(Child, Processes), SpawnError> {
    cell.map_or(Ok(()), |_| available()).map_err(io::Error::other)?;
    let child = command.spawn().map_err(SpawnError::Program)?;
    let processes = Processes(child.id());
    Ok((child, processes))
}

pub(crate) struct Processes(u32);

impl Processes {
    pub fn signal(&self, signal: Signal) {
        if let Signal::Kill = signal {
            #[cfg(unix)]
            let _ = rustix::process::Pid::from_raw(self.0 as i32).map(|group| {
                rustix::process::kill_process_group(group, rustix::process::Signal::KILL)
            });
            #[cfg(windows)]
            let _ =
                Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.to_string()]).output();
        }
    }

    pub fn leader_has_ended(&self) -> bool {
        false
    }

    pub fn activity(&self, _: &Referee) -> Option<Activity> {
        None
    }

    pub fn wait_for_end(&self) {}

    pub fn wait_for_stop(&self) {}

    pub fn user_time(&self) -> io::Result<Duration> {
        Ok(Duration::ZERO)
    }

    pub fn refusal(&self) -> Option<Excess> {
        None
    }
}

pub(crate) struct Referee;

impl Referee {
    pub fn this_thread() -> Self {
        Self
    }
}

#[derive(Default)]
pub(crate) struct UsageMeter {}

impl UsageMeter {
    pub fn measure(&mut self, _: &Processes, _: &[PathBuf], _: u64) -> io::Result<Usage> {
        Ok(Usage::default())
    }
}

pub(crate) fn on_one_core<T>(job: impl FnOnce() -> T) -> T {
    job()
}

pub(crate) fn wake_promptly() {}

pub(crate) fn raise_file_limit() {}

pub(crate) fn file_limit() -> Option<u64> {
    None
}

pub(crate) fn has_low_file_limit() -> bool {
    false
}

pub(crate) fn has_memory_limit() -> bool {
    false
}

/// `ENFILE` and `EMFILE` are the same on every Unix.
pub(crate) fn is_out_of_files(error: &io::Error) -> bool {
    cfg!(unix) && matches!(error.raw_os_error(), Some(23 | 24))
}

pub(crate) fn free_bytes(_: &Path) -> u64 {
    u64::MAX
}

pub(crate) fn forbids_programs(_: &Path) -> bool {
    false
}

pub(crate) fn out_of_memory_kills() -> Option<u64> {
    None
}
