//! One HTML file that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub fn page(title: &str, subtitle: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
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
