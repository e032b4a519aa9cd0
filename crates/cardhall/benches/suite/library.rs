//! Calls that programs make to the crates, where no command times them. Each gives seconds.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result};
use cardhall_core::{Game, Record, Table};

use crate::inputs::{deck, duel, largest_geier, played, sitting};

fn timed<T>(call: impl FnOnce() -> Result<T>) -> Result<f64> {
    let began = Instant::now();
    black_box(call()?);
    Ok(began.elapsed().as_secs_f64())
}

pub fn play<const MOVES: usize>() -> Result<f64> {
    let game = sitting()?;
    timed(|| played(game, "dealer", 1, MOVES))
}

pub fn save_and_restore<const MOVES: usize>() -> Result<f64> {
    fn again<G: Game>(table: &Table<G>) -> Result<Table<G>> {
        Ok(Table::restore(&Record::from_json(&table.record().to_json())?)?)
    }
    let table = played(sitting()?, "dealer", 1, MOVES)?;
    timed(|| again(&table))
}

pub fn blackjack_hint() -> Result<f64> {
    slowest_hint(sitting()?, "dealer", 1)
}

pub fn geier_hint<const SEATS: usize>() -> Result<f64> {
    slowest_hint(largest_geier()?, "hunch", SEATS)
}

pub fn duel_hint<const DECKS: usize>() -> Result<f64> {
    slowest_hint(duel(&deck(DECKS)?)?, "greedy", 2)
}

/// Over the first hundred moves of a game.
fn slowest_hint<G: Game>(game: G, bot: &str, seats: usize) -> Result<f64> {
    let (coach, end) = (game.coach().context("no coach")?, played(game, bot, seats, 100)?);
    let (mut table, mut slowest) = (Table::at_start_of(end.record())?, 0.0);
    for step in &end.record().steps {
        let hint = || coach.advise(table.view(step.seat), None).context("no advice");
        slowest = timed(hint)?.max(slowest);
        table.repeat(step)?;
    }
    Ok(slowest)
}
