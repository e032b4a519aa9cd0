//! The chips and buttons under the cards.

use cardhall_blackjack::{Blackjack, Money, Move, MoveList, Open};
use cardhall_core::{FreeAmount, Moves};
use cardhall_locale::blackjack::{gain, money};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::cards;
use crate::pages::parts::{dialog, move_label};

/// The key that stakes the same amount again.
const REPEAT_KEY: char = 'b';

/// Hit and Stand have a row of their own, so that they stay in place when other moves lapse.
pub fn draw(language: Language, open: &Open, moves: &MoveList) -> Markup {
    let offered = |mv: &Move| moves.iter().any(|other| other == *mv);
    let is_extra = |mv: &Move| !matches!(mv, Move::Bet(_) | Move::Hit | Move::Stand | Move::Leave);
    let mut extras: Vec<_> = moves.iter().filter(is_extra).collect();
    extras.sort_by_key(|&mv| mv == Move::Decline);
    // A stake that has no chip stays in its field.
    let typed = Some(open.stake).filter(|&stake| !open.in_round() && !offered(&Move::Bet(stake)));
    html! {
        @if !open.in_round() {
            .chips {
                @for mv in moves.iter() { @if let Move::Bet(stake) = mv {
                    (chip(language, stake, stake == open.stake))
                } }
            }
        } @else if offered(&Move::Stand) {
            .buttons {
                @for mv in [Move::Hit, Move::Stand].into_iter().filter(offered) {
                    (button(language, mv))
                }
            }
        }
        .buttons {
            @if let Some(free) = moves.free_amount() { (free_amount(language, free, typed)) }
            @for mv in extras { (button(language, mv)) }
            @if offered(&Move::Leave) { (leave(language, open.gain)) }
        }
    }
}

fn chip(language: Language, stake: Money, again: bool) -> Markup {
    html! {
        button.chip.(cards::colour(stake)).again[again] #{ "bet-" (stake.0) } form="move"
            name="move" value=(Move::Bet(stake)) data-first[again]
            aria-label=(move_label::<Blackjack>(language, Move::Bet(stake)))
            aria-keyshortcuts=[again.then_some(REPEAT_KEY)] {
            (stake)
        }
    }
}

fn button(language: Language, mv: Move) -> Markup {
    html! {
        button.button.primary[matches!(mv, Move::Hit | Move::Stand)] form="move" name="move"
            value=(mv) id=[shortcut(mv).map(|key| format!("key-{key}"))]
            aria-keyshortcuts=[shortcut(mv)] {
            (move_label::<Blackjack>(language, mv))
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

fn free_amount(
    language: Language,
    FreeAmount { verb, min, max }: FreeAmount,
    typed: Option<Money>,
) -> Markup {
    let [lowest, highest] = [min, max].map(Money::euros);
    let typed = typed.filter(|typed| (lowest..=highest).contains(typed));
    let invalid =
        say!(language, amount_range, min = money(language, lowest), max = money(language, highest));
    html! {
        span.amount {
            input #{ "amount-" (verb) } type="number" form="amount" name="amount" min=(min)
                max=(max) value=[typed] required inputmode="numeric" data-invalid=(invalid)
                placeholder="€" aria-label=(say!(language, other_amount));
            button.button form="amount" name="move" value=(verb) data-first[typed.is_some()]
                aria-keyshortcuts=[typed.map(|_| REPEAT_KEY)] {
                (say!(language, amount_button, verb))
            }
        }
    }
}

/// Leaving ends the sitting, so it asks first.
fn leave(language: Language, result: Money) -> Markup {
    let label = move_label::<Blackjack>(language, Move::Leave);
    let question = html! {
        p { (say!(language, leave_question, result = gain(language, result))) }
        .buttons {
            button.button.danger form="move" name="move" value=(Move::Leave) { (label) }
            button.button popovertarget="leave-table" popovertargetaction="hide" {
                (say!(language, keep_playing))
            }
        }
    };
    html! {
        button.button.quiet popovertarget="leave-table" { (label) }
        (dialog(language, "leave-table", &label, question))
    }
}
