//! Plays random moves under the conformance checks, on all cores, in turn under each preset.
//!
//! ```text
//! cargo run --release -p cardhall --example soak -- MOVES [GAME] [FIRST_SEED]
//! ```

use anyhow::{Context, Error, Result, ensure};
use cardhall_blackjack::Blackjack;
use cardhall_core::conformance::{Conformance, check_seeds};
use cardhall_core::{FastChance, Game};
use cardhall_duel::{Duel, NamedDeck};
use cardhall_geier::Geier;
use rayon::prelude::*;

const SEEDS_A_PIECE: u64 = 25;
const PIECES_A_ROUND: u64 = 240;

fn main() -> Result<()> {
    let argument = |place| std::env::args().nth(place);
    let moves = argument(1).context("how many moves?")?.parse()?;
    let games = [Blackjack::NAME, Geier::NAME, Duel::NAME];
    let (chosen, seed) = (argument(2), argument(3).map_or(Ok(0), |seed| seed.parse())?);
    ensure!(chosen.as_deref().is_none_or(|it| games.contains(&it)), "the games are {games:?}");
    let wanted = |game| if chosen.as_deref().is_none_or(|it| it == game) { moves } else { 0 };
    soak(wanted(Blackjack::NAME), seed, preset::<Blackjack>)?;
    soak(wanted(Geier::NAME), seed, preset::<Geier>)?;
    soak(wanted(Duel::NAME), seed, duel)
}

fn preset<G: Game>(piece: u64) -> G {
    G::preset(G::PRESETS[piece as usize % G::PRESETS.len()]).expect("a listed preset")
}

/// Each pair of shipped decks, and as many random decks.
fn duel(piece: u64) -> Duel {
    let decks = NamedDeck::SHIPPED;
    let deck = |at: u64| NamedDeck::shipped(decks[at as usize % decks.len()]).expect("listed");
    match piece % 2 {
        0 => Duel::new([deck(piece / 2), deck(piece / 2 / decks.len() as u64)]).expect("few cards"),
        _ => Duel::random(&mut FastChance::new(piece.into())),
    }
}

fn soak<G: Conformance>(wanted: u64, first_seed: u64, rules: fn(u64) -> G) -> Result<()> {
    let (mut made, mut piece) = (0, first_seed / SEEDS_A_PIECE);
    while made < wanted {
        let check =
            |piece| check_seeds(&rules(piece), piece * SEEDS_A_PIECE..(piece + 1) * SEEDS_A_PIECE);
        let round = (piece..piece + PIECES_A_ROUND).into_par_iter().map(check);
        made += round.sum::<Result<u64, _>>().map_err(Error::msg)?;
        piece += PIECES_A_ROUND;
        println!("{}: {made} moves conform, next seed {}", G::NAME, piece * SEEDS_A_PIECE);
    }
    Ok(())
}
