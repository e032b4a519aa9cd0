//! Calls that the supervisor makes on a program's behalf, so that its processes can work together:
//! shared memory and semaphores, and Unix sockets. Both are kept inside its scratch folder.
//!
//! The program can change its memory at any time. So a call is either made here, with what has been
//! read, or left to Landlock or a later check.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::mem::offset_of;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags, ResolveFlags, open, openat2};
use rustix::io::Errno;
use rustix::net::{SocketAddrUnix, connect, getsockname, listen};
use rustix::process::{Pid, PidfdFlags, PidfdGetfdFlags, pidfd_getfd, pidfd_open};

use super::calls::older;
use super::proc::{field, folder_of, read};

pub(super) enum Reply {
    /// The kernel makes the call.
    Proceed,
    Done,
    File(OwnedFd),
}

pub(super) fn serve(request: &libc::seccomp_notif, scratch: &Path) -> io::Result<Reply> {
    let caller = Caller { folder: folder_of(request.pid as i32), scratch };
    let [a, b, c, d, ..] = request.data.args;
    match request.data.nr.into() {
        libc::SYS_connect => caller.connect(a, b, c),
        libc::SYS_listen => caller.listen(a, b),
        libc::SYS_openat => caller.open(b, c),
        libc::SYS_linkat => caller.link(b, d),
        libc::SYS_unlinkat => caller.unlink(b),
        libc::SYS_timer_create => caller.create_timer(b),
        call if older::OPENING.contains(&call) => caller.open(a, b),
        call if older::LINKING.contains(&call) => caller.link(a, b),
        call if older::UNLINKING.contains(&call) => caller.unlink(a),
        _ => Err(Errno::NOSYS.into()),
    }
}

struct Caller<'a> {
    /// In `/proc`.
    folder: PathBuf,
    scratch: &'a Path,
}

impl Caller<'_> {
    fn open(&self, path: u64, flags: u64) -> io::Result<Reply> {
        let Some(path) = self.shared_memory(path) else { return Ok(Reply::Proceed) };
        let harmless = OFlags::ACCMODE | OFlags::CREATE | OFlags::EXCL | OFlags::TRUNC;
        let flags = OFlags::from_bits_retain(flags as u32) & harmless;
        let flags = flags | OFlags::NOFOLLOW | OFlags::CLOEXEC;
        Ok(Reply::File(open(path, flags, Mode::RUSR | Mode::WUSR)?))
    }

    fn link(&self, old: u64, new: u64) -> io::Result<Reply> {
        let paths = self.shared_memory(old).zip(self.shared_memory(new));
        paths.map_or(Ok(Reply::Proceed), |(old, new)| fs::hard_link(old, new).map(|()| Reply::Done))
    }

    fn unlink(&self, path: u64) -> io::Result<Reply> {
        let path = self.shared_memory(path);
        path.map_or(Ok(Reply::Proceed), |path| fs::remove_file(path).map(|()| Reply::Done))
    }

    /// The stand-in for a file in `/dev/shm`, if that is what the text at `address` names.
    fn shared_memory(&self, address: u64) -> Option<PathBuf> {
        let path = self.text(address, 256).ok()?;
        let name = path.strip_prefix(b"/dev/shm/").filter(|name| !name.contains(&b'/'))?;
        Some(self.scratch.join(OsStr::from_bytes(&[b".shm-", name].concat())))
    }

    /// Landlock has seen to it that a socket with a path is in a writable folder. An abstract
    /// name could be one that other programs call.
    fn listen(&self, descriptor: u64, backlog: u64) -> io::Result<Reply> {
        let socket = self.descriptor(descriptor)?;
        SocketAddrUnix::try_from(getsockname(&socket)?)?.path().ok_or(Errno::PERM)?;
        Ok(listen(socket, backlog as i32).map(|()| Reply::Done)?)
    }

    fn connect(&self, descriptor: u64, address: u64, length: u64) -> io::Result<Reply> {
        let family = size_of::<libc::sa_family_t>() as u64;
        let path = self.text(address.saturating_add(family), length.saturating_sub(family))?;
        let path = Path::new(OsStr::from_bytes(&path)).strip_prefix(self.scratch);
        let path_only = OFlags::PATH | OFlags::CLOEXEC;
        let scratch = open(self.scratch, path_only, Mode::empty())?;
        let path = path.map_err(|_| Errno::PERM)?;
        let peer = openat2(scratch, path, path_only, Mode::empty(), ResolveFlags::BENEATH)?;
        let address = SocketAddrUnix::new(format!("/proc/self/fd/{}", peer.as_raw_fd()))?;
        Ok(connect(self.descriptor(descriptor)?, &address).map(|()| Reply::Done)?)
    }

    /// One that sends `SIGCONT` would end the program's pause. A program that changes the signal
    /// after this look is caught by the time that it uses while paused.
    fn create_timer(&self, event: u64) -> io::Result<Reply> {
        let signal = event.saturating_add(offset_of!(libc::sigevent, sigev_signo) as u64);
        let continues = self.text(signal, 1).is_ok_and(|byte| byte == [libc::SIGCONT as u8]);
        if continues { Err(Errno::PERM.into()) } else { Ok(Reply::Proceed) }
    }

    /// The bytes at `address`, up to the first 0.
    fn text(&self, address: u64, max_length: u64) -> io::Result<Vec<u8>> {
        let mut text = vec![0; max_length.min(256) as usize];
        File::open(self.folder.join("mem"))?.read_at(&mut text, address)?;
        Ok(text.into_iter().take_while(|&byte| byte != 0).collect())
    }

    fn descriptor(&self, number: u64) -> io::Result<OwnedFd> {
        let process = field(&read(&self.folder.join("status"))?, "Tgid:");
        let process = process.and_then(|id| Pid::from_raw(id as i32)).ok_or(Errno::SRCH)?;
        let process = pidfd_open(process, PidfdFlags::empty())?;
        Ok(pidfd_getfd(process, number as i32, PidfdGetfdFlags::empty())?)
    }
}
