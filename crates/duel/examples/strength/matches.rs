//! A match with a new deck for every deal, in which each turn is timed.

use std::time::Duration;

use cardhall_core::{BotKind, Entrant, Estimate, Game, Mcts, Unheard};
use cardhall_duel::{Champion, Duel, NamedDeck};
use cpu_time::ThreadTime;
use rayon::prelude::*;

use crate::{Result, chance_of, percent, play_turn};

/// Long matches give their figures so far on the way.
const DEALS_PER_REPORT: usize = 250;

/// A built-in bot, `champion:NODES` or `mcts:PLAYOUTS`.
pub fn entrant(name: &str) -> Result<Entrant<Duel>> {
    Ok(match name.split_once(':') {
        Some(("champion", nodes)) => Entrant::copies_of(Champion::with_budget(nodes.parse()?)),
        Some(("mcts", playouts)) => Entrant::copies_of(Mcts::new(playouts.parse()?)),
        _ => (BotKind::named(name)?.prepare)(&Duel::random(&mut chance_of(0))),
    })
}

/// One deal, played from both sides.
#[derive(Default)]
struct Deal {
    /// The first bot's share of the two games.
    share: f64,
    won_by_first_seat: u32,
    /// By bot: the processor time of each turn.
    turns: [Vec<Duration>; 2],
}

pub fn play(names: [&str; 2], games: u64, deck: Option<&str>) -> Result<()> {
    let entrants = [entrant(names[0])?, entrant(names[1])?];
    let deck = deck.map(|name| NamedDeck::shipped(name).ok_or("no such deck")).transpose()?;
    let fixed = deck.map(|deck| Duel::new([deck.clone(), deck])).transpose()?;
    let count = games.div_ceil(2).max(1);
    let mut deals = Vec::new();
    for first in (0..count).step_by(DEALS_PER_REPORT) {
        let numbers = (first..count.min(first + DEALS_PER_REPORT as u64)).into_par_iter();
        deals.par_extend(numbers.map(|number| deal(number, fixed.as_ref(), &entrants)));
        report(names, &deals);
    }
    Ok(())
}

fn report(names: [&str; 2], deals: &[Deal]) {
    let count = deals.len() as u64;
    let shares = deals.iter().map(|deal| deal.share);
    let share =
        Estimate::mean(count, shares.clone().sum(), shares.map(|share| share * share).sum());
    println!("{} takes {} of {} games against {}", names[0], percent(share), 2 * count, names[1]);
    let first: u32 = deals.iter().map(|deal| deal.won_by_first_seat).sum();
    println!("the first seat wins {:.1}%", 50.0 * f64::from(first) / count as f64);
    for (bot, name) in names.iter().enumerate() {
        let turns =
            deals.iter().flat_map(|deal| &deal.turns[bot]).map(|turn| turn.as_secs_f64() * 1e3);
        let mean = turns.clone().sum::<f64>() / turns.clone().count() as f64;
        println!("{name}: {mean:.3} ms a turn, at most {:.1}", turns.fold(0.0, f64::max));
    }
}

fn deal(number: u64, fixed: Option<&Duel>, entrants: &[Entrant<Duel>; 2]) -> Deal {
    let (chance, mut deal) = (&mut chance_of(number), Deal::default());
    let game = fixed.cloned().unwrap_or_else(|| Duel::random(chance));
    let start = game.start(2, chance, &mut Unheard);
    for beginner in 0..2 {
        let (mut state, mut bots) = (start.clone(), entrants.each_ref().map(Entrant::fresh));
        while let Some(seat) = Duel::due(Duel::open(&state)).first() {
            let (bot, clock) = (seat.index() ^ beginner, ThreadTime::now());
            play_turn(&game, &mut state, &mut *bots[bot], chance);
            deal.turns[bot].push(clock.elapsed());
        }
        let winner = Duel::open(&state).winner().expect("the game is over").index();
        deal.share += f64::from(winner == beginner) / 2.0;
        deal.won_by_first_seat += u32::from(winner == 0);
    }
    deal
}
