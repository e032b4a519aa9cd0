//! Measures the duel's bots and its coach: see docs/duel-bots.md.

mod calibration;
#[path = "../../tests/champion/exhaustive.rs"]
mod exhaustive;
mod matches;

use cardhall_core::{Estimate, FastChance, Purpose, Seed};
use exhaustive::{has_certain_win, play_turn, positions};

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
        ["calibration", games] => calibration::report(games.parse()?),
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
