//! The buttons beside a table, and their dialogs.

use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::action;
use crate::games::Tabletop;
use crate::pages::parts::{art, levels, popup, rules, shared_link, with_whole_amounts};
use crate::room::{Play, Room, Verb};
use crate::visitor::Visitor;

pub fn tools<G: Tabletop>(room: &Room<G>, play: &Play<G>, visitor: &Visitor) -> Markup {
    let (language, people) = (visitor.language, room.people());
    let seat = room.plan.seat_of(visitor.id);
    let playing = play.table.outcome().is_none() && seat.is_some_and(|seat| people.contains(seat));
    let sharing = html! { (watch_link(room, visitor)) (local_note(room, language)) };
    html! {
        #tools.tools {
            (rules(language, play.table.game()))
            @if playing && room.allows_hints() {
                button.tool form="ask" aria-keyshortcuts="?" {
                    (art("bulb")) (say!(language, hint_button))
                }
            }
            (popup(language, "share", "link", &say!(language, share_button), sharing))
            @if playing {
                (popup(language, "leave", "flag", &say!(language, give_up_button), giving_up(room, play, language)))
            }
        }
    }
}

fn giving_up<G: Tabletop>(room: &Room<G>, play: &Play<G>, language: Language) -> Markup {
    let about_a_break = match room.plan.clock {
        Some(_) => say!(language, break_with_clock),
        None if room.plan.people().count() > 1 => say!(language, break_with_others),
        None => say!(language, break_alone),
    };
    html! {
        (stake_warning(play, language))
        p { (say!(language, leave_lead)) " " (about_a_break) }
        .buttons {
            (action(room, Verb::Concede, html! {
                button.button.danger { (say!(language, concede_button)) }
            }))
            @if room.people().len() > 1 {
                (action(room, Verb::HandOver, html! {
                    (levels::<G>(language))
                    button.button { (say!(language, bot_for_me)) }
                }))
            }
        }
    }
}

/// What giving up would cost now, in a game that is played for stakes.
pub fn stake_warning<G: Tabletop>(play: &Play<G>, language: Language) -> Markup {
    let stake = G::stake(play.table.open());
    html! {
        @if G::LEAVE.is_some() {
            p #stake-warning.note hidden[stake == 0] {
                (with_whole_amounts(&say!(language, stake_is_lost,
                    stake = G::score(language, stake).trim_start_matches('+'),
                    result = G::score(language, play.table.scores()[0]))))
            }
        }
    }
}

pub fn watch_link<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    let label = say!(visitor.language, watch_label);
    shared_link(visitor.language, "watch", &label, &room.link(visitor))
}

/// Says so if no other computer can open a link.
pub fn local_note<G: Tabletop>(room: &Room<G>, language: Language) -> Markup {
    html! {
        @if room.hall.reach.shared.is_empty() {
            p.note {
                (say!(language, only_this_computer)) " " code { "cardhall serve --host 0.0.0.0" }
            }
        }
    }
}

/// The browser keeps the choice.
pub fn sound_switch(language: Language) -> Markup {
    html! { label.sound { input #sound type="checkbox"; (say!(language, sound_label)) } }
}
