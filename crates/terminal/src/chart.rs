//! The strategy chart in colour.

use anstyle::{Ansi256Color, Color};
use cardhall_blackjack::Move;
use cardhall_blackjack::analysis::{Chart, Code, Line, UP_CARDS};
use cardhall_locale::{Language, analysis as words, say};

use crate::style::{BLACK_INK, BOLD, FAINT, flow, paint};

/// The chart with its rules, its legend and the first so many exceptions, in `width` columns.
pub fn chart(
    language: Language,
    rules: &str,
    chart: &Chart,
    exceptions: usize,
    width: usize,
) -> Vec<String> {
    let wrap = |text: &str| textwrap::fill(text, width);
    let mut lines = vec![paint(BOLD, say!(language, chart_title))];
    lines.push(wrap(rules));
    lines.push(paint(FAINT, wrap(&say!(language, chart_columns))));

    let meaning = |code| format!("{} {}", cell(code), words::code_meaning(language, code));
    let legend = [String::new(), String::new()].into_iter();
    let mut blocks: Vec<_> =
        chart.sections().iter().map(|lines| section(language, lines)).collect();
    blocks.push(legend.chain(chart.legend().into_iter().map(meaning)).collect());
    lines.extend(flow(blocks, 4, width));

    lines.extend([String::new(), wrap(&words::chart_value(language, chart))]);
    if exceptions > 0 {
        lines
            .extend([String::new(), wrap(&words::exceptions_heading(language, chart, exceptions))]);
        let shown = chart.exceptions().iter().take(exceptions);
        lines.extend(shown.map(|exception| format!("  {}", words::exception(language, exception))));
    }
    lines
}

fn section(language: Language, lines: &[Line]) -> Vec<String> {
    let Some(first) = lines.first() else { return Vec::new() };
    let marks = UP_CARDS.map(|up| format!(" {:<2}", words::value_mark(up))).concat();
    let heading = paint(BOLD, format!("{:<7}{marks}", words::section(language, first.first)));
    let line =
        |line: &Line| format!("{:<7}{}", words::line_label(line), line.codes.map(cell).concat());
    [String::new(), heading].into_iter().chain(lines.iter().map(line)).collect()
}

fn cell(code: Code) -> String {
    let colour = match code.first {
        Move::Hit => 255,
        Move::Double => 117,
        Move::Split => 114,
        Move::Surrender => 210,
        _ => 222,
    };
    let style = BLACK_INK.bg_color(Some(Color::Ansi256(Ansi256Color(colour))));
    paint(style, format!(" {:<2}", code.to_string()))
}
