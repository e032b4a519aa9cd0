//! Reading users' text files, and locking and replacing our own so that a crash loses nothing.
//!
//! ```
//! use cardhall_files::{Care, read_text, replace};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("rules/mine.toml");
//! replace(&path, "\u{feff}decks = 2", Care::Plain)?;
//! assert_eq!(read_text(std::fs::File::open(&path)?, 1)?, "decks = 2");
//! # Ok::<(), std::io::Error>(())
//! ```

mod draft;
mod growing;

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use draft::draft;
pub use growing::GrowingFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 text; save the file as UTF-8")]
pub struct NotText {
    pub line: usize,
}

/// UTF-8, or UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let good = text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER);
            Err(NotText { line: 1 + good.filter(|&c| c == '\n').count() })
        }
    }
}

/// All of `source`, which is refused as soon as it passes the limit.
pub fn read_bytes(source: impl Read, megabytes: u64) -> io::Result<Vec<u8>> {
    let (limit, mut bytes) = (megabytes << 20, Vec::new());
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("larger than the limit of {megabytes} MB")));
    }
    Ok(bytes)
}

pub fn read_text(source: impl Read, megabytes: u64) -> io::Result<String> {
    decode(&read_bytes(source, megabytes)?).map_err(io::Error::other)
}

/// How much care a file gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// It can be made again.
    Plain,
    /// It is synced to disk and, on Unix, only its owner may read it.
    Precious,
}

/// The folder that a file lies in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `path`, and each path that its symbolic links lead to in turn. The last need not exist.
pub fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.into()), next).take(MAX_LINKS)
}

/// Where a write to `path` lands.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    let target = links(path).last().filter(|target| !target.is_symlink());
    target.ok_or_else(|| io::Error::other("its symbolic links go round in a circle"))
}

/// Makes a folder and those above it, unless they are there.
pub fn make_folder(path: &Path) -> io::Result<()> {
    match path.ancestors().find(|above| above.is_file()) {
        Some(file) => Err(io::Error::other(format!("{} is a file, not a folder", file.display()))),
        None => fs::create_dir_all(path),
    }
}

/// Writes a file all at once, through any symbolic link, and makes its folder if need be.
pub fn replace(path: &Path, text: &str, care: Care) -> io::Result<()> {
    let path = link_target(path)?;
    make_folder(folder_of(&path))?;
    Ok(draft(&path, text, care)?.persist(path).map(drop)?)
}

/// Whether a file could be locked against other processes. It waits a moment, since the lock of
/// one that was killed lives on in any child that it had only half started.
pub fn lock(file: &File) -> io::Result<bool> {
    const PATIENCE: Duration = Duration::from_secs(2);
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() > PATIENCE => return Ok(false),
            Err(TryLockError::WouldBlock) => std::thread::sleep(PATIENCE / 100),
            other => return Ok(other.map(|()| true)?),
        }
    }
}
