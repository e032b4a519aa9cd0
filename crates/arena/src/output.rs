//! The files that the arena leaves for people to read.

use std::path::Path;

use cardhall_files::Care;

use crate::Error;

pub(crate) fn write(path: &Path, text: &str) -> Result<(), Error> {
    cardhall_files::replace(path, text, Care::Plain).map_err(Error::at(path))
}
