use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use cardhall_core::Name;
use cardhall_duel::balance::{Experiment, Findings, Matrix, Profile, USUAL_BOT, USUAL_GAMES};
use cardhall_report::balance as report;
use cardhall_report::numbers::share;
use clap::Args;
use serde_json::json;

use crate::flags::{SeedFlag, ThreadsFlag, count};
use crate::out_file::{Kind, OutFile};
use crate::output::{print, progress, table};
use crate::rules::load_deck;

/// With more decks, their names would make the matrix too wide.
const MOST_NAMED_COLUMNS: usize = 5;

#[derive(Args)]
pub struct Balance {
    /// Deck files, or wildwood, swarm or crypt. One is taken apart card by card; several play
    /// each other
    #[arg(required = true, value_name = "DECK")]
    decks: Vec<PathBuf>,
    /// How many games one deck plays against itself, or each pairing plays
    #[arg(long, value_name = "N", value_parser = count, default_value_t = USUAL_GAMES)]
    games: u64,
    /// The built-in bot that plays both sides
    #[arg(long, default_value = USUAL_BOT)]
    bot: String,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Balance {
    pub fn run(self) -> Result<()> {
        let began = Instant::now();
        let decks = self.decks.iter().map(|deck| load_deck(deck, Path::new("")));
        let mut decks: Vec<_> = decks.collect::<Result<_>>()?;
        Name::tell_apart(decks.iter_mut().map(|deck| &mut deck.name));
        let experiment = Experiment::new(decks, &self.bot, self.games, self.seed.number())?;
        let inputs: Vec<_> = self.decks.iter().map(PathBuf::as_path).collect();
        let page = self
            .report
            .as_ref()
            .map(|path| OutFile::new(path, Kind::BALANCE_PAGE, &inputs))
            .transpose()?;
        let bar = progress(experiment.deals(), "deals");
        let balance = self.threads.run(|| experiment.run(|deals| bar.inc(deals)))?;
        bar.finish_and_clear();
        let seconds = began.elapsed().as_secs_f64();

        // The figures come first, so that a page that cannot be written does not cost the run.
        let printed = if self.json {
            let mut result = json!(balance);
            result["seconds"] = json!(seconds);
            print(result)
        } else {
            let mut paragraphs = match &balance.findings {
                Findings::Profile(profile) => of_profile(profile),
                Findings::Matrix(matrix) => of_matrix(matrix),
            };
            paragraphs
                .push(wrap(&format!("{} It took {seconds:.1} s.", report::conditions(&balance))));
            print(paragraphs.join("\n\n"))
        };
        page.map(|page| page.write(&report::html(&balance))).transpose()?;
        Ok(printed?)
    }
}

fn wrap(text: &str) -> String {
    textwrap::fill(text, 80)
}

fn of_profile(profile: &Profile) -> Vec<String> {
    let headlines = report::headlines(profile).into_iter().map(|(name, value)| vec![name, value]);
    vec![
        table(&[&*format!("{} against itself", profile.deck), ""], 2, headlines),
        table(&report::CARDS, 2, report::cards(profile)),
        wrap(report::ABOUT_CARDS),
    ]
}

fn of_matrix(matrix: &Matrix) -> Vec<String> {
    let (count, is_small) = (matrix.decks.len(), matrix.decks.len() <= MOST_NAMED_COLUMNS);
    let title =
        |deck: usize| if is_small { matrix.decks[deck].clone() } else { (deck + 1).to_string() };
    let row = |deck: usize| {
        let name =
            if is_small { title(deck) } else { format!("{} {}", title(deck), matrix.decks[deck]) };
        let cell = |other: usize| match other == deck {
            true => "·".into(),
            false => format!("{:.1}", 100.0 * matrix.shares[deck][other].value),
        };
        let overall = share(matrix.overall[deck]);
        [name].into_iter().chain((0..count).map(cell)).chain([overall]).collect()
    };
    let titles: Vec<_> = (0..count).map(title).collect();
    let heading = [vec!["deck"], titles.iter().map(String::as_str).collect(), vec!["all others"]];
    vec![
        wrap(report::ABOUT_SHARES),
        table(&heading.concat(), 1, (0..count).map(row)),
        table(&report::PAIRINGS, 1, report::pairings(matrix)),
    ]
}
