//! All that only Linux can do: confining a program, seeing what it is doing, and choosing its core.

use std::path::{Path, PathBuf};
use std::process::Command;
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

/// Leaves a program none of the user's variables, and only its own and the system's commands.
pub(crate) fn clear_environment(command: &mut Command, home: &Path) {
    let own = Path::new(command.get_program()).parent().map(Into::into);
    let usual = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
    let path = std::env::join_paths(own.into_iter().chain(usual)).unwrap_or_default();
    command.env_clear().env("PATH", path).env("LANG", "C.UTF-8").env("HOME", home);
}
