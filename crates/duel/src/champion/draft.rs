//! A turn in the making.

use cardhall_core::Seat;

use crate::table::Position;
use crate::{CardId, Duel, Kind, MAX_HAND, Move, SLOTS, Spell};

/// Each known card leaves the hand once, each slot attacks once, and the turn ends.
const LONGEST_LINE: usize = MAX_HAND + SLOTS as usize + 1;

/// Some moves of one turn, and where they lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draft {
    pub position: Position,
    moves: [Move; LONGEST_LINE],
    len: u8,
    /// How many moves there are up to the first Relief, if there is one.
    until_relief: Option<u8>,
}

impl Draft {
    pub fn new(position: Position) -> Self {
        Self { position, moves: [Move::Finish; LONGEST_LINE], len: 0, until_relief: None }
    }

    #[inline(always)]
    pub fn play(&mut self, game: &Duel, mv: Move) {
        self.moves[usize::from(self.len)] = mv;
        self.len += 1;
        if let Move::Cast { card } = mv
            && self.kind(game, card) == Kind::Spell(Spell::Relief)
        {
            self.until_relief.get_or_insert(self.len);
        }
        self.position.play(game, mv);
    }

    #[inline(always)]
    pub fn then(&self, game: &Duel, mv: Move) -> Self {
        let mut draft = *self;
        draft.play(game, mv);
        draft
    }

    /// The moves as far as they can be planned: what follows a Relief depends on its cards.
    pub fn line(&self) -> &[Move] {
        &self.moves[..usize::from(self.until_relief.unwrap_or(self.len))]
    }

    pub fn draws_cards(&self) -> bool {
        self.until_relief.is_some()
    }

    pub fn can_cast_relief(&self, game: &Duel) -> bool {
        let is_relief = |card| self.kind(game, card) == Kind::Spell(Spell::Relief);
        self.position.moves(game).spells.iter().any(is_relief)
    }

    /// The card at a position of the hand, counted from 1.
    #[inline]
    pub fn card(&self, position: u8) -> CardId {
        self.position.hand()[usize::from(position) - 1]
    }

    #[inline]
    pub fn kind(&self, game: &Duel, position: u8) -> Kind {
        game.card(self.card(position)).kind
    }

    /// The positions of the hand, without second copies of a card.
    #[inline]
    pub fn different_cards(&self) -> impl Iterator<Item = u8> {
        let hand = self.position.hand();
        (0..hand.len()).filter(|&at| !hand[..at].contains(&hand[at])).map(|at| at as u8 + 1)
    }

    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        self.position.open().winner()
    }
}
