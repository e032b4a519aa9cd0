//! Cleaning up even after `kill -9`, which leaves this process no time to do it.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Reads `NUMBER GROUP` when a program starts, and `NUMBER` when it has been killed. At the end of
/// its input it kills the groups that are left, and removes the folder `$0`.
const SCRIPT: &str = r#"trap '' HUP INT TERM
all=
while read number group; do
    others=
    for entry in $all; do [ "${entry%:*}" = "$number" ] || others="$others $entry"; done
    all="$others ${group:+$number:$group}"
done
for entry in $all; do kill -s KILL -- "-${entry#*:}"; done
[ -d "$0" ] && sleep 1 && chmod -R u+rwx "$0"; rm -rf "$0""#;

/// A shell that outlives this process. Windows has none, and cleans up only on an orderly exit.
pub(crate) struct Reaper {
    shell: Option<Child>,
    registrations: AtomicU64,
}

/// A process group's place on the reaper's list, which it leaves when this is dropped.
pub(crate) struct Registration {
    reaper: Arc<Reaper>,
    number: u64,
}

impl Reaper {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).arg(folder);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        let shell = cfg!(unix).then(|| shell.spawn()).transpose()?;
        Ok(Self { shell, registrations: 0.into() })
    }

    /// Has `command` lead a new process group, which is on the list before its program runs.
    pub fn register(
        self: &Arc<Self>,
        #[cfg_attr(not(unix), expect(unused))] command: &mut Command,
    ) -> Registration {
        let number = self.registrations.fetch_add(1, Relaxed);
        #[cfg(unix)]
        #[expect(unsafe_code, reason = "a step between fork and exec")]
        {
            use std::os::unix::process::CommandExt;
            let reaper = self.clone();
            let report = move || reaper.tell(format_args!("{number} {}\n", std::process::id()));
            // SAFETY: formatting numbers into an array and writing it neither allocates nor locks.
            unsafe { command.process_group(0).pre_exec(report) };
        }
        Registration { reaper: self.clone(), number }
    }

    /// In one write, so that no other thread's line gets between.
    fn tell(&self, line: std::fmt::Arguments) -> io::Result<()> {
        let mut bytes = io::Cursor::new([0; 64]);
        bytes.write_fmt(line)?;
        let pipe = self.shell.as_ref().and_then(|shell| shell.stdin.as_ref());
        let line = &bytes.get_ref()[..bytes.position() as usize];
        pipe.map_or(Ok(()), |mut pipe: &ChildStdin| pipe.write_all(line))
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        // Waiting closes the pipe.
        let _ = self.shell.as_mut().map(Child::wait);
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        let _ = self.reaper.tell(format_args!("{}\n", self.number));
    }
}
