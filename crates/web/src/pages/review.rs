//! A finished game taken apart into luck and skill, with a graph of its swings.

use cardhall_core::{Account, Accuracy, Measure, Record, Review, Seat};
use cardhall_locale::analysis::percent;
use cardhall_locale::coach::{self, Finding};
use cardhall_locale::{Language, say};
use maud::{Markup, html};

use super::parts::art;
use super::replay::{Replay, STEPPED, link};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::Tabletop;
use crate::visitor::Visitor;

/// One review must not keep the coach from everyone else for long.
const MAX_STEPS: usize = 2000;

/// The coach's work on a game, which is the same for every seat and language.
pub struct Reviewed<G: Tabletop> {
    /// As far as the review goes.
    record: Record<G>,
    review: Review<G>,
}

impl<G: Tabletop> Reviewed<G> {
    pub fn of(replay: Replay<'_, G>) -> Result<Self, Fault> {
        if !replay.may_be_reviewed() {
            return Err(Fault::NotOver);
        }
        let mut record = replay.record;
        record.steps.truncate(MAX_STEPS);
        let coach = record.rules.coach().ok_or(Fault::NotFound)?;
        let review = Review::of(&record, &*coach).map_err(Fault::storage)?;
        Ok(Self { record, review })
    }
}

/// The parts that the replay page loads afterwards.
pub fn parts<G: Tabletop>(
    replay: &Replay<'_, G>,
    Reviewed { record, review }: &Reviewed<G>,
    visitor: &Visitor,
    query: &Fields,
) -> Markup {
    let (language, seat) = (visitor.language, replay.seat(visitor, query));
    let cut_short = replay.record.steps.len() > MAX_STEPS;
    let finished = !cut_short && replay.outcome.is_some();
    let mut findings = coach::findings(language, record, review);
    findings.retain(|found| found.seat == seat);
    let name = record.players[seat.index()].name.as_str();
    html! {
        #review {
            .account {
                h3 { (say!(language, review_heading, name)) }
                @if let Some(account) = review.accounts[seat.index()] {
                    dl.figures {
                        @for (term, amount) in coach::account(language, review, &account, finished) {
                            div { dt { (term) } dd { (amount) } }
                        }
                    }
                    p.aside {
                        b { (coach::count(language, review, seat)) }
                        @if review.accuracy == Accuracy::Estimate {
                            " " (say!(language, review_estimates))
                        }
                    }
                } @else { p.aside { (say!(language, review_nothing)) } }
                @if cut_short {
                    p.note {
                        (say!(language, review_cut_short, steps = MAX_STEPS, all = replay.record.steps.len()))
                        " " code { "cardhall replay --review " (G::NAME) ".json" }
                    }
                }
            }
            @if let Some(account) = review.accounts[seat.index()] {
                (graph(language, review, &findings, seat, account))
            }
        }
        @if !findings.is_empty() { (mistakes(language, &findings, seat)) (remark(language)) }
    }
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
    let marks = findings.iter().map(|found| {
        match decisions.binary_search_by_key(&found.step, |made| made.step) {
            Ok(index) => (index + 1, decisions[index].cost, found),
            // Giving up is no decision, and ends the graph.
            Err(_) => (played.len() - 1, found.cost, found),
        }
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
                    circle cx=(across) cy=(up) r=(if found.missed_win { 8 } else { 6 })
                        data-step=(found.step) {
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

fn mistakes(language: Language, findings: &[Finding], seat: Seat) -> Markup {
    html! {
        section #mistakes.mistakes {
            h3 { (say!(language, mistakes_heading, count = findings.len())) }
            ul.listings {
                @for found in findings {
                    li {
                        a.listing.missed[found.missed_win] href=(link(seat, found.step))
                            data-swap=(STEPPED) data-step=(found.step) {
                            span.what { b { (found.moment) } " " span { (found.remark) } }
                        }
                    }
                }
            }
        }
    }
}

/// The bar over the table, into which the script copies the mistake that is on show.
fn remark(language: Language) -> Markup {
    let browse = |icon: &str, by: i8, label: String| {
        html! { button.icon-button type="button" data-browse=(by) aria-label=(label) { (art(icon)) } }
    };
    html! {
        #remark.remark {
            (browse("previous", -1, say!(language, mistake_previous)))
            p.what role="status" data-idle=(say!(language, mistakes_browse)) {}
            (browse("next", 1, say!(language, mistake_next)))
        }
    }
}
