//! The binary, as people and scripts run it.

mod analysis;
#[cfg(target_os = "linux")]
mod arena;
mod balance;
mod classic;
mod coach;
mod languages;
mod matches;
mod mistakes;
mod out_files;
mod play;
mod records;
mod rules;
mod simulate;
mod solve;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use cardhall_core::{Chance, FastChance};
use serde_json::Value;

/// A folder that serves as both the working directory and the data folder.
struct Room(tempfile::TempDir);

impl Room {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        self.prepared(Command::new(env!("CARGO_BIN_EXE_cardhall")), line)
    }

    fn prepared(&self, mut command: Command, line: &str) -> Command {
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command
            .env("CARDHALL_HOME", self.0.path())
            .env("LANGUAGE", "en")
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// A command whose files cannot pass 20 kB, as if the disk were full there.
    #[cfg(unix)]
    fn with_small_files(&self, line: &str) -> Command {
        let mut shell = Command::new("bash");
        shell.args(["-c", r#"trap "" XFSZ; ulimit -f 20; exec "$0" "$@""#]);
        shell.arg(env!("CARGO_BIN_EXE_cardhall"));
        self.prepared(shell, line)
    }

    /// What a command that succeeds prints.
    fn run(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        let output = feed(self.command(line), input.as_ref());
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"), "")).unwrap()
    }

    /// The message of a command that is refused.
    fn refusal(&self, line: &str) -> String {
        let output = feed(self.command(line), b"");
        assert!(matches!(output.status.code(), Some(1 | 2)), "{line}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

fn feed(mut command: Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// How often a test of durability kills the program.
fn kills() -> usize {
    std::env::var("CARDHALL_KILLS").map_or(3, |kills| kills.parse().unwrap())
}

/// Kills a program at some moment within the next millisecond.
fn kill_soon(child: &mut Child, chance: &mut FastChance) {
    std::thread::sleep(Duration::from_millis(1).mul_f64(chance.fraction()));
    child.kill().unwrap();
    child.wait().unwrap();
}

/// As Notepad saves "Unicode", and as PowerShell redirects.
fn utf16(text: &str) -> Vec<u8> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    windows.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
