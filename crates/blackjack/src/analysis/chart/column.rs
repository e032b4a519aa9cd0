//! The search for the best play against one open card.

use super::row::{ByRow, ROWS};
use super::{Cell, Row, first_allowed};
use crate::analysis::dealer::Dealer;
use crate::analysis::hands::Hands;
use crate::analysis::lattice::{NODES, Node, node};
use crate::analysis::split::split_gain;
use crate::analysis::{SURRENDER, TIE};
use crate::{Move, Rules, Surrender};

const MOVES: [Move; 5] = [Move::Stand, Move::Hit, Move::Double, Move::Surrender, Move::Split];

/// Ranking settles in two or three rounds; this only rules out a cycle.
const MOST_ROUNDS: usize = 10;
/// Moves that rank closer than this are also tried in the other order.
const CLOSE: f64 = 0.02;
/// The weight of a hand that the chart never leads to, so that it decides a row only by default.
const UNREACHED: f64 = 1e-30;

pub(super) struct Column<'a> {
    pub hands: Hands<'a>,
    pub cells: ByRow<Cell>,
}

/// Weighted sums of the gains from [`MOVES`], over some hands of a row.
#[derive(Clone, Copy, Default)]
struct Sums {
    weight: f64,
    gains: [f64; 5],
}

impl Sums {
    fn mean(&self, mv: Move) -> Option<f64> {
        let index = MOVES.iter().position(|&listed| listed == mv)?;
        (self.weight > 0.0).then(|| self.gains[index] / self.weight)
    }
}

impl<'a> Column<'a> {
    pub fn best(dealer: Dealer<'a>) -> Self {
        let mut rows = Row::all();
        let cells = [(); ROWS].map(|()| like_the_dealer(dealer.rules, rows.next().expect("a row")));
        let mut column = Self { hands: Hands::new(dealer, node([]), false), cells };

        // 1. Rank each row's moves by their mean gain, until that changes nothing.
        let mut close = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let before = column.cells.clone();
            close = column.rank();
            column.follow_the_chart();
            if column.cells == before {
                break;
            }
        }
        // 2. The means leave split hands out, so let the exact value decide the close calls.
        let (mut value, mut improved) = (column.value(), true);
        while std::mem::take(&mut improved) {
            for &(row, a, b) in &close {
                column.swap(row, a, b);
                match column.value() {
                    better if better > value + TIE => (value, improved) = (better, true),
                    _ => column.swap(row, a, b),
                }
            }
        }
        column
    }

    /// The exact value of a round that is played by these cells.
    pub fn value(&mut self) -> f64 {
        self.follow_the_chart();
        let round = |(chance, hand)| match self.cell(hand).surrenders_early {
            true => chance * SURRENDER,
            false => chance * self.hands.round(hand, self.gain(hand, self.play(hand, false))),
        };
        self.hands.starts().map(round).sum()
    }

    pub fn cell(&self, hand: &Node) -> &Cell {
        &self.cells[Row::of_node(hand).index()]
    }

    /// The chart's move. Splitting again is left to [`split_gain`].
    pub fn play(&self, hand: &Node, after_split: bool) -> Move {
        first_allowed(&self.cell(hand).moves, |mv| match mv {
            Move::Split => !after_split,
            _ => self.hands.moves(hand, after_split).any(|allowed| allowed == mv),
        })
    }

    /// The chance that an unsplit hand comes up and is played, by place in the lattice.
    pub fn reach(&self) -> Vec<f64> {
        let mut reach = vec![0.0; NODES];
        for (chance, hand) in self.hands.starts() {
            reach[hand.place()] = if self.cell(hand).surrenders_early { 0.0 } else { chance };
        }
        for hand in &self.hands.members {
            let here = reach[hand.place()];
            if here > 0.0 && self.play(hand, false) == Move::Hit {
                self.hands
                    .dealer
                    .draws(hand)
                    .for_each(|(chance, next)| reach[next] += here * chance);
            }
        }
        reach
    }

    fn gain(&self, hand: &Node, mv: Move) -> f64 {
        match hand.pair().filter(|_| mv == Move::Split) {
            Some(pair) => split_gain(&self.hands.dealer, pair, |hand| self.play(hand, true)),
            None => self.hands.gain(hand, mv),
        }
    }

    fn follow_the_chart(&mut self) {
        let simple = |mv| matches!(mv, Move::Hit | Move::Stand);
        let hits =
            self.cells.each_ref().map(|cell| first_allowed(&cell.moves, simple) == Move::Hit);
        self.hands.play_by(|hand, _| hits[Row::of_node(hand).index()]);
    }

    fn swap(&mut self, row: usize, a: usize, b: usize) {
        self.cells[row].moves.swap(a, b);
    }

    /// Orders the moves of each row, and gives the places of those that rank close together.
    fn rank(&mut self) -> Vec<(usize, usize, usize)> {
        let (all, starts) = self.sums();
        let mut close = Vec::new();
        for (row, cell) in self.cells.iter_mut().enumerate() {
            // Hitting and standing compete on all hands, the other moves on two cards only.
            let (all, starts) = (&all[row], &starts[row]);
            let Some((stand, hit)) = all.mean(Move::Stand).zip(all.mean(Move::Hit)) else {
                continue;
            };
            let simple = if hit > stand + TIE { Move::Hit } else { Move::Stand };
            let lead = |mv| match mv {
                _ if mv == simple => TIE,
                Move::Hit | Move::Stand => -(hit - stand).abs(),
                _ => starts.mean(mv).zip(starts.mean(simple)).map_or(f64::MIN, |(a, b)| a - b),
            };
            cell.moves.sort_by(|&a, &b| lead(b).total_cmp(&lead(a)));
            for b in 1..cell.moves.len() {
                let is_close = |&a: &usize| lead(cell.moves[a]) - lead(cell.moves[b]) < CLOSE;
                let matters = |&a: &usize| lead(cell.moves[a]) >= TIE;
                close.extend((0..b).filter(is_close).filter(matters).map(|a| (row, a, b)));
            }
        }
        self.decide_early_surrender();
        close
    }

    /// For each row, the sums over all its hands and over those of two cards.
    fn sums(&self) -> (ByRow<Sums>, ByRow<Sums>) {
        let reach = self.reach();
        let (mut all, mut starts) = ([Sums::default(); ROWS], [Sums::default(); ROWS]);
        for hand in self.hands.members.iter().filter(|h| h.size >= 2 && h.total.points() < 21) {
            let (row, weight) = (Row::of_node(hand).index(), reach[hand.place()] + UNREACHED);
            let legal = |mv| match mv {
                Move::Stand | Move::Hit => true,
                _ => hand.size == 2 && self.cells[row].moves.contains(&mv),
            };
            let gains = MOVES.map(|mv| if legal(mv) { self.gain(hand, mv) } else { 0.0 });
            for sums in
                [&mut all[row]].into_iter().chain((hand.size == 2).then_some(&mut starts[row]))
            {
                sums.weight += weight;
                sums.gains.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += weight * gain);
            }
        }
        (all, starts)
    }

    fn decide_early_surrender(&mut self) {
        let mut saved = [0.0; ROWS];
        for (chance, hand) in self.hands.starts() {
            if self.hands.offers_early_surrender(hand) {
                let played = self.hands.round(hand, self.gain(hand, self.play(hand, false)));
                saved[Row::of_node(hand).index()] += chance * (SURRENDER - played);
            }
        }
        self.cells
            .iter_mut()
            .zip(saved)
            .for_each(|(cell, saved)| cell.surrenders_early = saved > 0.0);
    }
}

/// Where the search starts, and what stays in a row that the shoe cannot make.
fn like_the_dealer(rules: &Rules, row: Row) -> Cell {
    let total = row.total();
    let allowed = |mv: &Move| match mv {
        Move::Stand => true,
        _ if total.points() == 21 => false,
        Move::Double => rules.may_double(total, false),
        Move::Surrender => rules.surrender != Surrender::None,
        Move::Split => matches!(row, Row::Pair(pair) if rules.may_split(pair, 1)),
        _ => true,
    };
    let mut cell =
        Cell { moves: MOVES.into_iter().filter(allowed).collect(), surrenders_early: false };
    if rules.dealer_hits(total) {
        cell.moves.swap(0, 1);
    }
    cell
}
