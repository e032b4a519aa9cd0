//! The solver, against published tables, a general LP solver and a best response.

mod cases;
mod limits;
mod matrix;
mod plain;

use cardhall_geier::solver::{Objective, Position, Solution, Solver};
use cardhall_geier::{Geier, Prize, Setup, Ties};

const OBJECTIVES: [Objective; 2] = [Objective::Points, Objective::Win];

fn preset(name: &str, cards: u8) -> Geier {
    let mut setup = Setup::preset(name).unwrap();
    setup.set("cards", &cards.to_string()).unwrap();
    setup.build().unwrap()
}

fn position(mine: &[u8], theirs: &[u8], prize: Prize, left: &[Prize]) -> Position {
    let [mine, theirs] = [mine, theirs].map(|hand| hand.iter().copied().collect());
    Position { mine, theirs, prize, left: left.into(), pot: 0, lead: 0, ties: Ties::Carry }
}

fn solve(objective: Objective, position: &Position) -> Solution {
    Solver::new(objective).position(position, |_| {}).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
