//! Results on standard output, and progress on standard error.

use std::io::{self, Write};
use std::sync::Arc;

use cardhall_core::is_unprintable;
use cardhall_locale::{Language, say};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};

use crate::embed::{Caller, Line};

pub fn print(text: impl std::fmt::Display) -> io::Result<()> {
    let Some(caller) = Caller::current() else { return writeln!(anstream::stdout(), "{text}") };
    caller.line.print(text.to_string());
    Ok(())
}

/// A remark beside the result.
pub fn note(text: impl std::fmt::Display) {
    match Caller::current() {
        Some(caller) => caller.line.note(text.to_string()),
        None => drop(writeln!(anstream::stderr(), "{text}")),
    }
}

/// Columns under a heading. The first `text_columns` are aligned left, and the rest right.
pub fn table(
    heading: &[impl AsRef<str>],
    text_columns: usize,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(heading.iter().map(AsRef::as_ref)).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_cell_alignment(if index < text_columns {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.trim_fmt()
}

/// A bar that shows only on a terminal, and clears itself.
pub fn progress(total: u64, unit: &str) -> Progress {
    progress_in(Language::English, total, unit)
}

pub fn progress_in(language: Language, total: u64, unit: &str) -> Progress {
    let left = say!(language, progress_left, time = "{eta}");
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {left}");
    let style = ProgressStyle::with_template(&template).expect("a valid template");
    let line = Caller::current().map(|caller| caller.line.clone());
    let bar = if line.is_some() { ProgressBar::hidden() } else { ProgressBar::new(total) };
    Progress { bar: bar.with_style(style), line }
}

/// A bar, and the place where a caller's interruption takes effect.
pub struct Progress {
    bar: ProgressBar,
    line: Option<Arc<Line>>,
}

impl Progress {
    pub fn inc(&self, done: u64) {
        self.check();
        if done > 0 {
            self.bar.inc(done);
        }
    }

    #[inline]
    pub fn check(&self) {
        if let Some(line) = &self.line {
            line.check();
        }
    }
}

impl std::ops::Deref for Progress {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.bar
    }
}

/// Text that may quote a file, with nothing left in it that a terminal would obey. Of more than a
/// screenful, the start and the end remain, which hold an error's place and its cause.
pub fn printable(text: &str) -> String {
    const KEPT: usize = 1000;
    let escape =
        |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.into() };
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(KEPT).map(escape).collect();
    let end: Vec<_> = chars.by_ref().rev().take(KEPT).map(escape).collect();
    let gap = chars.next().map(|_| "…".into());
    [start].into_iter().chain(gap).chain(end.into_iter().rev()).collect()
}
