use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::host::Host;
use crate::process::Reaper;
use crate::submission::Runtimes;
use crate::{Error, confine};

/// What a bot that is a program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// For each answer. `None` lifts all time limits.
    pub move_time: Option<Duration>,
    /// From the start of the process to its first answer.
    pub start_time: Duration,
    /// For a bot with all its processes, where bots are confined.
    pub megabytes: u32,
    pub confined: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            move_time: Some(Duration::from_secs(1)),
            start_time: Duration::from_secs(10),
            megabytes: 1024,
            confined: true,
        }
    }
}

/// The place where programs are built and run. Nothing of it outlives this process.
pub struct Arena {
    pub(crate) limits: Limits,
    /// Whether bots' error output goes straight to ours.
    pub(crate) echo: bool,
    /// The data folder, which holds seeds and games in progress.
    pub(crate) home: PathBuf,
    pub(crate) runtimes: Runtimes,
    pub(crate) host: Arc<Host>,
    workspace: TempDir,
    pub(crate) reaper: Arc<Reaper>,
}

impl Arena {
    /// With `echo`, whatever bots print for their authors is passed on to standard error.
    pub fn open(limits: Limits, home: &Path, echo: bool) -> Result<Arc<Self>, Error> {
        let temporary = std::env::temp_dir();
        // `/proc` names a bot's files by their real paths.
        let real = temporary.canonicalize().ok().filter(|_| cfg!(unix));
        let temporary = real.unwrap_or(temporary);
        let host = Arc::new(Host::new(temporary.clone()));
        let open = || {
            let mut folder = tempfile::Builder::new();
            #[cfg(unix)]
            folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let workspace = folder.prefix("cardhall-").tempdir_in(&temporary)?;
            let reaper = Arc::new(Reaper::new(workspace.path())?);
            let (home, runtimes) = (std::path::absolute(home)?, Runtimes::new(host.clone()));
            let host = host.clone();
            io::Result::Ok(Arc::new(Self { limits, echo, home, runtimes, host, workspace, reaper }))
        };
        open().map_err(|error| {
            host.shortage(&error).map_or_else(|| Error::at(&temporary)(error), Error::Plan)
        })
    }

    /// Why bots cannot be confined on this system, if they cannot.
    pub fn confinement() -> Result<(), String> {
        confine::available()
    }

    /// How this machine has failed a bot, if it has, as by running out of files, processes, memory
    /// or room. Faults and rejections since the last `None` may then be no bot's doing.
    pub fn host_failure(&self) -> Option<String> {
        self.host.failure()
    }

    /// Whether a confined bot that could read `folder` would see seeds or its rivals.
    pub(crate) fn would_expose(&self, folder: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
        let secrets = [&*self.home, self.workspace.path()];
        self.limits.confined && secrets.iter().any(|secret| real(secret).starts_with(folder))
    }

    /// An empty folder that no bot can reach unless it is given to it.
    pub(crate) fn new_folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new()
            .prefix("bot-")
            .tempdir_in(self.workspace.path())
            .inspect_err(|error| self.host.blame(error))
    }
}
