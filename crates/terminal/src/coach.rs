//! How a coach's hints and reviews look, in any game.

use cardhall_core::{Accuracy, Coach, Review, Seat, Table};
use cardhall_locale::analysis::signed_percent;
use cardhall_locale::coach::{self as words, Finding, Hint};
use cardhall_locale::{Language, Narrator, Wording, say};
use indicatif::{ProgressBar, ProgressStyle};

use crate::style::{BOLD, CYAN, FAINT, GREEN, PLAIN, YELLOW, beside, paint, width};
use crate::{Screen, Vocabulary};

const MOST_LISTED_MISTAKES: usize = 5;

/// `stake` is what the values are also given as a share of.
pub(crate) fn hint<G: Screen>(language: Language, hint: &Hint<G>, stake: Option<f64>) -> String {
    let mut lines = Vec::from_iter(hint.headline.iter().map(|headline| paint(BOLD, headline)));
    let vocabulary = Vocabulary::of::<G>(language);
    let typed = |mv: G::Move| paint(CYAN, format!("  {}", vocabulary.shown(&mv.to_string())));
    let (moves, meanings) = hint.line.iter().map(|(mv, words)| (typed(*mv), words.clone())).unzip();
    lines.extend(beside(&[moves, meanings], 3));
    if !hint.rows.is_empty() {
        lines.push(hint.caption.clone());
        lines.extend(rows(language, hint, stake).iter().map(|line| line.trim_end().to_owned()));
    }
    lines.extend(hint.notes.iter().map(|note| paint(FAINT, note)));
    lines.join("\n")
}

fn rows<G: Wording>(language: Language, hint: &Hint<G>, stake: Option<f64>) -> Vec<String> {
    let rows = || hint.rows.iter();
    let mut names: Vec<_> = rows().map(|row| format!("  {}", row.name)).collect();
    let Some(titles) = &hint.columns else {
        let share = |value: f64| {
            let share = signed_percent(language, value / stake?, 4);
            Some(say!(language, coach_of_stake, share))
        };
        let values = right_aligned(rows().map(|row| paint(BOLD, &row.value)));
        let shares = right_aligned(rows().filter_map(|row| share(row.valued.value)));
        let best =
            rows().filter(|row| row.is_best).map(|_| paint(GREEN, say!(language, coach_best)));
        return beside(&[names, values, shares, best.collect()], 2);
    };
    let [often, to_win] = titles.each_ref().map(|title| [paint(FAINT, title)].into_iter());
    let shares = rows().filter_map(|row| {
        Some(paint(if row.is_best { GREEN.bold() } else { FAINT }, row.share.as_ref()?))
    });
    let values = rows().map(|row| row.value.clone());
    names.insert(0, String::new());
    beside(&[names, right_aligned(often.chain(shares)), right_aligned(to_win.chain(values))], 3)
}

/// Reviews a table's game, behind a bar that shows only on a terminal and clears itself.
pub fn review<G: Wording>(language: Language, table: &Table<G>, coach: &dyn Coach<G>) -> Review<G> {
    let record = table.record();
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").expect("a valid template");
    let bar = ProgressBar::new(record.steps.len() as u64).with_style(style);
    bar.set_message(say!(language, coach_thinking));
    Review::with_progress(record, coach, || bar.inc(1)).expect("a table's own record replays")
}

/// One seat's luck and skill, and its costliest mistakes.
pub(crate) fn account<G: Wording>(
    narrator: Narrator<'_, G>,
    review: &Review<G>,
    findings: &[Finding],
    seat: Seat,
    finished: bool,
) -> String {
    let language = narrator.language;
    let heading = say!(language, review_heading, name = narrator.name(seat));
    let mut lines = vec![String::new(), paint(BOLD, heading)];
    let Some(account) = &review.accounts[seat.index()] else {
        lines.push(say!(language, review_nothing));
        return lines.join("\n");
    };
    let entries = words::account(language, review, account, finished);
    let labels = entries.iter().map(|(label, _)| format!("  {label}")).collect();
    lines.extend(beside(
        &[labels, right_aligned(entries.map(|(_, amount)| paint(BOLD, amount)))],
        2,
    ));
    if review.accuracy == Accuracy::Estimate {
        lines.push(paint(FAINT, say!(language, review_estimates)));
    }

    let mut listed = findings.iter().filter(|found| found.seat == seat).peekable();
    lines.push(words::count(language, review, seat));
    lines.extend(listed.peek().map(|_| say!(language, review_costliest)));
    let item = |found: &Finding| {
        format!("  {}", paint(if found.missed_win { YELLOW } else { PLAIN }, &found.entry))
    };
    lines.extend(listed.take(MOST_LISTED_MISTAKES).map(item));
    lines.join("\n")
}

fn right_aligned(cells: impl IntoIterator<Item = String>) -> Vec<String> {
    let cells: Vec<_> = cells.into_iter().collect();
    let widest = cells.iter().map(|cell| width(cell)).max().unwrap_or(0);
    cells.iter().map(|cell| " ".repeat(widest - width(cell)) + cell).collect()
}
