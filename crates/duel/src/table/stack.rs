//! The lists of a state: whole at a table, and cut short in a search.

use std::ops::Deref;

use serde::{Serialize, Serializer};
use smallvec::{Array, SmallVec};

use super::MAX_HAND;
use crate::CardId;

/// All that the rules ask of a pile, a graveyard or a history.
pub(crate) trait Stack<T> {
    fn push(&mut self, item: T);

    fn pop(&mut self) -> Option<T>;
}

impl<A: Array> Stack<A::Item> for SmallVec<A> {
    #[inline]
    fn push(&mut self, item: A::Item) {
        self.push(item);
    }

    #[inline]
    fn pop(&mut self) -> Option<A::Item> {
        self.pop()
    }
}

/// Keeps nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Forgotten;

impl<T> Stack<T> for Forgotten {
    #[inline]
    fn push(&mut self, _: T) {}

    #[inline]
    fn pop(&mut self) -> Option<T> {
        None
    }
}

/// Up to seven cards: a hand, or the top of a stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FewCards {
    /// The unused places hold the default, so that equal lists compare equal.
    cards: [CardId; MAX_HAND],
    len: u16,
}

impl FewCards {
    #[inline]
    pub(crate) fn top_of(stack: &[CardId]) -> Self {
        let top = &stack[stack.len().saturating_sub(MAX_HAND)..];
        let cards = std::array::from_fn(|index| top.get(index).copied().unwrap_or_default());
        Self { cards, len: top.len() as u16 }
    }

    #[inline]
    pub(crate) fn remove(&mut self, index: usize) -> CardId {
        let (card, old) = (self[index], self.cards);
        let next = |place: usize| old.get(place + 1).copied().unwrap_or_default();
        self.cards =
            std::array::from_fn(|place| if place < index { old[place] } else { next(place) });
        self.len -= 1;
        card
    }
}

impl Stack<CardId> for FewCards {
    /// An eighth card pushes out the lowest.
    #[inline]
    fn push(&mut self, card: CardId) {
        if self.len() == MAX_HAND {
            self.remove(0);
        }
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }

    #[inline]
    fn pop(&mut self) -> Option<CardId> {
        self.len = self.len.checked_sub(1)?;
        Some(std::mem::take(&mut self.cards[usize::from(self.len)]))
    }
}

impl Deref for FewCards {
    type Target = [CardId];

    #[inline]
    fn deref(&self) -> &[CardId] {
        &self.cards[..usize::from(self.len)]
    }
}

impl<'a> IntoIterator for &'a FewCards {
    type Item = &'a CardId;
    type IntoIter = std::slice::Iter<'a, CardId>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Serialize for FewCards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}
