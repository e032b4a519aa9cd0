use std::time::Duration;

use cardhall_core::{Outcome, Placing, Seat};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::layout;
use super::parts::{art, levels};
use super::setup::FRIEND;
use crate::games::{self, GAMES, Tabletop};
use crate::store::Summary;
use crate::visitor::Visitor;

/// How many of a visitor's tables a page lists.
pub const LISTED: u32 = 30;

pub fn page(visitor: &Visitor, tables: &[Summary], skipped: u32) -> Markup {
    let language = visitor.language;
    let (listed, more) = tables.split_at(tables.len().min(LISTED as usize));
    let (open, finished): (Vec<_>, Vec<_>) = listed.iter().partition(|table| table.ended.is_none());
    let lists = [(say!(language, open_games), open), (say!(language, finished_games), finished)];
    let content = html! {
        .welcome { h1 { (say!(language, lobby_title)) } p { (say!(language, lobby_pitch)) } }
        .offers { @for game in GAMES { (game.offer(language)) } }
        .lists #tables {
            @for (title, tables) in lists.iter().filter(|(_, tables)| !tables.is_empty()) {
                section {
                    h2 { (title) }
                    ul.listings {
                        @for table in tables {
                            @if let Ok(game) = games::named(&table.game) {
                                li { (game.listing(visitor, table)) }
                            }
                        }
                    }
                }
            }
        }
        @if !more.is_empty() {
            p.more {
                a href={ "/?skip=" (skipped.saturating_add(LISTED)) "#tables" } {
                    (say!(language, older_games))
                }
            }
        }
        .studies {
            a.study href="/strategy" {
                (art("grid")) span {
                    b { (say!(language, strategy_title)) } " " (say!(language, strategy_pitch))
                }
            }
            a.study href="/records" {
                (art("play")) span {
                    b { (say!(language, upload_title)) } " " (say!(language, upload_pitch))
                }
            }
        }
    };
    layout(visitor, &say!(language, lobby_title), content)
}

pub fn offer<G: Tabletop>(language: Language) -> Markup {
    let (fewest, most) = (*G::SEATS.start(), *G::SEATS.end());
    html! {
        section.offer aria-labelledby=(G::NAME) {
            .poster.(G::NAME) aria-hidden="true" { (G::poster(language)) }
            form method="post" action={ "/new/" (G::NAME) } enctype="multipart/form-data" {
                header {
                    h2 #(G::NAME) { (G::title(language)) }
                    small {
                        (say!(language, seat_count, fewest, most, fixed = u8::from(fewest == most)))
                    }
                }
                p { (G::pitch(language)) }
                (levels::<G>(language))
                button.button.primary { (say!(language, play_now)) }
                .buttons {
                    @if most > 1 {
                        button.button name="seat" value=(FRIEND) { (say!(language, invite_friend)) }
                    }
                    a.button href={ "/new/" (G::NAME) } { (say!(language, set_up_table)) }
                }
            }
        }
    }
}

pub fn listing<G: Tabletop>(visitor: &Visitor, table: &Summary) -> Markup {
    let (language, plan) = (visitor.language, &table.plan);
    let seat = plan.seat_of(visitor.id).unwrap_or(Seat::FIRST);
    let others = plan.places.iter().zip(0..).filter(|&(_, other)| other != seat.0);
    let names: Vec<_> = others.filter_map(|(place, _)| place.name()).collect();
    let (class, state) = match table.ended.as_ref().map(Outcome::from) {
        None if plan.free_place().is_some() => ("", say!(language, state_waiting)),
        None if plan.replaced.contains(&seat) => ("", say!(language, state_replaced)),
        None => ("live", say!(language, state_playing)),
        Some(outcome) => match (outcome.placing(seat), &outcome.scores[..]) {
            (Placing::Won, &[score]) => ("plus", G::score(language, score)),
            (_, &[score]) => ("", G::score(language, score)),
            (Placing::Won, _) => ("plus", say!(language, state_won)),
            (Placing::Shared(_), _) => ("", say!(language, state_drawn)),
            (Placing::Lost, _) => ("minus", say!(language, state_lost)),
        },
    };
    html! {
        a.listing href={ "/t/" (table.id) } {
            span.badge.(G::NAME) { (art(G::NAME)) }
            span.what {
                b { (G::title(language)) } " "
                small {
                    @if !names.is_empty() {
                        (say!(language, against, names = language.list(names))) " · "
                    }
                    (ago(language, table.idle))
                }
            }
            span.state.(class) { (state) }
        }
    }
}

fn ago(language: Language, time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..60 => say!(language, minutes_ago, minutes),
        minutes @ ..2880 => say!(language, hours_ago, hours = minutes / 60),
        minutes => say!(language, days_ago, days = minutes / 1440),
    }
}
