//! A thread that rules on a program's forks and signals, which no fixed filter can judge. The
//! kernel's own limit on processes will not do: it spares root, and counts all of a user's.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::{MaybeUninit, zeroed};
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use seccompiler::BpfProgram;
use walkdir::WalkDir;

use super::{MOST_WRITTEN_BYTES, calls, checked, tasks};
use crate::process::Undertaker;

const MOST_PROCESSES: usize = 16;
const MOST_THREADS: usize = 256;
const ROUNDS: Duration = Duration::from_millis(250);

/// In the child: installs the filter, and sends our end the channel on which it asks.
pub(super) fn report_to(socket: &UnixStream, filter: &BpfProgram) -> io::Result<()> {
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr() as *mut _ };
    let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
    // SAFETY: the kernel copies the program, and the descriptor that it returns is new.
    let requests = unsafe {
        OwnedFd::from_raw_fd(checked(libc::syscall(libc::SYS_seccomp, mode, flags, &program))? as _)
    };
    let (mut space, sent) =
        ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [requests.as_fd()]);
    let mut parcel = SendAncillaryBuffer::new(&mut space);
    parcel.push(SendAncillaryMessage::ScmRights(&sent));
    sendmsg(socket, &[IoSlice::new(&[0])], &mut parcel, SendFlags::empty())?;
    Ok(())
}

/// In the parent: serves that channel until the program is gone.
pub(super) fn appoint(
    socket: &UnixStream,
    group: &Arc<Undertaker>,
    writable: Vec<PathBuf>,
) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut parcel = RecvAncillaryBuffer::new(&mut space);
    let flags = RecvFlags::CMSG_CLOEXEC | RecvFlags::DONTWAIT;
    recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut parcel, flags)?;
    let requests = parcel.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(mut received) => received.next(),
        _ => None,
    });
    let requests = requests.ok_or_else(|| io::Error::other("too many open files"))?;
    let warden = Warden { requests, group: group.clone(), writable, processes: 1, threads: 1 };
    std::thread::Builder::new().spawn(|| warden.serve()).map(drop)
}

struct Warden {
    requests: OwnedFd,
    group: Arc<Undertaker>,
    writable: Vec<PathBuf>,
    /// At most this many are alive. They are counted afresh only at a limit.
    processes: usize,
    threads: usize,
}

impl Warden {
    fn serve(mut self) {
        let (patience, mut last_round) = (Timespec::try_from(ROUNDS).ok(), Instant::now());
        while self.group.id() != 0 {
            let mut channel = [PollFd::new(&self.requests, PollFlags::IN)];
            let _ = poll(&mut channel, patience.as_ref());
            match channel[0].revents() {
                ready if ready.contains(PollFlags::IN) => self.answer(),
                ready if ready.is_empty() => {}
                _ => return,
            }
            if last_round.elapsed() >= ROUNDS {
                last_round = Instant::now();
                if self.has_written_too_much() {
                    self.group.bury();
                }
            }
        }
    }

    fn answer(&mut self) {
        let channel = self.requests.as_raw_fd();
        // SAFETY: each ioctl gets the plain structure that it is defined on. They fail only if the
        // caller has died, and then there is nobody to answer.
        unsafe {
            let mut request: libc::seccomp_notif = zeroed();
            if libc::ioctl(channel, libc::SECCOMP_IOCTL_NOTIF_RECV, &mut request) == 0 {
                let (error, flags) = match self.judge(request.data.nr.into(), request.data.args[0])
                {
                    Ok(()) => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
                    Err(error) => (-error, 0),
                };
                let mut response =
                    libc::seccomp_notif_resp { id: request.id, val: 0, error, flags };
                libc::ioctl(channel, libc::SECCOMP_IOCTL_NOTIF_SEND, &mut response);
            }
        }
    }

    fn judge(&mut self, call: libc::c_long, first_argument: u64) -> Result<(), libc::c_int> {
        let group = self.group.id();
        if calls::SIGNALLING.contains(&call) {
            return tasks::is_member(first_argument as i32, group).then_some(()).ok_or(libc::EPERM);
        }
        let is_thread = call == libc::SYS_clone && first_argument & libc::CLONE_THREAD as u64 != 0;
        let is_full = |warden: &Self| {
            warden.threads >= MOST_THREADS || (!is_thread && warden.processes >= MOST_PROCESSES)
        };
        if is_full(self) {
            let members = tasks::members(group);
            (self.processes, self.threads) =
                (members.len(), members.iter().map(|m| m.threads).sum());
        }
        if is_full(self) {
            return Err(libc::EAGAIN);
        }
        self.processes += usize::from(!is_thread);
        self.threads += 1;
        Ok(())
    }

    fn has_written_too_much(&self) -> bool {
        // Even an empty file takes room.
        const SMALLEST_FILE: u64 = 16 << 10;
        let mut total = 0;
        self.writable.iter().flat_map(WalkDir::new).flatten().any(|entry| {
            total += entry.metadata().map_or(0, |file| file.len()).max(SMALLEST_FILE);
            total > MOST_WRITTEN_BYTES
        })
    }
}
