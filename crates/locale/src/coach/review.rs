//! Mistakes and accounts in words.

use std::collections::BTreeSet;

use cardhall_core::{
    Account, Accuracy, Advice, CostlyTurn, Decision, Measure, Record, Review, Seat, Table, View,
    Withdrawal,
};

use super::{follow, gain, price};
use crate::analysis::percent;
use crate::{Language, Wording, say};

/// A costly turn, or giving up.
pub struct Finding {
    pub seat: Seat,
    /// The place in the record's steps.
    pub step: usize,
    pub cost: f64,
    pub missed_win: bool,
    /// The round and the cards: `Round 12 (10 and 6 against 9)`.
    pub moment: String,
    pub remark: String,
    /// The moment and the remark in one line.
    pub entry: String,
}

/// A move beside the best one, or the best line.
struct Slip {
    played: String,
    best: String,
    missed_win: bool,
    has_line: bool,
}

impl Slip {
    fn new<G: Wording>(
        language: Language,
        view: View<'_, G>,
        [played, best]: [G::Move; 2],
        line: &[G::Move],
        missed_win: bool,
    ) -> Self {
        let best = match line {
            [] => G::describe(view, language, best),
            line => follow(language, view, line).0.join(", "),
        };
        Self {
            played: G::describe(view, language, played),
            best,
            missed_win,
            has_line: !line.is_empty(),
        }
    }

    fn words(self, language: Language, measure: Measure, cost: String) -> String {
        let Self { played, best, missed_win, has_line } = self;
        match measure {
            // Only a line wins here and now. A single move keeps a win in hand.
            _ if missed_win && has_line => say!(language, coach_missed_win, played, best),
            _ if missed_win => say!(language, coach_risked_win, played, best, cost),
            Measure::Gain => say!(language, coach_mistake, played, best, cost),
            Measure::ChanceToWin => say!(language, coach_mistake_in_chance, played, best, cost),
        }
    }
}

/// What a move that is about to be made gives away, unless that is a trifle.
pub fn remark<G: Wording>(
    language: Language,
    measure: Measure,
    view: View<'_, G>,
    advice: &Advice<G>,
    mv: G::Move,
) -> Option<String> {
    let (cost, missed_win) = (advice.cost_of(mv)?, advice.misses_win(measure, mv));
    (missed_win || !measure.is_trifle(cost, advice.accuracy)).then(|| {
        let slip = Slip::new(language, view, [mv, advice.best().mv], &advice.line, missed_win);
        slip.words(language, measure, price::<G>(language, measure, cost, advice.accuracy))
    })
}

/// A good word for a best move, where there was something to get wrong.
pub fn praise<G: Wording>(
    language: Language,
    measure: Measure,
    advice: &Advice<G>,
    mv: G::Move,
) -> Option<String> {
    // Praise for each move of a long turn would be chatter.
    let had_a_choice = !advice.is_stake && !advice.is_decided(measure) && advice.line.is_empty();
    (had_a_choice && advice.cost_of(mv)? == 0.0).then(|| match advice.mix.is_empty() {
        true => say!(language, coach_approves),
        false => say!(language, coach_sound),
    })
}

/// All that a review of this record holds against the seats: missed wins first, then by cost.
pub fn findings<G: Wording>(
    language: Language,
    record: &Record<G>,
    review: &Review<G>,
) -> Vec<Finding> {
    let mut turns: Vec<_> = review.costly_turns.iter().collect();
    turns.sort_by_key(|turn| turn.step);
    let (mut turns, mut findings) = (turns.into_iter().peekable(), Vec::new());
    let mut table = Table::at_start_of(record).expect("the record has been reviewed");
    for (step, taken) in record.steps.iter().enumerate() {
        let (seat, view) = (taken.seat, table.view(taken.seat));
        let turn = turns.next_if(|turn| turn.step == step).zip(review.decision_at(step));
        let turn = turn.map(|(turn, made)| {
            (turn.cost, turn.missed_win, of_turn(language, review.measure, view, turn, made))
        });
        let withdrawal = review.withdrawals.iter().find(|made| made.step == step);
        let withdrawal =
            withdrawal.map(|made| (made.cost, false, of_giving_up(language, review, made)));
        findings.extend(turn.or(withdrawal).map(|(cost, missed_win, remark)| {
            let moment = moment(language, view, step);
            let entry =
                say!(language, review_entry, moment = moment.as_str(), remark = remark.as_str());
            Finding { seat, step, cost, missed_win, moment, remark, entry }
        }));
        table.repeat(taken).expect("the record has been reviewed");
    }
    findings.sort_by(|a, b| b.missed_win.cmp(&a.missed_win).then(b.cost.total_cmp(&a.cost)));
    findings
}

/// A game that has no rounds goes by the step.
fn moment<G: Wording>(language: Language, view: View<'_, G>, step: usize) -> String {
    let when = G::round(view).map_or_else(
        || say!(language, step_number, step = step + 1),
        |round| say!(language, round_number, round),
    );
    match G::situation(view, language) {
        Some(situation) => format!("{when} ({situation})"),
        None => when,
    }
}

fn of_turn<G: Wording>(
    language: Language,
    measure: Measure,
    view: View<'_, G>,
    turn: &CostlyTurn,
    made: &Decision<G>,
) -> String {
    let moves = [made.played.mv, made.best.mv];
    let slip = Slip::new(language, view, moves, &made.line, made.missed_win);
    let [cost, own] =
        [turn.cost, made.cost].map(|size| price::<G>(language, measure, size, made.accuracy));
    match slip {
        Slip { played, best, missed_win: false, .. } if cost != own => {
            say!(language, coach_costly_turn, played, best, cost)
        }
        _ => slip.words(language, measure, cost),
    }
}

fn of_giving_up<G: Wording>(language: Language, review: &Review<G>, made: &Withdrawal) -> String {
    let cost = price::<G>(language, review.measure, made.cost, review.accuracy);
    match review.measure {
        Measure::Gain => say!(language, coach_gave_up, cost),
        Measure::ChanceToWin => say!(language, coach_gave_up_in_chance, cost),
    }
}

/// How many of a seat's turns were without fault. Giving up counts as one that was not, and a turn
/// with nothing left to decide does not count.
pub fn count<G: Wording>(language: Language, review: &Review<G>, seat: Seat) -> String {
    let costly = review.costly_turns.iter().filter(|turn| turn.seat == seat);
    let withdrawal = review.withdrawals.iter().find(|made| made.seat == seat).map(|made| {
        // In the middle of a turn of several moves, it spoils that turn and not one more.
        let before = made.step.checked_sub(1).and_then(|step| review.decision_at(step));
        before.filter(|it| it.seat == seat && !it.line.is_empty()).map_or(usize::MAX, |it| it.turn)
    });
    let costly: BTreeSet<_> = costly.map(|turn| turn.turn).chain(withdrawal).collect();
    let turns_where = |is_decided| -> BTreeSet<_> {
        let judged = review.decisions.iter().filter(|made| made.seat == seat && !made.is_stake);
        judged.filter(|made| made.is_decided == is_decided).map(|made| made.turn).collect()
    };
    let counted = &turns_where(false) | &costly;
    let (best, decisions) = (counted.len() - costly.len(), counted.len());
    let score = match review.measure {
        Measure::Gain => say!(language, review_count, best, decisions),
        Measure::ChanceToWin => say!(language, review_good_rounds, best, decisions),
    };
    match turns_where(true).difference(&counted).count() {
        0 => score,
        count => format!("{score} {}", say!(language, review_decided, count)),
    }
}

/// The labels and amounts that add up to the last of them.
pub fn account<G: Wording>(
    language: Language,
    review: &Review<G>,
    &Account { expectation, luck, mistakes, result }: &Account,
    finished: bool,
) -> [(String, String); 4] {
    let [expectation, luck, mistakes, result] = match review.measure {
        Measure::Gain => [expectation, luck, -mistakes, result].map(|x| gain::<G>(language, x)),
        Measure::ChanceToWin => {
            let decimals = usize::from(review.accuracy != Accuracy::Estimate);
            let steps = if decimals == 0 { 100.0 } else { 1000.0 };
            let [start, lost, end] = [expectation, mistakes, result].map(|x| (x * steps).round());
            let plain = |x: f64| percent(language, x.abs() / steps, decimals);
            let signed = |x: f64| {
                ["-", "", "+"][usize::from(x >= 0.0) + usize::from(x > 0.0)].to_owned() + &plain(x)
            };
            // Luck takes up the rounding.
            [plain(start), signed(end - start + lost), signed(-lost), plain(end)]
        }
    };
    let is_alone = review.accounts.len() == 1;
    [
        (say!(language, review_expectation), expectation),
        (
            if is_alone {
                say!(language, review_luck)
            } else {
                say!(language, review_luck_and_others)
            },
            luck,
        ),
        (say!(language, review_mistakes), mistakes),
        (
            if finished { say!(language, review_result) } else { say!(language, review_so_far) },
            result,
        ),
    ]
}
