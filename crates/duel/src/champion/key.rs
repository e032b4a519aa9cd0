//! Tells which lines lead to the same position.

use cardhall_core::Seat;

use crate::table::Position;

/// A hash of a position within `seat`'s turn or just after it. Positions share it if they differ
/// only in their slots, the order of the hand or what lies under the top of the graveyard.
#[inline]
pub(super) fn key(position: &Position, seat: Seat) -> u64 {
    // The parts are hashed one by one and added, so their order does not count.
    let mut key = 0u64;
    let mut add = |kind: u64, part: u64| key = key.wrapping_add(scramble(part << 3 | kind));
    for (side, kind) in position.open().sides.iter().zip([0, 2]) {
        let counts = u64::from(side.mana) << 8 | u64::from(side.hand_size);
        add(kind, u64::from(side.life as u32) << 28 | u64::from(side.pile_size) << 12 | counts);
        for fighter in side.field.fighters() {
            let marks = u64::from(fighter.asleep) << 1 | u64::from(fighter.spent);
            add(kind + 1, u64::from(fighter.card.0) << 8 | u64::from(fighter.life) << 2 | marks);
        }
    }
    let own = position.own(seat);
    own.hand.iter().for_each(|card| add(4, card.0.into()));
    own.graveyard.last().into_iter().for_each(|card| add(5, card.0.into()));
    key
}

/// The last steps of SplitMix64.
#[inline]
pub(super) fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
