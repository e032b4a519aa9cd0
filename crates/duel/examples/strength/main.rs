//! Measures the duel's bots and its coach on decks that they have never seen: see docs/duel-bots.md.

#[path = "../../tests/champion/exhaustive.rs"]
mod exhaustive;
mod matches;

use cardhall_core::{Chance, Estimate, FastChance, Game, Purpose, Seed, Unheard};
use cardhall_duel::{Champion, Duel};
use exhaustive::{has_certain_win, play_turn, positions};
use rayon::prelude::*;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: strength match BOT[:BUDGET] BOT[:BUDGET] GAMES [DECK]
       strength wins POSITIONS
       strength calibration GAMES";
/// Training has the seed 1.
const SEED: u64 = 2;

fn main() -> std::process::ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let done = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    u8::from(done.inspect_err(|error| eprintln!("{error}")).is_err()).into()
}

fn run(arguments: &[&str]) -> Result<()> {
    match *arguments {
        ["match", first, second, games] => matches::play([first, second], games.parse()?, None),
        ["match", first, second, games, deck] => {
            matches::play([first, second], games.parse()?, Some(deck))
        }
        ["wins", positions] => wins(positions.parse()?),
        ["calibration", games] => calibration(games.parse()?),
        _ => Err(USAGE.into()),
    }
}

fn chance_of(piece: u64) -> FastChance {
    FastChance::new(Seed::from(SEED).derive(Purpose::Piece, piece))
}

fn percent(Estimate { value, low, high }: Estimate) -> String {
    format!("{:.1}% ({:.1} to {:.1})", 100.0 * value, 100.0 * low, 100.0 * high)
}

/// Counts the certain wins that each bot lets slip.
fn wins(count: usize) -> Result<()> {
    let (mut chance, mut certain) = (chance_of(0), Vec::new());
    for (game, state) in (1..).flat_map(|piece| positions(&mut chance_of(piece))).take(count) {
        if has_certain_win(&game, &state) {
            certain.push((game, state));
        }
    }
    println!("{} of {count} positions hold a certain win", certain.len());
    for name in ["greedy", "squire", "blitz", "champion"] {
        let entrant = matches::entrant(name)?;
        let missed = certain.iter().filter(|(game, state)| {
            !play_turn(game, &mut state.clone(), &mut *entrant.fresh(), &mut chance)
        });
        println!("{name} misses {}", missed.count());
    }
    Ok(())
}

/// Compares the coach's estimate at one turn of each game with how `blitz` against itself ends it.
fn calibration(games: u64) -> Result<()> {
    const BANDS: usize = 10;
    const TURNS: usize = 20;
    /// The coach's confidence was fitted on the games before this one.
    const FIRST_GAME: u64 = 4000;
    let forecast = |piece| {
        let chance = &mut chance_of(FIRST_GAME + piece);
        let (game, mut bot) = (Duel::random(chance), Champion::blitz());
        let mut state = game.start(2, chance, &mut Unheard);
        // The turn is chosen before the game, so that the choice says nothing of its end.
        for _ in 0..chance.below(TURNS) {
            play_turn(&game, &mut state, &mut bot, chance);
        }
        let seat = Duel::due(Duel::open(&state)).first()?;
        let advice = game.coach()?.advise(game.view(&state, seat), None)?;
        while Duel::open(&state).winner().is_none() {
            play_turn(&game, &mut state, &mut bot, chance);
        }
        let won = Duel::open(&state).winner() == Some(seat);
        (!advice.is_certain_win()).then_some((advice.best().value, f64::from(won)))
    };
    let forecasts: Vec<_> = (0..games).into_par_iter().filter_map(forecast).collect();
    println!("| Estimate | Positions | Mean estimate | Won |\n|---|---|---|---|");
    for band in 0..BANDS {
        let within = forecasts.iter().filter(|(said, _)| (said * BANDS as f64) as usize == band);
        let (said, won): (Vec<f64>, Vec<f64>) = within.copied().unzip();
        let (count, low) = (said.len(), band * 100 / BANDS);
        let mean = 100.0 * said.iter().sum::<f64>() / count as f64;
        let won = percent(Estimate::share(count as u64, won.iter().sum()));
        println!("| {low} to {}% | {count} | {mean:.1}% | {won} |", low + 100 / BANDS);
    }
    Ok(())
}
