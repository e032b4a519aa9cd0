//! A fourth game that imports nothing but `core`, and gets its checks, bots and matches from there.

mod game;

use cardhall_core::{Game, Match, conformance};
use game::Dice;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    conformance::check_presets::<Dice>(100)?;
    let entrants = Dice::BOTS.iter().map(|kind| (kind.prepare)(&Dice)).collect();
    let tallies = Match::new(&Dice, entrants, 2000, 1.into())?.play(|_| {});
    for (kind, tally) in Dice::BOTS.iter().zip(tallies) {
        let share = tally.share();
        let [value, low, high] = [share.value, share.low, share.high].map(|share| 100.0 * share);
        println!("{:<8}{value:.1}% ({low:.1} to {high:.1})", kind.name);
    }
    Ok(())
}
