//! Values every move by the best turn that begins with it.

use cardhall_core::{Accuracy, Advice, Coach, FastChance, Measure, Moves, View};
use rustc_hash::FxHashMap;

use super::calibration::Calibration;
use super::certain_win::{certain_win, keeps_win};
use super::draft::Draft;
use super::judge::{Judge, LEARNED};
use super::key::key;
use super::lookahead::{Candidate, Lookahead, shortlist};
use super::planner::{Plan, Planner};
use crate::table::Position;
use crate::{Duel, Move};

const WIDTH: usize = 16;
/// The turns that may be the best, and that are looked for after each first move.
const SHORTLIST: usize = 8;
/// Trials go on for this many nodes, which is what makes a review take about a second.
const NODES: u64 = 40_000;
const TRIALS: std::ops::RangeInclusive<usize> = 16..=200;

/// The duel's coach. The same view always gets the same advice.
pub(crate) struct Mentor;

/// What is known of a first move.
enum Prospect {
    Win,
    /// The keys of the good turns that begin with it, the best first.
    Turns(Vec<u64>),
}

impl Coach<Duel> for Mentor {
    fn measure(&self) -> Measure {
        Measure::ChanceToWin
    }

    fn advise(&self, view: View<'_, Duel>, _: Option<Move>) -> Option<Advice<Duel>> {
        let (game, position) = (view.game, Position::seen(view));
        let (start, judge) = (Draft::new(position), Judge::new(view, &LEARNED));
        let planner = &mut Planner::default();
        let win = certain_win(view, &start);

        // 1. The best turns of all, and the best after each move. Moves that lead alike share one.
        let mut candidates = Vec::new();
        if win.is_none() {
            planner.plan(&judge, &start, WIDTH);
            candidates = shortlist(game, planner, &position, SHORTLIST);
        }
        let finalists = candidates.len();
        let lead_of = |mv| (mv == Move::Finish, key(&position.after(game, mv), view.seat));
        let mut prospects = FxHashMap::default();
        for mv in view.moves().iter() {
            prospects.entry(lead_of(mv)).or_insert_with(|| {
                if win.is_some() && keeps_win(view, &start, mv) {
                    return Prospect::Win;
                }
                let turns = turns_after(&judge, planner, &start, mv);
                if candidates.iter().all(|known| known.key != turns[0].key) {
                    candidates.push(turns[0].clone());
                }
                Prospect::Turns(turns.iter().map(|turn| turn.key).collect())
            });
        }

        // 2. All meet the same hidden cards, at every move of a turn.
        let (limit, mut chance) = (planner.nodes + NODES, FastChance::new(0.into()));
        let mut lookahead = Lookahead { view, judge: &judge, planner };
        for trial in 0..*TRIALS.end() {
            if TRIALS.contains(&trial) && lookahead.planner.nodes > limit {
                break;
            }
            lookahead.try_all(&mut candidates, u64::MAX, &mut chance);
        }

        // 3. A turn is worse than the best only where the trials clearly say so.
        let best = candidates[..finalists].iter().min_by(|a, b| b.chance().total_cmp(&a.chance()));
        let calibration = Calibration::new(view);
        let estimate = |candidate: &Candidate| {
            let equal = best.filter(|best| !best.clearly_beats(candidate));
            calibration.estimate(equal.unwrap_or(candidate).chance())
        };
        let value = |mv| match &prospects[&lead_of(mv)] {
            Prospect::Win => 1.0,
            Prospect::Turns(keys) => {
                let turns = candidates.iter().filter(|turn| keys.contains(&turn.key));
                turns.map(estimate).fold(0.0, f32::max).into()
            }
        };
        let line = win.or(best.map(|best| best.plan.turn))?.line().to_vec();
        let first = (line[0], best.map_or(1.0, |best| estimate(best).into()));
        let best_lead = lead_of(line[0]);
        let others = view
            .moves()
            .iter()
            .filter(|&mv| mv != line[0])
            .map(|mv| (mv, if lead_of(mv) == best_lead { first.1 } else { value(mv) }))
            .collect::<Vec<_>>();
        let accuracy = if win.is_some() { Accuracy::Exact } else { Accuracy::Estimate };
        let advice = Advice::new([first].into_iter().chain(others), accuracy);
        Some(Advice { line, estimates_mistakes: win.is_some(), ..advice })
    }
}

/// The good turns that begin with a move: at least one.
fn turns_after(
    judge: &Judge<'_>,
    planner: &mut Planner,
    start: &Draft,
    mv: Move,
) -> Vec<Candidate> {
    let (game, turn) = (judge.game, start.then(judge.game, mv));
    if mv == Move::Finish || turn.winner().is_some() {
        let value = judge.value(&turn.position, start.position.open().turn);
        return vec![Candidate::new(game, &start.position, Plan { turn, value })];
    }
    planner.plan(judge, &turn, WIDTH);
    shortlist(game, planner, &start.position, SHORTLIST)
}
