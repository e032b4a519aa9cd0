//! The dealer's chances as a formula in the counts of the shoe.
//!
//! Every order of the same cards is equally likely, so the chance of a total is a sum over sets of
//! cards: the orders in which the dealer would draw the set, times the ways to pick its cards, over
//! the ways to pick any cards. The ways to pick a set are those of its low cards times those of its
//! high cards, and few such parts make up all the sets.

use std::sync::OnceLock;

use crate::analysis::lattice::{NODES, Node, lattice, node};
use crate::{Rules, Value};

/// Cards up to this are low. It keeps the parts few enough to be numbered by a byte.
const HIGHEST_LOW_CARD: Value = 2;
pub(super) const MOST_PARTS: usize = 256;
/// The longest hand is seven aces, a five and five more aces.
pub(super) const MOST_DRAWS: usize = 12;

/// The ways to pick a set: those of an earlier part, times the cards left of one more value.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub earlier: u8,
    pub value: Value,
    /// The cards of that value in the earlier part.
    pub taken: u8,
}

pub(super) struct Term {
    pub orders: f32,
    pub low: u8,
    pub high: u8,
}

/// The terms of one total. 21 in two cards is left out.
#[derive(Default)]
pub(super) struct Sum {
    /// How many of the parts this total and the higher ones need.
    pub parts: usize,
    /// By the number of cards drawn, from one.
    pub terms: [Vec<Term>; MOST_DRAWS],
}

pub(super) struct Formula {
    /// The first is the empty set.
    pub parts: Vec<Part>,
    /// From 21 down to 17.
    pub sums: [Sum; 5],
    pub most_draws: usize,
}

impl Formula {
    pub fn of(rules: &Rules, up: Value) -> &'static Self {
        static FORMULAS: [[OnceLock<Formula>; 10]; 2] =
            [const { [const { OnceLock::new() }; 10] }; 2];
        FORMULAS[rules.soft17 as usize][usize::from(up) - 1].get_or_init(|| Self::new(rules, up))
    }

    fn new(rules: &Rules, up: Value) -> Self {
        let mut endings: [Vec<(&Node, f32)>; 5] = Default::default();
        let mut orders = [0.0; NODES];
        orders[0] = 1.0;
        for drawn in lattice().iter().take_while(|drawn| drawn.total.hard + up <= 21) {
            let (total, ways) = (drawn.total.plus(up), orders[drawn.place()]);
            if ways > 0.0 && rules.dealer_hits(total) {
                drawn.draws().for_each(|(_, next)| orders[next] += ways);
            } else if ways > 0.0 && (drawn.size, total.points()) != (1, 21) {
                endings[usize::from(21 - total.points())].push((drawn, ways));
            }
        }

        let most_draws = endings.iter().flatten().map(|(drawn, _)| drawn.size).fold(1, u8::max);
        let mut parts = Parts { list: vec![Part::default()], numbers: [0; NODES] };
        let sums = endings.map(|endings| {
            let mut terms: [Vec<Term>; MOST_DRAWS] = Default::default();
            for (drawn, orders) in endings {
                let (low, high) = parts.of(drawn);
                terms[usize::from(drawn.size) - 1].push(Term { orders, low, high });
            }
            Sum { parts: parts.list.len(), terms }
        });
        Self { parts: parts.list, sums, most_draws: most_draws.into() }
    }
}

/// Numbers the parts as they are first needed.
struct Parts {
    list: Vec<Part>,
    numbers: [u8; NODES],
}

impl Parts {
    fn of(&mut self, set: &Node) -> (u8, u8) {
        let nodes = lattice();
        let copies = |value| std::iter::repeat_n(value, set.cards.count(value) as usize);
        let low = node((1..=HIGHEST_LOW_CARD).flat_map(copies));
        let high = (0..low.size).fold(set, |rest, _| &nodes[rest.parent()]);
        (self.number(low), self.number(high))
    }

    fn number(&mut self, part: &Node) -> u8 {
        if part.size > 0 && self.numbers[part.place()] == 0 {
            let earlier = self.number(&lattice()[part.parent()]);
            let taken = part.cards.count(part.lowest) as u8 - 1;
            self.numbers[part.place()] = self.list.len().try_into().expect("few enough parts");
            self.list.push(Part { earlier, value: part.lowest, taken });
        }
        self.numbers[part.place()]
    }
}
