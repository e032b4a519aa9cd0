//! The felt: the dealer's cards, the player's, and the money.

use cardhall_blackjack::{Blackjack, Event, Hand, Money, Phase, PlayerHand, Soft17};
use cardhall_locale::blackjack::{gain, money, points};
use cardhall_locale::say;
use maud::{Markup, html};

use super::{cards, controls, is_dealers, status};
use crate::games::Scene;
use crate::pages::parts::{art, fx, prompt};

type Table<'a> = Scene<'a, Blackjack>;

/// The pause between two cards of the first deal.
const DEALING: u32 = 180;

pub fn draw(scene: &Table<'_>) -> Markup {
    let (language, game, open) = (scene.narrator.language, scene.narrator.game, scene.open);
    let budget =
        game.budget(open).map_or_else(|| say!(language, unlimited), |b| money(language, b));
    // A round that is given up never reaches the ledger.
    let net = if scene.over { open.gain } else { open.ledger.net() };
    html! {
        .topline {
            span.tag { small { (say!(language, budget_label)) } " " b { (budget) } }
            span.tag {
                small { (say!(language, net_label)) }
                " " b.plus[net > Money::ZERO].minus[net < Money::ZERO] { (gain(language, net)) }
            }
            #shoe.card.back aria-hidden="true" { (art("spades")) }
        }
        (dealer(scene))
        .house { (lettering(scene)) p { (status::rules(language, game)) } }
        .hands data-count=(open.hands.len()) {
            @for (index, hand) in open.hands.iter().enumerate() { (player(scene, index, hand)) }
            @if open.hands.is_empty() { .spot { .fan { .card.place {} } } }
        }
        (prompt(&status::prompt(scene)))
        .controls {
            @if let Some(moves) = &scene.moves { (controls::draw(language, open, moves)) }
        }
    }
}

fn is_first_deal(scene: &Table<'_>) -> bool {
    scene.fresh.iter().any(|event| matches!(event, Event::Dealt { .. }))
}

fn total(scene: &Table<'_>, hand: &Hand, black_jack: bool, changed: bool) -> Markup {
    let wait = if is_first_deal(scene) { 4 * DEALING } else { 250 };
    html! {
        span.total.bust[hand.total.is_bust()].natural[black_jack]
            data-fx=[fx(changed || is_first_deal(scene), "appear", "", wait)] {
            (points(scene.narrator.language, hand, black_jack))
        }
    }
}

fn dealer(scene: &Table<'_>) -> Markup {
    let (language, open, dealing) = (scene.narrator.language, scene.open, is_first_deal(scene));
    let motion = |index| match scene.fresh.iter().find(|event| is_dealers(event)) {
        _ if dealing => fx(true, "deal", "shoe", DEALING),
        _ if index + 1 < open.dealer.cards.len() => None,
        Some(Event::HoleCardShown { .. }) => fx(true, "flip", "", 0),
        drawn => fx(drawn.is_some(), "deal", "shoe", 0),
    };
    let black_jack = open.dealer_has_black_jack(scene.narrator.game.rules());
    html! {
        .spot.dealer role="group" aria-label=(say!(language, dealer)) {
            .fan {
                @for (index, &card) in open.dealer.cards.iter().enumerate() {
                    (cards::face(language, card, motion(index)))
                }
                @if open.hole_card_down {
                    (cards::back(&say!(language, face_down), fx(dealing, "deal", "shoe", 3 * DEALING)))
                }
                @if open.dealer.cards.is_empty() { .card.place {} }
            }
            .under {
                span.who aria-hidden="true" { (say!(language, dealer)) }
                @if !open.dealer.cards.is_empty() {
                    (total(scene, &open.dealer, black_jack, scene.fresh.iter().any(is_dealers)))
                }
            }
        }
    }
}

/// What is printed on the felt.
fn lettering(scene: &Table<'_>) -> Markup {
    let (language, rules) = (scene.narrator.language, scene.narrator.game.rules());
    let pays = match rules.blackjack_pays {
        Some(payout) => say!(language, felt_natural, payout = payout.to_string()),
        None => say!(language, felt_even),
    };
    let draws = match rules.soft17 {
        Soft17::Stand => say!(language, felt_stands),
        Soft17::Hit => say!(language, felt_hits),
    };
    html! {
        svg.lettering viewBox="0 0 600 76" aria-hidden="true" {
            path #arc d="M20 -6Q300 82 580 -6" {}
            path #lower-arc d="M0 10Q300 112 600 10" {}
            path.rule d="M-10 18Q300 130 610 18" {}
            text { textPath href="#arc" startOffset="50%" { (pays) } }
            text.small { textPath href="#lower-arc" startOffset="50%" { (draws) } }
        }
    }
}

fn player(scene: &Table<'_>, index: usize, hand: &PlayerHand) -> Markup {
    let (language, open, dealing) = (scene.narrator.language, scene.open, is_first_deal(scene));
    let drew = |event: &&Event| matches!(event, Event::PlayerDrew { hand, .. } if *hand == index);
    let kept = hand.cards.len().saturating_sub(scene.fresh.iter().filter(drew).count());
    let motion = |place: usize| {
        fx(
            dealing || place >= kept,
            "deal",
            "shoe",
            if dealing { 2 * DEALING * place as u32 } else { 0 },
        )
    };
    let settling = scene.fresh.iter().any(|event| matches!(event, Event::Settled { .. }));
    let black_jack = open.player_has_black_jack(scene.narrator.game.rules());
    let active =
        open.has_split() && open.phase == Phase::Play && open.active == index && !scene.over;
    let won =
        if open.has_split() { status::hand_gain(scene, hand) } else { status::round_gain(scene) };
    html! {
        .spot.active[active] role="group" aria-label=(say!(language, hand_number, hand = index + 1))
            aria-current=[active.then_some("true")] {
            .fan {
                @for (place, &card) in hand.cards.iter().enumerate() {
                    (cards::face(language, card, motion(place)))
                }
                @if let Some(won) = won {
                    b.result.plus[won > Money::ZERO].minus[won < Money::ZERO]
                        data-fx=[fx(settling, "pop", "", 0)] {
                        (if won == Money::ZERO { "±0".into() } else { gain(language, won) })
                    }
                }
            }
            .under role="status" {
                span.wager data-fx=[fx(dealing, "deal", "prompt", 0)] {
                    (cards::stack(hand.stake)) span.unseen { (say!(language, stake_label)) " " }
                    (money(language, hand.stake))
                }
                (total(scene, hand, black_jack, kept < hand.cards.len()))
                @if index == 0 && open.premium > Money::ZERO {
                    span.total {
                        (say!(language, insurance_label)) " " (money(language, open.premium))
                    }
                }
            }
        }
    }
}
