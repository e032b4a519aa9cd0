use cardhall_core::Chance;
use serde::{Deserialize, Serialize};

use crate::counting::System;
use crate::{Composition, Rules, Value};

/// About what one seat sees in a round.
const CARDS_AT_ONCE: std::ops::RangeInclusive<usize> = 4..=7;
/// So many running counts are asked between two true counts.
const RUNNING_PER_TRUE: u32 = 3;
/// How far a table that shuffles every round is dealt for practice.
const PRACTICE_PENETRATION: f64 = 0.75;

/// A piece of a counter's arithmetic. It holds all that is needed, so it can be asked again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sum {
    /// The running count after these cards.
    Running { before: f64, cards: Vec<Value> },
    /// The true count, rounded down. The decks left are rounded to halves.
    True { running: f64, decks: f64 },
}

impl Sum {
    /// `None` if the question makes no sense.
    pub fn answer(&self, system: System) -> Option<f64> {
        match self {
            Self::Running { before, cards } => {
                let tag = |value: &Value| (1..=10).contains(value).then(|| system.tag(*value));
                Some(before + cards.iter().map(tag).sum::<Option<f64>>()?)
            }
            Self::True { running, decks } => (*decks > 0.0).then(|| (running / decks).floor()),
        }
    }
}

/// Deals through a shoe, a few cards at a time.
pub struct CountingDrill {
    system: System,
    shoe: Composition,
    /// The cards left when the shoe is shuffled.
    behind_the_cut: usize,
    unseen: Composition,
    since_true_count: u32,
}

impl CountingDrill {
    pub fn new(rules: &Rules, system: System) -> Self {
        let (shoe, usual) =
            (rules.shoe, Rules { penetration: PRACTICE_PENETRATION, ..rules.clone() });
        let cut_card = if rules.cut_card() == 0 { usual.cut_card() } else { rules.cut_card() };
        let behind_the_cut = shoe.cards() - cut_card;
        Self { system, shoe, behind_the_cut, unseen: shoe, since_true_count: 0 }
    }

    pub fn deal(&mut self, chance: &mut impl Chance) -> Sum {
        if self.unseen.cards() <= self.behind_the_cut {
            (self.unseen, self.since_true_count) = (self.shoe, 0);
        }
        let running = self.system.running_count(self.unseen);
        if self.system.is_balanced() && self.since_true_count == RUNNING_PER_TRUE {
            self.since_true_count = 0;
            let half_decks = (self.unseen.cards() as f64 / 26.0).round().max(1.0);
            return Sum::True { running, decks: half_decks / 2.0 };
        }
        self.since_true_count += 1;
        let mut cards: Vec<_> = self.unseen.values().collect();
        chance.shuffle(&mut cards);
        cards.truncate(CARDS_AT_ONCE.start() + chance.below(CARDS_AT_ONCE.count()));
        self.unseen = self.unseen.without(Composition::default().with(cards.iter().copied()));
        Sum::Running { before: running, cards }
    }

    /// Whether the last question began a shoe.
    pub fn began_a_shoe(&self, sum: &Sum) -> bool {
        matches!(sum, Sum::Running { cards, .. } if self.unseen.with(cards.iter().copied()) == self.shoe)
    }
}
