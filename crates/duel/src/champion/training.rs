//! Fits the network by self-play: it learns to say at once what a trial of a turn would show.

use cardhall_core::net::{Examples, Trainer, logistic};
use cardhall_core::{Chance, FastChance, Game, Purpose, Seed, Unheard};
use rayon::prelude::*;

use super::draft::Draft;
use super::features::INPUTS;
use super::judge::{Judge, Network};
use super::lookahead::{Candidate, Lookahead};
use super::planner::{Plan, Planner};
use crate::Duel;
use crate::table::Position;

/// The games between two lessons, in pieces for the threads. Each is learned from once: shown a
/// game again, the network knows it by its decks and learns its luck by heart.
const PIECES: u64 = 8;
const GAMES_PER_PIECE: u64 = 8;
/// It falls evenly to zero.
const FIRST_RATE: f32 = 0.0012;
const WIDTH: usize = 4;
/// The turns that are tried in each position: the best, and others picked by their values.
const RIVALS: usize = 4;
const PICKS: usize = 3 * RIVALS;
const TEMPERATURE: f32 = 0.7;
/// Rivals meet the same cards, so the surprise that they share is mostly luck. Taking this much
/// of it away leaves their differences, which decide the play, and enough to learn their level.
const LUCK_REMOVED: f32 = 0.75;
/// One turn in so many goes on with any rival, so that games also reach what weak play leads to.
const EXPLORE_ONE_IN: usize = 8;

/// The weights of `champion` after about `games` games. `progress` hears the games so far and the
/// network's error. The result does not depend on the number of threads.
pub fn train_champion(games: u64, seed: Seed, mut progress: impl FnMut(u64, f64)) -> Vec<u8> {
    let mut chance = FastChance::new(seed);
    let mut trainer = Trainer::new(Network::random(INPUTS, &mut chance));
    let lessons = games.div_ceil(PIECES * GAMES_PER_PIECE);
    for lesson in 0..lessons {
        let piece = |piece| {
            let mut chance = FastChance::new(seed.derive(Purpose::Piece, lesson * PIECES + piece));
            let (mut planner, mut examples) = (Planner::default(), Examples::default());
            for _ in 0..GAMES_PER_PIECE {
                play(trainer.net(), &mut planner, &mut examples, &mut chance);
            }
            examples
        };
        let pieces: Vec<_> = (0..PIECES).into_par_iter().map(piece).collect();
        let mut examples = Examples::default();
        pieces.iter().for_each(|piece| examples.append(piece));
        let rate = |done| FIRST_RATE * (1.0 - done as f32 / lessons as f32);
        let error = trainer.epoch(&examples, [rate(lesson), rate(lesson + 1)], &mut chance);
        progress((lesson + 1) * PIECES * GAMES_PER_PIECE, error);
    }
    trainer.net().to_bytes()
}

/// Plays one game on new decks, and adds examples for each of its turns.
fn play(
    network: &Network,
    planner: &mut Planner,
    examples: &mut Examples,
    chance: &mut FastChance,
) {
    let game = Duel::varied(chance);
    let mut state = game.start(2, chance, &mut Unheard);
    while let Some(seat) = Duel::due(Duel::open(&state)).first() {
        let view = game.view(&state, seat);
        let (judge, start) = (Judge::new(view, network), Position::seen(view));
        let best = planner.plan(&judge, &Draft::new(start), WIDTH);
        let mut rivals = vec![Candidate::new(&game, &start, best)];
        for plan in planner.picks(&game, TEMPERATURE, chance).take(PICKS) {
            let rival = Candidate::new(&game, &start, plan);
            if rivals.iter().all(|other| other.key != rival.key) {
                rivals.push(rival);
            }
            if rivals.len() == RIVALS {
                break;
            }
        }
        let rivals: Vec<_> = rivals.iter().map(|rival| rival.plan).collect();
        let lookahead = Lookahead { view, judge: &judge, planner };
        try_rivals(lookahead, Position::of(&game, &state), &rivals, examples);

        let explores = chance.below(EXPLORE_ONE_IN) == 0;
        let played = if explores { rivals[chance.below(rivals.len())] } else { best };
        for &mv in played.turn.line() {
            game.apply(&mut state, seat, mv, chance, &mut Unheard);
        }
    }
}

/// The real hidden cards, `world`, are as good a guess at them as any.
fn try_rivals(
    mut lookahead: Lookahead<'_>,
    world: Position,
    rivals: &[Plan],
    examples: &mut Examples,
) {
    let open = rivals.iter().filter(|plan| plan.turn.winner().is_none());
    let tried: Vec<_> = open.map(|plan| (plan, lookahead.play_on(world, &plan.turn))).collect();
    let surprises = tried.iter().map(|(plan, outcome)| outcome - logistic(plan.value));
    let luck = surprises.sum::<f32>() / tried.len() as f32;
    for (plan, outcome) in tried {
        let features = lookahead.judge.features(&plan.turn.position, lookahead.view.seat);
        examples.push(&features.0, outcome - LUCK_REMOVED * luck);
    }
}
