use std::collections::BTreeMap;

use cardhall_core::Seat;
use cardhall_duel::{Move, Slot};

/// The legal moves as pairs of clicks: for the id of each target, the ids that can be picked for
/// it, and the move that this makes. The script needs no more to offer exactly these.
#[derive(Default)]
pub struct Clicks(BTreeMap<String, BTreeMap<String, String>>);

impl Clicks {
    pub fn new(seat: Seat, moves: impl Iterator<Item = Move>) -> Self {
        let (mut clicks, enemy) = (Self::default(), seat.opponent());
        for mv in moves {
            let (picked, target) = match mv {
                Move::Set { card, slot } => (hand_id(card), slot_id(seat, slot)),
                Move::Attack { target, with } => (slot_id(seat, with), slot_id(enemy, target)),
                Move::Cast { card } => (hand_id(card), "cast".into()),
                // Slots are all alike, so Traitor takes the first that is free.
                Move::Steal { card, target, .. } => (hand_id(card), slot_id(enemy, target)),
                Move::Sacrifice { card } => (hand_id(card), "sacrifice".into()),
                Move::Finish => continue,
            };
            clicks.0.entry(target).or_default().entry(picked).or_insert_with(|| mv.to_string());
        }
        clicks
    }

    /// In the form of a query.
    pub fn taken_by(&self, target: &str) -> Option<String> {
        serde_urlencoded::to_string(self.0.get(target)?).ok()
    }

    pub fn targets_of<'a>(&'a self, picked: &'a str) -> impl Iterator<Item = &'a str> {
        let takes = move |(target, moves): (&'a String, &BTreeMap<_, _>)| {
            moves.contains_key(picked).then_some(target.as_str())
        };
        self.0.iter().filter_map(takes)
    }
}

pub fn hand_id(position: u8) -> String {
    format!("h{position}")
}

/// Slot 0 is the player.
pub fn slot_id(seat: Seat, slot: Slot) -> String {
    format!("s{}{slot}", seat.0)
}
