//! The player's side: the value of each move, for all hands against one open card.

use super::dealer::Dealer;
use super::lattice::{Cards, NODES, Node, lattice, node};
use super::{SURRENDER, TIE};
use crate::{Move, Payout, Surrender};

/// The hands that can grow from some cards. Values are joint with the round passing the peek.
pub(super) struct Hands<'a> {
    pub dealer: Dealer<'a>,
    /// In the lattice's order.
    pub members: Vec<&'static Node>,
    /// What comes back for a stake on standing, by place in the lattice.
    stand: Vec<f64>,
    /// The same, where the hand is played on by hitting and standing.
    onward: Vec<f64>,
}

impl<'a> Hands<'a> {
    /// Values the hands that contain `start`, under the best play. The shoe must contain it too.
    pub fn new(dealer: Dealer<'a>, start: &Node, after_split: bool) -> Self {
        let shoe = Cards::at_most(dealer.shoe);
        let possible = |hand: &&Node| hand.cards.contains(start.cards) & shoe.contains(hand.cards);
        let members: Vec<_> = lattice()[start.place()..].iter().filter(possible).collect();
        let roots = members.iter().copied().filter(|hand| hand.aces() == start.aces());
        let mut stand = vec![0.0; NODES];
        dealer.returns(&roots.collect::<Vec<_>>(), &mut stand);
        let mut hands = Self { dealer, members, stand, onward: vec![0.0; NODES] };
        if !after_split {
            hands.pay_bonuses();
        }
        hands.play_best();
        hands
    }

    fn pay_bonuses(&mut self) {
        let (black_jack, sevens) = (node([1, 10]), node([7, 7, 7]));
        if let Some(payout) = self.dealer.rules.blackjack_pays {
            let unmatched = 1.0 - self.dealer.natural(black_jack.cards, 2);
            self.stand[black_jack.place()] = self.live(black_jack) + payout.ratio() * unmatched;
        }
        if self.dealer.rules.triple_seven {
            self.stand[sevens.place()] = (1.0 + Payout::THREE_TO_TWO.ratio()) * self.live(sevens);
        }
    }

    pub fn play_best(&mut self) {
        self.play_by(|_, gain_by_hitting| gain_by_hitting > TIE);
    }

    /// Values the hands again, for a player who hits where `hits` says so.
    pub fn play_by(&mut self, hits: impl Fn(&Node, f64) -> bool) {
        for hand in self.members.iter().rev() {
            let stand = self.stand[hand.place()];
            let hit = if hand.total.points() < 21 {
                self.after_a_card(hand, &self.onward)
            } else {
                stand
            };
            self.onward[hand.place()] = if hits(hand, hit - stand) { hit } else { stand };
        }
    }

    /// Nothing comes back on a bust, so the other cards are all that count.
    #[inline]
    fn after_a_card(&self, hand: &Node, returns: &[f64]) -> f64 {
        self.dealer.draws(hand).map(|(chance, next)| chance * returns[next]).sum()
    }

    #[inline]
    pub fn live(&self, hand: &Node) -> f64 {
        self.dealer.live(hand.cards, hand.size.into())
    }

    /// The gain from any move but a split.
    #[inline]
    pub fn gain(&self, hand: &Node, mv: Move) -> f64 {
        let live = self.live(hand);
        match mv {
            Move::Hit => self.after_a_card(hand, &self.onward) - live,
            Move::Double => 2.0 * (self.after_a_card(hand, &self.stand) - live),
            Move::Surrender if self.dealer.rules.surrender == Surrender::Late => {
                0.5 * (1.0 - self.dealer.natural(hand.cards, 2)) - live
            }
            Move::Surrender => SURRENDER * live,
            _ => self.stand[hand.place()] - live,
        }
    }

    /// The gain from a whole round, given the joint gain from the first two cards.
    pub fn round(&self, hand: &Node, gain: f64) -> f64 {
        if hand.is_two_card_21() { gain } else { gain - (1.0 - self.live(hand)) }
    }

    /// Whether surrender is offered on two cards before the dealer peeks.
    pub fn offers_early_surrender(&self, hand: &Node) -> bool {
        self.dealer.rules.surrenders_before_peek(self.dealer.up) && !hand.is_two_card_21()
    }

    /// The moves that the rules allow, but for a split, the simplest first.
    #[inline]
    pub fn moves(&self, hand: &Node, after_split: bool) -> impl Iterator<Item = Move> + use<> {
        let rules = self.dealer.rules;
        let draws = hand.total.points() < 21;
        let first = draws && hand.size == 2;
        let moves = [
            (Move::Stand, true),
            (Move::Hit, draws),
            (Move::Double, first && rules.may_double(hand.total, after_split)),
            (Move::Surrender, first && !after_split && rules.surrender != Surrender::None),
        ];
        moves.into_iter().filter_map(|(mv, allowed)| allowed.then_some(mv))
    }

    /// The best of those moves, with its gain.
    #[inline]
    pub fn best(&self, hand: &Node, after_split: bool) -> (Move, f64) {
        best_of(self.moves(hand, after_split).map(|mv| (mv, self.gain(hand, mv))))
    }

    /// How the convention plays a split hand: as the same cards are best played unsplit.
    #[inline]
    pub fn unsplit_play(&self, hand: &Node) -> Move {
        match hand.size {
            2 => self.best(hand, true).0,
            _ if self.onward[hand.place()] > self.stand[hand.place()] => Move::Hit,
            _ => Move::Stand,
        }
    }

    /// The hands of two cards, each with the chance of being dealt it.
    pub fn starts(&self) -> impl Iterator<Item = (f64, &'static Node)> {
        let second_cards = move |(first, place): (f64, usize)| {
            let card = &lattice()[place];
            let lower = self.dealer.draws(card).take(card.lowest.into());
            lower.map(move |(second, place)| {
                let hand = &lattice()[place];
                (first * second * if hand.pair().is_some() { 1.0 } else { 2.0 }, hand)
            })
        };
        self.dealer.draws(&lattice()[0]).flat_map(second_cards).filter(|&(chance, _)| chance > 0.0)
    }
}

/// The first of the moves with the highest value.
#[inline]
pub(super) fn best_of(moves: impl Iterator<Item = (Move, f64)>) -> (Move, f64) {
    let better = |best: (Move, f64), other: (Move, f64)| match other.1 > best.1 + TIE {
        true => other,
        false => best,
    };
    moves.fold((Move::Stand, f64::NEG_INFINITY), better)
}
