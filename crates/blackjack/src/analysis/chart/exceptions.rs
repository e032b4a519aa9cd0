use serde::Serialize;
use serde_with::{DisplayFromStr, serde_as};

use super::column::Column;
use crate::analysis::edge::first_split;
use crate::analysis::hands::best_of;
use crate::analysis::lattice::Node;
use crate::analysis::{SURRENDER, TIE};
use crate::{Move, Value};

/// A hand whose cards call for another move than its row does.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exception {
    /// Highest first, with aces as 1.
    pub hand: Vec<Value>,
    pub up: Value,
    /// The chart's move. This or the best one is `decline` if the choice comes before the peek.
    #[serde_as(as = "DisplayFromStr")]
    pub chart: Move,
    #[serde_as(as = "DisplayFromStr")]
    pub best: Move,
    /// What the best move gains over the chart's, per stake.
    pub gain: f64,
    /// The share of rounds in which the choice comes up.
    pub frequency: f64,
}

impl Exception {
    /// What it adds to the value of the game, if it is the only one that is played.
    pub fn worth(&self) -> f64 {
        self.gain * self.frequency
    }
}

impl Column<'_> {
    /// `shown` is the chance of this column's open card.
    pub(super) fn exceptions(&mut self, shown: f64) -> Vec<Exception> {
        let reach = self.reach();
        self.hands.play_best();
        let (hands, up) = (&self.hands, self.hands.dealer.up);
        let gains = |hand: &Node| -> Vec<(Move, f64)> {
            let split = first_split(hands, hand).map(|gain| (Move::Split, gain));
            hands.moves(hand, false).map(|mv| (mv, hands.gain(hand, mv))).chain(split).collect()
        };
        let mut exceptions = Vec::new();
        let mut compare = |hand: &Node, chart, values: &[(Move, f64)], chance: f64| {
            let (best, most) = best_of(values.iter().copied());
            let gain = values.iter().find(|&&(mv, _)| mv == chart).map_or(0.0, |v| most - v.1);
            let frequency = shown * chance;
            if gain > TIE && frequency > 0.0 {
                let hand = hand.cards.values().collect();
                exceptions.push(Exception { hand, up, chart, best, gain, frequency });
            }
        };

        for (chance, hand) in hands.starts().filter(|(_, hand)| hands.offers_early_surrender(hand))
        {
            let played = hands.round(hand, best_of(gains(hand).into_iter()).1);
            let chart =
                if self.cell(hand).surrenders_early { Move::Surrender } else { Move::Decline };
            compare(hand, chart, &[(Move::Decline, played), (Move::Surrender, SURRENDER)], chance);
        }
        for hand in hands.members.iter().filter(|hand| reach[hand.place()] > 0.0) {
            let live = hands.live(hand);
            if live > TIE {
                let values: Vec<_> =
                    gains(hand).iter().map(|&(mv, gain)| (mv, gain / live)).collect();
                compare(hand, self.play(hand, false), &values, reach[hand.place()] * live);
            }
        }
        exceptions
    }
}
