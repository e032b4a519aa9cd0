//! The game as it is played.

#[cfg(test)]
mod arranged;
mod conformance;
mod event;
mod field;
mod legal;
mod moves;
mod position;
mod sample;
mod stack;
mod state;
mod turn;

use std::collections::HashMap;

use cardhall_core::{BotKind, BySeat, Chance, Coach, Events, Game, Seat, Seating, Seats, View};
use serde::{Deserialize, Serialize};

use crate::champion::Mentor;
use crate::{Card, CardId, Creature, DeckError, NamedDeck, bots};
#[cfg(test)]
pub(crate) use arranged::Arranged;
pub use event::Event;
pub use field::{Field, Fighter, PLAYER, SLOTS, Slot};
pub use legal::{MoveList, Refusal};
pub use moves::{Move, SyntaxError};
pub(crate) use position::Position;
pub(crate) use sample::{own_pile, unplayed};
pub use stack::FewCards;
use state::Cards;
pub use state::{MAX_HAND, MAX_MANA, Open, Own, START_LIFE, Side, State, Trace};
use turn::Turn;
pub(crate) use turn::{DRACULA_LIFE, RELIEF_DRAWS};

/// A duel between two decks. The first seat begins.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Decks", into = "Decks")]
pub struct Duel {
    decks: [NamedDeck; 2],
    cards: Vec<Card>,
    unshuffled: [Cards; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Decks {
    decks: [NamedDeck; 2],
}

impl Duel {
    pub fn new(decks: [NamedDeck; 2]) -> Result<Self, DeckError> {
        let (mut cards, mut ids) = (Vec::new(), HashMap::new());
        let mut unshuffled = [Cards::new(), Cards::new()];
        for (pile, named) in unshuffled.iter_mut().zip(&decks) {
            for card in named.deck.cards() {
                let id = *ids.entry(card).or_insert_with(|| {
                    cards.push(card.clone());
                    cards.len() - 1
                });
                pile.push(CardId(id.try_into().map_err(|_| DeckError::TooVaried)?));
            }
        }
        Ok(Self { decks, cards, unshuffled })
    }

    /// By seat.
    pub fn decks(&self) -> &[NamedDeck; 2] {
        &self.decks
    }

    /// The different cards of both decks.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    #[inline]
    pub fn card(&self, id: CardId) -> &Card {
        &self.cards[usize::from(id.0)]
    }

    /// The printed values of a card on a field or in a graveyard.
    #[inline]
    pub fn creature(&self, id: CardId) -> Creature {
        self.card(id).creature().expect("only creatures reach a field or a graveyard")
    }
}

impl TryFrom<Decks> for Duel {
    type Error = DeckError;

    fn try_from(Decks { decks }: Decks) -> Result<Self, DeckError> {
        Self::new(decks)
    }
}

impl From<Duel> for Decks {
    fn from(Duel { decks, .. }: Duel) -> Self {
        Self { decks }
    }
}

impl Game for Duel {
    const NAME: &'static str = "duel";
    const SEATS: std::ops::RangeInclusive<usize> = 2..=2;
    const SEATING: Seating = Seating::Mirrored;
    const PRESETS: &'static [&'static str] = &["course"];
    const BOTS: &'static [BotKind<Self>] = bots::ALL;
    const LEVELS: Option<[&'static str; 3]> = Some(["greedy", "squire", "champion"]);

    type State = State;
    type Open = Open;
    type Own = Own;
    type Move = Move;
    type Moves = MoveList;
    type Refusal = Refusal;
    type Event = Event;

    fn preset(name: &str) -> Option<Self> {
        let deck = NamedDeck::shipped(NamedDeck::SHIPPED[0]).filter(|_| name == "course")?;
        Self::new([deck.clone(), deck]).ok()
    }

    fn start(&self, _: usize, chance: &mut impl Chance, events: &mut impl Events<Event>) -> State {
        let piles = self.unshuffled.each_ref().map(|cards| {
            let mut pile = Cards::from_slice(cards);
            chance.new_deal();
            chance.shuffle(&mut pile);
            pile
        });
        let mut state = State::new(piles);
        Turn { game: self, state: &mut state, events }.open_game();
        state
    }

    #[inline]
    fn open(state: &State) -> &Open {
        &state.open
    }

    #[inline]
    fn own(state: &State, seat: Seat) -> &Own {
        &state.owns[seat.index()]
    }

    #[inline]
    fn due(open: &Open) -> Seats {
        if open.winner().is_some() { Seats::NONE } else { Seats::only(open.turn) }
    }

    /// The life that is left.
    #[inline]
    fn scores(&self, open: &Open) -> BySeat<i64> {
        open.sides.iter().map(|side| side.life.max(0).into()).collect()
    }

    fn score_range(&self) -> std::ops::RangeInclusive<f64> {
        0.0..=f64::INFINITY
    }

    #[inline]
    fn moves(view: View<'_, Self>) -> MoveList {
        MoveList::new(view.game, view.open, view.seat, &view.own.hand)
    }

    #[inline(always)]
    fn check(view: View<'_, Self>, mv: Move) -> Result<(), Refusal> {
        legal::check(view, mv)
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        _: Seat,
        mv: Move,
        _: &mut impl Chance,
        events: &mut impl Events<Event>,
    ) {
        Turn { game: self, state, events }.play(mv);
    }

    fn sample(view: View<'_, Self>, chance: &mut impl Chance) -> State {
        sample::state_behind(view, chance)
    }

    fn reshuffle(&self, state: &mut State, chance: &mut impl Chance) {
        state.piles.iter_mut().for_each(|pile| chance.shuffle(pile));
    }

    fn action_count(&self) -> usize {
        Move::ACTIONS
    }

    fn action(&self, mv: Move) -> usize {
        mv.action()
    }

    fn coach(&self) -> Option<Box<dyn Coach<Self>>> {
        Some(Box::new(Mentor))
    }

    fn withdraw(state: &mut State, seat: Seat) {
        state.open.sides[seat.index()].life = 0;
    }

    fn numbered_cards(&self) -> Option<serde_json::Value> {
        serde_json::to_value(&self.cards).ok()
    }

    /// A deck belongs to its player, not to a seat.
    fn rotated(&self, steps: usize) -> Self {
        let mut rotated = self.clone();
        rotated.decks.rotate_right(steps % 2);
        Self::new(rotated.decks).expect("the same cards as before")
    }
}
