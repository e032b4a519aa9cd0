//! Landlock limits the files, seccomp the system calls, and a warden whatever has to be counted.

#![expect(unsafe_code, reason = "the steps between fork and exec, and the warden's ioctls")]

mod calls;
mod cores;
mod files;
mod tasks;
mod warden;

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Arc;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use super::Cell;
use crate::process::Undertaker;
use calls::FILTERS;
pub(crate) use cores::on_one_core;
pub(crate) use tasks::meter;

const MEGABYTE: u64 = 1 << 20;
/// For one file, and for all that a program writes.
const MOST_WRITTEN_BYTES: u64 = 512 * MEGABYTE;

pub(crate) fn available() -> Result<(), String> {
    let problem = |_| "that needs Linux 5.13 or later, with Landlock switched on".into();
    files::ruleset(&[], &[]).map(drop).map_err(problem)
}

/// Starts a program that cannot leave `group`, and with a cell, nothing else either.
pub(crate) fn spawn(
    mut command: Command,
    cell: Option<Cell>,
    group: &Arc<Undertaker>,
) -> io::Result<Child> {
    let filters = &*FILTERS;
    let Some(cell) = cell else {
        // SAFETY: installing a filter makes two system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(|| calls::install(&filters.stay_in_group)) };
        return command.spawn();
    };
    let ruleset = files::ruleset(cell.readable, &cell.writable)?;
    let (ours, theirs) = UnixStream::pair()?;
    let limits = [
        // Unlike a limit on address space, this one lets Java and Node reserve what they like.
        (Resource::Data, u64::from(cell.megabytes) * MEGABYTE),
        (Resource::Stack, 8 * MEGABYTE),
        (Resource::Fsize, MOST_WRITTEN_BYTES),
        (Resource::Nofile, 256),
        (Resource::Core, 0),
    ];
    let confine = move || {
        for (resource, most) in limits {
            let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(most)));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // SAFETY: both calls take only numbers. The first keeps from the bot whatever our own
        // parent left open.
        unsafe {
            checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
            checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
        }
        warden::report_to(&theirs, &filters.ask_warden)?;
        filters.confinement().try_for_each(calls::install)
    };
    // SAFETY: the closure only makes system calls, on data that was prepared before the fork.
    unsafe { command.pre_exec(confine) };
    let child = command.spawn()?;
    warden::appoint(&ours, group, cell.writable)?;
    Ok(child)
}

fn checked(result: impl Into<i64>) -> io::Result<i64> {
    Some(result.into()).filter(|&result| result >= 0).ok_or_else(io::Error::last_os_error)
}
