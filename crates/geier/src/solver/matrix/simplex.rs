//! The simplex method on eight games of one size at once, each in a vector lane of its own.
//!
//! With payoffs scaled to between 1 and 2, the largest sum of `y` under `payoffs * y <= 1` is one
//! over the value. The number of columns is a constant, so that a line stays in registers. Nothing
//! here is fused or approximated, so every CPU gives the same bits.

// Plain loops over several arrays are sure to be inlined into the code for each CPU.
#![allow(clippy::needless_range_loop)]

use fearless_simd::{f64x8, mask64x8, prelude::*};

pub const LANES: usize = 8;

/// A number for each game.
pub type Lanes<S> = f64x8<S>;
pub type Mask<S> = mask64x8<S>;

/// Rounding errors grow with the numbers in the tableau. Up to this they stay near 1e-10.
const SAFE_GROWTH: f64 = 1e6;

/// Games with `N` columns. A narrower game repeats its last column.
pub struct Simplex<S: Simd, const N: usize> {
    pub payoffs: Vec<[Lanes<S>; N]>,
    pub lines: Vec<Line<S, N>>,
}

/// A row of the tableau.
#[derive(Clone, Copy)]
pub struct Line<S: Simd, const N: usize> {
    cells: [Lanes<S>; N],
    pub bound: Lanes<S>,
    /// The multiple of the pivot's line that `cells` have yet to lose.
    factor: Lanes<S>,
}

/// What pure strategies tell about the games.
pub struct Survey<S: Simd> {
    least: Lanes<S>,
    spread: Lanes<S>,
    /// The least that one column can hold the rows to, and that column.
    pub minimax: Lanes<S>,
    safest_column: Lanes<S>,
    /// The games without a saddle point.
    pub mixed: Mask<S>,
}

pub struct Optimum<S: Simd, const N: usize> {
    pub values: Lanes<S>,
    pub prices: [Lanes<S>; N],
    /// The games that cycled, or whose rounding errors may have grown.
    pub doubtful: Mask<S>,
}

impl<S: Simd, const N: usize> Simplex<S, N> {
    #[inline(always)]
    pub fn new(simd: S, rows: usize) -> Self {
        let zero = Lanes::splat(simd, 0.0);
        let line = Line { cells: [zero; N], bound: zero, factor: zero };
        Self { payoffs: vec![[zero; N]; rows], lines: vec![line; rows] }
    }

    #[inline(always)]
    pub fn survey(&self, simd: S) -> Survey<S> {
        let huge = Lanes::splat(simd, f64::INFINITY);
        let (mut least, mut most, mut maximin, mut column_most) = (huge, -huge, -huge, [-huge; N]);
        for row in &self.payoffs {
            let mut row_least = row[0];
            for column in 0..N {
                row_least = row_least.min(row[column]);
                column_most[column] = column_most[column].max(row[column]);
            }
            (least, maximin) = (least.min(row_least), maximin.max(row_least));
        }
        for column in 0..N {
            most = most.max(column_most[column]);
        }
        let (minimax, safest_column) = lowest(&column_most);
        let spread = (most - least).max(1e-300);
        Survey { least, spread, minimax, safest_column, mixed: maximin.simd_lt(minimax) }
    }

    /// Solves the games in the `open` lanes.
    ///
    /// `bound` gives each row's bound, which is 1 unless perturbed. `pivoted` hears of each pivot's
    /// row and column, and of the lanes that made one.
    #[inline(always)]
    pub fn optimise(
        &mut self,
        survey: &Survey<S>,
        mut open: Mask<S>,
        tolerance: Lanes<S>,
        bound: impl Fn(usize) -> Lanes<S>,
        mut pivoted: impl FnMut(Lanes<S>, Lanes<S>, Mask<S>),
    ) -> Optimum<S, N> {
        let (zero, one) = (Lanes::splat(tolerance.simd, 0.0), Lanes::splat(tolerance.simd, 1.0));
        let scale = one / survey.spread;
        for (row, (line, payoffs)) in self.lines.iter_mut().zip(&self.payoffs).enumerate() {
            for column in 0..N {
                line.cells[column] = (payoffs[column] - survey.least) * scale + one;
            }
            (line.bound, line.factor) = (bound(row), zero);
        }
        let (mut prices, mut pivot_line) = ([-one; N], [zero; N]);
        let (mut price, mut entering) = (-one, survey.safest_column);
        let (mut total, mut growth) = (zero, zero);

        // Only a cycle takes this many pivots.
        for _ in 0..8 * (self.lines.len() + N) {
            let mut enters = [open; N];
            for column in 0..N {
                enters[column] = entering.simd_eq(column as f64);
            }

            // 1. Finish the last exchange, and find the row that limits the entering column first.
            // The tolerance gives the larger pivot the benefit of a near tie.
            let (mut leaving, mut pivot, mut slack) = (zero, one, zero);
            let (mut row, mut tightest, mut tallest) = (zero, zero, one);
            for line in &mut self.lines {
                let mut entry = zero;
                for column in 0..N {
                    let cell = line.cells[column] - line.factor * pivot_line[column];
                    (line.cells[column], entry) = (cell, enters[column].select(cell, entry));
                }
                let tightness = entry / (line.bound + tolerance);
                let tighter = tightness.simd_gt(tightest);
                leaving = tighter.select(row, leaving);
                (pivot, slack) = (tighter.select(entry, pivot), tighter.select(line.bound, slack));
                (tightest, tallest) = (tightest.max(tightness), tallest.max(entry.abs()));
                (line.factor, row) = (entry, row + one);
            }
            pivoted(leaving, entering, open);

            // 2. The exchange subtracts the product of the pivot's column and its line. With 1 off
            // the first and on the second at the pivot, that is right for those two as well.
            let inverse = open.select(one / pivot, zero);
            let step = slack * inverse;
            row = zero;
            for line in &mut self.lines {
                let leaves = leaving.simd_eq(row);
                for column in 0..N {
                    pivot_line[column] = leaves.select(line.cells[column], pivot_line[column]);
                }
                line.factor = leaves.select(line.factor - one, line.factor);
                (line.bound, row) = ((line.bound - line.factor * step).max(zero), row + one);
            }
            let mut widest = zero;
            for column in 0..N {
                let cell = enters[column].select(pivot + one, pivot_line[column]) * inverse;
                (pivot_line[column], widest) = (cell, widest.max(cell.abs()));
                prices[column] -= price * cell;
            }
            total -= price * step;
            growth = growth.max(tallest.max(-price) * widest);

            // 3. The column with the lowest price enters next.
            (price, entering) = lowest(&prices);
            open &= price.simd_lt(-tolerance);
            if open.all_false() {
                break;
            }
        }
        let values = survey.least + survey.spread * (one / total - one);
        Optimum { values, prices, doubtful: open | !growth.simd_lt(SAFE_GROWTH) }
    }
}

/// The lowest of some numbers, and its first place among them.
#[inline(always)]
fn lowest<S: Simd, const N: usize>(numbers: &[Lanes<S>; N]) -> (Lanes<S>, Lanes<S>) {
    let simd = numbers[0].simd;
    let (mut lowest, mut place) = (numbers[0], Lanes::splat(simd, 0.0));
    for index in 1..N {
        place = numbers[index].simd_lt(lowest).select(Lanes::splat(simd, index as f64), place);
        lowest = lowest.min(numbers[index]);
    }
    (lowest, place)
}
