//! Possible states behind a view.

use cardhall_core::{Chance, Seat, View};
use smallvec::{SmallVec, smallvec};

use super::{Cards, Duel, FewCards, Own, State, Trace};
use crate::CardId;

pub(super) fn state_behind(view: View<'_, Duel>, chance: &mut impl Chance) -> State {
    let View { game, seat, open, own } = view;
    let mut my_pile = own_pile(view);
    chance.shuffle(&mut my_pile);

    let enemy = open.side(seat.opponent());
    let mut pool = unplayed(view, seat.opponent(), []);
    chance.shuffle(&mut pool);
    let guess = Guess { game, pool, graves: SmallVec::new(), sacrificed: SmallVec::new() };
    let guess = guess.follow(&enemy.history, chance).expect("the real cards explain the history");
    let (their_own, their_pile) = guess.complete(enemy.hand_size, chance);

    let (owns, piles) = match seat {
        Seat::FIRST => ([own.clone(), their_own], [my_pile, their_pile]),
        _ => ([their_own, own.clone()], [their_pile, my_pile]),
    };
    State { open: open.clone(), owns, piles }
}

/// The cards that the viewer has yet to draw, in the deck's order.
pub(crate) fn own_pile(view: View<'_, Duel>) -> Cards {
    unplayed(view, view.seat, view.own.hand.iter().chain(&view.own.sacrificed).copied())
}

/// The cards of a seat's deck that were never set or cast, less those of `elsewhere`.
pub(crate) fn unplayed(
    view: View<'_, Duel>,
    seat: Seat,
    elsewhere: impl IntoIterator<Item = CardId>,
) -> Cards {
    let mut gone: SmallVec<[u16; 64]> = smallvec![0; view.game.cards.len()];
    let gone = &mut gone[..];
    let played = view.open.side(seat).history.iter().filter_map(|trace| trace.played());
    played.chain(elsewhere).for_each(|card| gone[usize::from(card.0)] += 1);

    let deck = &view.game.unshuffled[seat.index()];
    let mut cards = Cards::from_slice(deck);
    let (places, mut kept) = (&mut cards[..], 0);
    // Without a branch, which would be mispredicted for every card that is gone.
    for &card in deck {
        let gone = &mut gone[usize::from(card.0)];
        places[kept] = card;
        kept += usize::from(*gone == 0);
        *gone = gone.saturating_sub(1);
    }
    cards.truncate(kept);
    cards
}

/// Removes a card of the wanted kind, and keeps the order of the rest.
fn take(cards: &mut Cards, wanted: impl Fn(CardId) -> bool) -> Option<CardId> {
    cards.iter().rposition(|&card| wanted(card)).map(|index| cards.remove(index))
}

#[derive(Clone, Copy)]
enum Grave {
    Fallen(CardId),
    /// The sacrifice of this number, which left no grave after all if it was a spell.
    Sacrifice(usize),
}

/// A guess at the opponent's sacrifices that agrees with what each Rebirth brought back.
#[derive(Clone)]
struct Guess<'a> {
    game: &'a Duel,
    pool: Cards,
    graves: SmallVec<[Grave; 16]>,
    sacrificed: SmallVec<[Option<CardId>; 16]>,
}

impl Guess<'_> {
    fn follow(mut self, history: &[Trace], chance: &mut impl Chance) -> Option<Self> {
        for (index, &trace) in history.iter().enumerate() {
            match trace {
                Trace::Played(_) => {}
                Trace::Fell(card) => self.graves.push(Grave::Fallen(card)),
                Trace::Sacrificed => {
                    self.graves.push(Grave::Sacrifice(self.sacrificed.len()));
                    self.sacrificed.push(None);
                }
                Trace::GraveyardEmpty => self.raise_fallen(None)?,
                Trace::Reborn(card) => {
                    // Either the last sacrifice came back, or the last creature to fall did.
                    let (mut fallen, mut sacrifice) = (self.clone(), self);
                    let fallen = fallen.raise_fallen(Some(card)).map(|()| fallen);
                    let sacrifice = sacrifice.raise_sacrifice(card).map(|()| sacrifice);
                    let (Some(fallen), Some(sacrifice)) = (&fallen, &sacrifice) else {
                        self = fallen.or(sacrifice)?;
                        continue;
                    };
                    let mut both = [fallen, sacrifice];
                    chance.shuffle(&mut both);
                    return both
                        .into_iter()
                        .find_map(|guess| guess.clone().follow(&history[index + 1..], chance));
                }
            }
        }
        Some(self)
    }

    fn raise_sacrifice(&mut self, card: CardId) -> Option<()> {
        let Grave::Sacrifice(number) = self.graves.pop()? else { return None };
        self.sacrificed[number] = Some(take(&mut self.pool, |other| other == card)?);
        Some(())
    }

    /// The latest sacrifices were all spells, and under them lay `expected`.
    fn raise_fallen(&mut self, expected: Option<CardId>) -> Option<()> {
        loop {
            match self.graves.pop() {
                None => return expected.is_none().then_some(()),
                Some(Grave::Fallen(card)) => return (expected == Some(card)).then_some(()),
                Some(Grave::Sacrifice(number)) => {
                    let spell =
                        take(&mut self.pool, |card| self.game.card(card).creature().is_none())?;
                    self.sacrificed[number] = Some(spell);
                }
            }
        }
    }

    /// Deals the open sacrifices and the hand from the pool. What is left is the pile.
    fn complete(mut self, hand_size: u8, chance: &mut impl Chance) -> (Own, Cards) {
        // Taking cards by kind has skewed the order.
        chance.shuffle(&mut self.pool);
        let mut next = || self.pool.pop().expect("every unplayed card is somewhere");
        let sacrificed: Cards =
            self.sacrificed.iter().map(|card| card.unwrap_or_else(&mut next)).collect();
        let hand = FewCards::top_of(&(0..hand_size).map(|_| next()).collect::<Cards>());
        let buried = self.graves.iter().map(|&grave| match grave {
            Grave::Fallen(card) => card,
            Grave::Sacrifice(number) => sacrificed[number],
        });
        let graveyard = buried.filter(|&card| self.game.card(card).creature().is_some()).collect();
        (Own { hand, graveyard, sacrificed }, self.pool)
    }
}
