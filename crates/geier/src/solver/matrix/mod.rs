//! Small zero-sum games in which both players choose at once.

pub(super) mod batch;
pub(crate) mod simplex;

use std::ops::Index;

use fearless_simd::{Level, dispatch, prelude::*};

use simplex::{LANES, Lanes, Mask, Simplex};

/// Each lane tries the game with its own tolerance, and with bounds perturbed by as much, so that
/// a cycle or a tiny pivot in one lane does not happen in the others.
const TOLERANCES: [f64; LANES] = [1e-14, 1e-13, 1e-12, 1e-11, 1e-10, 1e-9, 1e-8, 1e-7];

/// Below this a probability, or a gap as a share of the payoffs, is rounding.
const ROUNDING: f64 = 1e-13;

/// What the player who picks the column pays the player who picks the row.
///
/// ```
/// use cardhall_geier::solver::Matrix;
///
/// let payoffs = [[3.0, -1.0], [-2.0, 2.0]];
/// let equilibrium = Matrix::from_fn(2, 2, |row, column| payoffs[row][column]).solve();
/// assert!((equilibrium.value - 0.5).abs() < 1e-12);
/// assert!((equilibrium.columns[0] - 0.375).abs() < 1e-12);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    payoffs: Vec<f64>,
}

/// A best mix for each player.
#[derive(Clone, Debug, PartialEq)]
pub struct Equilibrium {
    pub value: f64,
    pub rows: Vec<f64>,
    pub columns: Vec<f64>,
    /// What best responses to both mixes gain together, which bounds the error of `value`.
    pub gap: f64,
}

impl Matrix {
    pub const MAX_COLUMNS: usize = 32;

    /// # Panics
    ///
    /// Without a row, without 1 to [`Self::MAX_COLUMNS`] columns, or if a payoff is not finite.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut payoff: impl FnMut(usize, usize) -> f64,
    ) -> Self {
        let payoffs: Vec<_> =
            (0..rows * columns).map(|cell| payoff(cell / columns, cell % columns)).collect();
        assert!(rows > 0 && (1..=Self::MAX_COLUMNS).contains(&columns), "a game of no such size");
        assert!(payoffs.iter().all(|payoff| payoff.is_finite()), "a payoff that is not finite");
        Self { rows, columns, payoffs }
    }

    /// What each row gets against a mix of columns.
    pub fn row_values(&self, columns: &[f64]) -> impl Iterator<Item = f64> {
        let rows = self.payoffs.chunks(self.columns);
        rows.map(move |row| row.iter().zip(columns).map(|(payoff, share)| payoff * share).sum())
    }

    /// What each column pays against a mix of rows.
    pub fn column_values(&self, rows: &[f64]) -> impl Iterator<Item = f64> {
        (0..self.columns)
            .map(move |column| (0..self.rows).map(|row| self[(row, column)] * rows[row]).sum())
    }

    /// Finds an equilibrium, and checks it against the payoffs.
    pub fn solve(&self) -> Equilibrium {
        let attempts = match self.columns {
            ..=8 => self.attempts::<8>(),
            9..=16 => self.attempts::<16>(),
            _ => self.attempts::<{ Self::MAX_COLUMNS }>(),
        };
        let least = self.payoffs.iter().copied().fold(f64::INFINITY, f64::min);
        let most = self.payoffs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let (mut rows, mut columns) = (Vec::new(), Vec::new());
        let (mut floor, mut ceiling) = (f64::NEG_INFINITY, f64::INFINITY);
        for lane in 0..LANES {
            let (row_weights, column_weights) = attempts.split_at(self.rows);
            let (row_mix, column_mix) = (mix(row_weights, lane), mix(column_weights, lane));
            let secured = self.column_values(&row_mix).fold(f64::INFINITY, f64::min);
            let conceded = self.row_values(&column_mix).fold(f64::NEG_INFINITY, f64::max);
            if secured > floor {
                (floor, rows) = (secured, row_mix);
            }
            if conceded < ceiling {
                (ceiling, columns) = (conceded, column_mix);
            }
            if ceiling - floor <= ROUNDING * most.max(-least) {
                break;
            }
        }
        let value = floor.midpoint(ceiling).clamp(least, most);
        Equilibrium { value, rows, columns, gap: (ceiling - floor).abs() }
    }

    /// The weight that each lane gives to each row, and then to each column.
    fn attempts<const N: usize>(&self) -> Vec<[f64; LANES]> {
        dispatch!(Level::new(), simd => self.attempts_with::<_, N>(simd))
    }

    #[inline(always)]
    fn attempts_with<S: Simd, const N: usize>(&self, simd: S) -> Vec<[f64; LANES]> {
        let mut simplex = Simplex::<S, N>::new(simd, self.rows);
        for (cell, lanes) in simplex.payoffs.as_flattened_mut().iter_mut().enumerate() {
            *lanes = Lanes::splat(simd, self[(cell / N, (cell % N).min(self.columns - 1))]);
        }
        // The move that each row, and then each column, of a lane's tableau stands for.
        let count = self.rows + self.columns;
        let mut moves: Vec<_> = (0..self.rows + N).map(|own| [own.min(count - 1); LANES]).collect();
        let tolerance = Lanes::simd_from(simd, TOLERANCES);
        let survey = simplex.survey(simd);
        let optimum = simplex.optimise(
            &survey,
            Mask::splat(simd, true),
            tolerance,
            #[inline(always)]
            |row| tolerance * (row as f64).sqrt().fract() + 1.0,
            #[inline(always)]
            |rows, columns, open| {
                for lane in (0..LANES).filter(|&lane| open.test(lane)) {
                    let (row, column) = (rows[lane] as usize, self.rows + columns[lane] as usize);
                    (moves[row][lane], moves[column][lane]) =
                        (moves[column][lane], moves[row][lane]);
                }
            },
        );
        let mut weights = vec![[0.0; LANES]; count];
        for (place, moves) in moves.iter().enumerate() {
            for (lane, &own) in moves.iter().enumerate() {
                weights[own][lane] += match (place < self.rows, own < self.rows) {
                    (true, false) => simplex.lines[place].bound[lane],
                    (false, true) => optimum.prices[place - self.rows][lane],
                    _ => 0.0,
                };
            }
        }
        weights
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = f64;

    fn index(&self, (row, column): (usize, usize)) -> &f64 {
        &self.payoffs[row * self.columns..][..self.columns][column]
    }
}

/// A lane's weights as probabilities, or an even mix if the lane has failed.
fn mix(weights: &[[f64; LANES]], lane: usize) -> Vec<f64> {
    let kept = weights.iter().map(|lanes| if lanes[lane] > ROUNDING { lanes[lane] } else { 0.0 });
    let total: f64 = kept.clone().sum();
    let even = (weights.len() as f64).recip();
    kept.map(|weight| if total.is_normal() { weight / total } else { even }).collect()
}
