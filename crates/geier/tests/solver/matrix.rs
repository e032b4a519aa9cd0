use cardhall_core::{Chance, FastChance};
use cardhall_geier::solver::Matrix;
use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::assert_near;

/// The value of a game by a general LP solver.
pub fn lp_value(payoffs: &[Vec<f64>]) -> f64 {
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let value = problem.add_var(1.0, (f64::NEG_INFINITY, f64::INFINITY));
    let mix: Vec<_> = payoffs[0].iter().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect();
    for row in payoffs {
        let paid = mix.iter().copied().zip(row.iter().copied()).chain([(value, -1.0)]);
        problem.add_constraint(paid.collect::<Vec<_>>(), ComparisonOp::Le, 0.0);
    }
    let total: Vec<_> = mix.iter().map(|&share| (share, 1.0)).collect();
    problem.add_constraint(total, ComparisonOp::Eq, 1.0);
    problem.solve().unwrap().into_solution().unwrap().objective()
}

/// Gives the value, once both mixes are shown to hold the other player to it.
fn proved_value(payoffs: &[Vec<f64>], tolerance: f64) -> f64 {
    let (rows, columns) = (payoffs.len(), payoffs[0].len());
    let found = Matrix::from_fn(rows, columns, |row, column| payoffs[row][column]).solve();
    for mix in [&found.rows, &found.columns] {
        assert!(mix.iter().all(|&share| share >= 0.0));
        assert_near(mix.iter().sum(), 1.0, 1e-12);
    }
    for row in payoffs {
        let gets: f64 = row.iter().zip(&found.columns).map(|(paid, share)| paid * share).sum();
        assert!(gets <= found.value + tolerance, "{payoffs:?} {found:?}");
    }
    for column in 0..columns {
        let pays: f64 = payoffs.iter().zip(&found.rows).map(|(row, p)| row[column] * p).sum();
        assert!(pays >= found.value - tolerance, "{payoffs:?} {found:?}");
    }
    assert!(found.gap <= 2.0 * tolerance);
    found.value
}

fn random_game(chance: &mut FastChance, size: usize, levels: usize) -> Vec<Vec<f64>> {
    let (rows, columns) = (1 + chance.below(size), 1 + chance.below(size));
    let mut payoff = |_| chance.below(levels) as f64 / levels as f64 - 0.5;
    (0..rows).map(|_| (0..columns).map(&mut payoff).collect()).collect()
}

#[test]
fn values_are_those_of_a_general_lp_solver_however_degenerate_the_game() {
    let mut chance = FastChance::new(1.into());
    // With few different payoffs, equal rows and tied ratios are the rule.
    for levels in [1, 2, 3, 5, 1000] {
        for size in [3, 8, 15, 32] {
            for _ in 0..100 {
                let game = random_game(&mut chance, size, levels);
                assert_near(proved_value(&game, 1e-11), lp_value(&game), 1e-8);
            }
        }
    }
}

#[test]
fn games_within_a_hair_of_degenerate_are_solved() {
    let mut chance = FastChance::new(2.into());
    for digits in 4..=16 {
        for _ in 0..500 {
            let mut game = random_game(&mut chance, 12, 3);
            for payoff in game.iter_mut().flatten() {
                *payoff += chance.below(3) as f64 * 0.1f64.powi(digits);
            }
            proved_value(&game, 1e-8);
        }
    }
}

#[test]
fn the_scale_of_the_payoffs_does_not_matter() {
    for scale in [1e-200, 1e-9, 1e9, 1e200] {
        let game = [vec![3.0 * scale, -scale], vec![-2.0 * scale, 2.0 * scale]];
        assert_near(proved_value(&game, 1e-12 * scale) / scale, 0.5, 1e-12);
    }
}
