use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};
use cardhall_geier::solver::{Choice, Objective, Position, Progress, Solution, Solver, Unsolved};
use cardhall_geier::{Geier, Prize, Ties, nash};
use cardhall_report::numbers::counted;
use clap::Args;
use indicatif::DecimalBytes;
use serde::Serialize;

use super::memory;
use super::position::PositionFlags;
use crate::flags::ThreadsFlag;
use crate::output::{print, progress, table};
use crate::rules::GeierRules;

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
    seconds: f64,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let began = Instant::now();
        let game = self.rules.game()?;
        let position = self.position.read(&game, self.rules.is_sized());
        let position = position.map_err(|error| anyhow!("--{error}"))?;
        let text = match position {
            _ if self.estimate => self.estimate(&game, position.as_ref())?,
            Some(position) => self.position(&position, began)?,
            None => self.game(&game, began)?,
        };
        Ok(print(text)?)
    }

    fn estimate(&self, game: &Geier, position: Option<&Position>) -> Result<String> {
        let solver = Solver::new(self.objective);
        let cost =
            position.map_or_else(|| Ok(solver.game_cost(game)), |p| solver.position_cost(p))?;
        if self.json {
            return Ok(serde_json::to_string(&cost)?);
        }
        Ok(format!("Solving it takes {}.", memory::in_words(cost)))
    }

    /// Runs a solve of up to so many matrix games with its progress bar, or says why it is too large.
    fn solve<T: Send>(
        &self,
        patience: f64,
        job: impl FnOnce(&mut Solver, &(dyn Fn(Progress) + Sync)) -> Result<T, Unsolved> + Send,
    ) -> Result<Result<T, String>> {
        let allowed = self.memory.unwrap_or_else(memory::available);
        let mut solver =
            Solver::new(self.objective).with_memory(allowed).with_games(patience).with_memo(0);
        let bar = progress(0, "matrix games");
        let advance = |Progress { solved, total }| {
            if bar.length() != Some(total) {
                bar.set_length(total);
            }
            bar.inc(solved);
        };
        let result = self.threads.run(|| job(&mut solver, &advance))?;
        bar.finish_and_clear();
        let Err(Unsolved::TooLarge(cost)) = result else { return Ok(Ok(result?)) };
        let wanted = memory::in_words(cost);
        let limit = if self.memory.is_some() { "allowed" } else { "available" };
        Ok(Err(match cost.bytes > allowed as f64 {
            true => format!("it takes {wanted}, and {} is {limit}", DecimalBytes(allowed)),
            false => format!("it takes {wanted}; --exact solves it all the same"),
        }))
    }

    fn game(&self, game: &Geier, began: Instant) -> Result<String> {
        let solved = self.solve(f64::INFINITY, |solver, progress| solver.game(game, progress))?;
        let solutions = solved.map_err(|why| {
            anyhow!("too large to solve: {why}; try fewer --cards, or a position with --mine")
        })?;
        let mixes =
            solutions.iter().map(|first| first.mine.iter().map(|c| c.probability).collect());
        let first_move: BTreeMap<_, Vec<_>> = game.prizes().iter().copied().zip(mixes).collect();
        if self.json {
            let (objective, seconds) = (self.objective, began.elapsed().as_secs_f64());
            return Ok(serde_json::to_string(&GameFindings { objective, first_move, seconds })?);
        }
        let bids: Vec<_> = (1..=game.cards()).map(|bid| bid.to_string()).collect();
        let heading: Vec<_> =
            ["prize"].into_iter().chain(bids.iter().map(String::as_str)).collect();
        let rows = first_move.iter().map(|(prize, mix)| {
            let shares = mix.iter().map(|&share| percent(share, 1));
            [prize.to_string()].into_iter().chain(shares).collect()
        });
        Ok(format!(
            "{}\nHow often to make each first bid, in per cent:\n\n{}",
            self.heading(game.cards().into(), game.ties()),
            table(&heading, 0, rows)
        ))
    }

    fn position(&self, position: &Position, began: Instant) -> Result<String> {
        let patience = if self.exact { f64::INFINITY } else { PATIENCE };
        let solve = || self.solve(patience, |solver, progress| solver.position(position, progress));
        let (solved, note) = match (!self.quick).then(solve).transpose()? {
            Some(Ok(solution)) => (Some(solution), String::new()),
            Some(Err(why)) if self.exact => bail!("too large to solve: {why}; try fewer cards"),
            Some(Err(why)) => (None, format!("\nToo large to solve: {why}.")),
            None => (None, String::new()),
        };
        let exact = solved.is_some();
        let Solution { value, mine, theirs, .. } =
            solved.map_or_else(|| nash::estimate(position, self.objective), Ok)?;
        if self.json {
            let by_bid = |choices: &[Choice], figure: fn(&Choice) -> f64| {
                choices.iter().map(|choice| (choice.bid.0, figure(choice))).collect()
            };
            return Ok(serde_json::to_string(&PositionFindings {
                objective: self.objective,
                value,
                mix: by_bid(&mine, |choice| choice.probability),
                bid_values: by_bid(&mine, |choice| choice.value),
                their_mix: by_bid(&theirs, |choice| choice.probability),
                exact,
                seconds: began.elapsed().as_secs_f64(),
            })?);
        }
        let (places, accuracy) =
            if exact { (4, "exact") } else { (1, "not exact: nash's estimate") };
        let unit = 10f64.powi(places as i32);
        let worth = |value: f64| match self.objective {
            Objective::Win => format!("{:.places$}%", 100.0 * value),
            // Adding zero turns a rounded -0 into +0.
            Objective::Points => format!("{:+.places$}", (value * unit).round() / unit + 0.0),
        };
        let meaning = match self.objective {
            Objective::Win => "Your chance to win, with a draw as half",
            Objective::Points => "Your expected final lead",
        };
        let rows = mine.iter().zip(&theirs).map(|(mine, theirs)| {
            let played = |choice: &Choice| [choice.bid.to_string(), percent(choice.probability, 2)];
            [&played(mine)[..], &[worth(mine.value)], &played(theirs)].concat()
        });
        Ok(format!(
            "{}{note}\n{meaning}: {} ({accuracy})\n\n{}",
            self.heading(mine.len(), position.ties),
            worth(value),
            table(&["your bid", "play %", "worth", "their bid", "play %"], 0, rows)
        ))
    }

    fn heading(&self, cards: usize, ties: Ties) -> String {
        let cards = counted(cards, "card");
        let ties = if ties.carry() { "carried" } else { "discarded" };
        let aim = if self.objective == Objective::Win { "to win" } else { "for points" };
        format!("{cards} each, ties {ties}, both playing {aim}")
    }
}

fn objective(text: &str) -> Result<Objective, &'static str> {
    text.trim().to_lowercase().parse().map_err(|_| "the objectives are win and points")
}

/// A dash marks a bid that is never made.
fn percent(share: f64, places: usize) -> String {
    if share < 1e-9 { "-".into() } else { format!("{:.places$}", 100.0 * share) }
}
