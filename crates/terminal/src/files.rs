//! Users' text files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Error;

/// The largest file that is read: several times the largest deck, or half a million moves.
pub(crate) const MOST_MEGABYTES: u64 = 64;

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String, Error> {
    read_text_within(path, MOST_MEGABYTES)
}

pub fn read_text_within(path: &Path, megabytes: u64) -> Result<String, Error> {
    let text = File::open(path).and_then(|file| text_of(file, megabytes));
    text.map_err(|error| Error::file(path, error))
}

pub(crate) fn text_of(source: impl Read, megabytes: u64) -> io::Result<String> {
    let (limit, mut bytes) = (megabytes << 20, Vec::new());
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("larger than the limit of {megabytes} MB")));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line = text
                .split(char::REPLACEMENT_CHARACTER)
                .next()
                .map_or(1, |good| good.split('\n').count());
            Err(io::Error::other(format!("line {line} is not UTF-8 text")))
        }
    }
}

/// A finished file beside `path`. Renaming it to `path` replaces the old one all at once.
pub(crate) fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.write_all(text.as_bytes())?;
    Ok(draft)
}
