//! The duel: two fields of creatures. A move is two clicks, on a card and on where it goes.

mod arena;
mod cards;
mod clicks;

use cardhall_core::Name;
use cardhall_duel::{Deck, Duel, Event, NamedDeck, Open};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::{Scene, Tabletop};
use crate::fault::Fault;
use crate::form::{Fields, Upload};
use crate::limits::Limits;
use crate::pages::parts::options;

/// The fields for the host's deck and for the opponent's.
const DECK_FIELDS: [(&str, &str); 2] = [("deck", "deck-file"), ("other-deck", "other-deck-file")];

impl Tabletop for Duel {
    fn poster(_: Language) -> Markup {
        let card = |(deck, name): (&str, &str)| {
            NamedDeck::shipped(deck)?.deck.cards().iter().find(|card| card.name == name).cloned()
        };
        let shown = [("wildwood", "Fox"), ("crypt", "Wyrm"), ("wildwood", "Owl")];
        html! {
            @for card in shown.into_iter().filter_map(card) { .card { (cards::face(&card, None)) } }
        }
    }

    fn legend(language: Language) -> Markup {
        cards::legend(language)
    }

    fn rule_fields(language: Language, given: &Fields) -> Markup {
        let decks = NamedDeck::SHIPPED.map(|deck| (deck, say!(language, deck_about, deck)));
        let titles = [say!(language, your_deck), say!(language, other_deck)];
        html! {
            @for ((choice, file), title) in DECK_FIELDS.into_iter().zip(titles) {
                fieldset.pair {
                    legend { (title) }
                    label.field {
                        span { (say!(language, deck_choice)) }
                        select name=(choice) { (options(decks.clone(), given.get(choice))) }
                    }
                    label.field {
                        span { (say!(language, deck_upload)) }
                        input type="file" name=(file) accept=".json,application/json";
                    }
                }
            }
        }
    }

    fn from_fields(given: &Fields, language: Language, limits: &Limits) -> Result<Self, Fault> {
        let [own, other] = DECK_FIELDS.map(|(choice, file)| match given.file(file) {
            Some(upload) => uploaded(upload, language, limits.deck_bytes),
            None => NamedDeck::shipped(given.get(choice).unwrap_or(NamedDeck::SHIPPED[0]))
                .ok_or(Fault::Malformed),
        });
        Self::new([own?, other?]).map_err(|error| Fault::Refused(error.to_string()))
    }

    fn draw(scene: &Scene<'_, Self>) -> Markup {
        arena::draw(scene)
    }

    /// A blow lands before its victim is hurt or gone.
    fn lead_up(before: &Open, _: &Open, events: &[Event]) -> Vec<(Open, usize)> {
        match events {
            [Event::HitPlayer { .. } | Event::HitCreature { .. }] => vec![(before.clone(), 1)],
            _ => Vec::new(),
        }
    }

    /// One's own moves need no time to sink in.
    fn hold(scene: &Scene<'_, Self>) -> u32 {
        let (own, theirs) = match scene.fresh.first() {
            Some(Event::HitPlayer { .. } | Event::HitCreature { .. }) => (440, 600),
            Some(Event::Cast { .. }) => (700, 1400),
            Some(Event::Finished { .. }) => (700, 400),
            Some(_) => (250, 800),
            None => (0, 350),
        };
        if scene.seat == Some(scene.before.turn) { own } else { theirs }
    }
}

fn uploaded(file: &Upload, language: Language, most_bytes: usize) -> Result<NamedDeck, Fault> {
    if file.text.len() > most_bytes {
        return Err(Fault::TooLarge { bytes: most_bytes });
    }
    let deck = Deck::from_json(&file.text).map_err(|error| {
        Fault::Refused(say!(language, bad_deck, file = &file.name, why = error.to_string()))
    })?;
    Ok(NamedDeck { name: Name::tidy(file.name.trim_end_matches(".json")), deck })
}
