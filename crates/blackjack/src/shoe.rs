use std::ops::{Index, IndexMut};

use cardhall_core::Chance;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Card, Value};

/// How many cards there are of each value, from aces to tens. Index it by [`Value`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Composition(pub [u16; 10]);

impl Composition {
    pub const MOST_DECKS: u16 = 100;

    pub fn of_decks(decks: u16) -> Self {
        Self(std::array::from_fn(|index| decks * if index == 9 { 16 } else { 4 }))
    }

    /// The number of decks, if the cards are whole decks.
    pub fn decks(self) -> Option<u16> {
        let decks = self[1] / 4;
        (decks <= Self::MOST_DECKS && self == Self::of_decks(decks)).then_some(decks)
    }

    pub fn cards(self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// Every card's value, lowest first.
    pub fn values(self) -> impl DoubleEndedIterator<Item = Value> {
        (1..=10).flat_map(move |value| std::iter::repeat_n(value, self[value].into()))
    }

    /// These cards less `taken`, which must all be among them.
    #[inline]
    pub fn without(self, taken: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - taken.0[index]))
    }

    /// The chance that the next card has this value, and the cards that it leaves.
    pub(crate) fn draw(mut self, value: Value) -> Option<(f64, Self)> {
        let chance = f64::from(self[value]) / self.cards() as f64;
        self[value] = self[value].checked_sub(1)?;
        Some((chance, self))
    }

    /// These cards and more.
    pub fn with(mut self, added: impl IntoIterator<Item = Value>) -> Self {
        added.into_iter().for_each(|value| self[value] += 1);
        self
    }

    /// Whether these cards finish this many hands and the dealer's, however they fall, when those
    /// hold `held` points so far, with aces as 1.
    pub(crate) fn finishes(self, hands: usize, held: usize) -> bool {
        // Before its last card a hand holds at most 20 points, and the dealer's at most 16.
        let last_cards: usize = self.values().rev().take(hands).map(usize::from).sum();
        let points: usize = (1..).zip(self.0).map(|(value, count)| value * count as usize).sum();
        self.cards() > hands && held + points - last_cards > 20 * hands + 16
    }

    /// Real cards of these values, spread evenly over suits and ranks.
    pub(crate) fn specimens(self) -> Vec<Specimen> {
        let of_value = |value: Value| {
            let cards = Card::deck().filter(move |card| card.value() == value);
            let copies =
                (0..).flat_map(move |copy| cards.clone().map(move |card| Specimen { card, copy }));
            copies.take(self[value].into())
        };
        (1..=10).flat_map(of_value).collect()
    }
}

impl Index<Value> for Composition {
    type Output = u16;
    #[inline]
    fn index(&self, value: Value) -> &u16 {
        &self.0[usize::from(value) - 1]
    }
}

impl IndexMut<Value> for Composition {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut u16 {
        &mut self.0[usize::from(value) - 1]
    }
}

/// One physical card: the copies of a card are numbered from 0, and leave the shoe in that order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Specimen {
    card: Card,
    copy: u16,
}

/// The cards shown since the shuffle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    copies: [u16; 52],
    count: usize,
}

impl Seen {
    pub(crate) const NOTHING: Self = Self { copies: [0; 52], count: 0 };

    #[inline]
    pub(crate) fn add(&mut self, card: Card) {
        self.copies[card.index()] += 1;
        self.count += 1;
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn copies_of(&self, card: Card) -> u16 {
        self.copies[card.index()]
    }

    #[inline]
    pub fn composition(&self) -> Composition {
        let (ranks, _) = self.copies.as_chunks::<4>();
        let of_ranks = |ranks: &[[u16; 4]]| ranks.as_flattened().iter().sum();
        Composition(std::array::from_fn(|rank| match rank {
            9 => of_ranks(&ranks[9..]),
            _ => of_ranks(&ranks[rank..=rank]),
        }))
    }
}

impl Serialize for Seen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.composition().serialize(serializer)
    }
}

/// The cards not yet dealt. They have no order: each draw picks one of them at random, so a
/// shuffle costs nothing and no state holds a card that is still to come.
#[derive(Clone, Copy)]
pub struct Shoe<'a> {
    pub(crate) all: &'a [Specimen],
    pub(crate) seen: &'a Seen,
    pub(crate) hole: Option<Card>,
}

impl Shoe<'_> {
    #[inline]
    fn holds(self, Specimen { card, copy }: Specimen) -> bool {
        copy >= self.seen.copies[card.index()] + u16::from(self.hole == Some(card))
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.seen.count + usize::from(self.hole.is_some()) == self.all.len()
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        self.all.iter().filter(move |&&specimen| self.holds(specimen)).map(|specimen| specimen.card)
    }
}

/// Decides which card comes next: any [`Chance`], or a [`Stacked`] shoe.
pub trait CardSource {
    /// Hears that the cards have been shuffled.
    fn shuffled(&mut self);

    /// One of the cards in `shoe`, which is not empty.
    fn draw(&mut self, shoe: Shoe<'_>) -> Card;
}

impl<C: Chance> CardSource for C {
    #[inline]
    fn shuffled(&mut self) {
        self.new_deal();
    }

    #[inline(always)]
    fn draw(&mut self, shoe: Shoe<'_>) -> Card {
        loop {
            let specimen = shoe.all[self.below(shoe.all.len())];
            if shoe.holds(specimen) {
                return specimen.card;
            }
        }
    }
}

/// Deals given values in order, to set up a position. A round begins with the player's two cards,
/// the dealer's open card and then any hole card.
///
/// Drawing panics if the values run out, or if the shoe lacks the next one.
pub struct Stacked<I>(pub I);

impl<I: Iterator<Item = Value>> CardSource for Stacked<I> {
    fn shuffled(&mut self) {}

    fn draw(&mut self, shoe: Shoe<'_>) -> Card {
        let value = self.0.next().expect("enough stacked cards");
        shoe.cards().find(|card| card.value() == value).expect("the stacked card is in the shoe")
    }
}
