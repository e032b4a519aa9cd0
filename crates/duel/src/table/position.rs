//! The state as a search needs it: played by the same rules, and copied in a few instructions.

use cardhall_core::{Seat, Unheard, View};

use super::stack::Forgotten;
use super::{Duel, FewCards, Move, MoveList, Open, Own, Side, State, Turn};
use crate::CardId;

/// A state without its history, and with only the top of each pile and graveyard.
///
/// Cards may be unknown: they count in the size of a hand or pile, and are missing from its list.
pub(crate) type Position = State<Forgotten, FewCards>;

impl Position {
    /// What a seat knows. The other hand and both piles are unknown.
    #[inline]
    pub fn seen(View { seat, open, own, .. }: View<'_, Duel>) -> Self {
        let mut owns = [Own::default(); 2];
        owns[seat.index()] = brief(own);
        let sides = open.sides.each_ref().map(|side| {
            let Side { life, mana, hand_size, pile_size, field, .. } = *side;
            Side { life, mana, hand_size, pile_size, field, history: Forgotten }
        });
        let open = Open { round: open.round, turn: open.turn, sides };
        Self { open, owns, piles: Default::default() }
    }

    /// A whole state, secrets included.
    pub fn of(game: &Duel, state: &State) -> Self {
        Self {
            owns: state.owns.each_ref().map(brief),
            piles: state.piles.each_ref().map(|pile| FewCards::top_of(pile)),
            ..Self::seen(cardhall_core::Game::view(game, state, Seat::FIRST))
        }
    }

    /// Without what the player to move cannot know.
    #[inline]
    pub fn veiled(mut self) -> Self {
        self.owns[self.open.turn.opponent().index()] = Own::default();
        self.piles = Default::default();
        self
    }

    /// Whether both agree in all that the player to move plans by.
    pub fn looks_like(&self, other: &Self) -> bool {
        let revivable = |it: &Self| it.own(it.open.turn).graveyard.last().copied();
        self.open == other.open
            && self.hand() == other.hand()
            && revivable(self) == revivable(other)
    }

    /// With these cards as the next that the player to move draws.
    pub fn about_to_draw(mut self, cards: &[CardId]) -> Self {
        self.piles[self.open.turn.index()] = FewCards::top_of(cards);
        self
    }

    #[inline]
    pub fn open(&self) -> &Open<Forgotten> {
        &self.open
    }

    #[inline]
    pub fn own(&self, seat: Seat) -> &Own<FewCards> {
        &self.owns[seat.index()]
    }

    /// The side of the player to move, and the other.
    #[inline]
    pub fn sides(&self) -> (&Side<Forgotten>, &Side<Forgotten>) {
        (self.open.side(self.open.turn), self.open.side(self.open.turn.opponent()))
    }

    /// The known cards of the player to move.
    #[inline]
    pub fn hand(&self) -> &[CardId] {
        &self.own(self.open.turn).hand
    }

    /// The legal moves that need no unknown card.
    #[inline]
    pub fn moves(&self, game: &Duel) -> MoveList {
        MoveList::new(game, &self.open, self.open.turn, self.hand())
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub fn play(&mut self, game: &Duel, mv: Move) {
        Turn { game, state: self, events: &mut Unheard }.play(mv);
    }

    #[inline(always)]
    pub fn after(mut self, game: &Duel, mv: Move) -> Self {
        self.play(game, mv);
        self
    }
}

#[inline]
fn brief(own: &Own) -> Own<FewCards> {
    let graveyard = FewCards::top_of(&own.graveyard);
    Own { hand: own.hand, graveyard, sacrificed: FewCards::default() }
}
