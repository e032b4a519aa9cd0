//! What this machine has left to give.

use std::io;
use std::path::Path;

use rustix::fs::{StatVfsMountFlags, statvfs};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::MAX_OPEN_FILES;
use super::proc::{field, read};
use super::usage::MIN_FILE_BYTES;

/// The soft limit is often 1,024 only for the sake of `select`.
pub(crate) fn raise_file_limit() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
}

pub(crate) fn file_limit() -> Option<u64> {
    getrlimit(Resource::Nofile).current
}

pub(crate) fn has_low_file_limit() -> bool {
    file_limit().is_some_and(|limit| limit < MAX_OPEN_FILES)
}

pub(crate) fn has_memory_limit() -> bool {
    [Resource::As, Resource::Data].into_iter().any(|it| getrlimit(it).current.is_some())
}

pub(crate) fn is_out_of_files(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE))
}

/// Running out of inodes fills a disk too. A file system gives 0 as the total of what it does not count.
pub(crate) fn free_bytes(folder: &Path) -> u64 {
    let Ok(disk) = statvfs(folder) else { return u64::MAX };
    let free =
        |total, left: u64, unit| if total > 0 { left.saturating_mul(unit) } else { u64::MAX };
    free(disk.f_blocks, disk.f_bavail, disk.f_frsize).min(free(
        disk.f_files,
        disk.f_favail,
        MIN_FILE_BYTES,
    ))
}

pub(crate) fn forbids_programs(folder: &Path) -> bool {
    statvfs(folder).is_ok_and(|disk| disk.f_flag.contains(StatVfsMountFlags::NOEXEC))
}

/// How many processes the kernel has killed for lack of memory, in any cgroup.
pub(crate) fn out_of_memory_kills() -> Option<u64> {
    field(&read(Path::new("/proc/vmstat")).ok()?, "oom_kill ")
}

/// The number of threads on the whole machine.
pub(super) fn threads() -> Option<u64> {
    let load = read(Path::new("/proc/loadavg")).ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}
