//! A bot that plans whole turns, and values them by a network that learned from self-play.

mod attacks;
mod certain_win;
mod coach;
mod draft;
mod features;
mod force;
mod judge;
mod lookahead;
mod makeup;
mod planner;
mod plays;
#[cfg(test)]
mod tests;
mod training;

use cardhall_core::{Bot, FastChance, View};

use crate::table::Position;
use crate::{Duel, MAX_MANA, Move};
use certain_win::win_by_relief;
pub(crate) use coach::Mentor;
use draft::Draft;
use judge::{Judge, LEARNED};
use lookahead::{Lookahead, shortlist};
use planner::Planner;
pub use training::train_champion;

/// Wider beams gain little: see docs/duel-bots.md.
const BLITZ_WIDTH: usize = 6;
/// Puts `squire` about halfway between `greedy` and `champion`.
const SQUIRE_TEMPERATURE: f32 = 0.25;

/// The duel's strong bot, at one of its levels.
#[derive(Clone, Debug)]
pub struct Champion {
    style: Style,
    planner: Planner,
    /// The rest of the planned line from its end, each move with the position that it is for.
    line: Vec<(Position, Move)>,
    /// How many it has cast in this turn.
    reliefs: u8,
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

    /// Looks at up to about `nodes` positions for a plan, and at fewer where the game or the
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
        Self { style, planner: Planner::default(), line: Vec::new(), reliefs: 0 }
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
                // Each Relief calls for a new plan, and all of a turn's get twice the budget at most.
                let nodes = (nodes >> self.reliefs).max(1);
                // At the usual budget, a beam of 14 drafts and a shortlist of 6 turns.
                let (width, count) = (nodes.isqrt() / 6, nodes.ilog2().saturating_sub(6));
                planner.nodes = 0;
                planner.plan(&judge, &start, (width as usize).max(BLITZ_WIDTH));
                let candidates = shortlist(game, planner, &position, count.max(1) as usize);
                let left = nodes.saturating_sub(planner.nodes);
                Lookahead { view, judge: &judge, planner }.best(candidates, left, chance)
            }
        };
        plan.turn
    }
}

impl Bot<Duel> for Champion {
    fn choose(&mut self, view: View<'_, Duel>, chance: &mut FastChance) -> Move {
        let mut position = Position::seen(view);
        if self.line.last().is_none_or(|(expected, _)| *expected != position) {
            let turn = self.plan(view, position, chance);
            self.reliefs = if turn.draws_cards() { (self.reliefs + 1).min(MAX_MANA) } else { 0 };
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
