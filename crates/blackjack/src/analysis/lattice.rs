//! Every set of cards that makes at most 21 points, and which card leads from one to which.

use std::ops::Add;
use std::sync::LazyLock;

use crate::{Composition, Total, Value};

/// The number of such sets, the empty one included.
pub(super) const NODES: usize = 3083;

/// Low cards run from the two to this, which leaves the dealer's formula the fewest parts.
const HIGHEST_LOW_CARD: Value = 3;

/// A few cards, as a count of six bits for each value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cards(u64);

impl Cards {
    /// The top bit of every count, which is clear in any hand.
    const GUARDS: u64 = 0o40_40_40_40_40_40_40_40_40_40;

    #[inline]
    pub fn of(value: Value, copies: usize) -> Self {
        Self((copies as u64) << (6 * (value - 1)))
    }

    /// As much of a shoe as one hand could hold.
    pub fn at_most(shoe: Composition) -> Self {
        (1..=10).map(|value| Self::of(value, shoe[value].min(21).into())).fold(Self(0), Add::add)
    }

    #[inline(always)]
    pub fn count(self, value: Value) -> i32 {
        (self.0 >> (6 * (value - 1))) as i32 & 63
    }

    /// Both must have fewer than 32 cards of each value.
    #[inline]
    pub fn contains(self, part: Self) -> bool {
        ((self.0 | Self::GUARDS) - part.0) & Self::GUARDS == Self::GUARDS
    }

    /// Highest first.
    pub fn values(self) -> impl Iterator<Item = Value> {
        (1..=10).rev().flat_map(move |value| std::iter::repeat_n(value, self.count(value) as usize))
    }
}

impl Add for Cards {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A set of cards, with its place in the lattice.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub cards: Cards,
    pub total: Total,
    pub size: u8,
    /// The lowest card, and the set without it.
    pub lowest: Value,
    parent: u16,
    place: u16,
    low: u16,
    high: u16,
    next: [u16; 10],
}

impl Node {
    #[inline]
    pub fn place(&self) -> usize {
        self.place.into()
    }

    #[inline]
    pub fn parent(&self) -> usize {
        self.parent.into()
    }

    /// The place of the set's low cards.
    #[inline]
    pub fn low(&self) -> usize {
        self.low.into()
    }

    /// The place of its cards above those.
    #[inline]
    pub fn high(&self) -> usize {
        self.high.into()
    }

    #[inline]
    pub fn aces(&self) -> usize {
        self.cards.count(1) as usize
    }

    /// The cards that keep the set within 21, each with the place that it leads to.
    #[inline]
    pub fn draws(&self) -> impl Iterator<Item = (Value, usize)> {
        let fitting = usize::from(21 - self.total.hard).min(10);
        self.next[..fitting].iter().zip(1..).map(|(&place, value)| (value, place.into()))
    }

    #[inline]
    pub fn is_two_card_21(&self) -> bool {
        self.size == 2 && self.total.points() == 21
    }

    #[inline]
    pub fn pair(&self) -> Option<Value> {
        (self.size == 2 && self.total.hard == 2 * self.lowest).then_some(self.lowest)
    }
}

/// All sets by rising points, aces as 1, so that every draw leads to a later one.
#[inline]
pub(super) fn lattice() -> &'static [Node] {
    static LATTICE: LazyLock<Vec<Node>> = LazyLock::new(build);
    &LATTICE
}

/// The set of these cards, which must make at most 21.
pub(super) fn node(values: impl IntoIterator<Item = Value>) -> &'static Node {
    let nodes = lattice();
    let step = |node: &Node, value| &nodes[usize::from(node.next[usize::from(value) - 1])];
    values.into_iter().fold(&nodes[0], step)
}

fn build() -> Vec<Node> {
    let mut nodes = Vec::with_capacity(NODES);
    nodes.push(Node { lowest: 10, ..Node::default() });
    let mut starts = vec![0, 1];
    // Each set is made once, by adding its lowest card.
    for points in 1..=21 {
        for value in 1..=points.min(10) {
            let slot = usize::from(value) - 1;
            let before = usize::from(points - value);
            for parent in starts[before]..starts[before + 1] {
                let Node { cards, total, size, lowest, low, high, .. } = nodes[parent];
                if value <= lowest {
                    let place = nodes.len() as u16;
                    nodes[parent].next[slot] = place;
                    let (low, high) = match value {
                        1 => (low, high),
                        2..=HIGHEST_LOW_CARD => (nodes[usize::from(low)].next[slot], high),
                        _ => (0, place),
                    };
                    nodes.push(Node {
                        cards: cards + Cards::of(value, 1),
                        total: total.plus(value),
                        size: size + 1,
                        lowest: value,
                        parent: parent as u16,
                        place,
                        low,
                        high,
                        next: [0; 10],
                    });
                }
            }
        }
        starts.push(nodes.len());
    }
    // A higher card leads where it leads from the parent, and on by the lowest card.
    for place in 1..nodes.len() {
        let Node { total, lowest, parent, .. } = nodes[place];
        for slot in usize::from(lowest)..usize::from(21 - total.hard).min(10) {
            let beside = nodes[usize::from(parent)].next[slot];
            nodes[place].next[slot] = nodes[usize::from(beside)].next[usize::from(lowest) - 1];
        }
    }
    debug_assert_eq!(nodes.len(), NODES);
    nodes
}
