//! Where a result goes. It replaces only an earlier result of its kind, and all at once.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use cardhall_files::{Care, draft, folder_of, link_target, links, replace};
use cardhall_report::page;
use cardhall_terminal::{Error, SaveFile, files};

/// Every kind shows within this many bytes.
const HEAD_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub struct Kind<'a> {
    /// Completes "exists, and is no ...".
    pub name: &'a str,
    /// Whether a file that begins with this text is of the kind.
    pub begins: &'a (dyn Fn(&str) -> bool + Sync),
}

impl Kind<'_> {
    pub const BALANCE_PAGE: Kind<'static> = Kind {
        name: "HTML file from `duel balance`",
        begins: &|text| {
            page::title_of(text)
                .is_some_and(|title| title.starts_with("The deck ") || title == "Deck against deck")
        },
    };
}

pub struct OutFile<'a> {
    path: &'a Path,
    kind: Kind<'a>,
}

impl<'a> OutFile<'a> {
    /// Refuses before the work what would be refused after it. `inputs` are what the command reads.
    pub fn new(path: &'a Path, kind: Kind<'a>, inputs: &[&Path]) -> Result<Self, Error> {
        let file = Self { path, kind };
        let check = || {
            if is_stream(path) {
                return Ok(());
            }
            let is_this = |input: &&Path| {
                input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)
            };
            if path.is_file() && inputs.iter().any(is_this) {
                return refuse("is read by this command");
            }
            file.may_replace()?;
            draft(&link_target(path)?, "", Care::Plain).map(drop)
        };
        check().map_err(|error| Error::file(path, error))?;
        Ok(file)
    }

    pub fn write(self, text: &str) -> Result<(), Error> {
        if is_standard_output(self.path) {
            return Ok(io::stdout().write_all(text.as_bytes())?);
        }
        let written = match is_stream(self.path) {
            true => File::options()
                .append(true)
                .open(self.path)
                .and_then(|mut stream| stream.write_all(text.as_bytes())),
            // Another file may have come there during a long run.
            false => self.may_replace().and_then(|()| replace(self.path, text, Care::Plain)),
        };
        written.map_err(|error| Error::file(self.path, error))
    }

    fn may_replace(&self) -> io::Result<()> {
        let target = link_target(self.path)?;
        if !folder_of(&target).is_dir() {
            return refuse(&format!("there is no folder {}", folder_of(&target).display()));
        }
        let old = match fs::metadata(&target) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            old => old?,
        };
        if !old.is_file() {
            return refuse(if old.is_dir() { "is a folder" } else { "is no ordinary file" });
        } else if old.permissions().readonly() {
            return refuse("is read-only");
        }
        // Renaming would pass over the file's own permissions, so opening it tests them.
        let (old, mut head) = (File::options().read(true).write(true).open(&target)?, Vec::new());
        old.take(HEAD_BYTES).read_to_end(&mut head)?;
        // Git may have turned the line endings into those of Windows.
        if head.is_empty() || (self.kind.begins)(&String::from_utf8_lossy(&head).replace('\r', ""))
        {
            Ok(())
        } else if files::read_text(&target).is_ok_and(|old| SaveFile::is_record(&old)) {
            refuse("is a saved game")
        } else {
            refuse(&format!("exists, and is no {}", self.kind.name))
        }
    }
}

fn refuse(what: &str) -> io::Result<()> {
    Err(io::Error::other(format!("{what}; choose another name")))
}

/// Whether two results would land in one file, which need not exist yet.
pub fn same_target(a: &Path, b: &Path) -> bool {
    let place = |path| {
        let target = link_target(path).ok()?;
        Some(folder_of(&target).canonicalize().ok()?.join(target.file_name()?))
    };
    !is_stream(a) && place(a).is_some_and(|a| Some(a) == place(b))
}

pub fn is_standard_output(path: &Path) -> bool {
    let names = ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new);
    links(path).any(|link| names.contains(&&*link))
}

/// A pipe, a terminal or a descriptor that the shell has opened: written to, never replaced.
fn is_stream(path: &Path) -> bool {
    let descriptors = ["/dev/fd", "/proc/self/fd"].map(Path::new);
    is_standard_output(path)
        || links(path).any(|link| descriptors.contains(&folder_of(&link)))
        || fs::metadata(path).is_ok_and(|file| is_pipe_or_terminal(&file))
}

#[cfg(unix)]
fn is_pipe_or_terminal(file: &Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;
    file.file_type().is_fifo() || file.file_type().is_char_device()
}

#[cfg(not(unix))]
fn is_pipe_or_terminal(file: &Metadata) -> bool {
    !file.is_file() && !file.is_dir()
}
