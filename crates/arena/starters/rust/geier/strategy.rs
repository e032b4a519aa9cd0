//! A bot for Hol's der Geier: the more is at stake, the higher it bids.

use crate::json::Json;

/// Lives for a whole set of games, so it can learn from one for the next.
pub struct Strategy {
    largest_prize: usize,
}

impl Strategy {
    pub fn new(start: &Json) -> Self {
        let prizes = start["rules"]["prizes"].items().iter();
        let sizes = prizes.map(|prize| prize.number().unsigned_abs() as usize);
        Self { largest_prize: sizes.fold(1, usize::max) }
    }

    /// Gives one of `turn["moves"]`. `eprintln!("{turn:?}")` shows all that the bot knows.
    pub fn choose(&mut self, turn: &Json) -> String {
        let bids = turn["moves"].items(); // lowest first
        let stake = turn["view"]["open"]["stake"].number();
        let worth = self.largest_prize.min(stake.unsigned_abs() as usize);
        bids[(bids.len() - 1) * worth / self.largest_prize].text().into()
    }

    /// Hears the last events, the scores and the winners.
    pub fn game_ends(&mut self, _end: &Json) {}
}
