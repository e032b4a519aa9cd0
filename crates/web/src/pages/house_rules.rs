//! Every rule of a Blackjack table as a field, so that no hidden one shapes an answer.

use std::collections::HashMap;

use cardhall_blackjack::{Blackjack, Doubling, Hole, Insurance, Rules, Soft17, Surrender};
use cardhall_core::excerpt;
use cardhall_locale::{Language, say};
use maud::{Markup, html};
use strum::VariantNames;

use super::parts::options;
use crate::form::Fields;
use crate::games::preset;

/// A rule, and the values that its list offers.
type Choice = (&'static str, &'static [&'static str]);

const YES_NO: &[&str] = &["true", "false"];
const RULES_OF_PLAY: [Choice; 12] = [
    ("decks", &["1", "2", "4", "6", "8"]),
    ("shoe", &[]),
    ("blackjack-pays", &["2:1", "3:2", "6:5", "1:1", "none"]),
    ("soft17", Soft17::VARIANTS),
    ("hole", Hole::VARIANTS),
    ("double", Doubling::VARIANTS),
    ("surrender", Surrender::VARIANTS),
    ("max-hands", &["1", "2", "3", "4"]),
    ("das", YES_NO),
    ("resplit-aces", YES_NO),
    ("hit-split-aces", YES_NO),
    ("triple-seven", YES_NO),
];
const RULES_OF_THE_TABLE: [Choice; 5] = [
    ("insurance", Insurance::VARIANTS),
    ("penetration", &["0%", "50%", "65%", "75%", "85%"]),
    ("stakes", &["5-500", "10-1000", "25-5000"]),
    ("budget", &["500", "1000", "5000", "10000", "unlimited"]),
    ("rounds", &["10", "25", "50", "100", "unlimited"]),
];
const MAX_VALUE_CHARS: usize = 60;

/// The fields, filled in with the preset and the changes that are `given`.
pub fn fields(language: Language, given: &Fields) -> Markup {
    let preset = preset::<Blackjack>(given);
    let mut rules = Rules::preset(preset).unwrap_or_else(Rules::vegas);
    // A value that was refused stays in its field, so that nothing else is used in its place.
    let refused: HashMap<_, _> =
        given.settings(Rules::KEYS).filter(|(key, value)| rules.set(key, value).is_err()).collect();
    // The shoe is given by its decks where it can be, and else by its cards.
    let is_custom_shoe = rules.shoe.decks().is_none() || refused.contains_key("shoe");
    let needless = if is_custom_shoe { "decks" } else { "shoe" };
    let fields = |choices: &[Choice]| {
        html! {
            @for &(rule, usual) in choices.iter().filter(|(rule, _)| *rule != needless) {
                @let now = refused.get(rule).map(|&text| text.into()).or_else(|| rules.get(rule));
                (field(language, (rule, usual), &now.unwrap_or_default(), rules.has_effect(rule)))
            }
        }
    };
    html! {
        input type="hidden" name="preset" value=(preset);
        .pair { (fields(&RULES_OF_PLAY)) p.inactive-key aria-hidden="true" { (say!(language, dashed_rules)) } }
        fieldset.pair { legend { (say!(language, rules_of_the_table)) } (fields(&RULES_OF_THE_TABLE)) }
    }
}

fn field(language: Language, (rule, usual): Choice, now: &str, has_effect: bool) -> Markup {
    // A preset or an address may ask for a value that the list lacks.
    let values = usual.iter().copied().chain((!usual.contains(&now)).then_some(now));
    let words = |value: &str| {
        let choice = format!("{rule}-{}", value.trim_end_matches('%'));
        say!(language, rule_choice, choice, value = excerpt(value, MAX_VALUE_CHARS))
    };
    html! {
        label.field.inactive[!has_effect] data-rule=(rule) {
            span {
                (say!(language, rule_title, rule))
                @if !has_effect { " " span.unseen { (say!(language, rule_has_no_effect)) } }
            }
            select name=(rule) { (options(values.map(|value| (value, words(value))), Some(now))) }
        }
    }
}
