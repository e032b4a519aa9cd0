//! The duel: two fields of creatures. A move is two clicks, on a card and on where it goes.

mod arena;
mod cards;
mod clicks;
mod decks;
mod notes;

use cardhall_core::{Name, Seat};
use cardhall_duel::{Duel, Event, NamedDeck, Open};
use cardhall_locale::Language;
use maud::{Markup, html};

use super::{Scene, Tabletop};
use crate::fault::Fault;
use crate::form::Fields;
use crate::limits::Limits;
use decks::DeckField;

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
        let deck = decks::default();
        html! {
            (DeckField::OWN.draw(language, given, &deck))
            (DeckField::OTHER.draw(language, given, &deck))
        }
    }

    fn from_fields(given: &Fields, language: Language, _: &Limits) -> Result<Self, Fault> {
        match [DeckField::OWN, DeckField::OTHER].map(|field| field.read(given, language)) {
            [Err(own), Err(other)] => {
                Err(Fault::Refused(format!("{}\n{}", own.words(language), other.words(language))))
            }
            [own, other] => decks::duel(
                [own?, other?].map(|deck| deck.unwrap_or_else(decks::default)),
                language,
            ),
        }
    }

    fn seat_fields(&self, seat: Seat, language: Language, given: &Fields) -> Markup {
        DeckField::OWN.draw(language, given, &self.decks()[seat.index()])
    }

    fn with_seat(
        &self,
        seat: Seat,
        given: &Fields,
        language: Language,
        _: &Limits,
    ) -> Result<Self, Fault> {
        let mut decks = self.decks().clone();
        if let Some(deck) = DeckField::OWN.read(given, language)? {
            decks[seat.index()] = deck;
        }
        decks::duel(decks, language)
    }

    fn deck_name(&self, seat: Seat) -> Option<&Name> {
        Some(&self.decks()[seat.index()].name)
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
