//! The strategy chart, for printing and for spreadsheets.

mod picture;
mod sheet;

pub use picture::svg;
pub use sheet::csv;
