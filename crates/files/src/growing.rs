//! A text that grows before a fixed ending, and is whole on disk at every moment.
//!
//! The file holds the body, spare spaces and the ending. An addition overwrites spaces within one
//! sector, which no kill, full disk or power cut can leave half written. When the spaces run out, the
//! file is replaced by one with more, in proportion to its size, so the total cost is linear.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::{Care, draft, folder_of, lock};

/// The least that a disk writes all at once.
const SECTOR: usize = 512;
const MIN_SPARE: usize = 16 * SECTOR;

/// A precious file, locked against other processes for as long as this value lives. Its format must
/// allow spaces between additions, as JSON does.
pub struct GrowingFile {
    path: PathBuf,
    file: File,
    /// `None` until this value has written the file, and after a failure.
    layout: Option<Layout>,
}

struct Layout {
    /// How many bytes of the body the file holds.
    stored: usize,
    spare: Range<usize>,
    length: u64,
}

impl GrowingFile {
    /// Takes charge of `file`, which was opened at `path`. It fails with [`ErrorKind::WouldBlock`] if
    /// another process has it. On NFS, only a file that is open for writing can be locked.
    pub fn hold(path: &Path, file: File) -> io::Result<Self> {
        if !file.metadata()?.is_file() {
            return Err(io::Error::other("not an ordinary file"));
        }
        // Some network drives have no locks.
        let locked = lock(&file).unwrap_or(true);
        let held = Self { path: path.canonicalize()?, file, layout: None };
        // The other process may have replaced the file between our opening and locking it.
        if locked && held.is_at_path()? { Ok(held) } else { Err(ErrorKind::WouldBlock.into()) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Stores a `body` that begins with the last one. A failure leaves the file whole.
    pub fn grow(&mut self, body: &str, ending: &str) -> io::Result<()> {
        if let Some(layout) = self.layout.take().filter(|layout| self.is_untouched(layout)) {
            let addition = &body.as_bytes()[layout.stored..];
            if let Some(place) = within_a_sector(&layout.spare, addition.len()) {
                self.file.seek(SeekFrom::Start(place.start as u64))?;
                self.file.write_all(addition)?;
                self.file.sync_data()?;
                let spare = place.end..layout.spare.end;
                self.layout = Some(Layout { stored: body.len(), spare, ..layout });
                return Ok(());
            }
        }
        let spare = body.len()..body.len() + MIN_SPARE.max(body.len() / 8);
        let text = [body, &" ".repeat(spare.len()), ending].concat();
        self.replace(&text)?;
        // Until its folder is synced, a power cut may undo the renaming. Windows cannot open a folder.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        self.layout = Some(Layout { stored: body.len(), spare, length: text.len() as u64 });
        Ok(())
    }

    /// Replaces the file all at once, with no spaces to spare.
    pub fn replace(&mut self, text: &str) -> io::Result<()> {
        self.layout = None;
        let draft = draft(&self.path, text, Care::Precious)?;
        if cfg!(windows) {
            // There, a file that is open cannot be replaced.
            self.file = draft.as_file().try_clone()?;
        }
        self.file = draft.persist(&self.path)?;
        Ok(())
    }

    /// Someone may have moved, deleted or edited the file meanwhile.
    fn is_untouched(&self, layout: &Layout) -> bool {
        self.is_at_path().unwrap_or(false)
            && self.file.metadata().is_ok_and(|file| file.len() == layout.length)
    }

    fn is_at_path(&self) -> io::Result<bool> {
        Ok(Handle::from_file(self.file.try_clone()?)? == Handle::from_path(&self.path)?)
    }
}

/// The first `length` bytes of `spare` that lie in one sector.
fn within_a_sector(spare: &Range<usize>, length: usize) -> Option<Range<usize>> {
    let places = [spare.start, spare.start.next_multiple_of(SECTOR)].map(|at| at..at + length);
    places
        .into_iter()
        .find(|place| place.start % SECTOR + length <= SECTOR && place.end <= spare.end)
}
