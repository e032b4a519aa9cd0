//! Values alone, for eight games at a time.

use fearless_simd::prelude::*;

use super::Matrix;
use super::simplex::{LANES, Lanes, Optimum, Simplex};

const TOLERANCE: f64 = 1e-11;

/// The values of the games in `simplex`.
#[inline(always)]
pub fn values<S: Simd, const N: usize>(simd: S, simplex: &mut Simplex<S, N>) -> Lanes<S> {
    let survey = simplex.survey(simd);
    if survey.mixed.all_false() {
        return survey.minimax;
    }
    let (tolerance, one) = (Lanes::splat(simd, TOLERANCE), Lanes::splat(simd, 1.0));
    let Optimum { values, doubtful, .. } =
        simplex.optimise(&survey, survey.mixed, tolerance, |_| one, |_, _, _| {});
    let mut values = survey.mixed.select(values, survey.minimax);
    if doubtful.any_true() {
        let payoffs = simplex.payoffs.as_flattened();
        values = Lanes::simd_from(simd, checked(payoffs, N, values, doubtful.to_bitmask()));
    }
    values
}

/// The values, with those of the `doubtful` lanes from the solver that checks its answer.
#[cold]
fn checked<S: Simd>(
    payoffs: &[Lanes<S>],
    columns: usize,
    values: Lanes<S>,
    doubtful: u64,
) -> [f64; LANES] {
    std::array::from_fn(|lane| {
        if doubtful >> lane & 1 == 0 {
            return values[lane];
        }
        let payoff = |row: usize, column: usize| payoffs[row * columns + column][lane];
        Matrix::from_fn(payoffs.len() / columns, columns, payoff).solve().value
    })
}
