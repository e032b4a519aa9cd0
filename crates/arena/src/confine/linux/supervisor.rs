//! A thread that rules on the calls that no fixed filter can judge, through seccomp's listener.
//! The kernel's own limit on processes will not do: it spares root, and counts all of a user's.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::{MaybeUninit, zeroed};
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::Ordering::SeqCst;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use seccompiler::BpfProgram;

use super::broker::{self, Reply};
use super::tasks::Processes;
use super::{calls, checked};
use crate::confine::{MAX_PROCESSES, MAX_THREADS};
use crate::process::Excess;

/// In the child: installs the filter, and sends our end its listener. A process can have only one,
/// and under WSL2 and in some containers it is taken; then nothing is installed or sent.
pub(super) fn report_to(socket: &UnixStream, filter: &BpfProgram) -> io::Result<bool> {
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr() as *mut _ };
    let install = |flags: libc::c_ulong| {
        let flags = flags | libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
        // SAFETY: the kernel copies the program, and the descriptor that it returns is new.
        unsafe {
            let mode = libc::SECCOMP_SET_MODE_FILTER;
            let listener = checked(libc::syscall(libc::SYS_seccomp, mode, flags, &program))?;
            io::Result::Ok(OwnedFd::from_raw_fd(listener as _))
        }
    };
    // From Linux 5.19 on, a pause cannot make a call start again after it has been carried out.
    let listener = install(libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV).or_else(|_| install(0));
    let listener = match listener {
        Err(error) if error.raw_os_error() == Some(libc::EBUSY) => return Ok(false),
        listener => listener?,
    };
    let (mut space, sent) =
        ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [listener.as_fd()]);
    let mut parcel = SendAncillaryBuffer::new(&mut space);
    parcel.push(SendAncillaryMessage::ScmRights(&sent));
    sendmsg(socket, &[IoSlice::new(&[0])], &mut parcel, SendFlags::empty())?;
    Ok(true)
}

/// In the parent: the listener, if one was sent.
pub(super) fn receive(socket: &UnixStream) -> io::Result<Option<OwnedFd>> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut parcel = RecvAncillaryBuffer::new(&mut space);
    let flags = RecvFlags::CMSG_CLOEXEC | RecvFlags::DONTWAIT;
    match recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut parcel, flags) {
        Ok(message) if message.bytes > 0 => {}
        Ok(_) | Err(Errno::AGAIN) => return Ok(None),
        Err(error) => return Err(error.into()),
    }
    let listener = parcel.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(mut received) => received.next(),
        _ => None,
    });
    Ok(Some(listener.ok_or(Errno::MFILE)?))
}

/// Serves the listener until the program is gone.
pub(super) fn start(listener: OwnedFd, program: Processes, scratch: PathBuf) -> io::Result<()> {
    let supervisor = Supervisor { listener, program, scratch, processes: 1, threads: 1 };
    std::thread::Builder::new().spawn(|| supervisor.serve()).map(drop)
}

struct Supervisor {
    listener: OwnedFd,
    program: Processes,
    scratch: PathBuf,
    /// At most this many are alive. They are counted afresh only at a limit.
    processes: usize,
    threads: usize,
}

impl Supervisor {
    fn serve(mut self) {
        super::wake_promptly();
        loop {
            let mut listener = [PollFd::new(&self.listener, PollFlags::IN)];
            let _ = retry_on_intr(|| poll(&mut listener, None));
            if !listener[0].revents().contains(PollFlags::IN) {
                return;
            }
            self.answer();
        }
    }

    fn answer(&mut self) {
        let listener = self.listener.as_raw_fd();
        // SAFETY: each ioctl gets the plain structure that it is defined on. Receiving and sending
        // fail only if the caller has died or been interrupted, and then there is nobody to answer.
        unsafe {
            let mut request: libc::seccomp_notif = zeroed();
            if libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &mut request) != 0 {
                return;
            }
            let mut response = libc::seccomp_notif_resp { id: request.id, ..zeroed() };
            let result = self.judge(&request).and_then(|reply| match reply {
                Reply::Proceed => {
                    response.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
                    Ok(0)
                }
                Reply::Done => Ok(0),
                Reply::File(file) => {
                    let (srcfd, newfd_flags) = (file.as_raw_fd() as u32, libc::O_CLOEXEC as u32);
                    let id = request.id;
                    let gift = libc::seccomp_notif_addfd { id, srcfd, newfd_flags, ..zeroed() };
                    checked(libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_ADDFD, &gift))
                }
            });
            match result {
                Ok(value) => response.val = value,
                Err(error) => response.error = -error.raw_os_error().unwrap_or(libc::EPERM),
            }
            libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &mut response);
        }
    }

    fn judge(&mut self, request: &libc::seccomp_notif) -> io::Result<Reply> {
        let (call, first) = (request.data.nr.into(), request.data.args[0]);
        if calls::SIGNALLING.contains(&call) {
            let (receiver, group) = (first as i32, self.program.leader());
            let is_own = receiver == 0 || receiver == -group || self.program.has_member(receiver);
            return is_own.then_some(Reply::Proceed).ok_or(Errno::PERM.into());
        }
        if call == libc::SYS_clone || calls::older::FORKING.contains(&call) {
            return self.admit(call == libc::SYS_clone && first & libc::CLONE_THREAD as u64 != 0);
        }
        broker::serve(request, &self.scratch)
    }

    fn admit(&mut self, is_thread: bool) -> io::Result<Reply> {
        let seen = self.program.supervised.clone().unwrap_or_default();
        let excess = |this: &Self| match () {
            () if this.threads >= MAX_THREADS => Some(Excess::Threads),
            () => (!is_thread && this.processes >= MAX_PROCESSES).then_some(Excess::Processes),
        };
        if excess(self).is_some() {
            let members = self.program.members()?;
            (self.processes, self.threads) =
                (members.len(), members.iter().map(|member| member.threads).sum());
        }
        if let Some(excess) = excess(self) {
            let _ = seen.refusal.set(excess);
            return Err(Errno::AGAIN.into());
        }
        seen.has_forked.fetch_or(!is_thread, SeqCst);
        self.processes += usize::from(!is_thread);
        self.threads += 1;
        Ok(Reply::Proceed)
    }
}
