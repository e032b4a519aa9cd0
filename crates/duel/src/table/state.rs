use arrayvec::ArrayVec;
use cardhall_core::Seat;
use serde::Serialize;
use smallvec::SmallVec;

use super::Field;
use crate::CardId;

pub const START_LIFE: i32 = 30;
pub const MAX_MANA: u8 = 15;
pub const MAX_HAND: usize = 7;

/// Decks of a usual size need no allocation.
pub(super) type Cards = SmallVec<[CardId; 40]>;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(super) open: Open,
    pub(super) owns: [Own; 2],
    /// Drawn from the end.
    pub(super) piles: [Cards; 2],
}

/// What both players know.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Open {
    /// Counted from 0. A round is one turn of each player.
    pub round: u32,
    pub turn: Seat,
    pub sides: [Side; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Side {
    pub life: i32,
    pub mana: u8,
    pub hand_size: u8,
    pub pile_size: u16,
    pub field: Field,
    /// Where this side's cards were seen to go. It stands in for the graveyard, whose very size
    /// would tell whether a sacrificed card was a spell.
    pub history: SmallVec<[Trace; 56]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Trace {
    /// Set or cast from the hand.
    Played(CardId),
    Sacrificed,
    Fell(CardId),
    Reborn(CardId),
    /// A Rebirth failed although there was room.
    GraveyardEmpty,
}

/// What one player alone knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Own {
    pub hand: ArrayVec<CardId, MAX_HAND>,
    /// The top is the last.
    pub graveyard: Cards,
    pub sacrificed: Cards,
}

impl State {
    /// Before anyone has drawn.
    #[inline]
    pub(super) fn new(piles: [Cards; 2]) -> Self {
        let sides = piles.each_ref().map(|pile| Side {
            life: START_LIFE,
            mana: 0,
            hand_size: 0,
            pile_size: pile.len() as u16,
            field: Field::default(),
            history: SmallVec::new(),
        });
        Self { open: Open { round: 0, turn: Seat::FIRST, sides }, owns: Default::default(), piles }
    }
}

impl Open {
    #[inline]
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }

    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        Seat::all(2).find(|seat| self.side(seat.opponent()).life < 1)
    }
}

impl Own {
    /// The card at a position counted from 1.
    #[inline]
    pub fn card(&self, position: u8) -> Option<CardId> {
        self.hand.get(usize::from(position).checked_sub(1)?).copied()
    }
}
