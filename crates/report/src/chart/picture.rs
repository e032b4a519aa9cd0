//! One page, in points.

use cardhall_blackjack::analysis::{Chart, Code, Line, UP_CARDS};
use cardhall_blackjack::{Move, Rules};
use cardhall_locale::{Language, analysis as words, say};
use maud::{Markup, html};

/// Fits both A4 and US Letter.
const WIDTH: usize = 560;
const MARGIN: usize = 20;
const COLUMN: usize = 270;
const LABEL: usize = 40;
const CELL_WIDTH: usize = 21;
const CELL_HEIGHT: usize = 19;
const LINE_HEIGHT: usize = 14;
/// What fits across the page in the small type.
const LETTERS_ACROSS: usize = 100;
const MOST_EXCEPTIONS: usize = 16;
const INK: &str = "#1c2321";
const FAINT_INK: &str = "#55605c";

/// The chart with its rules, its legend and the exceptions that matter most.
pub fn svg(language: Language, rules: &Rules, chart: &Chart) -> String {
    draw(language, &words::rules_in_short(language, rules).join(", "), chart)
}

/// The same, and it names the preset that the rules come from.
pub fn svg_of_preset(language: Language, preset: &str, rules: &Rules, chart: &Chart) -> String {
    draw(language, &words::preset_and_rules(language, preset, rules), chart)
}

/// Whether a text begins as [`svg`] writes it, in any language.
pub fn is_svg(text: &str) -> bool {
    let has_title = |language: Language| {
        let title = html! { title { (say!(language, chart_title)) } };
        text.contains(&format!("{}<rect width=\"{WIDTH}\"", title.into_string()))
    };
    text.starts_with("<svg xmlns=") && Language::all().any(has_title)
}

fn draw(language: Language, rules: &str, chart: &Chart) -> String {
    let title = say!(language, chart_title);
    let mut page = Page { parts: vec![text(MARGIN, 36, 20, true, INK, &title)], y: 42 };
    page.paragraph(FAINT_INK, rules);
    page.paragraph(FAINT_INK, &say!(language, chart_columns));

    let (top, sections) = (page.y + 16, chart.sections());
    page.section(language, MARGIN, top, &sections[0]);
    let legend = page.y + 16;
    page.section(language, MARGIN + COLUMN, top, &sections[1]);
    page.section(language, MARGIN + COLUMN, page.y + 16, &sections[2]);
    let bottom = page.y;
    page.y = legend;
    for code in chart.legend() {
        let meaning = words::code_meaning(language, code);
        page.parts.push(cell(MARGIN + LABEL, page.y, code));
        page.parts.push(text(
            MARGIN + LABEL + CELL_WIDTH + 7,
            page.y + 13,
            10,
            false,
            INK,
            &meaning,
        ));
        page.y += CELL_HEIGHT;
    }

    page.y = page.y.max(bottom) + 10;
    page.paragraph(INK, &words::chart_value(language, chart));
    page.y += 8;
    page.exceptions(language, chart);

    let height = page.y + MARGIN;
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (height) }
            width={ (WIDTH) "pt" } height={ (height) "pt" } lang=(language)
            font-family="Helvetica, Arial, sans-serif" {
            title { (title) }
            rect width=(WIDTH) height=(height) fill="#fff" {}
            @for part in &page.parts { (part) "\n" }
        }
    };
    svg.into_string() + "\n"
}

struct Page {
    parts: Vec<Markup>,
    /// The foot of what was last drawn.
    y: usize,
}

impl Page {
    fn paragraph(&mut self, ink: &str, words: &str) {
        for line in textwrap::wrap(words, LETTERS_ACROSS) {
            self.y += LINE_HEIGHT;
            self.parts.push(text(MARGIN, self.y, 10, false, ink, &line));
        }
    }

    fn section(&mut self, language: Language, x: usize, top: usize, lines: &[Line]) {
        let Some(first) = lines.first() else { return };
        self.parts.push(text(x, top + 13, 10, true, INK, &words::section(language, first.first)));
        for (column, up) in UP_CARDS.into_iter().enumerate() {
            self.parts.push(centred(x + LABEL + column * CELL_WIDTH, top, &words::value_mark(up)));
        }
        self.y = top + CELL_HEIGHT;
        for line in lines {
            self.parts.push(text(x, self.y + 13, 10, false, INK, &words::line_label(line)));
            for (column, &code) in line.codes.iter().enumerate() {
                self.parts.push(cell(x + LABEL + column * CELL_WIDTH, self.y, code));
            }
            self.y += CELL_HEIGHT;
        }
    }

    fn exceptions(&mut self, language: Language, chart: &Chart) {
        self.paragraph(INK, &words::exceptions_heading(language, chart, MOST_EXCEPTIONS));
        let shown = &chart.exceptions()[..chart.exceptions().len().min(MOST_EXCEPTIONS)];
        let rows = shown.len().div_ceil(2);
        for (index, exception) in shown.iter().enumerate() {
            let (x, y) =
                (MARGIN + index / rows * COLUMN, self.y + (index % rows + 1) * LINE_HEIGHT);
            self.parts.push(text(
                x,
                y,
                10,
                false,
                FAINT_INK,
                &words::exception(language, exception),
            ));
        }
        self.y += rows * LINE_HEIGHT;
    }
}

/// The letters carry the meaning, and the fills differ in lightness, so a grey print serves too.
fn cell(x: usize, y: usize, code: Code) -> Markup {
    let fill = match code.first {
        Move::Hit => "#eef1f0",
        Move::Double => "#86c9f2",
        Move::Split => "#6fc48c",
        Move::Surrender => "#f08f86",
        _ => "#ffdf80",
    };
    html! {
        rect x=(x) y=(y) width=(CELL_WIDTH) height=(CELL_HEIGHT) fill=(fill) stroke="#fff" {}
        (centred(x, y, &code.to_string()))
    }
}

fn centred(x: usize, y: usize, words: &str) -> Markup {
    html! {
        text x=(x as f64 + CELL_WIDTH as f64 / 2.0) y=(y + 13) font-size="10" font-weight="bold"
            text-anchor="middle" fill=(INK) { (words) }
    }
}

fn text(x: usize, y: usize, size: usize, bold: bool, ink: &str, words: &str) -> Markup {
    html! {
        text x=(x) y=(y) font-size=(size) font-weight=[bold.then_some("bold")] fill=(ink) { (words) }
    }
}
