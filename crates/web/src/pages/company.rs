//! Who is at a table, and what they can do together once the game is over.

use cardhall_core::{Act, Ending, Level, Outcome, Placing, Player, Seat};
use cardhall_locale::{Language, level_name, say};
use maud::{Markup, html};

use super::parts::{art, levels};
use super::room::action;
use crate::games::Tabletop;
use crate::room::{Play, Room, Verb};
use crate::visitor::Visitor;

pub fn players<G: Tabletop>(room: &Room<G>, play: &Play<G>, visitor: &Visitor) -> Markup {
    // As they sat down: a person for whom a bot plays on is still that person.
    let (language, players) = (visitor.language, &play.table.record().players);
    html! {
        ul #players.seats aria-label=(say!(language, players_label)) {
            @for (seat, player) in Seat::all(players.len()).zip(players) {
                li { (occupant(room, play.table.game(), visitor, seat, player, exit(play, language, seat))) }
            }
            @if room.plan.seat_of(visitor.id).is_none() {
                li { (art("eye")) span.name { (say!(language, you_watch)) } }
            }
        }
    }
}

/// Who has a seat, with which deck, and whether they are here or have made an `exit`.
pub fn occupant<G: Tabletop>(
    room: &Room<G>,
    game: &G,
    visitor: &Visitor,
    seat: Seat,
    player: &Player,
    exit: Option<String>,
) -> Markup {
    let (language, is_own) = (visitor.language, room.plan.seat_of(visitor.id) == Some(seat));
    let away = player.bot.is_none() && !is_own && !room.is_present(seat);
    let labels = match &player.bot {
        Some(bot) => {
            let level = Level::of_bot::<G>(bot.as_str());
            [Some(say!(language, is_bot)), level.map(|level| level_name(language, level))]
        }
        None if is_own => [Some(say!(language, is_you)), exit],
        None if away => [exit.or(Some(say!(language, is_away))), None],
        None => [exit.or(Some(say!(language, is_here))), None],
    };
    html! {
        (art(if player.bot.is_some() { "bot" } else { "person" }))
        span.name.away[away] { bdi { (player.name) } } " "
        small { (labels.into_iter().flatten().collect::<Vec<_>>().join(" · ")) }
        @if let Some(deck) = game.deck_name(seat) {
            " " small.own-deck { (say!(language, deck_label)) " " bdi { (deck) } }
        }
    }
}

/// How a seat's person has left the game, if they have.
fn exit<G: Tabletop>(play: &Play<G>, language: Language, seat: Seat) -> Option<String> {
    play.steps().iter().filter(|step| step.seat == seat).find_map(|step| match step.act {
        Act::Move(_) | Act::Reshuffle(_) | Act::Resample(_) => None,
        Act::Ending(Ending::Concession) => Some(say!(language, has_conceded)),
        Act::Ending(Ending::Forfeit) => Some(say!(language, has_forfeited)),
        Act::Takeover(_) => Some(say!(language, is_replaced)),
    })
}

/// What a player must not miss: that somebody has left, or that a bot has the player's own seat.
pub fn absences<G: Tabletop>(room: &Room<G>, play: &Play<G>, visitor: &Visitor) -> Markup {
    let (language, people) = (visitor.language, room.people());
    let own = room.plan.seat_of(visitor.id).filter(|_| play.table.outcome().is_none());
    let gone = |&seat: &Seat| people.contains(seat) && Some(seat) != own;
    html! {
        #absences.absences role="status" {
            @if own.is_some_and(|own| !people.contains(own)) {
                p.banner { (say!(language, bot_has_your_seat)) }
            }
            @if own.is_some() {
                @for seat in room.deserted.iter().filter(gone) {
                    @let name = play.narrator(language).name(seat);
                    .banner {
                        p {
                            @if room.is_present(seat) {
                                (say!(language, has_not_looked, name))
                            } @else { (say!(language, has_left, name)) }
                        }
                        (action(room, Verb::HandOver, html! {
                            (levels::<G>(language))
                            button.button.small name="seat" value=(seat.0) {
                                (say!(language, replace_by_bot))
                            }
                        }))
                    }
                }
            }
        }
    }
}

pub fn finale<G: Tabletop>(room: &Room<G>, play: &Play<G>, visitor: &Visitor) -> Markup {
    let Some(outcome) = play.table.outcome() else { return html! { #finale.finale hidden {} } };
    let (language, seat) = (visitor.language, room.plan.seat_of(visitor.id));
    html! {
        #finale.finale {
            (result(play, language, &outcome, seat))
            .buttons {
                (rematch_button(room, visitor))
                a.button href={ "/t/" (room.id) "/replay" } {
                    @if play.coach.is_some() {
                        (say!(language, review_button))
                    } @else { (say!(language, nav_replay)) }
                }
                a.button href="/" { (say!(language, to_lobby)) }
            }
            p role="status" { @if let Some(status) = rematch_status(room, play, visitor) { (status) } }
        }
    }
}

/// Tells a player who is reading the review that a rematch is wanted.
pub fn rematch_offer<G: Tabletop>(room: &Room<G>, play: &Play<G>, visitor: &Visitor) -> Markup {
    html! {
        @if let Some(status) = rematch_status(room, play, visitor) {
            #rematch.rematch role="status" {
                .banner { p { (status) } (rematch_button(room, visitor)) }
            }
        } @else if play.table.outcome().is_some() { (no_rematch_offer()) }
    }
}

pub fn no_rematch_offer() -> Markup {
    html! { #rematch.rematch role="status" {} }
}

/// Who wants a rematch or, for one of them, who has yet to answer.
fn rematch_status<G: Tabletop>(
    room: &Room<G>,
    play: &Play<G>,
    visitor: &Visitor,
) -> Option<String> {
    let (language, plan) = (visitor.language, &room.plan);
    let narrator = play.narrator(language);
    let list = |seats: &[Seat]| language.list(seats.iter().map(|&seat| narrator.name(seat)));
    let (askers, others): (Vec<_>, Vec<_>) =
        plan.people().map(|(seat, _)| seat).partition(|seat| plan.want_rematch.contains(seat));
    if askers.is_empty() || plan.rematch.is_some() {
        None
    } else if plan.seat_of(visitor.id).is_some_and(|own| askers.contains(&own)) {
        Some(say!(language, waiting_for, names = list(&others)))
    } else {
        Some(say!(language, wants_rematch, count = askers.len(), names = list(&askers)))
    }
}

fn rematch_button<G: Tabletop>(room: &Room<G>, visitor: &Visitor) -> Markup {
    let language = visitor.language;
    html! {
        @match (room.plan.rematch, room.plan.seat_of(visitor.id)) {
            (Some(next), _) => a.button.primary href={ "/t/" (next) } { (say!(language, to_rematch)) },
            (None, Some(seat)) => (action(room, Verb::Rematch, html! {
                button.button.primary disabled[room.plan.want_rematch.contains(&seat)] {
                    (say!(language, rematch_button))
                }
            })),
            (None, None) => {},
        }
    }
}

pub fn result<G: Tabletop>(
    play: &Play<G>,
    language: Language,
    outcome: &Outcome,
    seat: Option<Seat>,
) -> Markup {
    let won = seat.is_some_and(|seat| outcome.placing(seat) == Placing::Won);
    let narrator = play.narrator(language);
    let endings = play.steps().iter().filter(|step| matches!(step.act, Act::Ending(_)));
    html! {
        @for ending in endings.filter_map(|step| narrator.step(step)) { p.ending { (ending) } }
        h2.won[won] tabindex="-1" data-first {
            @if won { (art("crown")) } (narrator.outcome(outcome))
        }
    }
}
