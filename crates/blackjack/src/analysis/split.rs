//! Splits and resplits, exactly, where each hand is played by its own cards alone.
//!
//! Cards drawn by such a rule do not change what another hand can expect. So all that matters to a
//! hand is how many earlier second cards paired, and how many did not. Writing "pairs" as `t` and
//! "does not" as `1 - t` makes each history a polynomial, whose `t^k` stands for `k` more cards of
//! the pair's value out of the shoe. A split is then worth a short sum over `k` of single hands.

use super::dealer::{Dealer, Standing};
use super::lattice::{Cards, NODES, Node, lattice, node};
use crate::{MAX_HANDS, Move, Rules, Value};

const LEVELS: usize = 2 * MAX_HANDS - 2;

/// A number for each power of `t`.
type Levels = [f64; LEVELS];

/// Of a hand whose second card is another, and of one whose second card pairs.
type BySecondCard<T> = [T; 2];

/// How often hands of each kind are played out.
#[derive(Clone, Copy)]
pub(super) struct Weights(BySecondCard<Levels>);

impl Weights {
    /// For a player with so many hands, of which `waiting` lack their second card.
    pub fn new(rules: &Rules, pair: Value, hands: usize, waiting: usize) -> Self {
        if waiting == 0 || !rules.may_split(pair, hands) {
            return Self::without_resplits(waiting);
        }
        let Self(paired) = Self::new(rules, pair, hands + 1, waiting + 1);
        let Self(mut weights) = Self::new(rules, pair, hands, waiting - 1);
        for (weights, paired) in weights.iter_mut().zip(paired) {
            (1..LEVELS).rev().for_each(|k| weights[k] += paired[k - 1] - weights[k - 1]);
        }
        weights[0][0] += 1.0;
        Self(weights)
    }

    pub fn without_resplits(waiting: usize) -> Self {
        let mut levels = [0.0; LEVELS];
        levels[0] = waiting as f64;
        Self([levels; 2])
    }

    /// The number of powers in use.
    pub fn levels(&self) -> usize {
        (0..LEVELS).rfind(|&k| self.0.iter().any(|levels| levels[k] != 0.0)).map_or(0, |k| k + 1)
    }
}

/// The joint gain from one split hand of each kind, times the chance of each level.
pub(super) struct SplitHand(BySecondCard<Levels>);

impl SplitHand {
    /// `play` stands, hits or doubles a hand below 21. The dealer's shoe includes the pair.
    pub fn new(dealer: &Dealer, pair: Value, levels: usize, play: impl Fn(&Node) -> Move) -> Self {
        let walk = Walk { dealer, pair, levels };
        let mut gains = [[0.0; LEVELS]; 2];
        // The chances of coming to each hand with a choice, and the stakes that end on it.
        let mut flows = vec![Flow::default(); NODES];
        let first = node([pair]);
        for (chance, place) in walk.draws(first) {
            flows[place].reach[usize::from(lattice()[place].pair().is_some())] = chance;
        }

        let (mut standing, mut stakes) = (Vec::new(), Vec::new());
        for hand in &lattice()[first.place()..] {
            let Flow { reach, mut ends } = flows[hand.place()];
            if reach != [0.0; 2] {
                let chooses = dealer.rules.may_hit_split(pair) && hand.total.points() < 21;
                let mv = if chooses { play(hand) } else { Move::Stand };
                let stake = if mv == Move::Double { 2.0 } else { 1.0 };
                if hand.size == 2 {
                    for (k, (chance, out)) in walk.levels(hand).enumerate() {
                        let staked = stake * chance * dealer.live(out, 3 + k);
                        (0..2).for_each(|kind| gains[kind][k] -= reach[kind] * staked);
                    }
                }
                match mv {
                    Move::Hit => walk.draws(hand).for_each(|(chance, next)| {
                        add(&mut flows[next].reach, reach, chance);
                    }),
                    Move::Double => walk.draws(hand).for_each(|(chance, next)| {
                        add(&mut flows[next].ends, reach, stake * chance);
                    }),
                    _ => add(&mut ends, reach, 1.0),
                }
            }
            if ends != [0.0; 2] {
                for (k, (chance, out)) in walk.levels(hand).enumerate() {
                    standing.push(Standing { out, points: hand.total.points() });
                    stakes.push((k, ends.map(|stake| stake * chance)));
                }
            }
        }
        for ((k, stakes), returned) in stakes.into_iter().zip(dealer.returns(&standing)) {
            (0..2).for_each(|kind| gains[kind][k] += stakes[kind] * returned);
        }
        Self(gains)
    }

    pub fn gain(&self, weights: &Weights) -> f64 {
        self.0.iter().flatten().zip(weights.0.iter().flatten()).map(|(gain, w)| gain * w).sum()
    }
}

/// The joint gain from splitting a pair that was dealt.
pub(super) fn split_gain(dealer: &Dealer, pair: Value, play: impl Fn(&Node) -> Move) -> f64 {
    let weights = Weights::new(dealer.rules, pair, 2, 2);
    SplitHand::new(dealer, pair, weights.levels(), play).gain(&weights)
}

#[derive(Clone, Copy, Default)]
struct Flow {
    reach: BySecondCard<f64>,
    ends: BySecondCard<f64>,
}

#[inline]
fn add(sum: &mut BySecondCard<f64>, part: BySecondCard<f64>, factor: f64) {
    (0..2).for_each(|kind| sum[kind] += part[kind] * factor);
}

/// Chances for a hand whose twin's first card is out of the shoe too.
struct Walk<'a> {
    dealer: &'a Dealer<'a>,
    pair: Value,
    levels: usize,
}

impl Walk<'_> {
    #[inline]
    fn draws(&self, hand: &Node) -> impl Iterator<Item = (f64, usize)> {
        let out = hand.cards + Cards::of(self.pair, 1);
        let per_card = self.dealer.per_card(usize::from(hand.size) + 1);
        hand.draws().map(move |(value, next)| (self.dealer.left_of(value, out) * per_card, next))
    }

    /// For each possible level, its chance and all the cards that are then out.
    #[inline]
    fn levels(&self, hand: &Node) -> impl Iterator<Item = (f64, Cards)> {
        let one = Cards::of(self.pair, 1);
        let (mut chance, mut out) = (1.0, hand.cards + one);
        (usize::from(hand.size) + 1..).take(self.levels).map_while(move |size| {
            let level = (chance, out);
            chance *= self.dealer.left_of(self.pair, out) * self.dealer.per_card(size);
            out = out + one;
            (level.0 > 0.0).then_some(level)
        })
    }
}
