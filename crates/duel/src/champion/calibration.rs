//! From the chance that trials give to the share of games that are won: Platt scaling.
//!
//! The numbers are a logistic regression of playouts' results on the trials' log odds, over 13,500
//! positions of the kind that `strength calibration` tests with. The two offsets also take out the
//! mean errors in 11,400 more.

use std::sync::LazyLock;

use cardhall_core::net::logistic;
use cardhall_core::{Seat, View};

use crate::{Duel, NamedDeck};

const SLOPE_BEHIND: f32 = 0.95;
const SLOPE_AHEAD: f32 = 0.81;
/// Trials are too hopeful: they deal the opponent a random hand, and the best of them had luck.
const OFFSET_SHIPPED_DECKS: f32 = -0.22;
const OFFSET_OTHER_DECKS: f32 = -0.11;
/// The network has never seen the shipped decks, and misjudges what it is worth to begin with them.
/// These are the first seat's missing log odds in round 0, by its deck and then by the other's.
const FIRST_SEAT_BONUS: [[f32; 3]; 3] =
    [[0.44, 0.46, 0.59], [0.21, -0.13, 0.27], [0.48, -0.22, 0.83]];
/// The bonus fades over this many rounds, as the table comes to tell more than the decks.
const BONUS_ROUNDS: f32 = 5.0;
/// Only a proof gives more.
const MAX_ESTIMATE: f32 = 0.99;

static SHIPPED: LazyLock<[NamedDeck; 3]> = LazyLock::new(|| {
    NamedDeck::SHIPPED.map(|name| NamedDeck::shipped(name).expect("a shipped deck"))
});

/// Turns the trials' chances in one position into estimates, and keeps their order.
pub(super) struct Calibration {
    offset: f32,
}

impl Calibration {
    pub fn new(view: View<'_, Duel>) -> Self {
        let place = |named: &NamedDeck| SHIPPED.iter().position(|known| known.deck == named.deck);
        let [first, second] = view.game.decks().each_ref().map(place);
        let Some((first, second)) = first.zip(second) else {
            return Self { offset: OFFSET_OTHER_DECKS };
        };
        let fade = (1.0 - view.open.round as f32 / BONUS_ROUNDS).max(0.0);
        let bonus = fade * FIRST_SEAT_BONUS[first][second];
        Self {
            offset: OFFSET_SHIPPED_DECKS + if view.seat == Seat::FIRST { bonus } else { -bonus },
        }
    }

    pub fn estimate(&self, chance: f32) -> f32 {
        let chance = chance.clamp(f32::EPSILON, 1.0 - f32::EPSILON);
        let log_odds = libm::logf(chance / (1.0 - chance));
        let slope = if log_odds < 0.0 { SLOPE_BEHIND } else { SLOPE_AHEAD };
        logistic(slope * log_odds + self.offset).min(MAX_ESTIMATE)
    }
}
