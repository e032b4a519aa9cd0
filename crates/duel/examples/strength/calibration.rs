//! Compares the coach's estimate at one turn of each game with how `blitz` against itself ends it.

use std::ops::Range;

use cardhall_core::{Chance, Estimate, FastChance, Game, Unheard};
use cardhall_duel::{Champion, Duel, NamedDeck};
use rayon::prelude::*;

use crate::{Result, chance_of, play_turn};

/// The games before this one went into the calibration.
const FIRST_GAME: u64 = 15_000;
const TURNS: usize = 20;
/// Each from the real hands, with the piles shuffled anew. They take out most of the luck.
const PLAYOUTS: u32 = 12;
/// The games take these in turn.
const DECKS: [&str; 5] = ["wildwood", "swarm", "crypt", "two of these", "random"];

struct Forecast {
    /// The place in [`DECKS`].
    decks: usize,
    estimate: f64,
    won: f64,
}

pub fn report(games: u64) -> Result<()> {
    let forecasts: Vec<_> =
        (FIRST_GAME..FIRST_GAME + games).into_par_iter().filter_map(forecast).collect();
    println!("| Estimate | Positions | Mean estimate | Points too high |\n|---|---|---|---|");
    for low in (0..100).step_by(10) {
        let band = within(&forecasts, low..low + 10, None);
        let mean = 100.0 * band.iter().map(|it| it.estimate).sum::<f64>() / band.len() as f64;
        println!("| {low} to {}% | {} | {mean:.1}% | {} |", low + 10, band.len(), error(&band));
    }
    println!("\n| Decks | 0 to 30% | 30 to 70% | 70 to 100% |\n|---|---|---|---|");
    for (decks, name) in DECKS.iter().enumerate() {
        let errors = [0..30, 30..70, 70..100].map(|it| error(&within(&forecasts, it, Some(decks))));
        println!("| {name} | {} |", errors.join(" | "));
    }
    Ok(())
}

fn within(forecasts: &[Forecast], percent: Range<u32>, decks: Option<usize>) -> Vec<&Forecast> {
    let in_band = forecasts.iter().filter(|it| percent.contains(&((100.0 * it.estimate) as u32)));
    in_band.filter(|it| decks.is_none_or(|decks| decks == it.decks)).collect()
}

/// The mean of estimate less outcome, in points, and the reach of its 95% interval.
fn error(forecasts: &[&Forecast]) -> String {
    let errors = forecasts.iter().map(|it| 100.0 * (it.estimate - it.won));
    let squares = errors.clone().map(|error| error * error).sum();
    let Estimate { value, high, .. } =
        Estimate::mean(forecasts.len() as u64, errors.sum(), squares);
    format!("{value:+.1} ± {:.1}", high - value)
}

/// `None` for a certain win, and for a game that ends before the chosen turn.
fn forecast(number: u64) -> Option<Forecast> {
    let (chance, decks) = (&mut chance_of(number), number as usize % DECKS.len());
    let (game, mut bot) = (duel(decks, chance)?, Champion::blitz());
    let mut state = game.start(2, chance, &mut Unheard);
    // The turn is chosen before the game, so that the choice says nothing of its end.
    for _ in 0..chance.below(TURNS) {
        play_turn(&game, &mut state, &mut bot, chance);
    }
    let seat = Duel::due(Duel::open(&state)).first()?;
    let advice = game.coach()?.advise(game.view(&state, seat), None);
    let estimate = advice.filter(|advice| !advice.is_certain_win())?.best().value;
    let wins = (0..PLAYOUTS).filter(|_| {
        let mut state = state.clone();
        game.reshuffle(&mut state, chance);
        while Duel::open(&state).winner().is_none() {
            play_turn(&game, &mut state, &mut bot, chance);
        }
        Duel::open(&state).winner() == Some(seat)
    });
    Some(Forecast { decks, estimate, won: wins.count() as f64 / f64::from(PLAYOUTS) })
}

fn duel(decks: usize, chance: &mut FastChance) -> Option<Duel> {
    let mut names = NamedDeck::SHIPPED;
    match DECKS[decks] {
        "random" => return Some(Duel::random(chance)),
        "two of these" => chance.shuffle(&mut names),
        name => names.fill(name),
    }
    Duel::new([NamedDeck::shipped(names[0])?, NamedDeck::shipped(names[1])?]).ok()
}
