//! The processes of a group, as `/proc` shows them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::thread::gettid;

use crate::confine::Activity;

/// `/proc` counts time in hundredths of a second on both architectures.
const TICK: Duration = Duration::from_millis(10);

pub(super) struct Task {
    folder: PathBuf,
    runnable: bool,
    /// Its own, and those of the children that it has waited for.
    ticks: u32,
    pub threads: usize,
}

impl Task {
    fn read(folder: PathBuf) -> Option<Self> {
        let line = fs::read(folder.join("stat")).ok()?;
        // The program's own name comes before this, in brackets, and may hold anything.
        let rest = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<_> = rest.split_whitespace().collect();
        let ticks = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u32>().ok()).sum();
        Some(Self {
            folder,
            runnable: fields[0] == "R",
            ticks,
            threads: fields.get(17)?.parse().ok()?,
        })
    }
}

fn numbered(folder: &Path) -> impl Iterator<Item = (i32, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())))
}

/// The leader does not count: it is the undertaker.
pub(super) fn is_member(id: i32, group: u32) -> bool {
    // SAFETY: the call takes only a number. The safe wrapper panics on a kernel thread's group, 0.
    group > 0 && id > 0 && id as u32 != group && unsafe { libc::getpgid(id) } == group as i32
}

pub(super) fn members(group: u32) -> Vec<Task> {
    let found = numbered(Path::new("/proc")).filter(|&(id, _)| is_member(id, group));
    found.filter_map(|(_, folder)| Task::read(folder)).collect()
}

/// Looks at a group on behalf of the calling thread, which may itself be kept from its answer.
pub(crate) fn meter() -> impl Fn(u32) -> Option<Activity> + Send {
    let referee = PathBuf::from(format!("/proc/self/task/{}", gettid().as_raw_nonzero()));
    move |group| {
        let (referee, members) = (Task::read(referee.clone())?, members(group));
        let threads = members.iter().flat_map(|member| numbered(&member.folder.join("task")));
        let mut threads = threads.filter_map(|(_, folder)| Task::read(folder));
        let runnable = referee.runnable || threads.any(|thread| thread.runnable);
        Some(Activity { runnable, cpu: TICK * members.iter().map(|member| member.ticks).sum() })
    }
}
