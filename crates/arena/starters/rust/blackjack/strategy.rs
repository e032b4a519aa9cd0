//! A bot for Blackjack: it stakes the least, and lets a weak dealer go bust.

use crate::json::Json;

/// Lives for a whole set of games, so it can learn from one for the next.
pub struct Strategy {
    _rules: Json,
}

impl Strategy {
    pub fn new(start: &Json) -> Self {
        Self { _rules: start["rules"].clone() }
    }

    /// Gives one of `turn["moves"]`. `eprintln!("{turn:?}")` shows all that the bot knows.
    pub fn choose(&mut self, turn: &Json) -> String {
        let (moves, table) = (turn["moves"].items(), &turn["view"]["open"]);
        if moves.iter().all(|offered| offered.text() != "hit") {
            return moves[0].text().into(); // the lowest stake, "decline" or "stand"
        }
        let total = &table["hands"].items()[table["active"].number() as usize]["total"];
        let soft = total["has_ace"].is_true() && total["hard"].number() <= 11;
        let points = total["hard"].number() + if soft { 10 } else { 0 };
        let enough = match table["dealer"]["total"]["hard"].number() {
            _ if soft => 18,
            2..=6 => 12,
            _ => 17,
        };
        if points >= enough { "stand" } else { "hit" }.into()
    }

    /// Hears the last events, the scores and the winners.
    pub fn game_ends(&mut self, _end: &Json) {}
}
