//! Numbered deals, which can be played again with other decks.

use std::ops::Range;

use cardhall_core::{
    DEFAULT_MIN_SETS, Entrant, Game, MAX_BATCHES, Purpose, Schedule, Seat, Seed, Set,
};
use rayon::prelude::*;
use serde::Serialize;

use super::Experiment;
use crate::{CardId, Duel, Event, NamedDeck};

/// Enough to outweigh making the bots, and few enough to keep every thread busy to the end.
const DEALS_PER_SET: u64 = 25;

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

impl Story {
    fn hear(&mut self, event: &Event) {
        match *event {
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
        let mut set = Set::new(&self.game, [(); 2].map(|()| (self.bot.fresh(), self.seed)));
        move |deal| {
            let mut story = Story::default();
            let state = set.play_deal(self.seed.derive(Purpose::Piece, deal), |it| story.hear(it));
            let open = Duel::open(&state);
            let first_won = open.winner() == Some(Seat::FIRST);
            Story { first_won, rounds: open.round as usize + 1, ..story }
        }
    }
}

/// Plays so many numbered deals in sets, on all threads, and adds the sets up into batches.
pub(super) fn batches<T: Send>(
    deals: u64,
    play: impl Fn(Range<u64>) -> T + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> Vec<T> {
    let schedule = Schedule { games: deals, set_size: DEALS_PER_SET };
    let size = schedule.with_min_sets(DEFAULT_MIN_SETS).set_size;
    let sets = deals.div_ceil(size) as usize;
    let set = |number: usize| play(number as u64 * size..deals.min((number as u64 + 1) * size));
    let batch = |first| {
        let numbers = (first..sets).into_par_iter().step_by(MAX_BATCHES);
        numbers.panic_fuse().map(set).reduce_with(&merge).expect("the first set")
    };
    (0..sets.min(MAX_BATCHES)).into_par_iter().panic_fuse().map(batch).collect()
}
