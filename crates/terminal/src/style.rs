//! Colours, and layout for text that may hold them.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use unicode_width::UnicodeWidthChar;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const BLUE: Style = AnsiColor::BrightBlue.on_default();
pub const MAGENTA: Style = AnsiColor::Magenta.on_default();
pub const CYAN: Style = AnsiColor::Cyan.on_default();

/// Ink on a card. These colours are outside the sixteen that themes redefine.
pub const BLACK_INK: Style = ink(16);
pub const RED_INK: Style = ink(160);
pub const GREEN_INK: Style = ink(28);
pub const BLUE_INK: Style = ink(25);

const fn ink(colour: u8) -> Style {
    Ansi256Color(colour).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(231))))
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Green above zero and red below.
pub fn by_sign(number: impl Into<i64>) -> Style {
    [RED, PLAIN, GREEN][(number.into().signum() + 1) as usize]
}

/// The columns that text takes up.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Text with spaces after it, up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// As much of uncoloured text as fits in `columns`.
pub fn clip(text: &str, columns: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).collect()
}

/// Blocks of lines next to each other, aligned at the top.
pub fn beside(blocks: &[Vec<String>], gap: usize) -> Vec<String> {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let cell = |block: &Vec<String>, row| {
        pad(block.get(row).map_or("", String::as_str), block_width(block))
    };
    let line = |row| {
        blocks.iter().map(|block| cell(block, row)).collect::<Vec<_>>().join(&" ".repeat(gap))
    };
    (0..height).map(line).collect()
}

/// Like [`beside`], but starts a new row of blocks before one passes `columns`.
pub fn flow(blocks: Vec<Vec<String>>, gap: usize, columns: usize) -> Vec<String> {
    let (mut lines, mut row, mut used) = (Vec::new(), Vec::new(), 0);
    for block in blocks {
        if used + block_width(&block) > columns {
            lines.extend(beside(&std::mem::take(&mut row), gap));
            used = 0;
        }
        used += block_width(&block) + gap;
        row.push(block);
    }
    lines.extend(beside(&row, gap));
    lines
}

fn block_width(block: &[String]) -> usize {
    block.iter().map(|line| width(line)).max().unwrap_or(0)
}

/// Rows of equal width in a rounded frame.
pub fn card(style: Style, rows: &[String]) -> Vec<String> {
    let edge = "─".repeat(block_width(rows));
    let sides = rows.iter().map(|row| format!("│{row}│"));
    let lines = [format!("╭{edge}╮")].into_iter().chain(sides).chain([format!("╰{edge}╯")]);
    lines.map(|line| paint(style, line)).collect()
}
