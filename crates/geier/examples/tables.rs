//! Seats a bot with every mix of `menas`, `rank` and `random`, at 3 to 5 seats under each preset.
//!
//! `cargo run --release -p cardhall-geier --example tables -- [BOT] [GAMES]`

use std::error::Error;

use cardhall_core::{BotKind, Game, Match};
use cardhall_geier::Geier;

const OPPONENTS: [&str; 3] = ["menas", "rank", "random"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let bot = arguments.next().unwrap_or("nash".into());
    let games = arguments.next().map_or(Ok(1000), |games| games.parse())?;
    println!("{bot}'s share of {games} games, as a multiple of an even share");
    println!("{:28}{}", "", Geier::PRESETS.iter().map(|p| format!("{p:>10}")).collect::<String>());
    for opponents in (2..=4).flat_map(|count| mixes(&OPPONENTS, count)) {
        print!("{:28}", opponents.join(" "));
        for game in Geier::PRESETS.iter().filter_map(|preset| Geier::preset(preset)) {
            let enter = |name: &&str| BotKind::named(name).map(|kind| (kind.prepare)(&game));
            let entrants = [&*bot].iter().chain(&opponents).map(enter).collect::<Result<_, _>>()?;
            let tallies = Match::new(&game, entrants, games, 1.into())?.play(|_| {});
            print!("{:10.2}", tallies[0].share().value * tallies.len() as f64);
        }
        println!();
    }
    Ok(())
}

/// Every way to pick so many of the names, with repeats.
fn mixes<'a>(names: &[&'a str], count: usize) -> Vec<Vec<&'a str>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let starting_with = |first: usize| {
        let rests = mixes(&names[first..], count - 1).into_iter();
        rests.map(move |rest| [&[names[first]], &rest[..]].concat())
    };
    (0..names.len()).flat_map(starting_with).collect()
}
