//! Two hands, reduced to how their bids compare.

use cardhall_core::Bits;

/// How my bid compares with theirs. As a number, it is a place in [`super::ledger::Sequels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Lower,
    Tied,
    Higher,
}

impl Round {
    pub const ALL: [Self; 3] = [Self::Lower, Self::Tied, Self::Higher];

    pub fn of(mine: u8, theirs: u8) -> Self {
        Self::ALL[usize::from(mine >= theirs) + usize::from(mine > theirs)]
    }

    /// Which way the difference in score moves. The higher bid takes a mouse or dodges a vulture,
    /// so it gains the size of the stake either way.
    pub fn sign(self) -> i32 {
        self as i32 - 1
    }
}

/// Two hands, renumbered from 0 without the bids that neither holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub mine: Bits,
    pub theirs: Bits,
}

impl Shape {
    pub fn new(mine: Bits, theirs: Bits) -> Self {
        let (mut mine, mut theirs) = (mine.0, theirs.0);
        loop {
            let held = mine | theirs;
            let below_gap = held & !held.wrapping_add(1);
            if below_gap == held {
                return Self { mine: Bits(mine), theirs: Bits(theirs) };
            }
            let close = |hand: u32| hand & below_gap | (hand & !below_gap) >> 1;
            (mine, theirs) = (close(mine), close(theirs));
        }
    }

    pub fn swapped(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine }
    }

    /// The one of a shape and its swapped twin that stands for both, and whether that is the twin.
    pub fn folded(self, fold: bool) -> (Self, bool) {
        if fold && self.mine.0 < self.theirs.0 { (self.swapped(), true) } else { (self, false) }
    }

    /// My bids that differ in effect: neighbours with no opposing bid among them are one move.
    pub fn moves(self) -> Bits {
        let only_mine = self.mine - self.theirs;
        self.mine - Bits(only_mine.0 & only_mine.0 << 1)
    }

    pub fn after(self, mine: u8, theirs: u8) -> Self {
        Self::new(self.mine - Bits::only(mine), self.theirs - Bits::only(theirs))
    }

    /// What each of my moves leads to against each of theirs, row by row.
    pub fn sequels(self) -> impl Iterator<Item = (Round, Self)> {
        let replies = self.swapped().moves();
        self.moves().iter().flat_map(move |mine| {
            replies.iter().map(move |theirs| (Round::of(mine, theirs), self.after(mine, theirs)))
        })
    }
}
