use cardhall_core::Chance;
use serde::{Deserialize, Serialize};

use crate::analysis::{Chart, Position, Row, SURRENDER};
use crate::{Blackjack, Composition, Move, Rules, Surrender, Value};

/// A hand whose best move leads by this many stakes is obvious, and is seldom asked.
const OBVIOUS: f64 = 0.15;

/// A hand and an open card from a full shoe, with aces as 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub hand: Vec<Value>,
    pub up: Value,
}

/// What is known of a [`Situation`].
pub struct Lesson {
    pub row: Row,
    /// The chart's move.
    pub answer: Move,
    /// The legal moves with their exact values per stake, from before any early surrender.
    pub values: Vec<(Move, f64)>,
}

impl Lesson {
    /// What a legal move loses against the chart's: nothing or less for a right answer.
    pub fn cost_of(&self, mv: Move) -> Option<f64> {
        let value = |mv| self.values.iter().find(|&&(legal, _)| legal == mv).map(|&(_, v)| v);
        Some(value(self.answer)? - value(mv)?)
    }

    fn is_obvious(&self) -> bool {
        let others = self.values.iter().filter(|&&(mv, _)| mv != self.answer);
        others.filter_map(|&(mv, _)| self.cost_of(mv)).all(|cost| cost > OBVIOUS)
    }
}

/// Sets hands to play by the chart for one table.
pub struct StrategyDrill<'a> {
    rules: &'a Rules,
    chart: Chart,
}

impl<'a> StrategyDrill<'a> {
    pub fn new(game: &'a Blackjack) -> Self {
        Self { rules: game.rules(), chart: game.chart() }
    }

    /// `None` if the situation cannot come up, or leaves no choice.
    pub fn lesson(&self, Situation { hand, up }: &Situation) -> Option<Lesson> {
        let exact = Position::dealt(self.rules.shoe, hand, *up).ok()?.values(self.rules).ok()?;
        let row = Row::of_values(hand);
        let early = hand.len() == 2 && self.rules.surrender == Surrender::Early;
        let value = |(mv, value)| match mv {
            _ if !early => (mv, value),
            Move::Surrender => (mv, SURRENDER),
            _ => (mv, exact.risking_the_peek(value)),
        };
        let values: Vec<_> = exact.moves.iter().copied().map(value).collect();
        let surrender = (early && self.chart.surrenders_early(row, *up)).then_some(Move::Surrender);
        let mut preferred = surrender.into_iter().chain(self.chart.moves(row, *up).iter().copied());
        let answer = preferred.find(|&mv| values.iter().any(|&(legal, _)| legal == mv))?;
        (values.len() > 1).then_some(Lesson { row, answer, values })
    }

    /// A new situation. All values are equally likely, and pairs and close calls come more often
    /// than at a table.
    pub fn deal(&self, chance: &mut impl Chance) -> Situation {
        let Composition(counts) = self.rules.shoe;
        let values: Vec<Value> =
            (1..).zip(counts).filter(|&(_, n)| n > 0).map(|(v, _)| v).collect();
        loop {
            let [up, first, other, third] = [(); 4].map(|()| values[chance.below(values.len())]);
            let paired = self.rules.max_hands > 1 && chance.below(8) == 0;
            let mut situation =
                Situation { hand: vec![first, if paired { first } else { other }], up };
            let hits = |lesson: Lesson| lesson.answer == Move::Hit;
            if chance.below(3) == 0 && self.lesson(&situation).is_some_and(hits) {
                situation.hand.push(third);
            }
            if self.lesson(&situation).is_some_and(|l| !l.is_obvious() || chance.below(5) == 0) {
                return situation;
            }
        }
    }
}
