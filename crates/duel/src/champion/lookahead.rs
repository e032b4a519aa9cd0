//! What a turn is worth once the opponent has replied.

use cardhall_core::net::logistic;
use cardhall_core::{Chance, Estimate, Game, View};

use super::draft::Draft;
use super::judge::Judge;
use super::key::key;
use super::planner::{Plan, Planner};
use crate::Duel;
use crate::table::Position;

/// The network's own opinion of a turn counts as this many trials.
const PRIOR_TRIALS: f32 = 8.0;

/// In log odds.
const FAR_BEHIND: f32 = 1.0;
/// The beam of the turns within a trial.
const TRIAL_WIDTH: usize = 2;
/// Dealing so many cards takes about as long as a node.
const CARDS_PER_NODE: u64 = 32;

/// A turn that is being tried against possible hands and piles.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub plan: Plan,
    /// Shared by lines that lead to the same position.
    pub key: u64,
    /// The chance to win that each trial ended with.
    outcomes: Vec<f32>,
}

impl Candidate {
    pub fn new(game: &Duel, start: &Position, plan: Plan) -> Self {
        let reached =
            plan.turn.line().iter().fold(*start, |position, &mv| position.after(game, mv));
        Self { plan, key: key(&reached, start.open().turn), outcomes: Vec::new() }
    }

    pub fn chance(&self) -> f32 {
        let won = PRIOR_TRIALS * logistic(self.plan.value) + self.outcomes.iter().sum::<f32>();
        won / (PRIOR_TRIALS + self.outcomes.len() as f32)
    }

    /// Whether it is ahead by more than chance explains. Both must have had the same trials.
    pub fn clearly_beats(&self, other: &Self) -> bool {
        let gaps = self.outcomes.iter().zip(&other.outcomes).map(|(a, b)| f64::from(a - b));
        let (sum, squares) =
            gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        let gap = Estimate::mean(self.outcomes.len() as u64, sum, squares);
        f64::from(self.chance() - other.chance()) > gap.value - gap.low
    }
}

/// The last plan's best turns that end differently: at most `count`, and none far behind.
pub(super) fn shortlist(
    game: &Duel,
    planner: &Planner,
    start: &Position,
    count: usize,
) -> Vec<Candidate> {
    let mut list: Vec<Candidate> = Vec::new();
    for plan in planner.ranked(game) {
        if list.len() == count
            || list.first().is_some_and(|best| plan.value < best.plan.value - FAR_BEHIND)
        {
            break;
        }
        let candidate = Candidate::new(game, start, plan);
        if list.iter().all(|other| other.key != candidate.key) {
            list.push(candidate);
        }
    }
    list
}

pub(super) struct Lookahead<'a> {
    pub view: View<'a, Duel>,
    pub judge: &'a Judge<'a>,
    pub planner: &'a mut Planner,
}

impl Lookahead<'_> {
    /// Spends up to `nodes` in rounds, after each of which the worse half drops out.
    pub fn best(
        &mut self,
        mut candidates: Vec<Candidate>,
        nodes: u64,
        chance: &mut impl Chance,
    ) -> Plan {
        // Where one side is far ahead, a better turn gains less. The cut begins near 87%.
        let won = candidates[0].chance();
        let nodes = (nodes as f32 * (3.0 * (won * (1.0 - won)).sqrt()).min(1.0)) as u64;
        let (start, rounds) = (self.planner.nodes, candidates.len().next_power_of_two().ilog2());
        for round in 1..=rounds {
            let share = nodes / u64::from(rounds) * u64::from(round);
            while self.planner.nodes - start < share {
                self.try_all(&mut candidates, start.saturating_add(nodes), chance);
            }
            candidates.sort_by(|a, b| b.chance().total_cmp(&a.chance()));
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates[0].plan
    }

    /// Tries every candidate against the same guess at the hidden cards, or none if the planner's
    /// count of nodes passes `limit` on the way.
    pub fn try_all(&mut self, candidates: &mut [Candidate], limit: u64, chance: &mut impl Chance) {
        let (game, open) = (self.view.game, self.view.open);
        let world = Position::of(game, &Duel::sample(self.view, chance));
        let cards = game.decks().iter().map(|named| named.deck.cards().len());
        let traces = open.sides.iter().map(|side| side.history.len());
        self.planner.nodes += 1 + cards.chain(traces).sum::<usize>() as u64 / CARDS_PER_NODE;
        let outcomes = candidates.iter().map(|candidate| {
            (self.planner.nodes <= limit).then(|| self.play_on(world, &candidate.plan.turn))
        });
        let outcomes = outcomes.collect::<Option<Vec<_>>>().unwrap_or_default();
        for (candidate, outcome) in candidates.iter_mut().zip(outcomes) {
            candidate.outcomes.push(outcome);
        }
    }

    /// Plays the turn, the reply and the next turn, each from what its player would know.
    pub fn play_on(&mut self, mut world: Position, turn: &Draft) -> f32 {
        let seat = self.view.seat;
        let last_round = world.open().round + 1;
        let mut turn = *turn;
        loop {
            turn.line().iter().for_each(|&mv| world.play(self.view.game, mv));
            if let Some(winner) = world.open().winner() {
                return f32::from(winner == seat);
            }
            let plan = self.planner.plan(self.judge, &Draft::new(world.veiled()), TRIAL_WIDTH);
            if (world.open().round, world.open().turn) == (last_round, seat) {
                return logistic(plan.value);
            }
            turn = plan.turn;
        }
    }
}
