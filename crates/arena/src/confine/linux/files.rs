//! Which files a confined program can open.

use std::error::Error;
use std::ffi::CStr;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope,
};
use rustix::fs::{Mode, OFlags, open};
use rustix::io::Errno;

use super::checked;

/// The system's programs and libraries. Not all of `/usr`: containers keep work in `/usr/src`.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/lib", "/lib64", "/nix/store",
    "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
    "/usr/local/bin", "/usr/local/include", "/usr/local/lib",
    "/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf",
    "/dev/random", "/dev/urandom", "/dev/zero",
    "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu",
];

/// What a program's first process may read about itself.
const OWN_STATE: &[&CStr] =
    &[c"/proc/self/maps", c"/proc/self/stat", c"/proc/self/statm", c"/proc/self/status"];

/// The rights that later versions add are covered by seccomp on every kernel.
const VERSION: ABI = ABI::V3;

pub(super) fn ruleset(readable: &[PathBuf], writable: &[PathBuf]) -> io::Result<OwnedFd> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION));
    let system = SYSTEM.iter().map(PathBuf::from).chain(java_settings()?);
    let readable = system.chain(readable.iter().cloned()).map(|path| (path, read));
    let writable = writable.iter().cloned().chain(["/dev/null".into()]).map(|path| (path, all));
    let ruleset = Ruleset::default().handle_access(all).and_then(|it| it.scope(Scope::Signal));
    let mut ruleset = ruleset.and_then(Ruleset::create).map_err(cause)?;
    for (path, access) in readable.chain(writable) {
        match open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
            Ok(file) => {
                ruleset = ruleset.add_rule(PathBeneath::new(file, access)).map_err(cause)?
            }
            // Without the rule, a sound program would fail.
            Err(error @ (Errno::MFILE | Errno::NFILE | Errno::NOMEM)) => return Err(error.into()),
            Err(_) => {}
        }
    }
    Option::from(ruleset).ok_or_else(|| io::Error::other("this kernel has no Landlock"))
}

/// In the child, which only now has a folder in `/proc`.
pub(super) fn restrict_self(ruleset: &OwnedFd) -> io::Result<()> {
    const PATH_BENEATH: libc::c_long = 1;
    /// The access that is allowed, and the file.
    #[repr(C, packed)]
    struct Rule(u64, RawFd);
    let ruleset = ruleset.as_raw_fd();
    for &path in OWN_STATE {
        let file = open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
        let rule = Rule(AccessFs::ReadFile as u64, file.as_raw_fd());
        // SAFETY: the rule has the layout of `landlock_path_beneath_attr`.
        checked(unsafe {
            libc::syscall(libc::SYS_landlock_add_rule, ruleset, PATH_BENEATH, &rule, 0)
        })?;
    }
    // SAFETY: the call takes only numbers.
    checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0) }).map(drop)
}

/// The kernel's version of Landlock, or a negative number without it.
pub(super) fn kernel_version() -> libc::c_long {
    const ASK_FOR_VERSION: libc::c_long = 1;
    // SAFETY: with this flag the call reads no memory.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, ASK_FOR_VERSION) }
}

pub(super) fn guards_truncation() -> bool {
    kernel_version() >= ABI::V3 as libc::c_long
}

pub(super) fn guards_signals() -> bool {
    kernel_version() >= ABI::V6 as libc::c_long
}

/// The system's own error, which tells a shortage from the rest.
fn cause(error: RulesetError) -> io::Error {
    let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
    let code = causes.find_map(|cause| cause.downcast_ref::<io::Error>()?.raw_os_error());
    code.map_or_else(|| io::Error::other(error), io::Error::from_raw_os_error)
}

/// Distributions move a JDK's settings to folders such as `/etc/java-17-openjdk`.
fn java_settings() -> io::Result<impl Iterator<Item = PathBuf>> {
    let entries = std::fs::read_dir("/etc")?.flatten();
    Ok(entries
        .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"java"))
        .map(|entry| entry.path()))
}
