use cardhall_blackjack::{
    Blackjack, Event, Hand, Money, Move, MoveList, Phase, PlayerHand, Soft17, Verdict,
};
use cardhall_core::{FreeAmount, Moves};
use cardhall_locale::blackjack::{gain, money, points, verdict};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::{cards, is_dealers};
use crate::games::Scene;
use crate::pages::parts::{art, fx, move_label, prompt};

type Table<'a> = Scene<'a, Blackjack>;

/// The pause between two cards of the first deal.
const DEALING: u32 = 180;

pub fn draw(scene: &Table<'_>) -> Markup {
    let (language, game, open) = (scene.narrator.language, scene.narrator.game, scene.open);
    let budget =
        game.budget(open).map_or_else(|| say!(language, unlimited), |b| money(language, b));
    let net = open.ledger.net();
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
        (lettering(scene))
        .hands data-count=(open.hands.len()) {
            @for (index, hand) in open.hands.iter().enumerate() { (player(scene, index, hand)) }
            @if open.hands.is_empty() { .spot { .fan { .card.place {} } } }
        }
        (prompt(&status(scene)))
        .controls {
            @if let Some(moves) = &scene.moves { (controls(scene, moves)) }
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
    let active = open.has_split() && open.phase == Phase::Play && open.active == index;
    let won = hand.returned - hand.stake;
    html! {
        .spot.active[active] role="group" aria-label=(say!(language, hand_number, hand = index + 1))
            aria-current=[active.then_some("true")] {
            .fan {
                @for (place, &card) in hand.cards.iter().enumerate() {
                    (cards::face(language, card, motion(place)))
                }
                @if let Some(how) = hand.verdict {
                    b.result.plus[won > Money::ZERO].minus[won < Money::ZERO]
                        data-fx=[fx(settling, "pop", "", 0)] {
                        (if how == Verdict::Push { "±0".into() } else { gain(language, won) })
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

fn status(scene: &Table<'_>) -> String {
    let (language, open) = (scene.narrator.language, scene.open);
    let result = match &open.hands[..] {
        [only] => only.verdict.map(|how| verdict(language, how)),
        _ => None,
    };
    let question = scene.moves.as_ref().map(|_| match open.phase {
        Phase::Stake | Phase::Over => say!(language, choose_stake),
        Phase::Insurance => say!(language, choose_insurance),
        Phase::EarlySurrender => say!(language, choose_surrender),
        Phase::Play => say!(language, choose_play),
    });
    result.into_iter().chain(question).collect::<Vec<_>>().join(" ")
}

fn controls(scene: &Table<'_>, moves: &MoveList) -> Markup {
    let language = scene.narrator.language;
    let order = |mv: &Move| (*mv != Move::Hit, *mv == Move::Decline);
    let mut others: Vec<_> = moves.iter().filter(|mv| !matches!(mv, Move::Bet(_))).collect();
    others.sort_by_key(order);
    html! {
        @if scene.open.phase == Phase::Stake {
            .chips {
                @for mv in moves.iter() { @if let Move::Bet(stake) = mv {
                    button.chip.(cards::colour(stake)).again[stake == scene.open.stake]
                        #{ "bet-" (stake.0) } form="move" name="move" value=(mv)
                        aria-label=(move_label::<Blackjack>(language, mv))
                        data-first[stake == scene.open.stake] {
                        (stake)
                    }
                } }
            }
        }
        .buttons {
            @if let Some(free) = moves.free_amount() { (free_amount(language, free)) }
            @for mv in others {
                button.button.primary[matches!(mv, Move::Hit | Move::Stand)]
                    .quiet[mv == Move::Leave] form="move" name="move" value=(mv)
                    id=[shortcut(mv).map(|key| format!("key-{key}"))]
                    aria-keyshortcuts=[shortcut(mv)] {
                    (move_label::<Blackjack>(language, mv))
                }
            }
        }
    }
}

/// The terminal's short forms.
fn shortcut(mv: Move) -> Option<char> {
    Some(match mv {
        Move::Hit => 'h',
        Move::Stand => 's',
        Move::Double => 'd',
        Move::Split => 'p',
        Move::Surrender => 'r',
        Move::Insure(_) => 'i',
        Move::Decline => 'n',
        Move::Bet(_) | Move::Leave => return None,
    })
}

fn free_amount(language: Language, FreeAmount { verb, min, max }: FreeAmount) -> Markup {
    html! {
        span.amount {
            input #{ "amount-" (verb) } type="number" form="amount" name="amount" min=(min)
                max=(max) required inputmode="numeric"
                placeholder="€" aria-label=(say!(language, other_amount));
            button.button form="amount" name="move" value=(verb) {
                (say!(language, amount_button, verb))
            }
        }
    }
}
