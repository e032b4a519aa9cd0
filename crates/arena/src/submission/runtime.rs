//! Compilers and interpreters: where they really are, and what of them a bot has to read.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock};

use crate::host::Host;

/// The parts of an installation that run it. The rest, such as `~/.cargo`, may hold secrets.
const PARTS: &[&str] =
    &["bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "release"];

#[derive(Clone)]
pub(crate) struct Runtime {
    pub program: PathBuf,
    pub readable: Vec<PathBuf>,
}

static PYTHON: OnceLock<PathBuf> = OnceLock::new();

/// Has bots run on this interpreter instead of the one on the `PATH`, for a Python that calls us.
pub fn use_python(interpreter: PathBuf) {
    if interpreter.is_file() {
        let _ = PYTHON.set(interpreter);
    }
}

pub(crate) struct Runtimes {
    host: Arc<Host>,
    known: Mutex<HashMap<String, Result<Runtime, String>>>,
}

impl Runtimes {
    pub fn new(host: Arc<Host>) -> Self {
        Self { host, known: Mutex::default() }
    }

    /// Finds a program on the `PATH`, or at a path. It may be run unconfined, to ask where it
    /// lives, so a path must never come from a submission.
    pub fn find(&self, name: &str) -> Result<Runtime, String> {
        let mut known = self.known.lock().expect("no holder panics");
        known.entry(name.into()).or_insert_with(|| find(name, &self.host)).clone()
    }
}

pub(super) fn is_path(word: &str) -> bool {
    word.contains(std::path::is_separator)
}

/// Whether a program is one of those that take the bot itself as an argument.
pub(super) fn is_interpreter(program: &Path) -> bool {
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    matches!(name, "python" | "pypy" | "node" | "java" | "sh" | "bash" | "perl" | "ruby" | "env")
}

fn find(name: &str, host: &Host) -> Result<Runtime, String> {
    let missing = || match name {
        "java" | "javac" => "needs a JDK, and none is installed: `javac` is not on the PATH".into(),
        _ => format!("needs the program `{name}`, which is not installed"),
    };
    let found = match name {
        _ if is_path(name) => std::path::absolute(name).ok().filter(|path| path.is_file()),
        // Systems have one name or the other, and Windows's `python3` only opens its store.
        "python" | "python3" => {
            let names: &[_] =
                if cfg!(windows) { &["python", "py"] } else { &[name, "python3", "python"] };
            PYTHON.get().cloned().or_else(|| names.iter().copied().find_map(on_path))
        }
        _ => on_path(name),
    };
    let found = found.ok_or_else(missing)?;
    let program = behind_shim(&found, host).unwrap_or(found);
    let real = program.canonicalize().map_err(|_| missing())?;
    // A virtual environment is a link in one installation to the program of another.
    let installed = !is_path(name) || is_interpreter(&program);
    let base = base_of_virtual_environment(&program);
    let folders =
        [&program, &real].into_iter().filter_map(|path| path.parent()).chain(base.as_deref());
    let homes =
        folders.filter(|folder| installed && folder.ends_with("bin")).filter_map(Path::parent);
    let parts = homes.flat_map(|home| PARTS.iter().map(|part| home.join(part)));
    Ok(Runtime { readable: parts.chain([real.clone()]).collect(), program })
}

fn on_path(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let folders = std::env::split_paths(&path).filter(|folder| folder.is_absolute());
    folders.map(|folder| folder.join(format!("{name}{EXE_SUFFIX}"))).find(|path| path.is_file())
}

/// The folder of the interpreter that `program` is a copy of, as `venv --copies` makes it.
fn base_of_virtual_environment(program: &Path) -> Option<PathBuf> {
    let settings = std::fs::read_to_string(program.parent()?.with_file_name("pyvenv.cfg")).ok()?;
    settings.lines().find_map(|line| line.strip_prefix("home = ")).map(PathBuf::from)
}

/// Version managers put a stand-in on the `PATH`, which would not work in confinement.
fn behind_shim(program: &Path, host: &Host) -> Option<PathBuf> {
    let ask = |program: &Path, arguments: &[&str]| {
        let output = Command::new(program).args(arguments).stdin(Stdio::null()).output();
        let output = output.inspect_err(|error| _ = host.note(error)).ok()?;
        if !output.status.success() {
            host.examine(&String::from_utf8_lossy(&[&*output.stdout, &output.stderr].concat()));
        }
        let text = if output.stdout.is_empty() { output.stderr } else { output.stdout };
        String::from_utf8(text).ok().map(|text| text.trim().to_owned())
    };
    let (file, sibling) =
        (program.file_name()?, |name| program.with_file_name(format!("{name}{EXE_SUFFIX}")));
    let real: PathBuf =
        match program.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "py" | "python" | "pypy" => {
                ask(program, &["-I", "-c", "import sys; print(sys.executable)"])?.into()
            }
            "node" => ask(program, &["-p", "process.execPath"])?.into(),
            "rustc" | "cargo" => {
                Path::new(&ask(&sibling("rustc"), &["--print", "sysroot"])?).join("bin").join(file)
            }
            "java" | "javac" => {
                let settings = ask(&sibling("java"), &["-XshowSettings:properties", "-version"])?;
                let home =
                    settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
                Path::new(home).join("bin").join(file)
            }
            _ => return None,
        };
    real.is_file().then_some(real)
}
