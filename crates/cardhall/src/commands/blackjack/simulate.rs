use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use cardhall_blackjack::counting::{
    Count, Index, Indices, Play, Ramp, System, derive_indices, parse_count,
};
use cardhall_blackjack::simulation::{Simulation, Strategy};
use cardhall_blackjack::{Blackjack, Insurance, Rules};
use cardhall_report::numbers::counted;
use cardhall_report::simulation::Study;
use clap::Args;
use indicatif::HumanCount;
use serde_json::{Value, json};

use super::indices;
use crate::embed::orders::Farm;
use crate::flags::{SeedFlag, ThreadsFlag, count};
use crate::output::{OutFile, note, print, progress, table};
use crate::rules::BlackjackRules;

const USUAL_SPREAD: f64 = 12.0;
/// For a table without a budget.
const USUAL_BANKROLL: f64 = 1000.0;
const PATH_PLAYERS: u64 = 1000;
const USUAL_PATH_ROUNDS: u32 = 20_000;
const MOST_PATH_ROUNDS: u32 = 100_000;
/// Fewer are played here in the time that a worker takes to work out the chart.
const FEWEST_FARMED_PIECES: u64 = 32;

#[derive(Args)]
pub struct Simulate {
    /// How many rounds to play
    #[arg(long, value_name = "N", default_value = "1e8", value_parser = count)]
    rounds: u64,
    /// hilo, ko, hiopt2, omega2, zen, halves, or ten tags from aces to tens [default: hilo, if
    /// anything goes by the count]
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    count: Option<System>,
    /// The bet from each count up, as count:units; 1 unit below the first step
    #[arg(long, value_name = "2:4,3:7,4:10", allow_hyphen_values = true)]
    ramp: Option<Ramp>,
    /// Index plays: a file from `cardhall blackjack indices`, or auto to work them out
    #[arg(long, value_name = "FILE|auto")]
    indices: Option<PathBuf>,
    /// Take insurance from this count up, whatever the indices say
    #[arg(long, value_name = "COUNT", value_parser = parse_count, allow_hyphen_values = true)]
    insure_at: Option<Count>,
    /// Bet nothing below this count
    #[arg(long, value_name = "COUNT", value_parser = parse_count, allow_hyphen_values = true)]
    sit_out_below: Option<Count>,
    /// The players at the table, 1 to 7. The results are those of the last seat
    #[arg(long, value_name = "N", default_value_t = 1)]
    seats: u8,
    /// For the risk of ruin and the best ramp [default: the budget, in lowest stakes]
    #[arg(long, value_name = "UNITS", value_parser = count)]
    bankroll: Option<u64>,
    /// The largest bet of the best ramp [default: the ramp's, or 12]
    #[arg(long, value_name = "UNITS", value_parser = count)]
    spread: Option<u64>,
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
    #[command(flatten)]
    rules: BlackjackRules,
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        let began = Instant::now();
        let game = self.rules.game()?;
        self.threads.run(|| self.simulate(&game, began))?
    }

    fn simulate(&self, game: &Blackjack, began: Instant) -> Result<()> {
        let rules = game.rules();
        let (ramp, spread) = self.betting(rules)?;
        let unit = rules.stakes.lowest().as_euros();
        let budget = rules.budget.map_or(USUAL_BANKROLL, |euros| (euros as f64 / unit).floor());
        let (bankroll, seed) =
            (self.bankroll.map_or(budget, |units| units as f64), self.seed.number());
        let strategy = self.strategy(rules)?;
        let simulation = Simulation::new(rules, &strategy, self.seats)?;
        let inputs: Vec<_> = self.rules.file().into_iter().chain(self.indices.as_deref()).collect();
        let report =
            self.report.as_ref().map(|path| OutFile::new(path, "html", &inputs)).transpose()?;

        let bar = progress(self.rounds, "rounds");
        let farm = Farm::for_game(game);
        let results = simulation.run_in_waves(self.rounds, seed.into(), |pieces| match &farm {
            Some(farm) if pieces.end - pieces.start >= FEWEST_FARMED_PIECES => {
                farm.simulate(&strategy, self.seats, seed.into(), pieces)
            }
            _ => Ok(simulation.play_pieces(pieces, seed.into(), |rounds| bar.inc(rounds))),
        })?;
        bar.finish_and_clear();
        let study = Study {
            rules,
            strategy: &strategy,
            seats: self.seats,
            ramp: &ramp,
            bankroll,
            spread,
            seed,
            results: &results,
        };
        let page = report.map(|file| {
            let rounds = rules.rounds.unwrap_or(USUAL_PATH_ROUNDS).min(MOST_PATH_ROUNDS).into();
            (
                file,
                study.html(&simulation.paths(&ramp, bankroll, PATH_PLAYERS, rounds, seed.into())),
            )
        });
        let seconds = began.elapsed().as_secs_f64();
        // The figures come first, so that a page that cannot be written does not cost the run.
        let printed = if self.json {
            print(as_json(&study, seconds))
        } else {
            print(self.as_text(&study, seconds))
        };
        if let Some((file, html)) = page {
            file.write(&html)?;
        }
        Ok(printed?)
    }

    /// The ramp, and the spread for the best one.
    fn betting(&self, rules: &Rules) -> Result<(Ramp, f64)> {
        let mut ramp = self.ramp.clone().unwrap_or_default();
        ramp.sit_out_below = self.sit_out_below;
        let limit = (rules.stakes.highest().as_euros() / rules.stakes.lowest().as_euros()).floor();
        let usual = if ramp.largest() > 1.0 { ramp.largest() } else { USUAL_SPREAD.min(limit) };
        let spread = self.spread.map_or(usual, |units| units as f64);
        for (flag, units) in [("ramp", ramp.largest()), ("spread", spread)] {
            ensure!(
                units <= limit,
                "--{flag}: this table's highest stake is {limit} units, not {units}; --stakes changes that"
            );
        }
        Ok((ramp, spread))
    }

    fn strategy(&self, rules: &Rules) -> Result<Strategy> {
        let (mut indices, system) = match self.indices.as_deref() {
            Some(auto) if auto.as_os_str().eq_ignore_ascii_case("auto") => {
                (derive_indices(rules, self.count.unwrap_or(System::HI_LO))?, self.count)
            }
            Some(path) => indices::read(path, self.count)?,
            None => (Indices::default(), self.count),
        };
        if let Some(count) = self.insure_at {
            ensure!(
                rules.insurance != Insurance::None,
                "--insure-at: this table offers no insurance"
            );
            indices.0.insert(Play::Insurance, Index::AtOrAbove(count));
        }
        for (play, _) in indices.0.iter().filter(|(play, _)| !play.arises(rules)) {
            note(format!("note: these rules do not allow `{play}`, so its index is not used"));
        }
        indices.0.retain(|play, _| play.arises(rules));
        let counts = self.ramp.is_some()
            || self.sit_out_below.is_some()
            || self.spread.is_some()
            || !indices.0.is_empty();
        let system = system.or(counts.then_some(System::HI_LO));
        if system.is_some() && rules.cut_card() == 0 {
            note(
                "note: this table shuffles after every round, so every bet is placed at \
                 the same count; try --rules vegas or --penetration",
            );
        }
        Ok(Strategy { system, indices })
    }

    fn as_text(&self, study: &Study<'_>, seconds: f64) -> String {
        let figures = |ramp| {
            let lines =
                study.figures(ramp).into_iter().map(|(name, value)| format!("{name:<27} {value}"));
            lines.collect::<Vec<_>>().join("\n")
        };
        let mut parts = vec![textwrap::fill(&study.conditions(), 80), figures(study.ramp)];
        let best = study.best_ramp();
        if let Some((ramp, sentence)) = &best {
            parts.extend([
                table(&Study::BY_COUNT, 1, study.by_count()),
                textwrap::fill(sentence, 80),
                figures(ramp),
            ]);
        }
        let (rounds, seed) = (counted(HumanCount(self.rounds), "round"), study.seed);
        parts.push(format!(
            "{rounds} in {seconds:.2} s, seed {seed}. In units, with 95% intervals."
        ));
        parts.join("\n\n")
    }
}

fn as_json(study: &Study<'_>, seconds: f64) -> Value {
    let figures = |ramp: &Ramp| {
        let measures = study.results.measure(ramp);
        json!({
            "ramp": ramp.to_string(),
            "rounds": measures.rounds,
            "ev": measures.ev,
            "se": measures.se(),
            "sd": measures.sd,
            "mean_bet": measures.mean_bet,
            "win_rate": 100.0 * measures.ev,
            "n0": measures.n0(),
            "score": measures.score(),
            "growth": measures.growth(study.bankroll),
            "risk_of_ruin": study.results.risk_of_ruin(ramp, study.bankroll),
        })
    };
    let by_count = study.results.by_count().into_iter().map(|at| {
        json!({ "count": at.count, "rounds": at.measures.rounds, "ev": at.measures.ev, "se": at.measures.se(), "sd": at.measures.sd })
    });
    let mut result = figures(study.ramp);
    result["by_count"] = by_count.collect();
    result["best_ramp"] = study.best_ramp().map(|(ramp, _)| figures(&ramp)).into();
    (result["bankroll"], result["seed"], result["seconds"]) =
        (study.bankroll.into(), study.seed.into(), seconds.into());
    result
}
