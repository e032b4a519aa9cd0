//! The form for a new table.

use cardhall_core::Level;
use cardhall_locale::{Language, level_name, say};
use maud::{Markup, html};

use super::layout;
use super::parts::{capitalised, complaint, name_field, options};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::{Tabletop, preset};
use crate::limits::Limits;
use crate::token::RoomId;
use crate::visitor::Visitor;

/// In place of a bot's name, a seat that is kept free for a person.
pub const FRIEND: &str = "human";
/// Seconds for each move.
pub const CLOCKS: [u16; 4] = [15, 30, 60, 120];

pub fn page<G: Tabletop>(
    visitor: &Visitor,
    given: &Fields,
    fault: Option<&Fault>,
    limits: &Limits,
) -> Markup {
    let (language, title) = (visitor.language, G::title(visitor.language));
    let clocks =
        CLOCKS.map(|seconds| (seconds.to_string(), say!(language, clock_seconds, seconds)));
    let clocks = [(String::new(), say!(language, no_clock))].into_iter().chain(clocks);
    let content = html! {
        form.sheet method="post" action={ "/new/" (G::NAME) } enctype="multipart/form-data" {
            .poster.(G::NAME) aria-hidden="true" { (G::poster(language)) }
            h1 { (title) }
            (complaint(language, fault))
            (form_id())
            (file_limit(language, limits.deck_bytes))
            (G::rule_fields(language, given))
            @if *G::SEATS.end() > 1 {
                fieldset.pair {
                    legend { (say!(language, opponents_label)) }
                    @for number in 2..=*G::SEATS.end() {
                        (seat::<G>(language, number, given))
                    }
                }
            }
            .pair {
                (name_field(visitor))
                @if *G::SEATS.end() > 1 {
                    label.field {
                        span { (say!(language, clock_label)) }
                        select name="clock" { (options(clocks, given.get("clock"))) }
                    }
                }
            }
            button.button.primary { (say!(language, open_table)) }
        }
    };
    layout(visitor, &title, content)
}

/// Makes a form open one table, however often it is sent.
pub fn form_id() -> Markup {
    html! { input type="hidden" name="form-id" value=(RoomId::fresh()); }
}

/// Lets the script stop a file that is too large before its form is sent, and perhaps cut off.
pub fn file_limit(language: Language, bytes: usize) -> Markup {
    // The script puts the file's name in place of the braces.
    let words = Fault::FileTooLarge { file: "{}".into(), bytes }.words(language);
    html! { template data-max-bytes=(bytes) data-too-large=(words) {} }
}

fn seat<G: Tabletop>(language: Language, number: usize, given: &Fields) -> Markup {
    let optional = number > *G::SEATS.start();
    let unasked =
        if optional { "" } else { G::bot_at(given.get("level")).unwrap_or(G::DEFAULT_BOT) };
    let chosen = given.all("seat").nth(number - 2).unwrap_or(unasked);
    let nobody = optional.then(|| ("", say!(language, seat_nobody)));
    let levels = Level::of_game::<G>().map(|(level, bot)| {
        (bot, say!(language, seat_level, level = capitalised(&level_name(language, level)), bot))
    });
    let others = G::BOTS.iter().map(|bot| bot.name).filter(|bot| Level::of_bot::<G>(bot).is_none());
    let others = others.map(|bot| (bot, say!(language, seat_bot, bot)));
    let friend = (FRIEND, say!(language, seat_friend));
    let choices = nobody.into_iter().chain(levels).chain([friend]).chain(others);
    html! {
        label.field {
            span { (say!(language, seat_number, number)) }
            select name="seat" {
                (options(choices, Some(chosen)))
            }
        }
    }
}

pub fn presets<G: Tabletop>(language: Language, given: &Fields) -> Markup {
    html! {
        fieldset.presets {
            legend { (say!(language, rules_button)) }
            @for &name in G::PRESETS {
                label {
                    input type="radio" name="preset" value=(name)
                        checked[name == preset::<G>(given)];
                    b { (say!(language, preset_name, preset = name)) }
                    small { (say!(language, preset_about, preset = name)) }
                }
            }
        }
    }
}
