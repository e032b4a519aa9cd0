//! Users' text files, with errors that name them.

use std::fs::File;
use std::path::Path;

use crate::Error;

/// The largest file that is read: several times the largest deck, or half a million moves.
pub(crate) const MOST_MEGABYTES: u64 = 64;

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String, Error> {
    read_text_within(path, MOST_MEGABYTES)
}

pub fn read_text_within(path: &Path, megabytes: u64) -> Result<String, Error> {
    let text = File::open(path).and_then(|file| cardhall_files::read_text(file, megabytes));
    text.map_err(|error| Error::file(path, error))
}
