//! Other people's programs: started, timed, and ended together with all that they started.

mod clock;
mod dialogue;
mod undertaker;

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use crate::confine::{self, Cell};
use crate::submission::Runtime;
use crate::{Arena, Obstacle};
use clock::Clock;
pub(crate) use clock::Overrun;
pub(crate) use dialogue::{Dialogue, MOST_BYTES_AN_ANSWER, Silence};
pub(crate) use undertaker::Undertaker;

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MEGABYTES: u32 = 4096;
/// A compiler's first complaints are the ones that matter.
const BUILD_OUTPUT_BYTES: u64 = 2000;

/// How to start a program.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub working_folder: PathBuf,
    /// What it may read besides the system's own programs and libraries.
    pub readable: Vec<PathBuf>,
}

impl Launch {
    /// `own` is what the program may read besides its runtime.
    pub fn new(
        Runtime { program, mut readable }: Runtime,
        arguments: &[impl AsRef<OsStr>],
        working_folder: &Path,
        own: impl IntoIterator<Item = PathBuf>,
    ) -> Self {
        readable.extend(own);
        let arguments = arguments.iter().map(Into::into).collect();
        Self { program, arguments, working_folder: working_folder.into(), readable }
    }
}

/// A started program. Dropping it ends the program and its descendants.
struct Process {
    child: Child,
    clock: Clock,
    group: Arc<Undertaker>,
    _scratch: TempDir,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    /// May write to its working folder.
    Build,
    Play,
}

impl Process {
    fn start(arena: &Arena, launch: &Launch, job: Job, streams: [Stdio; 3]) -> io::Result<Self> {
        let (limits, scratch, [input, output, errors]) =
            (arena.limits, arena.new_folder()?, streams);
        let (megabytes, first_time) = match job {
            Job::Build => (limits.megabytes.max(BUILD_MEGABYTES), BUILD_TIME),
            Job::Play => (limits.megabytes, limits.start_time),
        };
        let mut command = Command::new(&launch.program);
        command.args(&launch.arguments).current_dir(&launch.working_folder);
        command.stdin(input).stdout(output).stderr(errors);
        if limits.confined {
            confine::clear_environment(&mut command, scratch.path());
        }
        command.env("TMPDIR", scratch.path()).env("PYTHONUTF8", "1");
        command.envs(arena.echo.then_some(("CARDHALL_DEBUG", "1")));
        command.env("JAVA_TOOL_OPTIONS", java_options(megabytes, &scratch));

        let group = Arc::new(Undertaker::of_group()?);
        let mut writable = vec![scratch.path().to_owned()];
        writable.extend((job == Job::Build).then(|| launch.working_folder.clone()));
        let cell = Cell { readable: &launch.readable, writable, megabytes };
        let child = group.admit(command, |command| {
            confine::spawn(command, limits.confined.then_some(cell), &group)
        })?;
        let clock = Clock::start(limits.move_time.map(|time| [first_time, time]), group.clone())?;
        Ok(Self { child, clock, group, _scratch: scratch })
    }

    fn end(&mut self) -> Option<ExitStatus> {
        self.group.bury();
        let _ = self.child.kill();
        self.child.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// Left alone, a JVM sizes itself by the machine, and spends longer optimising than a set lasts.
fn java_options(megabytes: u32, scratch: &TempDir) -> String {
    let (heap, scratch) = (megabytes / 2, scratch.path().display());
    format!(
        "-Xms16m -Xmx{heap}m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
         -Xlog:disable -XX:+DisplayVMOutputToStderr -Djava.awt.headless=true \
         -Dfile.encoding=UTF-8 \"-Duser.home={scratch}\" \"-Djava.io.tmpdir={scratch}\""
    )
}

/// A program's output as text, without the JVM's echo of its options.
fn readable(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let lines = text.lines().filter(|line| !line.starts_with("Picked up JAVA_TOOL_OPTIONS"));
    lines.collect::<Vec<_>>().join("\n").trim_end().into()
}

/// Runs a compiler to its end.
pub(crate) fn build(arena: &Arena, launch: &Launch) -> Result<(), Obstacle> {
    let (mut pipe, inlet) = io::pipe()?;
    let streams = [Stdio::null(), inlet.try_clone()?.into(), inlet.into()];
    let mut process = Process::start(arena, launch, Job::Build, streams)
        .map_err(|error| format!("does not build: {}: {error}", launch.program.display()))?;
    let mut output = Vec::new();
    let finished = process.clock.time(|| {
        pipe.by_ref().take(BUILD_OUTPUT_BYTES).read_to_end(&mut output)?;
        io::copy(&mut pipe, &mut io::sink())?;
        process.child.wait()
    });
    let problem = match finished {
        Ok(Ok(status)) if status.success() => return Ok(()),
        Ok(_) => "does not build".into(),
        Err(_) => format!("does not build within {} s", BUILD_TIME.as_secs()),
    };
    Err(Obstacle { problem, output: readable(&output) })
}
