//! A finished game taken apart into luck and skill, with a graph of its swings.

use std::sync::LazyLock;

use cardhall_core::{Account, Accuracy, Measure, Record, Review, Seat, Table};
use cardhall_locale::analysis::percent;
use cardhall_locale::coach::{self, Finding};
use cardhall_locale::{Language, say};
use maud::{Markup, html};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::parts::art;
use super::replay::{STEPPED, link, seat_in};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::Tabletop;
use crate::store::Summary;
use crate::visitor::Visitor;

/// Apart from the usual pool, where bots and hints would wait behind a review.
static REVIEWERS: LazyLock<ThreadPool> =
    LazyLock::new(|| ThreadPoolBuilder::new().build().expect("threads to spare"));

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
    let review = REVIEWERS.install(|| Review::of(&record, &*coach)).map_err(Fault::storage)?;
    let finished = !cut_short && Table::restore(&record).is_ok_and(|table| table.due().is_empty());
    let mut findings = coach::findings(language, &record, &review);
    findings.retain(|found| found.seat == seat);
    let name = record.players[seat.index()].name.as_str();
    Ok(html! {
        section #review.review {
            h2 { (say!(language, review_heading, name)) }
            @if cut_short { p.note { (say!(language, review_cut_short, steps = REVIEWED_STEPS)) } }
            @if let Some(account) = review.accounts[seat.index()] {
                dl.figures {
                    @for (term, amount) in coach::account(language, &review, &account, finished) {
                        div { dt { (term) } dd { (amount) } }
                    }
                }
                (graph(language, &review, &findings, seat, account))
                (mistakes(language, &review, &findings, seat))
                @if review.accuracy == Accuracy::Estimate {
                    p.aside { (say!(language, review_estimates)) }
                }
            } @else {
                p.aside { (say!(language, review_nothing)) }
            }
        }
    })
}

fn graph<G: Tabletop>(
    language: Language,
    review: &Review<G>,
    findings: &[Finding],
    seat: Seat,
    end: Account,
) -> Markup {
    let decisions: Vec<_> =
        review.decisions.iter().filter(|decision| decision.seat == seat).collect();
    let is_gain = review.measure == Measure::Gain;
    let start =
        Account { result: if is_gain { 0.0 } else { end.expectation }, ..Account::default() };
    let accounts =
        [start].into_iter().chain(decisions.iter().map(|made| made.account)).chain([end]);
    let (played, flawless): (Vec<_>, Vec<_>) =
        accounts.map(|a| (a.result, a.result + a.mistakes)).unzip();
    // Gains add up, but a chance that was given away does not stay to be added to later ones.
    let (flawless, even, reach) =
        if is_gain { (flawless, 0.0, 0.001) } else { (Vec::new(), 0.5, 0.5) };
    let marks = findings.iter().filter_map(|found| {
        let index = decisions.binary_search_by_key(&found.step, |made| made.step).ok()?;
        Some((index + 1, decisions[index].cost, found))
    });
    let values = || played.iter().chain(&flawless).copied();
    let (low, high) =
        (values().fold(even - reach, f64::min), values().fold(even + reach, f64::max));
    // In percent, so that the lines stretch with the page and the dots and words do not.
    let x = |index: usize| 100.0 * index as f64 / (played.len() - 1) as f64;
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
        |value| coach::value::<G>(language, review.measure, value, Accuracy::Exact),
    );
    html! {
        figure.swings {
            .axis aria-hidden="true" { span { (words(high)) } @if !is_gain { span { (percent(language, even, 0)) } } span { (words(low)) } }
            svg role="img"
                aria-label=(say!(language, graph_label, low = words(low), high = words(high))) {
                svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                    polygon.area points={ "0," (y(even)) " " (line(&played)) " 100," (y(even)) } {}
                    path.even d={ "M0 " (y(even)) "H100" } {}
                    polyline.flawless points=(line(&flawless)) {}
                    polyline.played points=(line(&played)) {}
                }
                @for (index, cost, found) in marks {
                    @let (across, up) = (share(x(index)), share(y(played[index])));
                    @if !is_gain {
                        line.loss x1=(across) x2=(across) y1=(share(y(played[index] + cost))) y2=(up) {}
                    }
                    circle cx=(across) cy=(up) r=(if found.missed_win { 8 } else { 5 }) {
                        title { (found.entry) }
                    }
                }
            }
            figcaption {
                @if is_gain {
                    span.played { (say!(language, graph_outlook)) }
                    span.flawless { (say!(language, graph_flawless)) }
                } @else { span.played { (say!(language, graph_chance)) } }
                span.mistake { (say!(language, review_mistakes)) }
            }
        }
    }
}

fn mistakes<G: Tabletop>(
    language: Language,
    review: &Review<G>,
    findings: &[Finding],
    seat: Seat,
) -> Markup {
    html! {
        h3 {
            (coach::count(language, review, seat))
            @if !findings.is_empty() { " " (say!(language, review_costliest)) }
        }
        ul.listings hidden[findings.is_empty()] {
            @for found in findings.iter().take(LISTED_MISTAKES) {
                li {
                    a.listing.missed[found.missed_win] href=(link(seat, found.step))
                        data-swap=(STEPPED) data-reveal="board" {
                        span.what { (found.entry) }
                        (art("next"))
                    }
                }
            }
        }
    }
}
