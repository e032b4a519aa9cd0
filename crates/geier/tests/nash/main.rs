//! The learned values, the bots that are built on them, and the coach.

mod bots;
mod coach;
mod values;

use cardhall_core::{Bits, Game};
use cardhall_geier::nash::{Auction, Standing, Strategy, Values};
use cardhall_geier::solver::{Objective, Position, Solver};
use cardhall_geier::{Geier, Prize, Ties};

fn course() -> Geier {
    Geier::preset("course").unwrap()
}

fn rules(prizes: &[Prize], ties: Ties) -> Geier {
    Geier::new(prizes.into(), ties).unwrap()
}

fn bits(members: &[u8]) -> Bits {
    members.iter().copied().collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
