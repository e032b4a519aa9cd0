//! The best strategy that looks only at a hand's total, or at its being a pair.

mod column;
mod exceptions;
mod layout;
mod row;

use arrayvec::ArrayVec;
use cardhall_core::View;
use rayon::prelude::*;

use super::dealer::Dealer;
use super::{Unanswerable, check_shoe};
use crate::{Blackjack, Move, Phase, Rules, Value};
use column::Column;
pub use exceptions::Exception;
pub use layout::{Code, Line, UP_CARDS};
use row::ByRow;
pub use row::Row;

/// What to do in one row against one open card.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Cell {
    moves: ArrayVec<Move, 5>,
    surrenders_early: bool,
}

/// Basic strategy, computed for one set of rules and the full shoe. It never insures.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// From the ace to the ten.
    columns: Vec<ByRow<Cell>>,
    value: f64,
    exceptions: Vec<Exception>,
}

impl Chart {
    pub fn new(rules: &Rules) -> Result<Self, Unanswerable> {
        check_shoe(rules)?;
        let against = |up| {
            // A card that the shoe lacks never shows, but the chart still has a column for it.
            let (chance, shoe) = rules.shoe.draw(up).unwrap_or((0.0, rules.shoe));
            let mut column = Column::best(Dealer::new(rules, up, shoe));
            (chance * column.value(), column.exceptions(chance), column.cells)
        };
        let mut chart = Self { columns: Vec::new(), value: 0.0, exceptions: Vec::new() };
        for (value, exceptions, cells) in (1..=10).into_par_iter().map(against).collect::<Vec<_>>()
        {
            chart.value += value;
            chart.exceptions.extend(exceptions);
            chart.columns.push(cells);
        }
        chart.exceptions.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        Ok(chart)
    }

    /// The moves in order of preference: the first that is allowed is the play. Standing is always
    /// among them, and so is every other move that the rules allow on two cards of the row.
    #[inline]
    pub fn moves(&self, row: Row, up: Value) -> &[Move] {
        &self.cell(row, up).moves
    }

    /// Whether to take a surrender that is offered before the dealer peeks.
    #[inline]
    pub fn surrenders_early(&self, row: Row, up: Value) -> bool {
        self.cell(row, up).surrenders_early
    }

    /// The exact value of a first round that is played by the chart, split hands included.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The unsplit hands that the chart leads to and misplays, those that matter most first.
    pub fn exceptions(&self) -> &[Exception] {
        &self.exceptions
    }

    /// The chart's move in a round at a table.
    #[inline]
    pub fn choose(&self, view: View<'_, Blackjack>) -> Move {
        let (row, up) = (Row::of_hand(view.open.hand()), view.open.up());
        match view.open.phase {
            Phase::Play => first_allowed(self.moves(row, up), |mv| view.allows(mv)),
            Phase::EarlySurrender if self.surrenders_early(row, up) => Move::Surrender,
            _ => Move::Decline,
        }
    }

    #[inline]
    fn cell(&self, row: Row, up: Value) -> &Cell {
        &self.columns[usize::from(up) - 1][row.index()]
    }
}

impl Blackjack {
    /// Works out the chart for this table.
    pub fn chart(&self) -> Chart {
        Chart::new(self.rules()).expect("a table's shoe finishes a round")
    }
}

#[inline]
fn first_allowed(moves: &[Move], allowed: impl Fn(Move) -> bool) -> Move {
    moves.iter().copied().find(|&mv| allowed(mv)).unwrap_or(Move::Stand)
}
