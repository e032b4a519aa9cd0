//! Systems without confinement. Time limits there go by the wall clock.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;

use super::{Activity, Cell};
use crate::process::Undertaker;

pub(crate) fn available() -> Result<(), String> {
    Err("that needs Linux on x86-64 or ARM64".into())
}

pub(crate) fn spawn(
    mut command: Command,
    cell: Option<Cell>,
    _: &Arc<Undertaker>,
) -> io::Result<Child> {
    cell.map_or(Ok(()), |_| available()).map_err(io::Error::other)?;
    command.spawn()
}

pub(crate) fn meter() -> impl Fn(u32) -> Option<Activity> + Send {
    |_| None
}

pub(crate) fn on_one_core<T>(job: impl FnOnce() -> T) -> T {
    job()
}
