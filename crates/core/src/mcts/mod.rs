//! Information-set Monte Carlo tree search, for any game.
//!
//! Each playout deals a state that could lie behind the view, follows the one tree that all such
//! states share as far as it has grown, and ends the game with random moves.

mod tree;

use crate::{Bot, BySeat, FastChance, Game, Moves, Outcome, Random, Seat, Seats, Unheard, View};
use tree::Tree;

/// A playout stops after this many random moves, because a sitting need never end.
const LONGEST_PLAYOUT: i32 = 1000;
/// Each move draws a result this much towards even. Where random play wins or loses nearly always,
/// that still prefers quick wins and slow losses. Tuned at the duel: see `docs/mcts.md`.
const DISCOUNT: f32 = 0.99;

/// The bot that every game gets for free.
#[derive(Clone)]
pub struct Mcts<G: Game> {
    playouts: u32,
    tree: Tree,
    /// What the bot will see next if its turn goes on as foreseen. The tree is then kept.
    foreseen: Option<(G::Open, G::Own)>,
}

impl<G: Game> Mcts<G> {
    /// At the duel, about 20 ms a turn.
    pub const USUAL_PLAYOUTS: u32 = 2000;

    /// Plays this many games out for each move, and at least one.
    pub fn new(playouts: u32) -> Self {
        Self { playouts: playouts.max(1), tree: Tree::default(), foreseen: None }
    }

    fn play_out(&mut self, view: View<'_, G>, chance: &mut FastChance) {
        let (game, mut state) = (view.game, G::sample(view, chance));
        let mut length = 0;
        let mut descent = self.tree.descend();
        // Seats that are due together choose at the same node, so none learns another's move.
        while let due = G::due(G::open(&state))
            && descent.goes_on(due)
        {
            for seat in due.iter() {
                let mv = descent.choose(game.view(&state, seat), chance);
                game.apply(&mut state, seat, mv, chance, &mut Unheard);
                length += 1;
            }
        }
        let most = length + LONGEST_PLAYOUT;
        while let Some(seat) = G::due(G::open(&state)).first().filter(|_| length < most) {
            let mv = Random.choose(game.view(&state, seat), chance);
            game.apply(&mut state, seat, mv, chance, &mut Unheard);
            length += 1;
        }
        let outcome = Outcome { scores: game.scores(G::open(&state)), withdrawn: Seats::NONE };
        let weight = libm::powf(DISCOUNT, length as f32);
        let reward = |seat: Seat| match outcome.scores[..] {
            // With nobody to beat, every euro counts.
            [score] => (score - game.scores(view.open)[0]) as f32,
            ref all => weight * (outcome.placing(seat).share() as f32 - 1.0 / all.len() as f32),
        };
        let rewards: BySeat<_> = Seat::all(outcome.scores.len()).map(reward).collect();
        descent.learn(&rewards);
    }

    /// Moves the root on, if the same seat alone moves again.
    fn follow(&mut self, view: View<'_, G>, mv: G::Move, chance: &mut FastChance) {
        let mut state = G::sample(view, chance);
        view.game.apply(&mut state, view.seat, mv, chance, &mut Unheard);
        let alone = |open| G::due(open) == Seats::only(view.seat);
        let (open, own) = (G::open(&state), G::own(&state, view.seat));
        self.foreseen = (alone(view.open) && alone(open)).then(|| (open.clone(), own.clone()));
        self.tree.advance(view.game.action(mv));
    }
}

impl<G: Game> Default for Mcts<G> {
    fn default() -> Self {
        Self::new(Self::USUAL_PLAYOUTS)
    }
}

impl<G: Game> Bot<G> for Mcts<G> {
    fn choose(&mut self, view: View<'_, G>, chance: &mut FastChance) -> G::Move {
        if self.foreseen.take().is_none_or(|(open, own)| (&open, &own) != (view.open, view.own)) {
            self.tree.clear();
        }
        if view.moves().count() == 1 {
            return view.moves().get(0);
        }
        (0..self.playouts).for_each(|_| self.play_out(view, chance));
        let mv = self.tree.most_tried(view);
        self.follow(view, mv, chance);
        mv
    }
}
