//! The dealer's chances as a formula in the counts of the shoe.
//!
//! Every order of the same cards is equally likely, so the chance of a total is a sum over sets of
//! cards: the orders in which the dealer would draw the set, times the ways to pick its cards, over
//! the ways to pick any cards. The ways to pick a set are those of its aces, times those of its low
//! cards, times those of its high cards, and few such parts make up all the sets.

use std::ops::Range;
use std::sync::OnceLock;

use crate::analysis::lattice::{Cards, NODES, Node, lattice};
use crate::{Composition, Rules, Value};

pub(super) const MOST_PARTS: usize = 128;
/// The longest hand is seven aces, a five and five more aces.
pub(super) const MOST_DRAWS: usize = 12;
/// From 21 down to 17.
const TOTALS: usize = 5;

/// The ways to pick a set: those of an earlier part, times the cards left of one more value.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub cards: Cards,
    pub earlier: u8,
    pub value: Value,
    /// The cards of that value in the earlier part.
    pub taken: f64,
}

/// A set without its aces.
#[derive(Clone, Copy, Default)]
pub(super) struct Term {
    pub orders: f64,
    pub low: u8,
    pub high: u8,
}

/// The sets of one total that have the same number of cards, and of aces among them.
pub(super) struct Group {
    pub draws: u8,
    pub aces: u8,
    terms: Range<u16>,
}

/// The terms of all totals but 21 in two cards.
pub(in crate::analysis) struct Formula {
    pub(super) up: Value,
    /// The first is the empty set.
    pub(super) parts: Vec<Part>,
    pub(super) groups: Vec<Group>,
    /// Where the groups of each total begin, from 21 down.
    starts: [usize; TOTALS + 1],
    terms: Vec<Term>,
    pub(super) most_draws: usize,
}

impl Formula {
    /// The formula for any shoe, which is made once.
    pub fn general(rules: &Rules, up: Value) -> &'static Self {
        static FORMULAS: [[OnceLock<Formula>; 10]; 2] =
            [const { [const { OnceLock::new() }; 10] }; 2];
        let formula = &FORMULAS[rules.soft17 as usize][usize::from(up) - 1];
        formula.get_or_init(|| Self::within(rules, up, Composition([u16::MAX; 10])))
    }

    /// Leaves out the sets that `shoe` cannot give.
    pub fn within(rules: &Rules, up: Value, shoe: Composition) -> Self {
        let endings = endings(rules, up, Cards::at_most(shoe));
        let below_21 = |drawn: &Node| usize::from(21 - drawn.total.plus(up).points());
        let group = |drawn: &Node| (below_21(drawn), usize::from(drawn.size), drawn.aces());

        // A counting sort: first the size of each group, then where its next term goes.
        let mut slots = [[[0_u16; MOST_DRAWS + 1]; MOST_DRAWS + 1]; TOTALS];
        for (total, draws, aces) in endings.iter().map(|(drawn, _)| group(drawn)) {
            slots[total][draws][aces] += 1;
        }
        let (mut groups, mut starts, mut end) = (Vec::new(), [0; TOTALS + 1], 0);
        for (total, slots) in slots.iter_mut().enumerate() {
            for (draws, slots) in (0..).zip(slots) {
                for (aces, slot) in (0..=draws).zip(slots).filter(|(_, size)| **size > 0) {
                    (*slot, end) = (end, end + *slot);
                    groups.push(Group { draws, aces, terms: *slot..end });
                }
            }
            starts[total + 1] = groups.len();
        }

        let mut parts = Parts { list: Vec::with_capacity(MOST_PARTS), numbers: [0; NODES] };
        parts.list.push(Part::default());
        let mut terms = vec![Term::default(); endings.len()];
        for &(drawn, orders) in &endings {
            let (total, draws, aces) = group(drawn);
            let (low, high) = (parts.number(drawn.low()), parts.number(drawn.high()));
            terms[usize::from(slots[total][draws][aces])] =
                Term { orders: orders.into(), low, high };
            slots[total][draws][aces] += 1;
        }
        let most_draws = groups.iter().fold(1, |most, group| group.draws.max(most)).into();
        Self { up, parts: parts.list, groups, starts, terms, most_draws }
    }

    /// The dealer's totals that matter to a hand with at least these points, with their groups.
    #[inline(always)]
    pub(super) fn totals(&self, points: u8) -> impl Iterator<Item = (u8, Range<usize>)> {
        (points..=21).rev().zip(self.starts.windows(2).map(|ends| ends[0]..ends[1]))
    }

    #[inline(always)]
    pub(super) fn terms(&self, group: &Group) -> &[Term] {
        &self.terms[group.terms.start.into()..group.terms.end.into()]
    }
}

/// The sets that the dealer draws and stands on, with the number of their orders.
fn endings(rules: &Rules, up: Value, shoe: Cards) -> Vec<(&'static Node, u16)> {
    let (mut endings, mut orders) = (Vec::with_capacity(NODES / 2), [0; NODES]);
    orders[0] = 1;
    for drawn in lattice().iter().take_while(|drawn| drawn.total.hard + up <= 21) {
        let (total, ways) = (drawn.total.plus(up), orders[drawn.place()]);
        if ways == 0 || !shoe.contains(drawn.cards) {
            continue;
        }
        if rules.dealer_hits(total) {
            drawn.draws().for_each(|(_, next)| orders[next] += ways);
        } else if (drawn.size, total.points()) != (1, 21) {
            endings.push((drawn, ways));
        }
    }
    endings
}

/// Numbers the parts as they are first needed.
struct Parts {
    list: Vec<Part>,
    numbers: [u8; NODES],
}

impl Parts {
    #[inline]
    fn number(&mut self, place: usize) -> u8 {
        if place > 0 && self.numbers[place] == 0 {
            self.add(&lattice()[place]);
        }
        self.numbers[place]
    }

    fn add(&mut self, part: &Node) {
        let (earlier, value) = (self.number(part.parent()), part.lowest);
        let taken = f64::from(part.cards.count(value) - 1);
        assert!(self.list.len() < MOST_PARTS);
        self.numbers[part.place()] = self.list.len() as u8;
        self.list.push(Part { cards: part.cards, earlier, value, taken });
    }
}
