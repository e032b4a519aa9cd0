//! The fields that choose a deck. No page can fill a file field in, so a form that is shown again
//! carries a good file in hidden fields.

use cardhall_core::Name;
use cardhall_duel::{Deck, Duel, NamedDeck};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use crate::fault::Fault;
use crate::form::{Fields, FileKind, Upload, errors};
use crate::pages::parts::options;

/// Beside the shipped decks, the list offers a new file, the file of an earlier try, and the deck
/// that the seat has already.
const NEW_FILE: &str = "file";
const KEPT_FILE: &str = "kept";
const UNCHANGED: &str = "";

/// The name of a list of decks, which also begins the names of the fields that go with it.
#[derive(Clone, Copy)]
pub struct DeckField(&'static str);

impl DeckField {
    pub const OWN: Self = Self("deck");
    pub const OTHER: Self = Self("other-deck");

    /// The deck that a form asks for, if it asks for one.
    pub fn read(self, given: &Fields, language: Language) -> Result<Option<NamedDeck>, Fault> {
        match (self.file(given), given.get(self.0)) {
            (Some(file), _) => parse(&file, language).map(Some),
            (None, None | Some(UNCHANGED)) => Ok(None),
            (None, Some(NEW_FILE)) => {
                Err(Fault::Refused(say!(language, deck_not_chosen, field = self.title(language))))
            }
            (None, Some(name)) => NamedDeck::shipped(name).map(Some).ok_or(Fault::Malformed),
        }
    }

    /// The fields as `given`. `present` is the deck that stays unless another is chosen.
    pub fn draw(self, language: Language, given: &Fields, present: &NamedDeck) -> Markup {
        let is_shipped = NamedDeck::shipped(present.name.as_str()).as_ref() == Some(present);
        let is_refused = self.read(given, language).is_err();
        let kept = self.file(given).filter(|_| !is_refused);
        let chosen = match given.get(self.0) {
            _ if is_refused => NEW_FILE,
            _ if kept.is_some() => KEPT_FILE,
            Some(name) => name,
            None if is_shipped => present.name.as_str(),
            None => UNCHANGED,
        };
        let shipped = NamedDeck::SHIPPED.map(|deck| (deck, say!(language, deck_about, deck)));
        let others = [
            (!is_shipped).then(|| (UNCHANGED, present.name.to_string())),
            kept.as_ref().map(|file| (KEPT_FILE, file.name.clone())),
            Some((NEW_FILE, say!(language, deck_from_file))),
        ];
        html! {
            fieldset.pair data-file-choice=(NEW_FILE) {
                legend { (self.title(language)) }
                label.field {
                    span { (say!(language, deck_choice)) }
                    select name=(self.0) {
                        (options(shipped.into_iter().chain(others.into_iter().flatten()), Some(chosen)))
                    }
                }
                label.field {
                    span { (say!(language, deck_upload)) }
                    input type="file" name=(self.key("file")) accept=".json,application/json"
                        aria-invalid=[is_refused.then_some("true")];
                }
                @if let Some((file, Ok(text))) = kept.as_ref().map(|file| (file, file.text())) {
                    input type="hidden" name=(self.key("kept-name")) value=(file.name);
                    // A browser would send each line break as two bytes, and so pass the limit.
                    input type="hidden" name=(self.key("kept")) value=(text.replace(['\r', '\n'], " "));
                }
            }
        }
    }

    fn file(self, given: &Fields) -> Option<Upload> {
        given.file(&self.key("file")).cloned().or_else(|| {
            given.get(self.0).filter(|&choice| choice == KEPT_FILE)?;
            Some(Upload::resent(given.get(&self.key("kept-name"))?, given.get(&self.key("kept"))?))
        })
    }

    fn key(self, suffix: &str) -> String {
        format!("{}-{suffix}", self.0)
    }

    fn title(self, language: Language) -> String {
        if self.0 == Self::OWN.0 { say!(language, your_deck) } else { say!(language, other_deck) }
    }
}

pub fn default() -> NamedDeck {
    NamedDeck::shipped(NamedDeck::SHIPPED[0]).expect("the shipped decks are valid")
}

pub fn duel(decks: [NamedDeck; 2], language: Language) -> Result<Duel, Fault> {
    Duel::new(decks).map_err(|error| Fault::Refused(errors::deck(language, &error)))
}

fn parse(file: &Upload, language: Language) -> Result<NamedDeck, Fault> {
    let deck = file.read(language, FileKind::Deck, |text| {
        Deck::from_json(text).map_err(|error| errors::deck(language, &error))
    })?;
    Ok(NamedDeck { name: Name::tidy(file.name.trim_end_matches(".json")), deck })
}
