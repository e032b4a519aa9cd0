use cardhall_core::Seat;
use serde::Serialize;

use super::Slot;
use crate::CardId;

/// Something that happened. `seat` is the player who acted or drew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    TurnBegan {
        seat: Seat,
        round: u32,
        mana: u8,
    },
    Drew {
        seat: Seat,
    },
    /// Follows [`Self::Drew`], for the one who drew.
    Received {
        seat: Seat,
        card: CardId,
    },
    /// The draw cost 1 life instead. If the hand was not full, the pile was empty.
    DrawFailed {
        seat: Seat,
        hand_full: bool,
    },
    Set {
        seat: Seat,
        card: CardId,
        slot: Slot,
    },
    HitPlayer {
        seat: Seat,
        card: CardId,
        slot: Slot,
        damage: u8,
        mana_drained: u8,
    },
    HitCreature {
        seat: Seat,
        card: CardId,
        slot: Slot,
        damage: u8,
        victim: CardId,
        target: Slot,
        life_left: u8,
    },
    Cast {
        seat: Seat,
        card: CardId,
    },
    Reborn {
        seat: Seat,
        card: CardId,
        slot: Slot,
    },
    RebirthFailed {
        seat: Seat,
    },
    Stole {
        seat: Seat,
        card: CardId,
        target: Slot,
        slot: Slot,
    },
    Sacrificed {
        seat: Seat,
    },
    Finished {
        seat: Seat,
    },
}
