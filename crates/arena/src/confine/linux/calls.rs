//! Which system calls a confined program can make. Where filters differ, the strictest decides.

use std::collections::BTreeMap;
use std::io;
use std::sync::LazyLock;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

use super::files;

/// Calls that touch only the caller, or files that Landlock guards. Any call that is listed nowhere
/// seems not to exist: `ptrace`, `io_uring`, System V IPC, and all that are to come.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_close, SYS_lseek, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_flock,
    SYS_fsync, SYS_fdatasync, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_renameat2, SYS_symlinkat, SYS_umask,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2,
    SYS_eventfd2, SYS_recvfrom, SYS_recvmsg, SYS_sendto, SYS_shutdown, SYS_getsockopt,
    SYS_getsockname, SYS_getpeername, SYS_sendmsg, SYS_bind, SYS_accept, SYS_accept4,
    SYS_sendfile, SYS_copy_file_range, SYS_memfd_create, SYS_getsid, SYS_getpriority,
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq,
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_setitimer, SYS_getitimer, SYS_timer_settime, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_times, SYS_getrusage,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_uname, SYS_sysinfo,
    SYS_getrandom, SYS_getcpu, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_max, SYS_sched_get_priority_min,
];

/// Calls that change what Landlock does not guard: a file's mode, owner and dates, and a thread's
/// core and priority. They seem to succeed, because libraries make them in passing.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_setpriority,
    SYS_setsockopt,
];

/// Calls that libraries can do without, if they hear that the file system does not support them.
#[rustfmt::skip]
const UNSUPPORTED: &[c_long] = &[
    SYS_listxattr, SYS_llistxattr, SYS_flistxattr, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_fallocate,
];

const LEAVING_THE_GROUP: &[c_long] = &[SYS_setsid, SYS_setpgid];

/// Their first argument is the receiver.
pub(super) const SIGNALLING: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
pub(super) mod older {
    use libc::*;
    pub const HARMLESS: &[c_long] = &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir,
        SYS_rmdir, SYS_rename, SYS_renameat, SYS_symlink, SYS_pipe, SYS_dup2,
        SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_arch_prctl, SYS_getrlimit,
        SYS_getpgrp, SYS_alarm, SYS_pause, SYS_time,
    ];
    pub const IGNORED: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown];
    pub const FORKING: &[c_long] = &[SYS_fork, SYS_vfork];
    pub const OPENING: &[c_long] = &[SYS_open];
    pub const LINKING: &[c_long] = &[SYS_link];
    pub const UNLINKING: &[c_long] = &[SYS_unlink];
}

#[cfg(target_arch = "aarch64")]
pub(super) mod older {
    use libc::c_long;
    /// `renameat`, which the `libc` crate does not name here.
    pub const HARMLESS: &[c_long] = &[38];
    pub const IGNORED: &[c_long] = &[];
    pub const FORKING: &[c_long] = &[];
    pub const OPENING: &[c_long] = &[];
    pub const LINKING: &[c_long] = &[];
    pub const UNLINKING: &[c_long] = &[];
}

/// Calls that are refused if one of their rules matches, or always if they have none.
fn refused() -> Rules {
    const F_SETSIG: c_int = 10;
    const F_SETOWN_EX: c_int = 15;
    let has = |index, flags: c_int| rule(index, [(MaskedEq(flags as u64), flags as u64)]);
    // Before Linux 6.2, Landlock lets a file be emptied by opening it for reading.
    let mode = (O_ACCMODE | O_TRUNC) as u64;
    let emptying = |index| {
        [O_RDONLY, O_ACCMODE]
            .map(|access| rule(index, [(MaskedEq(mode), (access | O_TRUNC) as u64)]))
    };
    let usual_controls = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let signalling = [F_SETOWN, F_SETOWN_EX, F_SETSIG, F_SETLEASE, F_NOTIFY];
    // A datagram can be sent to anyone, without the `connect` that the supervisor guards.
    let far_reaching = vec![
        rule(0, [(Ne, AF_UNIX as u64)]),
        rule(1, [(MaskedEq(0xf), SOCK_DGRAM as u64)]),
        rule(1, [(MaskedEq(0xf), SOCK_RAW as u64)]),
    ];
    // Open files are measured by process.
    let thread_with_own_files =
        rule(0, [(MaskedEq((CLONE_THREAD | CLONE_FILES) as u64), CLONE_THREAD as u64)]);
    // This signal would end the program's pause.
    let continuing = |index| rule(index, [(MaskedEq(CSIGNAL as u64), SIGCONT as u64)]);
    let mut rules = Rules::from([
        (SYS_kill, vec![continuing(1)]),
        (SYS_tkill, vec![continuing(1)]),
        (SYS_tgkill, vec![continuing(2)]),
        (SYS_socket, far_reaching.clone()),
        (SYS_socketpair, far_reaching),
        (
            SYS_clone,
            vec![has(0, CLONE_NEWUSER), has(0, CLONE_PARENT), thread_with_own_files, continuing(0)],
        ),
        (SYS_close_range, vec![has(2, CLOSE_RANGE_UNSHARE as c_int)]),
        // This would hide a process's files from their owner.
        (SYS_prctl, vec![rule(0, [(Eq, PR_SET_DUMPABLE as u64)])]),
        (SYS_prlimit64, vec![rule(0, [(Ne, 0)])]),
        (SYS_fcntl, signalling.map(|command| rule(1, [(Eq, command as u64)])).into()),
        (SYS_ioctl, vec![rule(1, usual_controls.map(|control| (Ne, control as _)))]),
        (SYS_openat, emptying(2).into()),
    ]);
    rules.extend(older::OPENING.iter().map(|&call| (call, emptying(1).into())));
    rules
}

/// Calls that go to the supervisor.
fn supervised() -> Rules {
    let brokered = [SYS_connect, SYS_listen, SYS_linkat, SYS_unlinkat, SYS_timer_create];
    let older = [older::FORKING, older::LINKING, older::UNLINKING].concat();
    let mut rules = always(&[SIGNALLING, &[SYS_clone], &brokered, &older]);
    // `shm_open` and `sem_open` set one of these flags, and few other callers do.
    let opening = |index| -> Vec<_> {
        let set = |flag: c_int| (MaskedEq((flag | O_DIRECTORY) as u64), flag as u64);
        [O_EXCL, O_NOFOLLOW].map(|flag| rule(index, [set(flag)])).into()
    };
    rules.insert(SYS_openat, opening(2));
    rules.extend(older::OPENING.iter().map(|&call| (call, opening(1))));
    rules
}

/// What is refused instead, to a program that cannot have a supervisor.
fn unsupervised() -> Rules {
    let mut rules = always(&[&[SYS_socket, SYS_bind, SYS_connect, SYS_listen]]);
    if !files::guards_signals() {
        let to_others = || vec![rule(0, [(Ne, 0), (Ne, LEADER.into())])];
        rules.extend(SIGNALLING.iter().map(|&call| (call, to_others())));
    }
    rules
}

/// In a filter, stands for the program's first process until that has a number.
const LEADER: u32 = 0x7ead_e4ed;

pub(super) struct Filters {
    pub stay_in_group: BpfProgram,
    pub ask_supervisor: BpfProgram,
    /// For [`install_as_leader`].
    pub unsupervised: BpfProgram,
    /// In the order of installing: the last one hides the call that installs.
    pub confinement: [BpfProgram; 2],
}

pub(super) static FILTERS: LazyLock<Filters> = LazyLock::new(|| {
    use SeccompAction::{Allow, Errno, Trace};
    let judged = refused().into_keys().chain(supervised().into_keys());
    let truncate = files::guards_truncation().then_some(SYS_truncate);
    let allowed = [HARMLESS, older::HARMLESS].concat().into_iter().chain(judged).chain(truncate);
    let ignored = [IGNORED, older::IGNORED, LEAVING_THE_GROUP].concat();
    let actions = (allowed.map(|call| (call, SECCOMP_RET_ALLOW)))
        .chain(ignored.into_iter().map(|call| (call, failing(0))))
        .chain(UNSUPPORTED.iter().map(|&call| (call, failing(EOPNOTSUPP))));

    // The library cannot name the supervisor's action, so another one holds its place.
    let mut ask_supervisor = filter(supervised(), Trace(0), Allow);
    replace(&mut ask_supervisor, SECCOMP_RET_TRACE, SECCOMP_RET_USER_NOTIF);
    Filters {
        stay_in_group: filter(always(&[LEAVING_THE_GROUP]), Errno(0), Allow),
        ask_supervisor,
        unsupervised: filter(unsupervised(), Errno(EPERM as u32), Allow),
        confinement: [filter(refused(), Errno(EPERM as u32), Allow), by_number(&actions.collect())],
    }
});

pub(super) fn install_as_leader(filter: &mut BpfProgram) -> io::Result<()> {
    replace(filter, LEADER, std::process::id());
    install(filter)
}

pub(super) fn install(filter: &BpfProgram) -> io::Result<()> {
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// Matches if the argument at `index` passes all the tests.
fn rule(index: u8, tests: impl IntoIterator<Item = (SeccompCmpOp, u64)>) -> SeccompRule {
    let condition =
        |(test, value)| SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value);
    let conditions = tests.into_iter().map(condition).collect::<Result<_, _>>();
    conditions.and_then(SeccompRule::new).expect("a valid rule")
}

fn filter(rules: Rules, matching: SeccompAction, other: SeccompAction) -> BpfProgram {
    let architecture = std::env::consts::ARCH.try_into().expect("a known architecture");
    SeccompFilter::new(rules, other, matching, architecture)
        .and_then(TryInto::try_into)
        .expect("a valid filter")
}

/// A filter that goes by a call's number alone, and hides the calls that have no action. It tests
/// runs of numbers, because the kernel takes a millisecond to install one that tests each.
/// The library's filters see to it that the architecture is ours.
fn by_number(actions: &BTreeMap<c_long, u32>) -> BpfProgram {
    let step =
        |code: u32, k, skip| seccompiler::sock_filter { code: code as u16, jt: skip, jf: 0, k };
    let action = |call| actions.get(&call).copied().unwrap_or(failing(ENOSYS));
    let mut filter = vec![step(BPF_LD | BPF_W | BPF_ABS, 0, 0)];
    let calls = 0..=actions.keys().max().copied().unwrap_or(0);
    for last in calls.filter(|&call| action(call) != action(call + 1)) {
        filter.extend([step(BPF_JMP | BPF_JGT, last as u32, 1), step(BPF_RET, action(last), 0)]);
    }
    filter.push(step(BPF_RET, failing(ENOSYS), 0));
    filter
}

fn failing(error: c_int) -> u32 {
    SECCOMP_RET_ERRNO | error as u32
}

fn always(lists: &[&[c_long]]) -> Rules {
    lists.concat().into_iter().map(|call| (call, vec![])).collect()
}

fn replace(filter: &mut BpfProgram, old: u32, new: u32) {
    filter.iter_mut().filter(|step| step.k == old).for_each(|step| step.k = new);
}
