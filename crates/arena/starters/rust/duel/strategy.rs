//! A bot for the duel: it sets every creature, and attacks the player if it can.

use crate::json::Json;

/// Lives for a whole set of games, so it can learn from one for the next.
pub struct Strategy {
    /// Hands and fields hold places in this list.
    _cards: Vec<Json>,
}

impl Strategy {
    pub fn new(start: &Json) -> Self {
        Self { _cards: start["cards"].items().to_vec() }
    }

    /// Gives one of `turn["moves"]`. `eprintln!("{turn:?}")` shows all that the bot knows.
    pub fn choose(&mut self, turn: &Json) -> String {
        let moves = turn["moves"].items();
        let offered = |wish| moves.iter().map(Json::text).find(|text| text.starts_with(wish));
        ["set", "attack 0", "attack"].into_iter().find_map(offered).unwrap_or("finish").into()
    }

    /// Hears the last events, the scores and the winners.
    pub fn game_ends(&mut self, _end: &Json) {}
}
