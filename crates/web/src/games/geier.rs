//! Hol's der Geier: a prize in the middle, and a row of sealed bids that turn over together.

use cardhall_core::{Bits, Seat, Seats};
use cardhall_geier::{Bid, Event, Fate, Geier, Open, Prize, Setup};
use cardhall_locale::geier::{animal, signed, who_takes};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::{Scene, Tabletop, preset};
use crate::fault::Fault;
use crate::form::Fields;
use crate::limits::Limits;
use crate::pages::parts::{art, fx, prompt, waiting_for};
use crate::pages::setup::presets;

type Table<'a> = Scene<'a, Geier>;

impl Tabletop for Geier {
    fn poster(language: Language) -> Markup {
        html! {
            (prize_card(language, -4, None)) (prize_card(language, 9, None)) .card.bid.seat-0 {
                b { "15" }
            }
        }
    }

    fn rule_fields(language: Language, given: &Fields) -> Markup {
        html! {
            (presets::<Self>(language, given))
            label.field {
                span { (say!(language, geier_cards_field)) }
                input name="cards" inputmode="numeric" value=[given.get("cards")]
                    placeholder=(say!(language, as_in_preset));
            }
        }
    }

    fn from_fields(given: &Fields, _: Language, _: &Limits) -> Result<Self, Fault> {
        let mut setup = Setup::preset(preset::<Self>(given)).ok_or(Fault::Malformed)?;
        given.settings(Setup::KEYS).try_for_each(|(key, value)| setup.set(key, value))?;
        Ok(setup.build()?)
    }

    fn draw(scene: &Table<'_>) -> Markup {
        let (language, game, open) = (scene.narrator.language, scene.narrator.game, scene.open);
        let seats = open.hands.len();
        let first = scene.seat.map_or(0, Seat::index);
        html! {
            .topline {
                span.tag {
                    (say!(language, round_of, round = open.round(game), rounds = game.cards()))
                }
                .to-come role="group" aria-label=(say!(language, prizes_left)) {
                    @for prize in game.prizes_of(open.face_down) {
                        span.minus[prize < 0] { (signed(prize)) } " "
                    }
                }
            }
            (middle(scene))
            .bidders data-count=(seats) {
                @for seat in Seat::all(seats).cycle().skip(first).take(seats) {
                    (bidder(scene, seat))
                }
            }
            (prompt(&status(scene)))
            @if let Some(seat) = scene.seat.filter(|_| !scene.over) { (hand(scene, seat)) }
        }
    }

    /// The bids are shown against the old prize before the next is turned up.
    fn lead_up(before: &Open, after: &Open, events: &[Event]) -> Vec<(Open, usize)> {
        let reveal = events.iter().position(|event| matches!(event, Event::Revealed { .. }));
        let (hands, last_bids) = (after.hands.clone(), after.last_bids.clone());
        let shown = Open { due: Seats::NONE, hands, last_bids, ..before.clone() };
        reveal.map(|index| (shown, index + 1)).into_iter().collect()
    }

    fn hold(scene: &Table<'_>) -> u32 {
        match scene.fresh.last() {
            Some(Event::Revealed { .. }) => 1900,
            Some(Event::PrizeTurned { .. }) => 400,
            _ => 0,
        }
    }
}

fn reveal(scene: &Table<'_>) -> Option<(Prize, Fate)> {
    scene.fresh.iter().find_map(|event| match *event {
        Event::Revealed { stake, fate, .. } => Some((stake, fate)),
        _ => None,
    })
}

fn prize_card(language: Language, prize: Prize, motion: Option<String>) -> Markup {
    let name = format!("{} {}", animal(language, prize), signed(prize));
    html! {
        .card.prize.minus[prize < 0] role="img" aria-label=(name) data-fx=[motion] {
            (art(if prize < 0 { "vulture" } else { "mouse" }))
            b { (signed(prize)) }
        }
    }
}

fn middle(scene: &Table<'_>) -> Markup {
    let (language, game, open) = (scene.narrator.language, scene.narrator.game, scene.open);
    let turned = scene.fresh.iter().any(|event| matches!(event, Event::PrizeTurned { .. }));
    let leaving = match reveal(scene) {
        Some((_, Fate::TakenBy(seat))) => fx(true, "leave", &format!("score-{}", seat.0), 1250),
        Some((_, Fate::Discarded)) => fx(true, "leave", "", 1250),
        _ => None,
    };
    html! {
        .middle.played-out[scene.over] {
            #deck.card.back.empty[open.face_down.is_empty()] aria-hidden="true" { (art("feather")) }
            .pile data-fx=[leaving] {
                @for prize in game.prizes_of(open.carried - Bits::only(open.prize)) {
                    (prize_card(language, prize, None))
                }
                (prize_card(language, game.prizes()[usize::from(open.prize)], fx(turned, "deal", "deck", 0)))
            }
            p.stake role="status" {
                @if !scene.over {
                    small { (say!(language, at_stake)) } " "
                    b.minus[open.stake < 0] { (signed(open.stake)) } " "
                    span { (who_takes(language, open.stake)) }
                }
            }
        }
    }
}

fn bidder(scene: &Table<'_>, seat: Seat) -> Markup {
    let (language, open, index) = (scene.narrator.language, scene.open, seat.index());
    let (own, revealed) = (scene.seat == Some(seat), reveal(scene));
    let sealed = !open.due.is_empty() && !open.due.contains(seat);
    let sealing = scene.fresh.contains(&Event::Sealed { seat });
    let takes = match revealed {
        Some((_, fate)) => fate == Fate::TakenBy(seat),
        None => scene.winners.contains(seat),
    };
    let (last, score) = (open.last_bids.get(index).map(|bid| bid.0), open.scores[index]);
    html! {
        .bidder.own[own].takes[takes].{ "seat-" (index) } {
            .who {
                span.name { bdi { (scene.narrator.name(seat)) } } " "
                b.score #{ "score-" (index) }
                    data-fx=[fx(score != scene.before.scores[index], "pop", "", 0)] {
                    span.unseen { (say!(language, score_label)) " " } (score)
                }
            }
            @match (scene.own.filter(|_| own && sealed), last) {
                (Some(&Some(Bid(bid))), _) => .card.bid data-fx=[fx(sealing, "deal", "hand", 0)] {
                    b { (bid) }
                },
                _ if sealed => .card.bid.back role="img" aria-label=(say!(language, sealed))
                    data-fx=[fx(sealing, "deal", &format!("score-{index}"), 0)] {
                    (art("feather"))
                },
                (_, Some(bid)) if open.due.is_empty() => .card.bid
                data-fx=[fx(revealed.is_some(), "flip", "", 150)] {
                    b { (bid) }
                },
                _ => .card.place {},
            }
            .left role="group" aria-label=(say!(language, bids_left)) {
                @for bid in 1..=scene.narrator.game.cards() {
                    @if open.hands[index].contains(bid) { span { (bid) } " " }
                    @else { i.last[last == Some(bid)] data-bid=(bid) aria-hidden="true" {} }
                }
            }
        }
    }
}

fn status(scene: &Table<'_>) -> String {
    let (narrator, language) = (scene.narrator, scene.narrator.language);
    match reveal(scene) {
        Some((stake, Fate::TakenBy(seat))) => {
            say!(language, pile_taken, name = narrator.name(seat), stake = signed(stake))
        }
        Some((stake, Fate::Carried)) => say!(language, pile_carried, stake = signed(stake)),
        Some((stake, Fate::Discarded)) => say!(language, pile_discarded, stake = signed(stake)),
        None if scene.moves.is_some() => say!(language, choose_bid),
        None => waiting_for(scene, scene.open.due),
    }
}

fn hand(scene: &Table<'_>, seat: Seat) -> Markup {
    let sealed = scene.own.copied().flatten().filter(|_| !scene.open.due.is_empty());
    let holds = |bid| scene.open.hands[seat.index()].contains(bid) && sealed != Some(Bid(bid));
    html! {
        #hand.bids.{ "seat-" (seat.0) } role="group"
            aria-label=(say!(scene.narrator.language, your_hand)) {
            @for bid in 1..=scene.narrator.game.cards() {
                @if holds(bid) {
                    button.card.bid #{ "bid-" (bid) } form="move" name="move" value=(bid)
                        disabled[scene.moves.is_none()] {
                        b { (bid) }
                    }
                } @else { .card.place {} }
            }
        }
    }
}
