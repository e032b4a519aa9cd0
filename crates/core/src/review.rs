//! A game taken apart into luck and skill.

use serde::Serialize;
use serde_with::{DisplayFromStr, serde_as};

use crate::{
    Accuracy, Act, Advice, Coach, Game, Measure, Record, RecordError, Seat, Step, Table, Valued,
    View,
};

/// Enough to keep the threads busy, and few enough for progress and Ctrl-C to be prompt.
const STEPS_PER_THREAD: usize = 8;

/// A coach's verdict on a whole record.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Review<G: Game> {
    pub measure: Measure,
    /// That of the least accurate value used.
    pub accuracy: Accuracy,
    /// The moves that the coach could value, in the order played.
    pub decisions: Vec<Decision<G>>,
    /// The turns that gave away more than a trifle: missed wins first, and then by cost.
    pub costly_turns: Vec<CostlyTurn>,
    /// The concessions and forfeits that gave something away.
    pub withdrawals: Vec<Withdrawal>,
    /// By seat. `None` where the coach could value none of the seat's moves.
    pub accounts: Vec<Option<Account>>,
}

#[serde_as]
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Decision<G: Game> {
    /// The place in [`Record::steps`].
    pub step: usize,
    pub seat: Seat,
    /// Which of the seat's turns, from 1. Moves share one only where the coach gives lines.
    pub turn: usize,
    pub played: Valued<G>,
    /// For a stake, the move played.
    pub best: Valued<G>,
    /// The best way to play the rest of the turn, where it has several moves.
    #[serde_as(as = "Vec<DisplayFromStr>")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<G::Move>,
    /// The move gave up a certain win.
    pub missed_win: bool,
    /// Exactly 0 unless the move was a mistake.
    pub cost: f64,
    pub accuracy: Accuracy,
    pub is_stake: bool,
    /// [Nothing was left to decide](Advice::is_decided), so the move was neither good nor bad.
    pub is_decided: bool,
    /// The seat's account just after the move: the points of a graph of the game's swings.
    pub account: Account,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CostlyTurn {
    pub seat: Seat,
    pub turn: usize,
    /// The place in [`Record::steps`] of the move that missed a win, or else cost most.
    pub step: usize,
    /// Of all its moves together.
    pub cost: f64,
    pub missed_win: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Withdrawal {
    /// The place in [`Record::steps`].
    pub step: usize,
    pub seat: Seat,
    /// All that was still to be had.
    pub cost: f64,
}

/// `result = expectation + luck - mistakes`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Account {
    /// What the game ended with or, before its end, is expected to.
    pub result: f64,
    /// What the best play could expect at the first move valued, and from every stake since.
    pub expectation: f64,
    /// What the cards, and other seats' moves, did to the seat's prospects.
    pub luck: f64,
    /// What the seat's own moves gave away. Giving up costs all that was still to be had.
    pub mistakes: f64,
}

impl Account {
    /// Books whatever has changed since the seat's last move as luck.
    fn reach<G: Game>(account: &mut Option<Self>, advice: &Advice<G>) -> Self {
        let result = advice.rest + if advice.is_stake { 0.0 } else { advice.best().value };
        let account =
            account.get_or_insert(Self { result, expectation: result, ..Self::default() });
        account.move_by_luck(result);
        *account
    }

    fn move_by_luck(&mut self, result: f64) {
        self.luck += result - self.result;
        self.result = result;
    }

    fn give_away(&mut self, cost: f64) {
        self.mistakes += cost;
        self.result -= cost;
    }
}

impl<G: Game> Review<G> {
    /// Plays a record through, finished or not, and values each move as its seat saw it.
    pub fn of(record: &Record<G>, coach: &dyn Coach<G>) -> Result<Self, RecordError> {
        Self::with_progress(record, coach, || {})
    }

    /// The same, calling `progress` once for each step that is done.
    pub fn with_progress(
        record: &Record<G>,
        coach: &dyn Coach<G>,
        mut progress: impl FnMut(),
    ) -> Result<Self, RecordError> {
        let mut table = Table::at_start_of(record)?;
        let mut review = Self {
            measure: coach.measure(),
            accuracy: Accuracy::Exact,
            decisions: Vec::new(),
            costly_turns: Vec::new(),
            withdrawals: Vec::new(),
            accounts: vec![None; record.players.len()],
        };
        let batch = STEPS_PER_THREAD * rayon::current_num_threads();
        for steps in record.steps.chunks(batch) {
            review.judge_steps(&mut table, steps, coach)?;
            steps.iter().for_each(|_| progress());
        }
        review.rank_turns();
        for seat in Seat::all(record.players.len()) {
            if is_playing(&table, seat) {
                review.take_stock(seat, coach.advise(table.view(seat), None));
            }
            if let Some((outcome, account)) =
                table.outcome().zip(review.accounts[seat.index()].as_mut())
            {
                let result = coach.result(&outcome, seat);
                let cost = account.result - result;
                let ends = |step: &Step<G>| step.seat == seat && matches!(step.act, Act::Ending(_));
                if let Some(step) = record.steps.iter().position(ends).filter(|_| cost > 0.0) {
                    account.give_away(cost);
                    review.withdrawals.push(Withdrawal { step, seat, cost });
                }
                account.move_by_luck(result);
            }
        }
        Ok(review)
    }

    /// A seat's mistaken moves, the costliest first.
    pub fn mistakes(&self, seat: Seat) -> Vec<&Decision<G>> {
        let mut mistakes: Vec<_> =
            self.decisions.iter().filter(|d| d.seat == seat && d.cost > 0.0).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes
    }

    /// The verdict on a step of the record.
    pub fn decision_at(&self, step: usize) -> Option<&Decision<G>> {
        Some(&self.decisions[self.decisions.binary_search_by_key(&step, |made| made.step).ok()?])
    }

    /// Takes the table through its next steps, and puts them to the coach together.
    fn judge_steps(
        &mut self,
        table: &mut Table<G>,
        steps: &[Step<G>],
        coach: &dyn Coach<G>,
    ) -> Result<(), RecordError> {
        let mut seen = Vec::new();
        for step in steps {
            if is_playing(table, step.seat) && matches!(step.act, Act::Move(_) | Act::Ending(_)) {
                let View { seat, open, own, .. } = table.view(step.seat);
                let mv = if let Act::Move(mv) = step.act { Some(mv) } else { None };
                seen.push((table.record().steps.len(), seat, open.clone(), own.clone(), mv));
            }
            table.repeat(step)?;
        }
        let game = table.game();
        let questions: Vec<_> = seen
            .iter()
            .map(|&(_, seat, ref open, ref own, mv)| (View { game, seat, open, own }, mv))
            .collect();
        for (&(step, seat, .., mv), advice) in seen.iter().zip(coach.advise_all(&questions)) {
            match (mv, advice) {
                (Some(mv), Some(advice)) => self.judge(step, seat, mv, &advice),
                (_, advice) => self.take_stock(seat, advice),
            }
        }
        Ok(())
    }

    fn rank_turns(&mut self) {
        let turns = self.decisions.chunk_by(|a, b| (a.seat, a.turn) == (b.seat, b.turn));
        let costly = turns.filter_map(|moves| {
            let &Decision { seat, turn, step, missed_win, accuracy, .. } = moves
                .iter()
                .min_by(|a, b| graver((a.missed_win, a.cost), (b.missed_win, b.cost)))?;
            let cost = moves.iter().map(|made| made.cost).sum();
            let costly = missed_win || !self.measure.is_trifle(cost, accuracy);
            costly.then_some(CostlyTurn { seat, turn, step, cost, missed_win })
        });
        self.costly_turns = costly.collect();
        self.costly_turns.sort_by(|a, b| graver((a.missed_win, a.cost), (b.missed_win, b.cost)));
    }

    fn turn_of(&self, step: usize, seat: Seat) -> usize {
        match self.decisions.iter().rfind(|made| made.seat == seat) {
            Some(last) if last.step + 1 == step && !last.line.is_empty() => last.turn,
            Some(last) => last.turn + 1,
            None => 1,
        }
    }

    fn take_stock(&mut self, seat: Seat, advice: Option<Advice<G>>) {
        if let Some(advice) = advice {
            Account::reach(&mut self.accounts[seat.index()], &advice);
            if !advice.is_stake {
                self.accuracy = self.accuracy.max(advice.accuracy);
            }
        }
    }

    fn judge(&mut self, step: usize, seat: Seat, mv: G::Move, advice: &Advice<G>) {
        let Some((value, cost)) = advice.value_of(mv).zip(advice.cost_of(mv)) else { return };
        let mut account = Account::reach(&mut self.accounts[seat.index()], advice);
        account.give_away(cost);
        let played = Valued { mv, value };
        let Advice { accuracy, estimates_mistakes, is_stake, .. } = *advice;
        let accuracy = if estimates_mistakes && cost > 0.0 { Accuracy::Estimate } else { accuracy };
        if is_stake {
            account.expectation += value;
            account.result += value;
        }
        let best = if is_stake { &played } else { advice.best() }.clone();
        self.accounts[seat.index()] = Some(account);
        self.accuracy = self.accuracy.max(accuracy);
        self.decisions.push(Decision {
            step,
            seat,
            turn: self.turn_of(step, seat),
            played,
            best,
            line: advice.line.clone(),
            missed_win: advice.misses_win(self.measure, mv),
            cost,
            accuracy,
            is_stake,
            is_decided: advice.is_decided(self.measure),
            account,
        });
    }
}

fn is_playing<G: Game>(table: &Table<G>, seat: Seat) -> bool {
    table.due().contains(seat) && !table.withdrawn().contains(seat)
}

/// Orders missed wins before the rest, and each by falling cost.
fn graver(a: (bool, f64), b: (bool, f64)) -> std::cmp::Ordering {
    b.0.cmp(&a.0).then(b.1.total_cmp(&a.1))
}
