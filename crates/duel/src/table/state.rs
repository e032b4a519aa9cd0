use cardhall_core::Seat;
use serde::Serialize;
use smallvec::SmallVec;

use super::{FewCards, Field, RELIEF_DRAWS};
use crate::CardId;

pub const START_LIFE: i32 = 30;
pub const MAX_MANA: u8 = 15;
pub const MAX_HAND: usize = 7;

/// Decks of a usual size need no allocation.
pub(super) type Cards = SmallVec<[CardId; 40]>;

type History = SmallVec<[Trace; 56]>;

/// `H` and `C` keep the histories and the stacks of cards. Only a search chooses other ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State<H = History, C = Cards> {
    pub(super) open: Open<H>,
    pub(super) owns: [Own<C>; 2],
    /// Drawn from the end.
    pub(super) piles: [C; 2],
}

/// What both players know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Open<H = History> {
    /// Counted from 0. A round is one turn of each player.
    pub round: u32,
    pub turn: Seat,
    pub sides: [Side<H>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Side<H = History> {
    pub life: i32,
    pub mana: u8,
    pub hand_size: u8,
    pub pile_size: u16,
    pub field: Field,
    /// Where this side's cards were seen to go. It stands in for the graveyard, whose very size
    /// would tell whether a sacrificed card was a spell.
    pub history: H,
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

impl Trace {
    /// The card, if it was set or cast.
    #[inline]
    pub fn played(self) -> Option<CardId> {
        if let Self::Played(card) = self { Some(card) } else { None }
    }
}

/// What one player alone knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Own<C = Cards> {
    pub hand: FewCards,
    /// The top is the last.
    pub graveyard: C,
    pub sacrificed: C,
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

impl<H> Open<H> {
    #[inline]
    pub fn side(&self, seat: Seat) -> &Side<H> {
        &self.sides[seat.index()]
    }

    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        Seat::all(2).find(|seat| self.side(seat.opponent()).life < 1)
    }
}

impl<H> Side<H> {
    /// The mana that this side has once its turn in `round` has begun.
    #[inline]
    pub fn mana_in(&self, round: u32) -> u8 {
        (self.mana + (1 << round.min(3))).min(MAX_MANA)
    }

    /// How many cards can be drawn before a draw costs life instead.
    #[inline]
    pub fn room_to_draw(&self) -> usize {
        (MAX_HAND - usize::from(self.hand_size)).min(self.pile_size.into())
    }

    /// How many draws would fail if a Relief were cast from the hand.
    pub fn failed_relief_draws(&self) -> usize {
        let room = (MAX_HAND + 1 - usize::from(self.hand_size)).min(self.pile_size.into());
        RELIEF_DRAWS.saturating_sub(room)
    }
}

impl Own {
    /// The card at a position counted from 1.
    #[inline]
    pub fn card(&self, position: u8) -> Option<CardId> {
        self.hand.get(usize::from(position).checked_sub(1)?).copied()
    }
}
