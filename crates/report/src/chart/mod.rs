//! The strategy chart, for printing and for spreadsheets.

mod picture;
mod sheet;

pub use picture::{is_svg, svg, svg_of_preset};
pub use sheet::{csv, is_csv};
