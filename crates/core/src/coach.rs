use rayon::prelude::*;
use serde::Serialize;
use serde_with::{DisplayFromStr, serde_as};

use crate::{Game, Outcome, Seat, View};

/// Differences in value up to this are rounding, not mistakes.
const ROUNDING: f64 = 1e-9;

/// Values the moves of a seat, from no more than that seat knows.
pub trait Coach<G: Game>: Send + Sync {
    fn measure(&self) -> Measure;

    /// What the moves of a seat that is due are worth, or `None` if the coach cannot say.
    ///
    /// `also` is valued with the listed moves if it is legal, which matters for a free amount.
    /// Stakes are compared with nothing, so any but that one may be left out.
    fn advise(&self, view: View<'_, G>, also: Option<G::Move>) -> Option<Advice<G>>;

    /// [`Self::advise`] for some positions of one game, in the order played, on all threads.
    fn advise_all(&self, questions: &[(View<'_, G>, Option<G::Move>)]) -> Vec<Option<Advice<G>>> {
        questions.par_iter().with_max_len(1).map(|&(view, also)| self.advise(view, also)).collect()
    }

    /// What a finished game was worth to a seat, in the coach's measure.
    fn result(&self, outcome: &Outcome, seat: Seat) -> f64 {
        match self.measure() {
            Measure::Gain => outcome.scores[seat.index()] as f64 / G::SCORE_UNIT as f64,
            Measure::ChanceToWin => outcome.placing(seat).share(),
        }
    }
}

/// What a coach's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// An expected gain, in points or euros.
    Gain,
    /// From 0 to 1, with a shared first place split evenly.
    ChanceToWin,
}

impl Measure {
    /// Whether a cost is too small to call a mistake. Estimated chances differ by a few points
    /// from noise alone, and nobody can learn from a fraction of a point.
    pub fn is_trifle(self, cost: f64, accuracy: Accuracy) -> bool {
        match (self, accuracy) {
            (Self::Gain, _) => cost == 0.0,
            (Self::ChanceToWin, Accuracy::Estimate) => cost < 0.025,
            (Self::ChanceToWin, _) => cost < 0.005,
        }
    }
}

/// How far values can be trusted, from the most to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Accuracy {
    /// Exact, with the best play afterwards.
    #[default]
    Exact,
    /// Exact if later play follows a stated convention, which the best play may slightly beat.
    Convention,
    Estimate,
}

#[serde_as]
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Valued<G: Game> {
    #[serde(rename = "move")]
    #[serde_as(as = "DisplayFromStr")]
    pub mv: G::Move,
    pub value: f64,
}

/// The values of a seat's moves.
#[serde_as]
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Advice<G: Game> {
    /// At least one, the best first.
    pub moves: Vec<Valued<G>>,
    /// What the seat has or expects whichever move it makes. With a move's value it adds up to
    /// the expected [`Coach::result`].
    pub rest: f64,
    pub accuracy: Accuracy,
    /// [`Self::accuracy`] holds for the best moves alone, and the others' values are estimates.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub estimates_mistakes: bool,
    /// The move chooses how much to play for, so none is a mistake.
    pub is_stake: bool,
    /// Where moves are sealed: how often to play each, so that nobody can exploit the choice.
    #[serde_as(as = "Vec<(DisplayFromStr, _)>")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mix: Vec<(G::Move, f64)>,
    /// Where a turn has several moves: the best way to play the rest of it. It stops after a
    /// move that turns up cards.
    #[serde_as(as = "Vec<DisplayFromStr>")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<G::Move>,
}

impl<G: Game> Advice<G> {
    /// Orders at least one move by value. Equals keep their order.
    pub fn new(moves: impl IntoIterator<Item = (G::Move, f64)>, accuracy: Accuracy) -> Self {
        let mut moves: Vec<_> = moves.into_iter().map(|(mv, value)| Valued { mv, value }).collect();
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        let (mix, line) = (Vec::new(), Vec::new());
        Self { moves, rest: 0.0, accuracy, estimates_mistakes: false, is_stake: false, mix, line }
    }

    pub fn best(&self) -> &Valued<G> {
        &self.moves[0]
    }

    pub fn value_of(&self, mv: G::Move) -> Option<f64> {
        self.moves.iter().find(|valued| valued.mv == mv).map(|valued| valued.value)
    }

    /// With values that are chances to win: whether the best move wins whatever happens.
    pub fn is_certain_win(&self) -> bool {
        self.accuracy == Accuracy::Exact && self.rest + self.best().value >= 1.0 - ROUNDING
    }

    /// Whether a move gives up a certain win.
    pub fn misses_win(&self, measure: Measure, mv: G::Move) -> bool {
        let is_mistake = self.cost_of(mv).is_some_and(|cost| cost > 0.0);
        measure == Measure::ChanceToWin && self.is_certain_win() && is_mistake
    }

    /// Whether no move could be called a mistake because the result is settled: the game is lost
    /// or won whichever is made, or one is as good as another. Such a move earns no credit.
    pub fn is_decided(&self, measure: Measure) -> bool {
        let (best, worst) = (self.best(), &self.moves[self.moves.len() - 1]);
        let is_trifle = |chance| measure.is_trifle(chance, self.accuracy);
        let is_lost = is_trifle(self.rest + best.value);
        let is_won =
            is_trifle(1.0 - self.rest - worst.value) && !self.misses_win(measure, worst.mv);
        // The moves of a mix are equal too, but only for a seat that picks among them at random.
        let are_equal = self.accuracy != Accuracy::Estimate
            && best.value - worst.value <= ROUNDING
            && self.mix.len() <= 1;
        let is_settled = measure == Measure::ChanceToWin && (is_lost || is_won);
        !self.is_stake && (self.moves.len() == 1 || are_equal || is_settled)
    }

    /// What a move gives away against the best: exactly 0 unless it is a mistake.
    pub fn cost_of(&self, mv: G::Move) -> Option<f64> {
        let cost = self.best().value - self.value_of(mv)?;
        Some(if self.is_stake || cost <= ROUNDING { 0.0 } else { cost })
    }
}
