//! A finished game taken apart into luck and skill, with a graph of its swings.

use cardhall_core::{Account, Accuracy, Measure, Record, Review, Seat, Table};
use cardhall_locale::{Language, coach, say};
use maud::{Markup, html};

use super::parts::art;
use super::replay::{STEPPED, link, seat_in};
use crate::fault::Fault;
use crate::games::Tabletop;
use crate::http::Fields;
use crate::store::Summary;
use crate::visitor::Visitor;

/// One review must not keep the coach from everyone else for long.
const REVIEWED_STEPS: usize = 2000;
const LISTED_MISTAKES: usize = 8;

pub fn part<G: Tabletop>(
    summary: &Summary,
    mut record: Record<G>,
    visitor: &Visitor,
    query: &Fields,
) -> Result<Markup, Fault> {
    let (language, seat) = (visitor.language, seat_in(summary, &record, visitor, query));
    let cut_short = record.steps.len() > REVIEWED_STEPS;
    record.steps.truncate(REVIEWED_STEPS);
    let coach = record.rules.coach().ok_or(Fault::NotFound)?;
    let review = Review::of(&record, &*coach).map_err(Fault::storage)?;
    let finished = !cut_short && Table::restore(&record).is_ok_and(|table| table.due().is_empty());
    let name = record.players[seat.index()].name.as_str();
    Ok(html! {
        section #review.review {
            h2 { (say!(language, review_heading, name)) }
            @if cut_short { p.note { (say!(language, review_cut_short, steps = REVIEWED_STEPS)) } }
            @if let Some(account) = review.accounts[seat.index()] {
                dl.figures {
                    @for (term, amount) in coach::account::<G>(language, review.measure, &account, finished) {
                        div { dt { (term) } dd { (amount) } }
                    }
                }
                (graph(language, &review, seat, account))
                (mistakes(language, &review, seat))
                @if review.accuracy == Accuracy::Estimate {
                    p.aside { (say!(language, review_estimates)) }
                }
            } @else {
                p.aside { (say!(language, review_nothing)) }
            }
        }
    })
}

fn graph<G: Tabletop>(language: Language, review: &Review<G>, seat: Seat, end: Account) -> Markup {
    let decisions: Vec<_> =
        review.decisions.iter().filter(|decision| decision.seat == seat).collect();
    let accounts: Vec<_> = decisions.iter().map(|decision| decision.account).chain([end]).collect();
    let (played, flawless): (Vec<_>, Vec<_>) =
        accounts.iter().map(|a| (a.result, a.result + a.mistakes)).unzip();
    let (even, reach) = match review.measure {
        Measure::Gain => (0.0, 0.001),
        Measure::ChanceToWin => (0.5, 0.5),
    };
    let values = || played.iter().chain(&flawless).copied();
    let (low, high) =
        (values().fold(even - reach, f64::min), values().fold(even + reach, f64::max));
    // In percent, so that the lines stretch with the page and the dots and words do not.
    let x = |index: usize| 100.0 * index as f64 / (accounts.len() - 1).max(1) as f64;
    let y = |value: f64| 100.0 * (high - value) / (high - low);
    let line = |values: &[f64]| {
        let points = values
            .iter()
            .enumerate()
            .map(|(index, &value)| format!("{:.2},{:.2}", x(index), y(value)));
        points.collect::<Vec<_>>().join(" ")
    };
    let (share, words) = (
        |part: f64| format!("{part:.2}%"),
        |value| coach::value::<G>(language, review.measure, value),
    );
    html! {
        figure.swings {
            .axis aria-hidden="true" { span { (words(high)) } span { (words(low)) } }
            svg role="img"
                aria-label=(say!(language, graph_label, low = words(low), high = words(high))) {
                svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                    polygon.area points={ "0," (y(even)) " " (line(&played)) " 100," (y(even)) } {}
                    path.even d={ "M0 " (y(even)) "H100" } {}
                    polyline.flawless points=(line(&flawless)) {}
                    polyline.played points=(line(&played)) {}
                }
                @for (index, decision) in decisions.iter().enumerate().filter(|(_, decision)| decision.cost > 0.0) {
                    circle cx=(share(x(index))) cy=(share(y(played[index]))) r="5" {
                        title { (coach::remark(language, review.measure, decision)) }
                    }
                }
            }
            figcaption {
                span.played { (say!(language, graph_outlook)) }
                span.flawless { (say!(language, graph_flawless)) }
                span.mistake { (say!(language, review_mistakes)) }
            }
        }
    }
}

fn mistakes<G: Tabletop>(language: Language, review: &Review<G>, seat: Seat) -> Markup {
    let (count, mistakes) = coach::mistakes(language, review, seat);
    html! {
        h3 {
            (count)
            @if !mistakes.is_empty() { " " (say!(language, review_costliest)) }
        }
        ul.listings hidden[mistakes.is_empty()] {
            @for (step, remark) in mistakes.into_iter().take(LISTED_MISTAKES) {
                li {
                    a.listing href=(link(seat, step)) data-swap=(STEPPED)
                        data-reveal="board" {
                        span.what { (remark) }
                        (art("next"))
                    }
                }
            }
        }
    }
}
