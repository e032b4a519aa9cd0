//! The pages. Maud escapes whatever is put into them.

pub mod coach;
mod company;
pub mod house_rules;
pub mod lobby;
pub mod parts;
pub mod replay;
pub mod review;
pub mod room;
pub mod setup;
pub mod strategy;
mod waiting;

use cardhall_locale::{Language, say};
use maud::{DOCTYPE, Markup, html};
use strum::VariantArray;

use crate::assets::FOLDER;
use crate::fault::Fault;
use crate::visitor::{Theme, Visitor};
use parts::art;

fn layout(visitor: &Visitor, title: &str, content: Markup) -> Markup {
    let language = visitor.language;
    html! {
        (DOCTYPE)
        html lang=(language) data-theme=(visitor.preferences.theme.unwrap_or_default()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) " · Cardhall" }
                link rel="icon" href={ (*FOLDER) "/icon.svg" };
                link rel="stylesheet" href={ (*FOLDER) "/style.css" };
                script type="module" blocking="render" src={ (*FOLDER) "/main.js" } {}
            }
            body {
                a.skip href="#main" { (say!(language, skip_to_content)) }
                header.masthead {
                    a.brand href="/" {
                        img src={ (*FOLDER) "/icon.svg" } alt="" width="30" height="30"; "Cardhall"
                    }
                    nav {
                        a href="/strategy" { (say!(language, nav_strategy)) }
                        a href="/records" { (say!(language, nav_replay)) }
                    }
                    button.icon-button popovertarget="preferences"
                        aria-label=(say!(language, preferences_title)) {
                        (art("sliders"))
                    }
                    (preferences(visitor))
                }
                main #main { (content) }
                p #notice.notice role="alert" data-offline=(say!(language, offline))
                    data-unanswered=(say!(language, unanswered)) {}
            }
        }
    }
}

fn preferences(visitor: &Visitor) -> Markup {
    let (language, theme) = (visitor.language, visitor.preferences.theme.unwrap_or_default());
    html! {
        form #preferences.menu popover method="post" action="/preferences" {
            input type="hidden" name="back" value=(visitor.location);
            fieldset.segments {
                legend { (say!(language, language_label)) }
                @for &other in Language::VARIANTS {
                    button name="language" value=(other) lang=(other)
                        aria-pressed=(other == language) {
                        (say!(other, own_language))
                    }
                }
            }
            fieldset.segments {
                legend { (say!(language, theme_label)) }
                @for other in [Theme::Auto, Theme::Light, Theme::Dark] {
                    button name="theme" value=(other) aria-pressed=(other == theme) {
                        (say!(language, theme_name, theme = other.to_string()))
                    }
                }
            }
        }
    }
}

pub fn fault(visitor: &Visitor, fault: &Fault) -> Markup {
    let (language, title) = (visitor.language, say!(visitor.language, fault_title));
    let content = html! {
        .sheet.lost {
            (art("vulture"))
            h1 { (title) }
            p { (fault.words(language)) }
            a.button.primary href="/" { (say!(language, to_lobby)) }
        }
    };
    layout(visitor, &title, content)
}
