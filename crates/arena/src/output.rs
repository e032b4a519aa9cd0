//! The files that the arena leaves for people to read.

use std::path::Path;

use cardhall_files::Readers;

use crate::Error;

pub(crate) fn write(path: &Path, text: &str) -> Result<(), Error> {
    cardhall_files::replace(path, text, Readers::Anyone).map_err(Error::at(path))
}
