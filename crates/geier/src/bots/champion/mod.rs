//! The bot that learns its opponents.
//!
//! 1. `habits` learns to foresee each opponent's bid, from `cues` that suit any rule of thumb.
//! 2. `plan` rehearses games against those forecasts, and so learns what a position is worth
//!    against these very opponents. `prospects` values each bid by that.
//! 3. `nerve` lets the plan play while it does better than [`Nash`], which plays otherwise.

mod cues;
mod features;
mod habits;
mod nerve;
mod plan;
mod prospects;
mod rivals;
mod scenarios;

use cardhall_core::{Bot, BySeat, FastChance, Observer, Outcome, Seat, View};

use super::Nash;
use crate::{Bid, Event, Geier, MAX_CARDS, Open};
use nerve::Nerve;
use plan::Plan;
use rivals::Rivals;

/// A number for each bid in a hand, lowest first.
type ByPlace = [f32; MAX_CARDS as usize];

/// Plays a set's first game as [`Nash`] does, and then exploits whatever habits it finds.
pub struct Champion {
    nash: Nash,
    nerve: Nerve,
    /// From the second game on, so that a single game needs no memory for it.
    study: Option<(Rivals, Plan)>,
    /// The round that awaits its reveal.
    round: Option<Open>,
    /// Revealed rounds that have yet to be learned from.
    news: Vec<(Open, BySeat<Bid>)>,
    seat: Seat,
    between_games: bool,
}

impl Champion {
    pub fn new(game: &Geier) -> Self {
        Self {
            nash: Nash::new(game),
            nerve: Nerve::default(),
            study: None,
            round: None,
            news: Vec::new(),
            seat: Seat::FIRST,
            between_games: false,
        }
    }
}

impl Bot<Geier> for Champion {
    fn choose(&mut self, view: View<'_, Geier>, chance: &mut FastChance) -> Bid {
        let (View { game, open, seat, .. }, seats) = (view, view.open.hands.len());
        (self.seat, self.round) = (seat, Some(open.clone()));
        let is_new_game = std::mem::take(&mut self.between_games);
        if is_new_game && self.study.is_none() {
            self.study = Some((Rivals::new(seat, seats), Plan::new(game, seats, chance)));
        }
        if let Some((rivals, plan)) = &mut self.study {
            self.news.drain(..).for_each(|(open, bids)| rivals.learn(game, &open, &bids));
            if self.nerve.is_bold() {
                if is_new_game {
                    plan.rehearse(game, rivals, chance);
                }
                return plan.bid(view, rivals, chance);
            }
        }
        self.nash.choose(view, chance)
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<Geier>> {
        Some(self)
    }
}

impl Observer<Geier> for Champion {
    fn observe(&mut self, event: &Event) {
        if let Some(nash) = self.nash.observer() {
            nash.observe(event);
        }
        if let Event::Revealed { bids, .. } = event {
            self.news.extend(self.round.take().map(|open| (open, bids.clone())));
        }
    }

    fn game_ends(&mut self, outcome: &Outcome) {
        if let Some(nash) = self.nash.observer() {
            nash.game_ends(outcome);
        }
        self.nerve.book(outcome.placing(self.seat).share() - (outcome.scores.len() as f64).recip());
        self.between_games = true;
    }
}
