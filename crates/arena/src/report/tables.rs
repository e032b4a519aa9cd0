//! The results for spreadsheets.

use cardhall_core::{Estimate, Name};

use super::Results;

pub(super) fn standings(results: &Results) -> String {
    let heading = "place,name,games,wins,draws,losses,forfeits,share,share_low,share_high,\
        mean_score,mean_score_low,mean_score_high,rating,rating_low,rating_high,numbering";
    let rows = results.standings.iter().zip(&results.places).map(|(standing, place)| {
        let (tally, profile) = (standing.tally, &standing.profile);
        let counts = [tally.games(), tally.wins, tally.draws, tally.losses, tally.forfeits];
        let estimates =
            [Some(standing.share), Some(standing.mean_score), standing.rating].map(cells);
        let numbering = profile.numbering.as_ref().map(|choice| choice.numbering.to_string());
        let head = [place.to_string(), text(&profile.name)];
        [
            &head[..],
            &counts.map(|count| count.to_string()),
            &estimates.concat(),
            &[numbering.unwrap_or_default()],
        ]
        .concat()
    });
    csv(heading, rows)
}

pub(super) fn pairings(results: &Results) -> String {
    let rows = results.pairings().map(|(bot, other, meeting)| {
        vec![
            text(&bot.profile.name),
            text(&other.profile.name),
            meeting.games.to_string(),
            format!("{:.5}", meeting.share()),
        ]
    });
    csv("bot,opponent,games,share", rows)
}

fn cells(estimate: Option<Estimate>) -> [String; 3] {
    let numbers = estimate.map_or([f64::NAN; 3], |it| [it.value, it.low, it.high]);
    numbers.map(|number| if number.is_finite() { format!("{number:.5}") } else { String::new() })
}

/// A spreadsheet would run a name that looks like a formula. Where it splits cells at semicolons,
/// a formula can also begin after one.
fn text(name: &Name) -> String {
    let harmless = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    name.as_str().split_inclusive(';').map(harmless).collect()
}

fn csv(heading: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut table = csv::Writer::from_writer(format!("{heading}\n").into_bytes());
    rows.for_each(|row| table.write_record(row).expect("memory takes any row"));
    String::from_utf8(table.into_inner().expect("memory takes any row")).expect("cells are text")
}
