//! Landlock limits the files, seccomp the system calls, and a supervisor rules on the rest.

#![expect(unsafe_code, reason = "the steps between fork and exec, and calls that rustix lacks")]

mod broker;
mod calls;
mod cores;
mod files;
mod machine;
mod proc;
mod supervisor;
mod tasks;
mod usage;

use std::ffi::{CStr, CString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use super::{Cell, MAX_FILE_MEGABYTES, MAX_THREADS, MEGABYTE, SpawnError};
use calls::FILTERS;
pub(crate) use cores::{on_one_core, wake_promptly};
pub(crate) use machine::*;
pub(crate) use tasks::{Processes, Referee};
pub(crate) use usage::UsageMeter;

const MAX_OPEN_FILES: u64 = 256;
const STACK_BYTES: u64 = 8 * MEGABYTE;
/// Only an error number comes back from a child. This bit marks one from before the program's turn.
const WHILE_CONFINING: i32 = 1 << 16;

pub(crate) fn available() -> Result<(), String> {
    let problem = "that needs Linux 5.13 or later, with Landlock switched on";
    (files::kernel_version() > 0).then_some(()).ok_or_else(|| problem.into())
}

/// Starts a program that cannot leave the process group that it leads, and with a cell, nothing else
/// either.
pub(crate) fn spawn(
    mut command: Command,
    cell: Option<Cell>,
) -> Result<(Child, Processes), SpawnError> {
    let filters = &*FILTERS;
    let Some(cell) = cell else {
        // SAFETY: installing a filter makes two system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(|| calls::install(&filters.stay_in_group).map_err(marked)) };
        let child = command.spawn().map_err(attributed)?;
        let processes = Processes::new(Pid::from_child(&child), false);
        return Ok((child, processes));
    };
    let ruleset = files::ruleset(cell.readable, cell.writable)?;
    let (ours, theirs) = UnixStream::pair()?;
    // The first two only protect the machine between checks. They leave room for every thread's
    // stack, and for the check to come first and name the limit.
    let limits = [
        (Resource::Data, u64::from(cell.megabytes) * MEGABYTE + MAX_THREADS as u64 * STACK_BYTES),
        (Resource::Fsize, 2 * MAX_FILE_MEGABYTES * MEGABYTE),
        (Resource::Nofile, MAX_OPEN_FILES),
        (Resource::Core, 0),
    ];
    let (mut unsupervised, threads) = (filters.unsupervised.clone(), machine::threads());
    let scratch = CString::new(cell.writable[0].as_os_str().as_bytes()).map_err(io::Error::from)?;
    let mut confine = move || {
        limits.into_iter().try_for_each(|(resource, most)| lower(resource, most))?;
        // Threads take the size of their stacks from this, and a program may raise it.
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(maximum.map_or(STACK_BYTES, |maximum| maximum.min(STACK_BYTES)));
        setrlimit(Resource::Stack, Rlimit { current, maximum })?;
        set_no_new_privs(true)?;
        if !supervisor::report_to(&theirs, &filters.ask_supervisor)? {
            mount_as_shared_memory(&scratch);
            // Holds a fork bomb until the next check, and leaves the user's other programs room.
            threads.map(|now| lower(Resource::Nproc, now + 16 * MAX_THREADS as u64)).transpose()?;
            calls::install_as_leader(&mut unsupervised)?;
        }
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // SAFETY: the call takes only numbers. It keeps from the bot whatever our own parent left open.
        checked(unsafe {
            libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC)
        })?;
        files::restrict_self(&ruleset)?;
        filters.confinement.iter().try_for_each(calls::install)
    };
    // SAFETY: the closure only makes system calls, on data that was prepared before the fork.
    unsafe { command.pre_exec(move || confine().map_err(marked)) };
    let mut child = command.spawn().map_err(attributed)?;
    drop(command);
    let supervise = || {
        let listener = supervisor::receive(&ours)?;
        let processes = Processes::new(Pid::from_child(&child), listener.is_some());
        if let Some(listener) = listener {
            supervisor::start(listener, processes.clone(), cell.writable[0].clone())?;
        }
        io::Result::Ok(processes)
    };
    let processes = supervise().inspect_err(|_| drop((child.kill(), child.wait())))?;
    Ok((child, processes))
}

/// Does without a supervisor what its broker does for `/dev/shm`, if user namespaces are allowed.
fn mount_as_shared_memory(folder: &CStr) {
    let (source, target, none) = (folder.as_ptr(), c"/dev/shm".as_ptr(), std::ptr::null());
    // SAFETY: both paths end in 0, and the child has no other thread to be affected.
    unsafe {
        if libc::unshare(libc::CLONE_NEWUSER | libc::CLONE_NEWNS) == 0 {
            libc::mount(source, target, none, libc::MS_BIND, none.cast());
        }
    }
}

fn lower(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(most)));
    Ok(setrlimit(resource, Rlimit { current: most, maximum: most })?)
}

fn marked(error: io::Error) -> io::Error {
    io::Error::from_raw_os_error(error.raw_os_error().unwrap_or(libc::EINVAL) | WHILE_CONFINING)
}

fn attributed(error: io::Error) -> SpawnError {
    match error.raw_os_error() {
        Some(code) if code & WHILE_CONFINING != 0 => {
            SpawnError::Host(io::Error::from_raw_os_error(code & !WHILE_CONFINING))
        }
        _ => SpawnError::Program(error),
    }
}

fn checked(result: impl Into<i64>) -> io::Result<i64> {
    Some(result.into()).filter(|&result| result >= 0).ok_or_else(io::Error::last_os_error)
}
