//! Compilers and interpreters: where they really are, and what of them a bot has to read.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

/// The parts of an installation that run it. The rest, such as `~/.cargo`, may hold secrets.
const PARTS: &[&str] =
    &["bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "release"];

#[derive(Clone)]
pub(crate) struct Runtime {
    pub program: PathBuf,
    pub readable: Vec<PathBuf>,
}

#[derive(Default)]
pub(crate) struct Runtimes(Mutex<HashMap<String, Result<Runtime, String>>>);

impl Runtimes {
    /// Finds a program on the `PATH`, or at a path. It may be run unconfined, to ask where it
    /// lives, so a path must never come from a submission.
    pub fn find(&self, name: &str) -> Result<Runtime, String> {
        let mut known = self.0.lock().expect("no holder panics");
        known.entry(name.into()).or_insert_with(|| find(name)).clone()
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

fn find(name: &str) -> Result<Runtime, String> {
    let missing = || match name {
        "java" | "javac" => "needs a JDK, and none is installed: `javac` is not on the PATH".into(),
        _ => format!("needs the program `{name}`, which is not installed"),
    };
    let found = if is_path(name) {
        std::path::absolute(name).ok().filter(|path| path.is_file())
    } else {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::env::split_paths(&path).filter(|folder| folder.is_absolute());
        folders.map(|folder| folder.join(format!("{name}{EXE_SUFFIX}"))).find(|path| path.is_file())
    };
    let found = found.ok_or_else(missing)?;
    let program = behind_shim(&found).unwrap_or(found);
    let real = program.canonicalize().map_err(|_| missing())?;
    // A virtual environment is a link in one installation to the program of another.
    let installed = !is_path(name) || is_interpreter(&program);
    let folders = [&program, &real].into_iter().filter_map(|path| path.parent());
    let homes =
        folders.filter(|folder| installed && folder.ends_with("bin")).filter_map(Path::parent);
    let parts = homes.flat_map(|home| PARTS.iter().map(|part| home.join(part)));
    Ok(Runtime { readable: parts.chain([real.clone()]).collect(), program })
}

/// Version managers put a stand-in on the `PATH`, which would not work in confinement.
fn behind_shim(program: &Path) -> Option<PathBuf> {
    let ask = |program: &Path, arguments: &[&str]| {
        let output = Command::new(program).args(arguments).stdin(Stdio::null()).output().ok()?;
        let text = if output.stdout.is_empty() { output.stderr } else { output.stdout };
        String::from_utf8(text).ok().map(|text| text.trim().to_owned())
    };
    let (file, sibling) =
        (program.file_name()?, |name| program.with_file_name(format!("{name}{EXE_SUFFIX}")));
    let real: PathBuf =
        match program.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "pypy" => {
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
