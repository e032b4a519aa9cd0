//! From what was handed in to a program that can be started.

mod entry;
mod files;
mod main_file;
mod manifest;
mod namesakes;
mod recipe;
mod runtime;

pub use entry::{Entry, Field};
pub(crate) use files::{extension, fingerprint};
pub(crate) use recipe::{Built, build};
pub use runtime::use_python;
pub(crate) use runtime::{Runtime, Runtimes};
