//! The report: one page that needs nothing else.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cardhall_report::numbers::{counted, give_or_take, interval};
use cardhall_report::page::{figures, heat_map, page, table};
use cardhall_report::plot::{Layer, Plot};
use maud::{Markup, PreEscaped, html};

use super::Results;
use crate::sets::STAGES;
use crate::{Exhibit, Standing};

/// A plot has this many colours.
const CURVES: usize = 6;

pub(super) fn html(results: &Results) -> String {
    let Results { standings, places, format, .. } = results;
    let games = counted(format.games, if results.alone { "round" } else { "game" });
    let each = match format.seats {
        1 => "for each bot".into(),
        2 => "for each pairing".into(),
        seats => format!("at each table of {seats}"),
    };
    let first = standings.iter().zip(places).filter(|(_, place)| **place == 1);
    let first: Vec<_> = first.map(|(standing, _)| standing.profile.name.as_str()).collect();
    let forfeits: u64 = standings.iter().map(|standing| standing.tally.forfeits).sum();
    let headlines = [
        ("First place".into(), first.join(", ")),
        ("Games".into(), results.games.to_string()),
        ("Forfeited".into(), forfeits.to_string()),
    ];
    let body = html! {
        style { (PreEscaped(include_str!("page.css"))) }
        (figures(&headlines))
        (ranking(results))
        @if !results.alone { (head_to_head(results)) }
        (curves(results))
        (faults(results))
        (bots(standings))
        details {
            summary { "The rules" @if let Some(preset) = results.preset { ", from the preset " (preset) } }
            p { code { (results.rules) } }
        }
    };
    let subtitle = format!(
        "{}, {games} {each}, in {}",
        counted(standings.len(), "bot"),
        counted(results.sets, "set")
    );
    page(&format!("Tournament: {}", results.game), &subtitle, &body)
}

fn ranking(results: &Results) -> Markup {
    let row = |(Standing { profile, tally, share, mean_score, rating, .. }, place): (
        &Standing,
        &usize,
    )| {
        vec![
            format!("{place}. {}", profile.name),
            format!("{:.1}%", 100.0 * share.value),
            interval(*share, 1),
            rating.map_or_else(|| give_or_take(*mean_score, 3), |rating| give_or_take(rating, 0)),
            tally.wins.to_string(),
            tally.draws.to_string(),
            tally.losses.to_string(),
            tally.forfeits.to_string(),
        ]
    };
    let merit = if results.alone { "Euros a round" } else { "Rating" };
    let heading = ["Bot", "Share", "95% interval", merit, "Won", "Drawn", "Lost", "Forfeited"];
    html! {
        h2 { "Standings" }
        p {
            "A share is the part of its games that a bot won, with a shared first place split evenly. "
            @if results.alone { "Bots are ranked by their mean gain. " }
            @else { "A lead of 400 in the rating means odds of ten to one. " }
            "Intervals allow for bots that learn."
        }
        @if let Some(note) = &results.note { p { b { (note) } } }
        (table(&heading, &results.standings.iter().zip(&results.places).map(row).collect::<Vec<_>>()))
    }
}

fn head_to_head(Results { standings, places, meetings, .. }: &Results) -> Markup {
    let names = standings.iter().map(|standing| standing.profile.name.as_str());
    let sides: Vec<_> = names.zip(places.iter().copied()).collect();
    html! {
        h2 { "Head to head" }
        p { "How often, in per cent, the row's bot finished ahead of the column's: blue above a half, red below." }
        (heat_map(&sides, |row, column| meetings[row][column].as_ref().map(|meeting| meeting.share())))
    }
}

/// At each stage's middle, in per cent of a set: the share in per cent, or the mean gain.
fn curve(standing: &Standing, alone: bool) -> Vec<(f64, f64)> {
    let unit = if alone { 1.0 } else { 100.0 };
    let middle = |stage| 100.0 * (stage as f64 + 0.5) / STAGES as f64;
    standing
        .curve
        .iter()
        .enumerate()
        .filter_map(|(stage, value)| Some((middle(stage), unit * (*value)?)))
        .collect()
}

fn curves(&Results { ref standings, ref places, alone, .. }: &Results) -> Markup {
    let plot = |group: &[Standing]| Plot {
        description: "Each bot's results through a set".into(),
        x_label: "Per cent of the set played".into(),
        y_label: if alone { "Euros a round" } else { "Share in per cent" }.into(),
        layers: group
            .iter()
            .map(|standing| Layer::Line(curve(standing, alone)))
            .enumerate()
            .collect(),
    };
    html! {
        h2 { "Learning curves" }
        p { "A bot begins each set afresh. Its curve rises if it learns, and falls if its opponents do." }
        @for (index, group) in standings.chunks(CURVES).enumerate() {
            details open[index == 0] {
                summary { "From place " (places[index * CURVES]) }
                p.legend { @for (colour, standing) in group.iter().enumerate() {
                    b style={ "color: var(--series-" (colour) ")" } { "— " (standing.profile.name) } " "
                } }
                (plot(group).svg())
            }
        }
    }
}

fn faults(Results { standings, rejected, .. }: &Results) -> Markup {
    let quote = |output: &str| html! { @if !output.is_empty() { pre tabindex="0" { (output) } } };
    html! {
        h2 { "Faults" }
        @if rejected.is_empty() && standings.iter().all(|standing| standing.faults.is_empty()) {
            p { "Every bot started, and none forfeited a game." }
        }
        @for rejected in rejected {
            p { b { (rejected.name) } " could not play. It " (rejected.why.problem) "." }
            (quote(&rejected.why.output))
        }
        @for standing in standings { @for (&kind, games) in &standing.faults {
            @let example = standing.exhibit(Some(kind));
            p {
                b { (standing.profile.name) } ", " (kind) ": " (games) " forfeited. "
                @if let Some((file, exhibit @ Exhibit { fault: Some(fault), .. })) = example {
                    "In game " (exhibit.game) " of a set, it " (fault.problem) ". " (download(file, exhibit))
                } @else { "After failing again and again, it lost the rest of a set." }
            }
            @if let Some((_, fault)) = standing.example_of(kind) { (quote(&fault.output)) }
        } }
    }
}

fn bots(standings: &[Standing]) -> Markup {
    html! {
        h2 { "Bots and sample games" }
        p { "A record opens with " code { "cardhall replay FILE" } ", or in the replay viewer of " code { "cardhall serve" } "." }
        p { "The time that a game takes includes start-up and any opponents' time." }
        div.scroll tabindex="0" { table.words {
            thead { tr { @for title in ["Bot", "Kind", "Seat numbering", "A game takes", "Sample"] { th scope="col" { (title) } } } }
            tbody { @for standing @ Standing { profile, .. } in standings { tr {
                th scope="row" { (profile.name) }
                td { (profile.about) }
                td { @if let Some(choice) = &profile.numbering { b { (choice.numbering) } ": " (choice.reason) } }
                td { (format!("{:.2} ms", 1e3 * standing.seconds_a_game)) }
                td { @if let Some((file, exhibit)) = standing.exhibit(None) { (download(file, exhibit)) } }
            } } }
        } }
    }
}

fn download(file: &Option<String>, exhibit: &Exhibit) -> Markup {
    let name = file.as_deref().and_then(|file| file.rsplit('/').next());
    html! { @if !exhibit.record.is_empty() {
        a download=[name] href={ "data:application/json;base64," (BASE64_STANDARD.encode(&exhibit.record)) } {
            "Record" @if !exhibit.opponents.is_empty() { " against " (exhibit.opponents.join(", ")) }
        }
    } }
}
