//! Standings and faults in a terminal.

use cardhall_arena::{Rejected, Standing};
use cardhall_report::numbers::{counted, give_or_take, interval};

use crate::output::{printable, table};

const MOST_QUOTED_LINES: usize = 14;

/// A table, and under it the numberings of the course bots that need another than the usual one.
pub fn standings(standings: &[Standing], rated: bool) -> String {
    let row = |Standing { profile, tally, share, mean_score, rating, .. }: &Standing| {
        let forfeits =
            (tally.forfeits > 0).then(|| format!(" ({})", counted(tally.forfeits, "forfeit")));
        let mut row = vec![
            format!("{}{}", profile.name, forfeits.unwrap_or_default()),
            tally.wins.to_string(),
            tally.draws.to_string(),
            tally.losses.to_string(),
            format!("{:.2}%", 100.0 * share.value),
            interval(*share, 2),
            give_or_take(*mean_score, 3),
        ];
        row.extend(rating.filter(|_| rated).map(|it| give_or_take(it, 0)));
        row
    };
    let heading =
        ["bot", "wins", "draws", "losses", "share", "95% interval", "mean score", "rating"];
    let mut text = table(&heading[..7 + usize::from(rated)], 1, standings.iter().map(row));
    let choices =
        standings.iter().filter_map(|it| Some((&it.profile.name, it.profile.numbering.as_ref()?)));
    let shown =
        choices.filter(|(_, choice)| !rated || choice.numbering != cardhall_arena::Numbering::Own);
    for (index, (name, choice)) in shown.enumerate() {
        let gap = if index == 0 { "\n" } else { "" };
        text += &format!(
            "{gap}\n{name} has {} numbering: {}.",
            choice.numbering,
            printable(&choice.reason)
        );
    }
    text
}

/// A paragraph for each kind of fault that a bot had. `folder` goes before a record's file.
pub fn faults(standing: &Standing, folder: &std::path::Path) -> Vec<String> {
    let paragraph = |(&kind, &games): (_, &u64)| {
        let head =
            format!("{} forfeited {} ({kind})", standing.profile.name, counted(games, "game"));
        let Some((file, fault)) = standing.example_of(kind) else {
            return format!("{head}: after failing again and again, it lost the rest of its set.");
        };
        let record = file.map(|file| {
            format!("\n  Record: {}", printable(&folder.join(file).display().to_string()))
        });
        explained(format!("{head}. In one, it {}.", fault.problem), &fault.output)
            + &record.unwrap_or_default()
    };
    standing.faults.iter().map(paragraph).collect()
}

pub fn rejection(rejected: &Rejected) -> String {
    explained(format!("{rejected}."), &rejected.why.output)
}

/// A sentence, and the output that goes with it.
pub fn explained(sentence: String, output: &str) -> String {
    let mut lines: Vec<_> =
        output.lines().map(|line| format!("  | {}", printable(&line.replace('\t', " ")))).collect();
    if lines.len() > MOST_QUOTED_LINES {
        lines.splice(MOST_QUOTED_LINES / 2..lines.len() - MOST_QUOTED_LINES / 2, ["  | …".into()]);
    }
    let barred = ["ermission denied", "not permitted", "ModuleNotFoundError", "MODULE_NOT_FOUND"];
    if barred.iter().any(|sign| output.contains(sign)) {
        lines.push("  A confined bot reaches only its own folder (with cmd:, only its script), which is\n  read-only. It can write files in $TMPDIR.".into());
    }
    [printable(&sentence)].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}
