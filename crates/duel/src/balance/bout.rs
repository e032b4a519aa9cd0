//! Numbered deals, which can be played again with other decks.

use std::ops::Range;

use cardhall_core::{Audience, Entrant, Events, FastChance, Game, Purpose, Seat, Seed};
use rayon::prelude::*;
use serde::Serialize;

use super::Experiment;
use crate::{CardId, Duel, Event, NamedDeck};

/// Enough to outweigh making the bots, and few enough to keep every thread busy to the end.
const DEALS_PER_PIECE: u64 = 25;

/// What took the loser's last life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    #[default]
    Attack,
    Dracula,
    FullHand,
    EmptyPile,
}

impl Finish {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Dracula, Self::FullHand, Self::EmptyPile];
}

/// Two decks, each played by the experiment's bot.
pub(super) struct Bout {
    pub game: Duel,
    bot: Entrant<Duel>,
    seed: Seed,
}

/// What is kept of a game.
#[derive(Default)]
pub(super) struct Story {
    pub first_won: bool,
    pub rounds: usize,
    pub finish: Finish,
    /// By seat.
    pub drawn: [Vec<CardId>; 2],
}

impl Events<Event> for Story {
    fn send(&mut self, _: Audience, event: Event) {
        match event {
            Event::Received { seat, card } => self.drawn[seat.index()].push(card),
            Event::HitPlayer { .. } => self.finish = Finish::Attack,
            // No other spell hurts but through a failed draw.
            Event::Cast { .. } => self.finish = Finish::Dracula,
            Event::DrawFailed { hand_full: true, .. } => self.finish = Finish::FullHand,
            Event::DrawFailed { hand_full: false, .. } => self.finish = Finish::EmptyPile,
            _ => {}
        }
    }
}

impl Bout {
    pub fn new(experiment: &Experiment, decks: [&NamedDeck; 2]) -> Self {
        let game = Duel::new(decks.map(Clone::clone)).expect("the decks are small");
        Self { bot: (experiment.bot.prepare)(&game), game, seed: experiment.seed.into() }
    }

    /// Fresh bots, which play any deal by its number. The number fixes both shuffles and the bots'
    /// own chance, so that two bouts differ only by their cards.
    pub fn table(&self) -> impl FnMut(u64) -> Story {
        let mut bots = [self.bot.fresh(), self.bot.fresh()];
        move |deal| {
            let (game, seed) = (&self.game, self.seed.derive(Purpose::Piece, deal));
            let mut minds = [0, 1].map(|seat| FastChance::new(seed.derive(Purpose::Bot, seat)));
            let (mut dealer, mut story) = (FastChance::new(seed), Story::default());
            let mut state = game.start(2, &mut dealer, &mut story);
            while let Some(seat) = Duel::due(Duel::open(&state)).first() {
                let view = game.view(&state, seat);
                let mv = bots[seat.index()].choose(view, &mut minds[seat.index()]);
                game.apply(&mut state, seat, mv, &mut dealer, &mut story);
            }
            let open = Duel::open(&state);
            let first_won = open.winner() == Some(Seat::FIRST);
            Story { first_won, rounds: open.round as usize + 1, ..story }
        }
    }
}

/// The numbers of so many deals, in pieces for the threads.
pub(super) fn pieces(deals: u64) -> impl ParallelIterator<Item = Range<u64>> {
    let piece = move |number| number * DEALS_PER_PIECE..deals.min((number + 1) * DEALS_PER_PIECE);
    (0..deals.div_ceil(DEALS_PER_PIECE)).into_par_iter().panic_fuse().map(piece)
}
