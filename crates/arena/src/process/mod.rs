//! Other people's programs: started, timed, and ended together with all that they started.

mod clock;
mod dialogue;
mod group;
mod limits;
mod reaper;
mod watchdog;

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use crate::confine::{self, Cell, MEGABYTE, SpawnError};
use crate::host::{Host, OUT_OF_MEMORY};
use crate::submission::Runtime;
use crate::{Arena, Obstacle};
pub(crate) use clock::Overrun;
pub(crate) use dialogue::{Dialogue, MOST_BYTES_AN_ANSWER, PostMortem, Silence};
use group::Group;
pub(crate) use group::Verdict;
pub(crate) use limits::Excess;
use limits::{Allowance, Limiter};
pub(crate) use reaper::Reaper;
use watchdog::{Pace, Watchdog};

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
    group: Arc<Group>,
    watchdog: Arc<Watchdog>,
    /// For its next turn, and for each one after that.
    time_limits: [Option<Duration>; 2],
    pace: Pace,
    host: Arc<Host>,
    /// The machine's count when the program started.
    out_of_memory_kills: Option<u64>,
    _scratch: TempDir,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    /// May write to its working folder.
    Build,
    Play,
}

impl Process {
    /// An error that is not the program's own is also noted as the host's failure.
    fn start(arena: &Arena, launch: &Launch, job: Job, streams: [Stdio; 3]) -> io::Result<Self> {
        Self::spawn(arena, launch, job, streams).map_err(|error| match error {
            SpawnError::Host(error) => {
                arena.host.blame(&error);
                error
            }
            SpawnError::Program(error) => {
                arena.host.examine_start(&error, &launch.program);
                error
            }
        })
    }

    fn spawn(
        arena: &Arena,
        launch: &Launch,
        job: Job,
        [input, output, errors]: [Stdio; 3],
    ) -> Result<Self, SpawnError> {
        let (limits, host, scratch) = (arena.limits, arena.host.clone(), arena.new_folder()?);
        let (megabytes, first_time, assured_bytes) = match job {
            Job::Build => (limits.megabytes.max(BUILD_MEGABYTES), BUILD_TIME, 32 * MEGABYTE),
            Job::Play => (limits.megabytes, limits.start_time, 4 * MEGABYTE),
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

        let mut writable = vec![scratch.path().to_owned()];
        writable.extend((job == Job::Build).then(|| launch.working_folder.clone()));
        let cell = Cell { readable: &launch.readable, writable: &writable, megabytes };
        let (watchdog, out_of_memory_kills) =
            (Watchdog::of_this_thread()?, confine::out_of_memory_kills());
        let registration = arena.reaper.register(&mut command);
        let (child, processes) = confine::spawn(command, limits.confined.then_some(cell))?;
        let allowance = limits.confined.then_some(Allowance { megabytes, writable, assured_bytes });
        let group =
            Arc::new(Group::new(processes, registration, Limiter::new(host.clone(), allowance)));
        watchdog.add(&group);
        let time_limits = [limits.move_time.map(|_| first_time), limits.move_time];
        Ok(Self {
            child,
            group,
            watchdog,
            time_limits,
            pace: Pace::default(),
            host,
            out_of_memory_kills,
            _scratch: scratch,
        })
    }

    /// Gives the program its turn, for as long as `wait` waits for it.
    fn turn<T>(&mut self, wait: impl FnOnce(&mut Child) -> T) -> Result<T, Verdict> {
        let [limit, later] = self.time_limits;
        self.time_limits[0] = later;
        self.watchdog.turn(&self.group, limit, &mut self.pace, || wait(&mut self.child))
    }

    /// Ends a program that has failed. If it had ended by itself, the status says how.
    fn end(&mut self) -> Option<ExitStatus> {
        // What it leaves behind may show that it died of its own excess.
        self.group.check_limits();
        self.group.kill();
        let _ = self.child.kill();
        self.child.wait().ok()
    }

    /// After `end`: looks for the cause in the host, unless it is known to be the program's excess.
    fn examine_host(&self, output: &str) {
        let verdict = self.group.verdict();
        let kills = self.out_of_memory_kills.zip(confine::out_of_memory_kills());
        if verdict.is_none() && kills.is_some_and(|(before, now)| now > before) {
            self.host.fail(OUT_OF_MEMORY.into());
        }
        if !matches!(verdict, Some(Verdict::Exceeded(_))) {
            self.host.examine(output);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.watchdog.remove(&self.group);
        self.group.kill();
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.group.processes.wait_for_end();
        self.group.free_disk();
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
    let pipes = io::pipe().and_then(|(pipe, inlet)| Ok((pipe, inlet.try_clone()?, inlet)));
    let (mut pipe, for_output, for_errors) = pipes.inspect_err(|error| arena.host.blame(error))?;
    let streams = [Stdio::null(), for_output.into(), for_errors.into()];
    let mut process = Process::start(arena, launch, Job::Build, streams)
        .map_err(|error| format!("does not build: {}: {error}", launch.program.display()))?;
    let mut output = Vec::new();
    let finished = process.turn(|child| {
        pipe.by_ref().take(BUILD_OUTPUT_BYTES).read_to_end(&mut output)?;
        io::copy(&mut pipe, &mut io::sink())?;
        child.wait()
    });
    if matches!(finished, Ok(Ok(status)) if status.success()) {
        return Ok(());
    }
    process.end();
    let output = readable(&output);
    process.examine_host(&output);
    let problem = match process.group.verdict() {
        None => "does not build".into(),
        Some(Verdict::Late(_)) => format!("does not build within {} s", BUILD_TIME.as_secs()),
        Some(Verdict::Exceeded(excess)) => format!("does not build: the compiler {excess}"),
    };
    Err(Obstacle { problem, output })
}
