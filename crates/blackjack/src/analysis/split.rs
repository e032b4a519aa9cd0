//! Splits and resplits, exactly, where each hand is played by its own cards alone.
//!
//! Cards drawn by such a rule do not change what another hand can expect. So all that matters to a
//! hand is how many earlier second cards paired, and how many did not. Writing "pairs" as `t` and
//! "does not" as `1 - t` makes each history a polynomial, whose `t^k` stands for `k` more cards of
//! the pair's value out of the shoe: level `k`. A split is then a short sum over single hands.

use super::dealer::{Dealer, Standing};
use super::lattice::{Cards, NODES, Node, lattice, node};
use crate::{MAX_HANDS, Move, Rules, Value};

const LEVELS: usize = 2 * MAX_HANDS - 2;

/// Of a hand whose second card is another, and of one whose second card pairs.
type BySecondCard = [f64; 2];

/// How often hands of each kind are played out, at each level.
#[derive(Clone, Copy)]
pub(super) struct Weights([BySecondCard; LEVELS]);

impl Weights {
    /// For a player with so many hands, of which `waiting` lack their second card.
    pub fn new(rules: &Rules, pair: Value, hands: usize, waiting: usize) -> Self {
        if waiting == 0 || !rules.may_split(pair, hands) {
            return Self::without_resplits(waiting);
        }
        let Self(paired) = Self::new(rules, pair, hands + 1, waiting + 1);
        let Self(unpaired) = Self::new(rules, pair, hands, waiting - 1);
        let mut weights = unpaired;
        for level in 1..LEVELS {
            add(&mut weights[level], paired[level - 1], 1.0);
            add(&mut weights[level], unpaired[level - 1], -1.0);
        }
        weights[0][0] += 1.0;
        Self(weights)
    }

    pub fn without_resplits(waiting: usize) -> Self {
        let mut weights = [[0.0; 2]; LEVELS];
        weights[0] = [waiting as f64; 2];
        Self(weights)
    }

    /// The levels that have any weight, and that this many cards of the pair's value can reach.
    fn in_use(&self, cards: usize) -> &[BySecondCard] {
        let highest = self.0.iter().rposition(|&weights| weights != [0.0; 2]).unwrap_or(0);
        &self.0[..=highest.min(cards)]
    }
}

/// The ways in which one split hand is played out, with their chances at level 0.
pub(super) struct SplitHand<'a> {
    dealer: &'a Dealer<'a>,
    pair: Value,
    /// The first two cards, with what is staked on them.
    starts: Vec<(Cards, BySecondCard)>,
    /// The hands that do not bust.
    standing: Vec<Standing>,
}

/// What arrives at a hand: the chance of having a choice there, and the stakes that end on it.
#[derive(Clone, Copy, Default)]
struct Flow {
    reach: BySecondCard,
    ends: BySecondCard,
}

/// The hands that a split hand has yet to be followed through, which are few of the lattice's.
struct Pending {
    places: [u64; NODES.div_ceil(64)],
    /// No earlier word of `places` has a bit set.
    word: usize,
    slots: [u16; NODES],
    flows: Vec<Flow>,
}

impl Pending {
    fn new() -> Self {
        Self { places: [0; _], word: 0, slots: [0; NODES], flows: Vec::with_capacity(128) }
    }

    #[inline]
    fn at(&mut self, place: usize) -> &mut Flow {
        let (word, bit) = (&mut self.places[place / 64], 1 << (place % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.slots[place] = self.flows.len() as u16;
            self.flows.push(Flow::default());
        }
        &mut self.flows[usize::from(self.slots[place])]
    }

    /// The first in the lattice's order, to which nothing more can flow.
    #[inline]
    fn next(&mut self) -> Option<(usize, Flow)> {
        self.word += self.places[self.word..].iter().position(|&bits| bits != 0)?;
        let bits = &mut self.places[self.word];
        let place = 64 * self.word + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some((place, self.flows[usize::from(self.slots[place])]))
    }
}

impl<'a> SplitHand<'a> {
    /// `play` stands, hits or doubles a hand below 21. The dealer's shoe includes the pair.
    pub fn new(dealer: &'a Dealer, pair: Value, play: impl Fn(&Node) -> Move) -> Self {
        let (nodes, twin) = (lattice(), Cards::of(pair, 1));
        let (mut starts, mut standing) = (Vec::with_capacity(10), Vec::with_capacity(128));
        let mut pending = Pending::new();
        pending.at(node([pair]).place());
        while let Some((place, Flow { reach, mut ends })) = pending.next() {
            let hand = &nodes[place];
            let out = hand.cards + twin;
            let chooses = dealer.rules.may_hit_split(pair) && hand.total.points() < 21;
            let mv = match hand.size {
                1 => Move::Hit,
                _ if chooses && reach != [0.0; 2] => play(hand),
                _ => Move::Stand,
            };
            let stake = if mv == Move::Double { 2.0 } else { 1.0 };
            if hand.size == 2 {
                starts.push((out, reach.map(|chance| stake * chance)));
            }
            if mv == Move::Stand {
                add(&mut ends, reach, 1.0);
            } else {
                let per_card = stake * dealer.per_card(usize::from(hand.size) + 1);
                for (value, next) in hand.draws() {
                    let left = dealer.left_of(value, out);
                    if left > 0.0 {
                        let flow = pending.at(next);
                        let kind = if value == pair { [0.0, 1.0] } else { [1.0, 0.0] };
                        let sum = if mv == Move::Double { &mut flow.ends } else { &mut flow.reach };
                        add(sum, if hand.size == 1 { kind } else { reach }, left * per_card);
                    }
                }
            }
            if ends != [0.0; 2] {
                standing.push(Standing { out, points: hand.total.points(), stakes: ends });
            }
        }
        Self { dealer, pair, starts, standing }
    }

    /// The joint gain from all the hands that the weights stand for.
    pub fn gain(&self, weights: &Weights) -> f64 {
        let Self { dealer, pair, .. } = *self;
        let weights = weights.in_use(usize::from(dealer.shoe[pair]) - 2);
        let mut staked = 0.0;
        for &(mut out, stakes) in &self.starts {
            let mut chance = 1.0;
            for (weights, size) in weights.iter().zip(3..) {
                staked += chance
                    * dealer.live(out, size)
                    * (weights[0] * stakes[0] + weights[1] * stakes[1]);
                chance *= dealer.left_of(pair, out) * dealer.per_card(size);
                out = out + Cards::of(pair, 1);
            }
        }
        dealer.split_returns(pair, &self.standing, weights) - staked
    }
}

/// The joint gain from splitting a pair that was dealt.
pub(super) fn split_gain(dealer: &Dealer, pair: Value, play: impl Fn(&Node) -> Move) -> f64 {
    SplitHand::new(dealer, pair, play).gain(&Weights::new(dealer.rules, pair, 2, 2))
}

#[inline]
fn add(sum: &mut BySecondCard, part: BySecondCard, factor: f64) {
    (0..2).for_each(|kind| sum[kind] += part[kind] * factor);
}
