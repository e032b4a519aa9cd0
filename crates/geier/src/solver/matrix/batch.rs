//! Values alone, for eight games at a time.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Matrix;
use super::simplex::{LANES, Lanes, Optimum, Simplex};

const TOLERANCE: f64 = 1e-11;

impl Matrix {
    /// The values of one to eight games of one size. Spare places repeat the last.
    pub(crate) fn values(games: &[Self]) -> [f64; LANES] {
        match games[0].columns {
            ..=8 => dispatch!(Level::new(), simd => values_of::<_, 8>(simd, games)),
            9..=16 => dispatch!(Level::new(), simd => values_of::<_, 16>(simd, games)),
            _ => std::array::from_fn(|lane| games[lane.min(games.len() - 1)].solve().value),
        }
    }
}

#[inline(always)]
fn values_of<S: Simd, const N: usize>(simd: S, games: &[Matrix]) -> [f64; LANES] {
    let Matrix { rows, columns, .. } = games[0];
    let mut simplex = Simplex::<S, N>::new(simd, rows);
    for (cell, lanes) in simplex.payoffs.as_flattened_mut().iter_mut().enumerate() {
        let cell = cell / N * columns + (cell % N).min(columns - 1);
        *lanes = Lanes::from_fn(simd, |lane| games[lane.min(games.len() - 1)].payoffs[cell]);
    }
    values(simd, &mut simplex).to_array()
}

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

#[cfg(test)]
mod tests {
    use cardhall_core::{Chance, FastChance};

    use super::*;

    const SIZE: usize = 7;

    #[test]
    fn nearly_degenerate_games_get_their_checked_values_on_every_cpu() {
        let mut chance = FastChance::new(1.into());
        for digits in (3..=18).cycle().take(8000) {
            let games = [(); LANES].map(|()| {
                let mut level = || chance.below(3) as f64;
                Matrix::from_fn(SIZE, SIZE, |_, _| level() + level() * 0.1f64.powi(digits))
            });
            let [best, plain] = [Level::new(), Level::baseline()]
                .map(|level| dispatch!(level, simd => values_of::<_, SIZE>(simd, &games)));
            assert_eq!(best, plain);
            for (game, value) in games.iter().zip(best) {
                let checked = game.solve();
                assert!((value - checked.value).abs() < 1e-8, "{value} {checked:?} {game:?}");
            }
        }
    }
}
