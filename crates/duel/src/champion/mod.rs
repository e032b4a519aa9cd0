//! A bot that plans whole turns, and values them by a network that learned from self-play.

mod attacks;
mod calibration;
mod certain_win;
mod coach;
mod draft;
mod features;
mod force;
mod judge;
mod key;
mod lookahead;
mod makeup;
mod planner;
mod plays;
#[cfg(test)]
mod tests;
mod training;

use cardhall_core::{Bot, FastChance, View};

use crate::table::Position;
use crate::{Duel, Move};
use certain_win::win_by_relief;
pub(crate) use coach::Mentor;
use draft::Draft;
use judge::{Judge, LEARNED};
use lookahead::{Lookahead, shortlist};
use planner::Planner;
pub use training::train_champion;

/// As wide as it can be at about 2,000 games a second.
const BLITZ_WIDTH: usize = 6;
/// Puts `squire` about halfway between `greedy` and `champion`.
const SQUIRE_TEMPERATURE: f32 = 0.25;

/// The duel's strong bot, at one of its levels.
#[derive(Clone, Debug)]
pub struct Champion {
    style: Style,
    /// Its nodes are those of the present turn.
    planner: Planner,
    /// The rest of the planned line from its end, each move with the position that it is for.
    line: Vec<(Position, Move)>,
}

#[derive(Clone, Copy, Debug)]
enum Style {
    /// Often takes a turn that is not its best.
    Careless,
    /// Takes the turn that the network likes best.
    Quick,
    /// Tries its best turns against the opponent's replies, for so many nodes.
    Thorough { nodes: u64 },
}

impl Champion {
    /// The budget of `champion`.
    pub const NODES: u64 = 8000;

    /// Looks at up to about `nodes` positions in a turn, and at fewer where the game or the
    /// choice is clear.
    pub fn with_budget(nodes: u64) -> Self {
        Self::of(Style::Thorough { nodes })
    }

    /// The fast level, which does not look at the reply.
    pub fn blitz() -> Self {
        Self::of(Style::Quick)
    }

    /// The medium level, which plans as [`Self::blitz`] does and chooses with less care.
    pub fn squire() -> Self {
        Self::of(Style::Careless)
    }

    fn of(style: Style) -> Self {
        Self { style, planner: Planner::default(), line: Vec::new() }
    }

    fn plan(&mut self, view: View<'_, Duel>, position: Position, chance: &mut FastChance) -> Draft {
        let (game, start, planner) = (view.game, Draft::new(position), &mut self.planner);
        if let Some(win) = win_by_relief(view, &start) {
            return win;
        }
        let judge = Judge::new(view, &LEARNED);
        let plan = match self.style {
            Style::Careless => {
                planner.plan(&judge, &start, 1);
                planner.picks(game, SQUIRE_TEMPERATURE, chance).next().expect("picks do not end")
            }
            Style::Quick => planner.plan(&judge, &start, BLITZ_WIDTH),
            Style::Thorough { nodes } => {
                // A Relief calls for another plan, so half of what is left is kept for that.
                let left = nodes.saturating_sub(planner.nodes);
                let share = (left >> u8::from(start.can_cast_relief(game))).max(1);
                let limit = planner.nodes + share;
                // At the usual budget, a beam of 14 drafts and a shortlist of 6 turns.
                let (width, count) = (share.isqrt() / 6, share.ilog2().saturating_sub(6));
                planner.plan(&judge, &start, (width as usize).max(BLITZ_WIDTH));
                let candidates = shortlist(game, planner, &position, count.max(1) as usize);
                let left = limit.saturating_sub(planner.nodes);
                Lookahead { view, judge: &judge, planner }.best(candidates, left, chance)
            }
        };
        plan.turn
    }
}

impl Bot<Duel> for Champion {
    fn choose(&mut self, view: View<'_, Duel>, chance: &mut FastChance) -> Move {
        let mut position = Position::seen(view);
        if self.line.last().is_none_or(|(expected, _)| !expected.looks_like(&position)) {
            let turn = self.plan(view, position, chance);
            if !turn.draws_cards() {
                self.planner.nodes = 0;
            }
            self.line.clear();
            for &mv in turn.line() {
                self.line.push((position, mv));
                position.play(view.game, mv);
            }
            self.line.reverse();
        }
        self.line.pop().expect("a plan has a move").1
    }
}
