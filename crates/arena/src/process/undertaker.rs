//! Cleaning up even after `kill -9`, which leaves this process no time to do it.

use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A shell that waits for the end of a pipe from this process, and then does its one job.
/// Windows has no such shell, so there the job is done only on an orderly exit.
pub(crate) struct Undertaker {
    shell: Mutex<Option<Child>>,
    /// The process group or, on Windows, the root of the process tree. 0 once it is gone.
    id: AtomicU32,
}

impl Undertaker {
    /// Removes a folder, once the bots that were writing to it have been ended.
    pub fn of_folder(folder: &Path) -> io::Result<Self> {
        Self::hire(r#"[ -d "$0" ] && sleep 1 && chmod -R u+rwx "$0"; rm -rf "$0""#, folder)
    }

    /// Leads a new process group, and kills it.
    pub fn of_group() -> io::Result<Self> {
        Self::hire("kill -s KILL 0", Path::new("undertaker"))
    }

    fn hire(job: &str, argument: &Path) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(format!("trap '' HUP INT TERM; read _; {job}")).arg(argument);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        let shell = cfg!(unix).then(|| shell.spawn()).transpose()?;
        Ok(Self { id: shell.as_ref().map_or(0, Child::id).into(), shell: shell.into() })
    }

    pub fn id(&self) -> u32 {
        self.id.load(Relaxed)
    }

    /// Starts a program in the group.
    pub fn admit(
        &self,
        #[cfg_attr(not(unix), expect(unused_mut))] mut command: Command,
        spawn: impl FnOnce(Command) -> io::Result<Child>,
    ) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, self.id() as i32);
        let child = spawn(command)?;
        if cfg!(windows) {
            self.id.store(child.id(), Relaxed);
        }
        Ok(child)
    }

    /// Has the job done now.
    pub fn bury(&self) {
        let mut shell = self.shell.lock().expect("no holder panics");
        let id = self.id.swap(0, Relaxed);
        if let Some(mut shell) = shell.take() {
            // Waiting closes the pipe.
            let _ = shell.wait();
        } else if id != 0 {
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
        }
    }
}

impl Drop for Undertaker {
    fn drop(&mut self) {
        self.bury();
    }
}
