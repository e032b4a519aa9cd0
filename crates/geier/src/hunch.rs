use cardhall_core::{Bits, Bot, Chance, FastChance, View};

use crate::{Bid, Geier, Prize};

/// Bids by how the stake compares with the prizes to come, give or take a little. It minds neither
/// the score nor the other hands.
#[derive(Clone, Copy, Debug)]
pub struct Hunch {
    /// The furthest that it strays, in per cent of its hand.
    pub whim: usize,
}

impl Hunch {
    /// Strays by one bid in the usual games.
    pub const MEDIUM: Self = Self { whim: 6 };

    /// The place in a hand that a stake deserves: one up for each smaller prize still to come.
    #[inline]
    pub fn place(game: &Geier, stake: Prize, left: Bits) -> usize {
        let halves = |prize: Prize| ((stake.abs() - prize.abs()).signum() + 1) as usize;
        game.prizes_of(left).map(halves).sum::<usize>() / 2
    }

    /// A bid near this place in the hand.
    #[inline]
    pub fn bid(self, hand: Bits, place: usize, chance: &mut impl Chance) -> Bid {
        let cards = hand.len();
        let reach = (cards * self.whim).div_ceil(100);
        let strayed = (place + chance.below(reach + 1)).saturating_sub(chance.below(reach + 1));
        Bid(hand.get(strayed.min(cards - 1)))
    }
}

impl Bot<Geier> for Hunch {
    fn choose(&mut self, view: View<'_, Geier>, chance: &mut FastChance) -> Bid {
        let place = Self::place(view.game, view.open.stake, view.open.face_down);
        self.bid(view.moves().0, place, chance)
    }
}
