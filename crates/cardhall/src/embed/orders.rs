//! A job's numbered pieces, as orders for other processes. Whole numbers come back, so their sum is
//! the one that a single machine finds.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use cardhall_arena::{Assignment, Away, Error, Field, Reports};
use cardhall_blackjack::Blackjack;
use cardhall_blackjack::simulation::{Histogram, Simulation, Strategy};
use cardhall_core::{Game, Name, Seed};
use cardhall_terminal::Home;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Caller, Workers, entries};
use crate::games::{GameName, with_game};
use crate::output::progress;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
struct Order {
    version: String,
    game: String,
    /// Resolved, so that a worker needs no file of rules or decks.
    rules: Value,
    task: Task,
}

#[derive(Serialize, Deserialize)]
enum Task {
    Simulate { strategy: Strategy, seats: u8, seed: Seed, pieces: Range<u64> },
    Arena { bots: Bots, assignment: Assignment },
}

/// The bots as they were named.
#[derive(Clone, Serialize, Deserialize)]
pub enum Bots {
    OfMatch(Vec<String>),
    OfTournament(Vec<String>),
}

/// The caller's workers, for one game.
pub struct Farm {
    caller: Arc<Caller>,
    game: &'static str,
    rules: Value,
}

impl Farm {
    /// If the caller has lent workers.
    pub fn for_game<G: Game>(game: &G) -> Option<Self> {
        let caller = Caller::current().filter(|caller| caller.workers.is_some())?;
        Some(Self { caller, game: G::NAME, rules: serde_json::json!(game) })
    }

    pub fn simulate(
        &self,
        strategy: &Strategy,
        seats: u8,
        seed: Seed,
        pieces: Range<u64>,
    ) -> Result<Histogram> {
        let task = |pieces| Task::Simulate { strategy: strategy.clone(), seats, seed, pieces };
        let mut answers = self.order(self.cut(pieces).map(task));
        answers.try_fold(Histogram::default(), |sum, answer| Ok(sum.merge(answer?)))
    }

    pub fn arena(self, bots: Bots) -> Box<dyn Away> {
        Box::new(Arena { farm: self, bots })
    }

    fn workers(&self) -> &Workers {
        self.caller.workers.as_ref().expect("a farm has workers")
    }

    fn cut(&self, Range { start, end }: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let size = (end - start).div_ceil(self.workers().parts as u64).max(1);
        (start..end).step_by(size as usize).map(move |first| first..end.min(first + size))
    }

    fn order<T: DeserializeOwned>(
        &self,
        tasks: impl Iterator<Item = Task>,
    ) -> impl Iterator<Item = Result<T>> {
        let order = |task| {
            let (version, game, rules) = (VERSION.into(), self.game.into(), self.rules.clone());
            serde_json::to_string(&Order { version, game, rules, task }).expect("plain data")
        };
        let orders: Vec<_> = tasks.map(order).collect();
        let (count, answers) = (orders.len(), (self.workers().send)(orders));
        (0..count).map(move |_| {
            let answer = answers.recv().context("the workers left an order unanswered")?;
            serde_json::from_str(&answer).context("a worker's answer")
        })
    }
}

struct Arena {
    farm: Farm,
    bots: Bots,
}

impl Away for Arena {
    fn parts(&self) -> usize {
        self.farm.workers().parts
    }

    fn play(&self, assignments: Vec<Assignment>) -> Reports<'_> {
        let task = |assignment| Task::Arena { bots: self.bots.clone(), assignment };
        let reports = self.farm.order(assignments.into_iter().map(task));
        Box::new(reports.map(|report| report.map_err(|error| Error::Plan(format!("{error:#}")))))
    }
}

/// A worker's side.
pub(super) fn carry_out(order: &str) -> Result<String> {
    let Order { version, game, rules, task } = serde_json::from_str(order).context("the order")?;
    ensure!(version == VERSION, "a worker has Cardhall {VERSION}, and the order is from {version}");
    let bar = progress(0, "pieces");
    let progress = |done| bar.inc(done);
    Ok(match task {
        Task::Simulate { strategy, seats, seed, pieces } => {
            let simulation =
                Simulation::new(Blackjack::deserialize(rules)?.rules(), &strategy, seats)?;
            serde_json::to_string(&simulation.play_pieces(pieces, seed, progress))?
        }
        Task::Arena { bots, assignment } => with_game!(GameName::named(&game)?, G => {
            let named = match &bots {
                Bots::OfMatch(bots) => entries::<G>(bots)?,
                Bots::OfTournament(bots) => Field::named::<G>(bots)?.entries,
            };
            let entry = |place: usize, name: &Name| match bots {
                Bots::OfMatch(_) => named.get(place).cloned(),
                Bots::OfTournament(_) => named.iter().find(|entry| entry.name == *name).cloned(),
            };
            let (game, home) = (G::deserialize(rules)?, Home::find()?);
            serde_json::to_string(&assignment.play(&game, home.path(), entry, progress)?)?
        }),
    })
}
