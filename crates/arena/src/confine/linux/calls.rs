//! Which system calls a confined program can make. Where filters differ, the strictest decides.

use std::collections::BTreeMap;
use std::io;
use std::sync::LazyLock;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// Calls that touch only the caller, or files that Landlock guards. Any call that is listed nowhere
/// seems not to exist: `ptrace`, `io_uring`, System V IPC, `memfd_create`, and all that are to come.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_close, SYS_close_range, SYS_lseek, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_flock,
    SYS_fsync, SYS_fdatasync, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_umask,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2,
    SYS_eventfd2, SYS_recvfrom, SYS_recvmsg, SYS_sendto, SYS_shutdown, SYS_getsockopt,
    SYS_getsockname,
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq,
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_prctl, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_times, SYS_getrusage,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_uname, SYS_sysinfo,
    SYS_getrandom, SYS_getcpu, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_max, SYS_sched_get_priority_min,
];

/// Calls that change what Landlock does not guard: a file's mode, owner and dates. They seem to
/// succeed, because copying and linking make them in passing.
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat];

const LEAVING_THE_GROUP: &[c_long] = &[SYS_setsid, SYS_setpgid];

/// Their first argument is the receiver.
pub(super) const SIGNALLING: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod older {
    use libc::*;
    pub const HARMLESS: &[c_long] = &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir,
        SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_pipe, SYS_dup2,
        SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_arch_prctl, SYS_getrlimit,
        SYS_getpgrp, SYS_alarm, SYS_pause, SYS_time,
    ];
    pub const IGNORED: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown];
    pub const FORKING: &[c_long] = &[SYS_fork, SYS_vfork];
    pub const OPENING: &[c_long] = &[SYS_open];
}

#[cfg(target_arch = "aarch64")]
mod older {
    use libc::c_long;
    /// `renameat`, which the `libc` crate does not name here.
    pub const HARMLESS: &[c_long] = &[38];
    pub const IGNORED: &[c_long] = &[];
    pub const FORKING: &[c_long] = &[];
    pub const OPENING: &[c_long] = &[];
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
    let mut rules = Rules::from([
        (SYS_socket, vec![]),
        // Only a datagram can be sent to anyone but the other half of a pair.
        (
            SYS_socketpair,
            vec![
                rule(0, [(Ne, AF_UNIX as u64)]),
                rule(1, [(MaskedEq(0xf), SOCK_DGRAM as u64)]),
                rule(1, [(MaskedEq(0xf), SOCK_RAW as u64)]),
            ],
        ),
        // The memory limit counts neither of these.
        (SYS_mmap, vec![has(3, MAP_SHARED | MAP_ANONYMOUS), has(3, MAP_GROWSDOWN)]),
        (SYS_clone, vec![has(0, CLONE_NEWUSER), has(0, CLONE_PARENT)]),
        (SYS_prlimit64, vec![rule(0, [(Ne, 0)])]),
        (SYS_fcntl, signalling.map(|command| rule(1, [(Eq, command as u64)])).into()),
        (SYS_ioctl, vec![rule(1, usual_controls.map(|control| (Ne, control as _)))]),
        (SYS_openat, emptying(2).into()),
    ]);
    rules.extend(older::OPENING.iter().map(|&call| (call, emptying(1).into())));
    rules
}

pub(super) struct Filters {
    pub stay_in_group: BpfProgram,
    pub ask_warden: BpfProgram,
    ignore: BpfProgram,
    refuse: BpfProgram,
    hide_the_rest: BpfProgram,
}

impl Filters {
    /// In the order of installing: the last one hides the call that installs.
    pub fn confinement(&self) -> impl Iterator<Item = &BpfProgram> {
        [&self.ignore, &self.refuse, &self.hide_the_rest].into_iter()
    }
}

pub(super) static FILTERS: LazyLock<Filters> = LazyLock::new(|| {
    use SeccompAction::{Allow, Errno, Trace};
    let always = |lists: &[&[c_long]]| -> Rules {
        lists.concat().into_iter().map(|call| (call, vec![])).collect()
    };
    let ignored = always(&[IGNORED, older::IGNORED, LEAVING_THE_GROUP]);
    let guarded = always(&[SIGNALLING, &[SYS_clone], older::FORKING]);
    let others: Vec<_> =
        ignored.keys().chain(guarded.keys()).chain(refused().keys()).copied().collect();

    // The library cannot name the warden's action, so another one holds its place.
    let mut ask_warden = filter(guarded, Trace(0), Allow);
    for step in ask_warden.iter_mut().filter(|step| step.k == SECCOMP_RET_TRACE) {
        step.k = SECCOMP_RET_USER_NOTIF;
    }
    Filters {
        stay_in_group: filter(always(&[LEAVING_THE_GROUP]), Errno(0), Allow),
        ask_warden,
        ignore: filter(ignored, Errno(0), Allow),
        refuse: filter(refused(), Errno(EPERM as u32), Allow),
        hide_the_rest: filter(
            always(&[HARMLESS, older::HARMLESS, &others]),
            Allow,
            Errno(ENOSYS as u32),
        ),
    }
});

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
