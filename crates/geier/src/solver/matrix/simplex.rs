//! The simplex method on eight games of one size at once, each in a vector lane of its own.
//!
//! With payoffs scaled to between 1 and 2, the largest sum of `y` under `payoffs * y <= 1` is one
//! over the value. Nothing here is fused or approximated, so every CPU gives the same bits.

use fearless_simd::{f64x8, mask64x8, prelude::*};

pub const LANES: usize = 8;

/// A number for each game.
pub type Lanes<S> = f64x8<S>;

/// Rounding errors grow with the numbers in the tableau. Up to this they stay near 1e-10.
const SAFE_GROWTH: f64 = 1e6;

pub struct Simplex<S: Simd> {
    rows: usize,
    columns: usize,
    /// The games, row by row.
    pub payoffs: Vec<Lanes<S>>,
    /// A line for each row, which ends in its bound, and then the line of prices.
    tableau: Vec<Lanes<S>>,
    pivot_row: Vec<Lanes<S>>,
    pivot_column: Vec<Lanes<S>>,
    in_row: Vec<mask64x8<S>>,
    in_column: Vec<mask64x8<S>>,
}

/// What pure strategies tell about the games.
pub struct Survey<S: Simd> {
    least: Lanes<S>,
    spread: Lanes<S>,
    /// The least that one column can hold the rows to, and that column.
    pub minimax: Lanes<S>,
    safest_column: Lanes<S>,
    /// The games without a saddle point.
    pub mixed: mask64x8<S>,
}

impl<S: Simd> Simplex<S> {
    #[inline(always)]
    pub fn new(simd: S, rows: usize, columns: usize) -> Self {
        let (zero, none) = (Lanes::splat(simd, 0.0), mask64x8::splat(simd, false));
        Self {
            rows,
            columns,
            payoffs: vec![zero; rows * columns],
            tableau: vec![zero; (rows + 1) * (columns + 1)],
            pivot_row: vec![zero; columns + 1],
            pivot_column: vec![zero; rows + 1],
            in_row: vec![none; rows],
            in_column: vec![none; columns],
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    #[inline(always)]
    pub fn survey(&mut self, simd: S) -> Survey<S> {
        let huge = Lanes::splat(simd, f64::INFINITY);
        let (mut least, mut most, mut maximin, mut minimax) = (huge, -huge, -huge, huge);
        let column_most = &mut self.pivot_row[..self.columns];
        column_most.fill(-huge);
        for row in 0..self.rows {
            let mut row_least = huge;
            for (&payoff, most) in self.payoffs[row * self.columns..].iter().zip(&mut *column_most)
            {
                (row_least, *most) = (row_least.min(payoff), most.max(payoff));
            }
            (least, maximin) = (least.min(row_least), maximin.max(row_least));
        }
        let (mut safest_column, mut number) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 0.0));
        for &worst in &*column_most {
            safest_column = worst.simd_lt(minimax).select(number, safest_column);
            (minimax, most, number) = (minimax.min(worst), most.max(worst), number + 1.0);
        }
        let spread = (most - least).max(1e-300);
        Survey { least, spread, minimax, safest_column, mixed: maximin.simd_lt(minimax) }
    }

    /// Solves the games in the `open` lanes, and gives the lanes whose result is in doubt.
    ///
    /// `bound` gives each row's bound, which is 1 unless perturbed. `pivoted` hears of each pivot's
    /// row and column, and of the lanes that made one.
    #[inline(always)]
    pub fn optimise(
        &mut self,
        survey: &Survey<S>,
        mut open: mask64x8<S>,
        tolerance: Lanes<S>,
        bound: impl Fn(usize) -> Lanes<S>,
        mut pivoted: impl FnMut(Lanes<S>, Lanes<S>, mask64x8<S>),
    ) -> mask64x8<S> {
        let (rows, columns, width) = (self.rows, self.columns, self.columns + 1);
        let (zero, one) = (Lanes::splat(tolerance.simd, 0.0), Lanes::splat(tolerance.simd, 1.0));
        let tableau = &mut self.tableau[..(rows + 1) * width];
        let (pivot_row, pivot_column) =
            (&mut self.pivot_row[..width], &mut self.pivot_column[..rows + 1]);
        let (in_row, in_column) = (&mut self.in_row[..rows], &mut self.in_column[..columns]);

        let scale = one / survey.spread;
        for row in 0..rows {
            let line = &mut tableau[row * width..][..width];
            for (cell, &payoff) in line.iter_mut().zip(&self.payoffs[row * columns..][..columns]) {
                *cell = (payoff - survey.least) * scale + one;
            }
            line[columns] = bound(row);
        }
        tableau[rows * width..].fill(-one);
        tableau[rows * width + columns] = zero;

        let (mut column, mut growth) = (survey.safest_column, zero);
        // Only a cycle takes this many pivots.
        for _ in 0..8 * (rows + columns) {
            // 1. The row that limits the column first. The tolerance favours large pivots.
            let mut number = zero;
            for mask in &mut *in_column {
                (*mask, number) = (column.simd_eq(number), number + one);
            }
            let (mut row, mut tightest, mut pivot, mut tallest) = (zero, zero, one, one);
            number = zero;
            for (index, entry) in pivot_column.iter_mut().enumerate() {
                let line = &mut tableau[index * width..][..width];
                let mut found = zero;
                for (mask, &cell) in in_column.iter().zip(&*line) {
                    found = mask.select(cell, found);
                }
                (*entry, tallest) = (found, tallest.max(found.abs()));
                line[columns] = line[columns].max(zero);
                // The price is negative, so its line never wins.
                let tightness = found / (line[columns] + tolerance);
                let tighter = tightness.simd_gt(tightest);
                (row, pivot) = (tighter.select(number, row), tighter.select(found, pivot));
                (tightest, number) = (tightest.max(tightness), number + one);
            }
            pivoted(row, column, open);

            // 2. The two factors whose product is the whole exchange, pivot lines included.
            let inverse = open.select(one / pivot, zero);
            number = zero;
            for (mask, entry) in in_row.iter_mut().zip(&mut *pivot_column) {
                (*mask, number) = (row.simd_eq(number), number + one);
                *entry = mask.select(*entry - one, *entry);
            }
            let mut widest = inverse;
            for (index, entry) in pivot_row.iter_mut().enumerate() {
                let mut found = zero;
                for (line, mask) in in_row.iter().enumerate() {
                    found = mask.select(tableau[line * width + index], found);
                }
                *entry = found * inverse;
                widest = widest.max(entry.abs());
            }
            for (mask, entry) in in_column.iter().zip(&mut *pivot_row) {
                *entry = mask.select(*entry + inverse, *entry);
            }
            growth = growth.max(tallest * widest);

            // 3. The exchange.
            for (index, &factor) in pivot_column.iter().enumerate() {
                for (cell, &entry) in tableau[index * width..][..width].iter_mut().zip(&*pivot_row)
                {
                    *cell -= factor * entry;
                }
            }

            // 4. The column with the lowest price is next.
            let mut lowest = zero;
            number = zero;
            for &price in &tableau[rows * width..][..columns] {
                column = price.simd_lt(lowest).select(number, column);
                (lowest, number) = (lowest.min(price), number + one);
            }
            open &= lowest.simd_lt(-tolerance);
            if open.all_false() {
                break;
            }
        }
        open | !growth.simd_lt(SAFE_GROWTH)
    }

    /// The values of the games that [`Self::optimise`] solved.
    #[inline(always)]
    pub fn values(&self, survey: &Survey<S>) -> Lanes<S> {
        let total = self.bound(self.rows);
        survey.least + survey.spread * (total.recip() - 1.0)
    }

    #[inline(always)]
    pub fn bound(&self, row: usize) -> Lanes<S> {
        self.tableau[row * (self.columns + 1) + self.columns]
    }

    #[inline(always)]
    pub fn price(&self, column: usize) -> Lanes<S> {
        self.tableau[self.rows * (self.columns + 1) + column]
    }
}
