//! The engines' errors about rules and files, in the visitor's language.

use cardhall_blackjack::{Composition, MAX_HANDS, Money};
use cardhall_core::json::{JsonError, JsonProblem};
use cardhall_core::settings::RuleError;
use cardhall_core::{RECORD_VERSION, RecordError, excerpt};
use cardhall_duel::{Deck, DeckError, DeckPlace, FieldProblem, FieldType, Spell};
use cardhall_geier::MAX_CARDS;
use cardhall_locale::{Language, say};
use strum::VariantNames;

/// How much of a file's own text a message quotes.
const MAX_QUOTED_CHARS: usize = 40;

/// Says what the rule may be, which covers every way to get it wrong.
pub fn rule(language: Language, error: &RuleError) -> String {
    let rule = error.key.as_str();
    let max = match rule {
        "decks" | "shoe" => Composition::MOST_DECKS.into(),
        "max-hands" => MAX_HANDS as i64,
        "cards" | "prizes" => MAX_CARDS.into(),
        "rounds" => u32::MAX.into(),
        _ => Money::MOST_EUROS,
    };
    say!(language, bad_rule, title = say!(language, rule_title, rule), rule, max)
}

pub fn deck(language: Language, error: &DeckError) -> String {
    let (min, max) = (Deck::FEWEST_CARDS, Deck::MOST_CARDS);
    match error {
        DeckError::Unreadable(error) => json(language, error),
        DeckError::Field { place, field, problem } => {
            let (field, problem) =
                (excerpt(field, MAX_QUOTED_CHARS), field_problem(language, problem));
            let fault = say!(language, deck_field, field, problem);
            let DeckPlace::Card { kind, number, name } = place else { return fault };
            let name = name.as_ref().map_or_else(String::new, |name| format!(" ({name})"));
            say!(language, deck_card, kind = *kind, number, name, fault)
        }
        DeckError::Size(cards) => say!(language, deck_size, min, max, cards),
        DeckError::TooVaried => say!(language, decks_too_varied, max),
    }
}

fn field_problem(language: Language, problem: &FieldProblem) -> String {
    match problem {
        FieldProblem::Unknown { known } => {
            say!(language, field_unknown, known = language.list(*known))
        }
        FieldProblem::Repeated => say!(language, field_repeated),
        FieldProblem::Missing => say!(language, field_missing),
        FieldProblem::MissingOnlyHere => say!(language, field_missing_only_here),
        FieldProblem::Differs { creature } => say!(language, field_differs, creature),
        FieldProblem::BadValue { expected, found } => match *expected {
            FieldType::Number { min, max } => say!(language, field_not_number, min, max, found),
            FieldType::Flag => say!(language, field_not_flag, found),
            FieldType::Name { max } => say!(language, field_not_name, max, found),
            FieldType::Spell => {
                say!(language, field_not_spell, spells = language.list(Spell::VARIANTS), found)
            }
        },
    }
}

pub fn record(language: Language, error: &RecordError) -> String {
    match error {
        RecordError::Unreadable(error) => json(language, error),
        RecordError::Version(found) => {
            say!(language, record_version, found, known = RECORD_VERSION)
        }
        RecordError::OtherGame { found, .. } => unknown_game(language, found),
        RecordError::Players(_) => say!(language, record_players),
        RecordError::FirstDeal => say!(language, record_first_deal),
        RecordError::Step { number, .. } => say!(language, record_step, number),
    }
}

pub fn unknown_game(language: Language, name: &str) -> String {
    say!(language, record_unknown_game, name = excerpt(name, MAX_QUOTED_CHARS))
}

fn json(language: Language, error: &JsonError) -> String {
    let JsonError { problem, path, line, column, .. } = error;
    let quote = |text: &str| excerpt(text, MAX_QUOTED_CHARS);
    // The innermost key is what a person can find in the file.
    let inner =
        quote(path.rsplit('.').next().and_then(|last| last.split('[').next()).unwrap_or(""));
    match problem {
        JsonProblem::Empty => say!(language, json_empty),
        JsonProblem::Syntax => say!(language, json_syntax, line, column),
        JsonProblem::Truncated => say!(language, json_truncated, line),
        JsonProblem::NotAnObject => say!(language, json_not_object, line, key = inner),
        JsonProblem::NotAList => say!(language, json_not_list, line, key = inner),
        JsonProblem::MissingKey(key) => say!(language, json_missing_key, line, key = quote(key)),
        JsonProblem::UnknownKey(key) => say!(language, json_unknown_key, line, key = quote(key)),
        JsonProblem::RepeatedKey(key) => say!(language, json_repeated_key, line, key = quote(key)),
        JsonProblem::BadValue => say!(language, json_bad_value, line, key = inner),
    }
}
