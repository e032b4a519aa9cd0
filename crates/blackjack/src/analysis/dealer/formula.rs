//! The dealer's chances as a formula in the counts of the shoe.
//!
//! Every order of the same cards is equally likely, so the chance of a total is a sum over sets of
//! cards: the orders in which the dealer would draw the set, times the ways to pick its cards, over
//! the ways to pick any cards. The ways to pick a set are those of its low cards times those of its
//! high cards, and few such parts make up all the sets.

use std::sync::OnceLock;

use crate::analysis::lattice::{Cards, NODES, Node, lattice};
use crate::{Composition, Rules, Value};

pub(super) const MOST_PARTS: usize = 256;
/// The longest hand is seven aces, a five and five more aces.
pub(super) const MOST_DRAWS: usize = 12;

/// The ways to pick a set: those of an earlier part, times the cards left of one more value.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub cards: Cards,
    pub earlier: u8,
    pub value: Value,
    /// The cards of that value in the earlier part.
    pub taken: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Term {
    pub orders: f64,
    pub low: u8,
    pub high: u8,
}

/// The terms of all totals but 21 in two cards.
pub(in crate::analysis) struct Formula {
    pub(super) up: Value,
    /// The first is the empty set.
    pub(super) parts: Vec<Part>,
    /// For 21 down to 17, how many of the parts that total and the higher ones need.
    pub(super) parts_needed: [usize; 5],
    pub(super) most_draws: usize,
    terms: Vec<Term>,
    /// Where the terms of each total and number of cards begin.
    starts: [usize; 5 * MOST_DRAWS + 1],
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
        let group = |drawn: &Node| {
            usize::from(21 - drawn.total.plus(up).points()) * MOST_DRAWS + usize::from(drawn.size)
                - 1
        };
        let shoe = Cards::at_most(shoe);
        let mut endings = Vec::with_capacity(NODES / 2);
        let mut starts = [0; 5 * MOST_DRAWS + 1];
        let mut orders = [0_u16; NODES];
        orders[0] = 1;
        for drawn in lattice().iter().take_while(|drawn| drawn.total.hard + up <= 21) {
            let (total, ways) = (drawn.total.plus(up), orders[drawn.place()]);
            if ways == 0 || !shoe.contains(drawn.cards) {
                continue;
            }
            if rules.dealer_hits(total) {
                drawn.draws().for_each(|(_, next)| orders[next] += ways);
            } else if (drawn.size, total.points()) != (1, 21) {
                endings.push(drawn);
                starts[group(drawn)] += 1;
            }
        }
        // A counting sort, which leaves each group's start where its size was.
        (1..starts.len()).for_each(|group| starts[group] += starts[group - 1]);
        let mut sorted = endings.clone();
        for &drawn in endings.iter().rev() {
            starts[group(drawn)] -= 1;
            sorted[starts[group(drawn)]] = drawn;
        }

        let mut parts = Parts { list: Vec::with_capacity(MOST_PARTS), numbers: [0; NODES] };
        parts.list.push(Part::default());
        let mut terms = Vec::with_capacity(sorted.len());
        let parts_needed = std::array::from_fn(|total| {
            terms.extend(sorted[terms.len()..starts[(total + 1) * MOST_DRAWS]].iter().map(
                |drawn| {
                    let [low, high] = drawn.halves().map(|half| parts.number(half));
                    Term { orders: orders[drawn.place()].into(), low, high }
                },
            ));
            parts.list.len()
        });
        let most_draws = endings.iter().fold(1, |most, drawn| drawn.size.max(most)).into();
        Self { up, parts: parts.list, parts_needed, most_draws, terms, starts }
    }

    /// The terms that end so far below 21, after so many draws.
    #[inline(always)]
    pub(super) fn terms(&self, below_21: usize, draws: usize) -> &[Term] {
        let group = below_21 * MOST_DRAWS + draws - 1;
        &self.terms[self.starts[group]..self.starts[group + 1]]
    }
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
        self.numbers[part.place()] = self.list.len().try_into().expect("few enough parts");
        self.list.push(Part { cards: part.cards, earlier, value, taken });
    }
}
