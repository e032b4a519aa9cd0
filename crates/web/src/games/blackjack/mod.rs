//! Blackjack: felt, cards and chips.

mod cards;
mod controls;
mod felt;
mod status;

use cardhall_blackjack::{
    Blackjack, Card, Event, Hand, Money, Move, Open, Phase, Rank, Rules, Suit, Total,
};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::{Scene, Tabletop, preset};
use crate::fault::Fault;
use crate::form::Fields;
use crate::limits::Limits;
use crate::pages::house_rules;
use crate::pages::setup::presets;

impl Tabletop for Blackjack {
    const LEAVE: Option<Move> = Some(Move::Leave);

    fn poster(language: Language) -> Markup {
        html! {
            (cards::face(language, Card { rank: Rank::King, suit: Suit::Hearts }, None))
            (cards::face(language, Card { rank: Rank::Ace, suit: Suit::Spades }, None))
            (cards::stack(Money::euros(430)))
        }
    }

    fn rule_fields(language: Language, given: &Fields) -> Markup {
        if given.settings(Rules::KEYS).next().is_some() {
            return house_rules::fields(language, given);
        }
        html! {
            (presets::<Self>(language, given))
            p.aside { a href="/strategy" { (say!(language, own_rules_link)) } }
        }
    }

    fn from_fields(given: &Fields, _: Language, _: &Limits) -> Result<Self, Fault> {
        let mut rules = Rules::preset(preset::<Self>(given)).ok_or(Fault::Malformed)?;
        given.settings(Rules::KEYS).try_for_each(|(key, value)| rules.set(key, value))?;
        Ok(Self::new(rules)?)
    }

    fn stake(open: &Open) -> i64 {
        (open.ledger.net() - open.gain).0
    }

    fn draw(scene: &Scene<'_, Self>) -> Markup {
        felt::draw(scene)
    }

    /// The dealer's cards come one by one, and the result after them.
    fn lead_up(before: &Open, after: &Open, events: &[Event]) -> Vec<(Open, usize)> {
        let mut unsettled = Open { phase: Phase::Play, ledger: before.ledger, ..after.clone() };
        unsettled.active = usize::MAX;
        unsettled.hands.iter_mut().for_each(|hand| hand.verdict = None);
        for event in events {
            if let Event::Settled { returned, .. } | Event::InsuranceSettled { returned, .. } =
                event
            {
                unsettled.gain -= *returned;
            }
        }
        let moment = |told: usize| {
            let to_come = &events[told..];
            let shown = after.dealer.cards.len() - to_come.iter().filter(|e| is_dealers(e)).count();
            let cards = after.dealer.cards[..shown].iter().copied();
            let dealer =
                Hand { total: Total::of(cards.clone().map(Card::value)), cards: cards.collect() };
            let hole_card_down = to_come.iter().any(|e| matches!(e, Event::HoleCardShown { .. }));
            (Open { dealer, hole_card_down, ..unsettled.clone() }, told)
        };
        let pauses_before =
            |event: &Event| is_dealers(event) || matches!(event, Event::Settled { hand: 0, .. });
        (1..events.len()).filter(|&index| pauses_before(&events[index])).map(moment).collect()
    }

    fn hold(scene: &Scene<'_, Self>) -> u32 {
        let duration = |event: &Event| match event {
            Event::Dealt { .. } => 950,
            Event::PlayerDrew { .. } => 420,
            Event::HoleCardShown { .. } | Event::DealerDrew { .. } => 650,
            _ => 250,
        };
        scene.fresh.iter().map(duration).max().unwrap_or(0)
    }
}

fn is_dealers(event: &Event) -> bool {
    matches!(event, Event::HoleCardShown { .. } | Event::DealerDrew { .. })
}
