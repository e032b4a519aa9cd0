//! Pieces that several pages and tables use.

use std::fmt::Display;

use cardhall_core::{Level, Name, Seats};
use cardhall_locale::{Language, level_name, say};
use maud::{Markup, html};

use crate::assets::FOLDER;
use crate::fault::Fault;
use crate::games::{Scene, Tabletop};
use crate::visitor::Visitor;

pub fn sprite(name: &str) -> String {
    format!("{}/art.svg#{name}", *FOLDER)
}

/// A picture that says nothing that the words around it do not.
pub fn art(name: &str) -> Markup {
    html! { svg.art aria-hidden="true" { use href=(sprite(name)) {} } }
}

/// The value of `data-fx`: one of the script's motions, which relates to the element with the id
/// `anchor` and begins after `wait` milliseconds.
pub fn fx(happens: bool, motion: &str, anchor: &str, wait: u32) -> Option<String> {
    happens.then(|| format!("{motion},{anchor},{wait}"))
}

/// The line that says what to do next.
pub fn prompt(words: &str) -> Markup {
    html! { p #prompt.prompt role="status" { (with_whole_amounts(words)) } (next_step(None)) }
}

/// Browsers would break a line between the minus and the currency of "-€10".
pub fn with_whole_amounts(words: &str) -> Markup {
    if !words.contains("-€") {
        return html! { (words) };
    }
    html! {
        span {
            @for (index, word) in words.split(' ').enumerate() {
                @if index > 0 { " " }
                @if word.starts_with("-€") { span.unbroken { (word) } } @else { (word) }
            }
        }
    }
}

/// A hint's next step, which stands in for the prompt until the table changes.
pub fn next_step(words: Option<String>) -> Markup {
    html! { p #next-step.prompt.advice { @if let Some(words) = words { (words) } } }
}

pub fn waiting_for<G: Tabletop>(scene: &Scene<'_, G>, seats: Seats) -> String {
    let narrator = scene.narrator;
    if scene.over || seats.is_empty() {
        return String::new();
    }
    let names = narrator.language.list(seats.iter().map(|seat| narrator.name(seat)));
    say!(narrator.language, waiting_for, names)
}

pub fn board<G: Tabletop>(picture: Markup) -> Markup {
    html! { #board.board.(G::NAME) { (picture) } }
}

pub fn log(language: Language, lines: &[String]) -> Markup {
    html! {
        #log.log role="log" tabindex="0" aria-label=(say!(language, log_label)) {
            @for line in lines { p { (line) } }
        }
    }
}

/// A button that opens `content` over the page.
pub fn popup(language: Language, id: &str, icon: &str, title: &str, content: Markup) -> Markup {
    html! {
        button.tool popovertarget=(id) { (art(icon)) (title) }
        (dialog(language, id, title, content))
    }
}

/// What a button with `popovertarget` opens.
pub fn dialog(language: Language, id: &str, title: &str, content: Markup) -> Markup {
    html! {
        #(id) .popup popover role="dialog" aria-label=(title) {
            header {
                h2 { (title) }
                button.icon-button popovertarget=(id) popovertargetaction="hide" autofocus
                    aria-label=(say!(language, close)) {
                    (art("cross"))
                }
            }
            (content)
        }
    }
}

pub fn rules<G: Tabletop>(language: Language, game: &G) -> Markup {
    let text = html! { @for paragraph in game.explain(language) { p { (paragraph) } } (G::legend(language)) };
    popup(language, "rules", "book", &say!(language, rules_button), text)
}

/// A link to pass on.
pub fn shared_link(language: Language, id: &str, label: &str, url: &str) -> Markup {
    html! {
        .field {
            label for=(id) { (label) }
            .copy {
                input #(id) readonly value=(url);
                button.button type="button" data-copy=(id) data-copied=(say!(language, copied)) {
                    (say!(language, copy_button))
                }
            }
        }
    }
}

pub fn name_field(visitor: &Visitor) -> Markup {
    html! {
        label.field {
            span { (say!(visitor.language, your_name)) }
            input name="name" maxlength=(Name::MAX_CHARS) autocomplete="nickname"
                value=[&visitor.preferences.name]
                placeholder=(say!(visitor.language, default_name));
        }
    }
}

/// The options of a `select`, from values and their words.
pub fn options<V: Display>(
    choices: impl IntoIterator<Item = (V, String)>,
    chosen: Option<&str>,
) -> Markup {
    html! {
        @for (value, words) in choices {
            @let value = value.to_string();
            option value=(value) selected[chosen == Some(&value)] { (words) }
        }
    }
}

pub fn complaint(language: Language, fault: Option<&Fault>) -> Markup {
    html! { @if let Some(fault) = fault { p.complaint role="alert" { (fault.words(language)) } } }
}

/// A move's name, to stand alone.
pub fn move_label<G: Tabletop>(language: Language, mv: G::Move) -> String {
    capitalised(&G::move_name(language, mv))
}

pub fn capitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

/// The choice of a bot by its level, in a game that has levels.
pub fn levels<G: Tabletop>(language: Language) -> Markup {
    html! {
        @if G::LEVELS.is_some() {
            .segments.levels role="radiogroup" aria-label=(say!(language, level_label)) {
                @for level in Level::ALL {
                    label {
                        input type="radio" name="level" value=(level.name()) checked[level == Level::Easy];
                        (capitalised(&level_name(language, level)))
                    }
                }
            }
        }
    }
}
