//! All that only Linux can do: confining a program, seeing what it is doing, and choosing its core.

use std::path::PathBuf;
use std::time::Duration;

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
mod system;

pub(crate) use system::{available, meter, on_one_core, spawn};

/// What a confined program may reach.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) struct Cell<'a> {
    pub readable: &'a [PathBuf],
    pub writable: Vec<PathBuf>,
    pub megabytes: u32,
}

/// What the processes of a group are doing.
pub(crate) struct Activity {
    /// Whether one of their threads, or the one that waits for them, is running or ready to.
    pub runnable: bool,
    pub cpu: Duration,
}
