//! One HTML file that needs nothing else.

use cardhall_locale::Language;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Beyond this many sides, a heat map's cells are too small for figures.
const MOST_WITH_FIGURES: usize = 30;
const MOST_IN_LARGE_TYPE: usize = 8;

pub fn page(title: &str, subtitle: &str, body: &Markup) -> String {
    page_in(Language::English, title, subtitle, body)
}

pub fn page_in(language: Language, title: &str, subtitle: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) " · Cardhall" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main { h1 { (title) } p.subtitle { (subtitle) } (body) } }
        }
    };
    page.into_string()
}

/// The escaped title of a text that begins as a [`page`] does.
pub fn title_of(text: &str) -> Option<&str> {
    let (_, rest) = text.strip_prefix("<!DOCTYPE html><html lang=")?.split_once("<title>")?;
    Some(rest.split_once(" · Cardhall</title><style>")?.0)
}

/// The first column names each row, and the others hold numbers.
pub fn table(heading: &[&str], rows: &[Vec<String>]) -> Markup {
    html! {
        div.scroll tabindex="0" { table {
            thead { tr { @for title in heading { th scope="col" { (title) } } } }
            tbody { @for row in rows { tr {
                @for (column, cell) in row.iter().enumerate() {
                    @if column == 0 { th scope="row" { (cell) } } @else { td { (cell) } }
                }
            } } }
        } }
    }
}

/// Figures in large type, each under its name.
pub fn figures(figures: &[(String, String)]) -> Markup {
    html! { dl.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } } }
}

/// How each side, with its name and number, does against each other: `share` takes a row and a column.
pub fn heat_map(sides: &[(&str, usize)], share: impl Fn(usize, usize) -> Option<f64>) -> Markup {
    let roomy = sides.len() <= MOST_WITH_FIGURES;
    html! {
        div.scroll tabindex="0" { table.heat.dense[!roomy].few[sides.len() <= MOST_IN_LARGE_TYPE] {
            thead { tr { td {} @for (name, number) in sides {
                th scope="col" title=(name) { @if roomy { (number) } }
            } } }
            tbody { @for (row, (name, number)) in sides.iter().enumerate() { tr {
                th scope="row" { (name) " " small { (number) } }
                @for (column, (opponent, _)) in sides.iter().enumerate() {
                    @if let Some(share) = share(row, column) {
                        @let percent = format!("{:.0}", 100.0 * share);
                        td.behind[share < 0.5] style={ "--share:" (percent) }
                            title={ (percent) "% against " (opponent) } { @if roomy { (percent) } }
                    } @else { td.none {} }
                }
            } } }
        } }
    }
}
