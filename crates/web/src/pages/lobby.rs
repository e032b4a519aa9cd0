use std::time::Duration;

use cardhall_core::{Outcome, Placing, Seat, Table};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::layout;
use super::parts::{art, levels};
use super::setup::{FRIEND, form_id};
use crate::fault::Fault;
use crate::games::{self, GAMES, Tabletop};
use crate::store::{Stored, Summary};
use crate::visitor::Visitor;

/// How many of a visitor's tables a page lists.
pub const LISTED: u32 = 30;
/// More open games than this are folded away, so that the offers stay in sight.
const UNFOLDED: usize = 3;

/// One page of a visitor's tables.
pub struct Tables {
    /// Each with its [`progress`], if that could be worked out.
    pub open: Vec<(Summary, Option<String>)>,
    pub finished: Vec<Summary>,
    /// How many tables the next page skips, if there is one.
    pub next: Option<u32>,
}

pub fn page(visitor: &Visitor, tables: &Tables) -> Markup {
    let language = visitor.language;
    let (unfolded, folded) = tables.open.split_at(tables.open.len().min(UNFOLDED));
    let open = |tables: &[(Summary, Option<String>)]| {
        html! {
            ul { @for (table, progress) in tables { (row(visitor, table, progress.as_deref())) } }
        }
    };
    let content = html! {
        .welcome { h1 { (say!(language, lobby_title)) } p { (say!(language, lobby_pitch)) } }
        @if !unfolded.is_empty() {
            section.open-games {
                h2 { (say!(language, open_games)) }
                (open(unfolded))
                @if !folded.is_empty() {
                    details {
                        summary { (say!(language, more_open_games, count = folded.len())) }
                        (open(folded))
                    }
                }
            }
        }
        .offers { @for game in GAMES { (game.offer(language)) } }
        @if !tables.finished.is_empty() {
            section #tables.finished-games {
                h2 { (say!(language, finished_games)) }
                ul.listings { @for table in &tables.finished { (row(visitor, table, None)) } }
            }
        }
        @if let Some(skip) = tables.next {
            p.more {
                a href={ "/?skip=" (skip) "#tables" } {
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
                (form_id())
                @if G::LEVELS.is_some() { (levels::<G>(language)) } @else { (presets::<G>(language)) }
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

/// The choice on the card of a game without bots to play against. Only the chosen one is explained.
fn presets<G: Tabletop>(language: Language) -> Markup {
    html! {
        .preset-choice role="radiogroup" aria-label=(say!(language, rules_button)) {
            @for &preset in G::PRESETS {
                .segments.levels {
                    label {
                        input type="radio" name="preset" value=(preset)
                            checked[preset == G::PRESETS[0]] aria-describedby={ "about-" (preset) };
                        (say!(language, preset_name, preset))
                    }
                }
                small id={ "about-" (preset) } { (say!(language, preset_about, preset)) }
            }
        }
    }
}

fn row(visitor: &Visitor, table: &Summary, progress: Option<&str>) -> Markup {
    html! { @if let Ok(game) = games::named(&table.game) { li { (game.listing(visitor, table, progress)) } } }
}

/// What tells an open game from others of its kind: its round, its scores and its rules.
pub fn progress<G: Tabletop>(
    stored: &Stored,
    seat: Seat,
    language: Language,
) -> Result<String, Fault> {
    if stored.summary.plan.free_place().is_some() {
        return Ok(stored.rules::<G>()?.rules_name(language));
    }
    let table = Table::restore(&stored.record::<G>()?).map_err(Fault::storage)?;
    let round = G::round(table.view(seat)).map(|round| say!(language, round_number, round));
    // A stake that is still on the table has not been lost.
    let words = |&score| G::score(language, score + G::stake(table.open()));
    let mut scores: Vec<_> = table.scores().iter().map(words).collect();
    // The visitor's own score and deck come first.
    scores.rotate_left(seat.index());
    let rules = table.game().rotated(scores.len() - seat.index()).rules_name(language);
    let facts: Vec<_> = round.into_iter().chain([scores.join("\u{a0}:\u{a0}"), rules]).collect();
    Ok(facts.join(" · "))
}

/// A line of the lobby.
pub fn listing<G: Tabletop>(visitor: &Visitor, table: &Summary, progress: Option<&str>) -> Markup {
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
                span.headline { b { (G::title(language)) } " " span.state.(class) { (state) } } " "
                @if let Some(progress) = progress { span.progress { (progress) } " " }
                small {
                    @if !names.is_empty() {
                        (say!(language, against, names = language.list(names))) " · "
                    }
                    (ago(language, table.idle))
                }
            }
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
