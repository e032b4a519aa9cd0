use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};
use cardhall_core::Game;
use cardhall_geier::solver::{Choice, Objective, Position, Progress, Solution, Solver, Unsolved};
use cardhall_geier::{Geier, Prize, nash};
use cardhall_locale::{Language, analysis, say};
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::memory;
use super::position::PositionFlags;
use crate::flags::ThreadsFlag;
use crate::output::{print, progress_in, table};
use crate::rules::{Chosen, GeierRules};

/// A position that takes more matrix games than this, a few minutes' worth, is estimated.
const PATIENCE: f64 = 4e9;

#[derive(Args)]
pub struct Solve {
    /// What both play for: the chance to win, or the final lead
    #[arg(long, value_name = "win|points", default_value_t, value_parser = objective)]
    objective: Objective,
    /// Only estimate the size of the solve
    #[arg(long)]
    estimate: bool,
    /// Solve a position however long it takes, and never give nash's estimate instead
    #[arg(long)]
    exact: bool,
    /// Give nash's estimate of a position at once, without solving it
    #[arg(long, requires = "mine", conflicts_with_all = ["exact", "estimate"])]
    quick: bool,
    /// The most memory that a solve may take [default: what is available]
    #[arg(long, value_name = "GB", value_parser = memory::gigabytes)]
    memory: Option<u64>,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: GeierRules,
    #[command(flatten)]
    position: PositionFlags,
}

#[derive(Serialize)]
struct GameFindings {
    objective: Objective,
    first_move: BTreeMap<Prize, Vec<f64>>,
    preset: &'static str,
    seconds: f64,
}

#[derive(Serialize)]
struct PositionFindings {
    objective: Objective,
    value: f64,
    mix: BTreeMap<u8, f64>,
    /// What each of my bids gets against their mix.
    bid_values: BTreeMap<u8, f64>,
    their_mix: BTreeMap<u8, f64>,
    exact: bool,
    preset: &'static str,
    seconds: f64,
}

/// A solve under way.
struct Job {
    flags: Solve,
    language: Language,
    game: Geier,
    preset: &'static str,
    began: Instant,
}

impl Solve {
    pub fn run(self, language: Language) -> Result<()> {
        let (began, Chosen { game, preset }) = (Instant::now(), self.rules.chosen()?);
        let position = self.position.read(&game, self.rules.is_sized());
        let position = position.map_err(|error| anyhow!("--{error}"))?;
        let job = Job { flags: self, language, game, preset, began };
        let text = match position {
            _ if job.flags.estimate => job.estimate(position.as_ref())?,
            Some(position) => job.position(&position)?,
            None => job.whole_game()?,
        };
        Ok(print(text)?)
    }
}

impl Job {
    fn estimate(&self, position: Option<&Position>) -> Result<String> {
        let (language, solver) = (self.language, Solver::new(self.flags.objective));
        let cost = position
            .map_or_else(|| Ok(solver.game_cost(&self.game)), |p| solver.position_cost(p))?;
        if self.flags.json {
            let mut result = json!(cost);
            result["preset"] = self.preset.into();
            return Ok(result.to_string());
        }
        let cards = position.map_or(self.game.cards().into(), |position| position.mine.len());
        let estimate = say!(language, solve_estimate, cost = memory::in_words(language, cost));
        Ok(self.heading(cards, [estimate]))
    }

    /// Runs a solve of up to so many matrix games with its progress bar, or says why it is too large.
    fn solve<T: Send>(
        &self,
        patience: f64,
        job: impl FnOnce(&mut Solver, &(dyn Fn(Progress) + Sync)) -> Result<T, Unsolved> + Send,
    ) -> Result<Result<T, String>> {
        let language = self.language;
        let allowed = self.flags.memory.unwrap_or_else(memory::available);
        let mut solver = Solver::new(self.flags.objective)
            .with_memory(allowed)
            .with_games(patience)
            .with_memo(0);
        let bar = progress_in(language, 0, &say!(language, solve_matrix_games));
        let advance = |Progress { solved, total }| {
            if bar.length() != Some(total) {
                bar.set_length(total);
            }
            bar.inc(solved);
        };
        let result = self.flags.threads.run(|| job(&mut solver, &advance))?;
        bar.finish_and_clear();
        let Err(Unsolved::TooLarge(cost)) = result else { return Ok(Ok(result?)) };
        let (fits, cost) = (cost.bytes <= allowed as f64, memory::in_words(language, cost));
        let memory = memory::size(language, allowed as f64);
        Ok(Err(match self.flags.memory {
            _ if fits => say!(language, solve_too_slow, cost),
            Some(_) => say!(language, solve_over_allowed, cost, memory),
            None => say!(language, solve_over_available, cost, memory),
        }))
    }

    fn whole_game(&self) -> Result<String> {
        let Self { language, ref game, preset, began, .. } = *self;
        let solved = self.solve(f64::INFINITY, |solver, progress| solver.game(game, progress))?;
        let solutions = solved.map_err(|why| anyhow!(say!(language, solve_game_too_large, why)))?;
        let mixes =
            solutions.iter().map(|first| first.mine.iter().map(|c| c.probability).collect());
        let first_move: BTreeMap<_, Vec<_>> = game.prizes().iter().copied().zip(mixes).collect();
        if self.flags.json {
            let (objective, seconds) = (self.flags.objective, began.elapsed().as_secs_f64());
            return Ok(serde_json::to_string(&GameFindings {
                objective,
                first_move,
                preset,
                seconds,
            })?);
        }
        let bids = (1..=game.cards()).map(|bid| bid.to_string());
        let columns: Vec<_> = [say!(language, solve_prize)].into_iter().chain(bids).collect();
        let rows = first_move.iter().map(|(prize, mix)| {
            let shares = mix.iter().map(|&share| percent(language, share, 1));
            [prize.to_string()].into_iter().chain(shares).collect()
        });
        let heading = self.heading(game.cards().into(), [say!(language, solve_first_bids)]);
        Ok(format!("{heading}\n\n{}", table(&columns, 0, rows)))
    }

    fn position(&self, position: &Position) -> Result<String> {
        let Self { language, preset, began, .. } = *self;
        let patience = if self.flags.exact { f64::INFINITY } else { PATIENCE };
        let solve = || self.solve(patience, |solver, progress| solver.position(position, progress));
        let (solved, note) = match (!self.flags.quick).then(solve).transpose()? {
            Some(Ok(solution)) => (Some(solution), None),
            Some(Err(why)) if self.flags.exact => {
                bail!(say!(language, solve_position_too_large, why))
            }
            Some(Err(why)) => (None, Some(say!(language, solve_estimated, why))),
            None => (None, None),
        };
        let exact = solved.is_some();
        let Solution { value, mine, theirs, .. } =
            solved.map_or_else(|| nash::estimate(position, self.flags.objective), Ok)?;
        if self.flags.json {
            let by_bid = |choices: &[Choice], figure: fn(&Choice) -> f64| {
                choices.iter().map(|choice| (choice.bid.0, figure(choice))).collect()
            };
            return Ok(serde_json::to_string(&PositionFindings {
                objective: self.flags.objective,
                value,
                mix: by_bid(&mine, |choice| choice.probability),
                bid_values: by_bid(&mine, |choice| choice.value),
                their_mix: by_bid(&theirs, |choice| choice.probability),
                exact,
                preset,
                seconds: began.elapsed().as_secs_f64(),
            })?);
        }
        let places = if exact { 4 } else { 1 };
        let unit = 10f64.powi(places as i32);
        let worth = |value: f64| match self.flags.objective {
            Objective::Win => analysis::percent(language, value, places),
            // Adding zero turns a rounded -0 into +0.
            Objective::Points => {
                language.decimal(format!("{:+.places$}", (value * unit).round() / unit + 0.0))
            }
        };
        let (objective, exact) = (self.flags.objective.to_string(), exact.to_string());
        let result = say!(language, solve_value, objective, value = worth(value), exact);
        let rows = mine.iter().zip(&theirs).map(|(mine, theirs)| {
            let played = |choice: &Choice| {
                [choice.bid.to_string(), percent(language, choice.probability, 2)]
            };
            [&played(mine)[..], &[worth(mine.value)], &played(theirs)].concat()
        });
        let columns = [
            say!(language, solve_your_bid),
            say!(language, solve_share),
            say!(language, solve_worth),
            say!(language, solve_their_bid),
            say!(language, solve_share),
        ];
        let heading = self.heading(mine.len(), note.into_iter().chain([result]));
        Ok(format!("{heading}\n\n{}", table(&columns, 0, rows)))
    }

    /// What was solved, and `more` lines under it.
    fn heading(&self, cards: usize, more: impl IntoIterator<Item = String>) -> String {
        let Self { language, ref game, preset, .. } = *self;
        let (carry, objective) =
            (game.ties().carry().to_string(), self.flags.objective.to_string());
        let rules = say!(language, solve_game, cards, carry, objective);
        let changed = (Geier::preset(preset).as_ref() != Some(game)).to_string();
        let first = say!(language, preset_heading, preset, changed, rules);
        let lines: Vec<_> = [first].into_iter().chain(more).collect();
        textwrap::fill(&lines.join("\n"), 80)
    }
}

fn objective(text: &str) -> Result<Objective, &'static str> {
    text.trim().to_lowercase().parse().map_err(|_| "the objectives are win and points")
}

/// A dash marks a bid that is never made.
fn percent(language: Language, share: f64, places: usize) -> String {
    if share < 1e-9 { "-".into() } else { language.decimal(format!("{:.places$}", 100.0 * share)) }
}
