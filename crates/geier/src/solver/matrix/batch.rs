//! Values alone, for eight games at a time.

use fearless_simd::prelude::*;

use super::Matrix;
use super::simplex::{LANES, Lanes, Simplex};

const TOLERANCE: f64 = 1e-11;

/// The values of the games in `simplex`.
#[inline(always)]
pub fn values<S: Simd>(simd: S, simplex: &mut Simplex<S>) -> Lanes<S> {
    let survey = simplex.survey(simd);
    if survey.mixed.all_false() {
        return survey.minimax;
    }
    let (tolerance, one) = (Lanes::splat(simd, TOLERANCE), Lanes::splat(simd, 1.0));
    let doubtful = simplex.optimise(&survey, survey.mixed, tolerance, |_| one, |_, _, _| {});
    let mut values = survey.mixed.select(simplex.values(&survey), survey.minimax);
    if doubtful.any_true() {
        for lane in (0..LANES).filter(|&lane| doubtful.test(lane)) {
            values[lane] = checked_value(simplex, lane);
        }
    }
    values
}

#[cold]
fn checked_value<S: Simd>(simplex: &Simplex<S>, lane: usize) -> f64 {
    let (rows, columns) = simplex.size();
    let payoff = |row: usize, column: usize| simplex.payoffs[row * columns + column][lane];
    Matrix::from_fn(rows, columns, payoff).solve().value
}
