//! Positions between two players, as small values that go with a set of rules.

use cardhall_core::{Bits, View};

use crate::solver::{Position, Round};
use crate::{Bid, Geier, Prize};

/// The game between two rounds, before the next prize is turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    pub mine: Bits,
    pub theirs: Bits,
    /// The face-down prizes, by their ranks in [`Geier::prizes`].
    pub left: Bits,
    /// What ties have carried over.
    pub pot: Prize,
    /// My score minus theirs.
    pub lead: Prize,
}

/// A round with its prize face up and neither bid known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Auction {
    pub mine: Bits,
    pub theirs: Bits,
    pub left: Bits,
    /// The face-up prize and the pot.
    pub stake: Prize,
    pub lead: Prize,
}

impl Standing {
    pub fn start(game: &Geier) -> Self {
        let (hand, left) = (Bits::range(1, game.cards()), Bits::range(0, game.cards() - 1));
        Self { mine: hand, theirs: hand, left, pot: 0, lead: 0 }
    }

    /// Turns up the prize of this rank.
    #[inline]
    pub fn turn(self, game: &Geier, rank: u8) -> Auction {
        let Self { mine, theirs, left, pot, lead } = self;
        let stake = pot + game.prizes()[usize::from(rank)];
        Auction { mine, theirs, left: left - Bits::only(rank), stake, lead }
    }

    /// The most that the lead can still change by.
    #[inline]
    pub fn reach(self, game: &Geier) -> Prize {
        self.pot.abs() + game.prizes_of(self.left).map(Prize::abs).sum::<Prize>()
    }

    /// My share of the win, if no choice is left that could change it.
    #[inline]
    pub fn result(self, game: &Geier) -> Option<f64> {
        let lead = match self.left.lowest() {
            None => self.lead,
            Some(rank) if self.left == Bits::only(rank) => {
                let [mine, theirs] = [self.mine, self.theirs].map(|hand| Bid(hand.get(0)));
                self.turn(game, rank).after(game, mine, theirs).lead
            }
            _ if self.lead.abs() > self.reach(game) => self.lead,
            _ => return None,
        };
        Some(f64::from(lead.signum()).midpoint(1.0))
    }
}

impl Auction {
    /// What a seat faces, or `None` if the game is over or is not between two players.
    pub fn from_view(View { seat, open, .. }: View<'_, Geier>) -> Option<Self> {
        (open.hands.len() == 2 && !open.due.is_empty()).then(|| {
            let (me, them) = (seat.index(), seat.opponent().index());
            let (mine, theirs) = (open.hands[me], open.hands[them]);
            let lead = open.scores[me] - open.scores[them];
            Self { mine, theirs, left: open.face_down, stake: open.stake, lead }
        })
    }

    #[inline]
    pub fn after(self, game: &Geier, Bid(mine): Bid, Bid(theirs): Bid) -> Standing {
        let hands = [self.mine - Bits::only(mine), self.theirs - Bits::only(theirs)];
        self.settled(game, Round::of(mine, theirs), hands)
    }

    #[inline]
    pub(super) fn settled(self, game: &Geier, round: Round, [mine, theirs]: [Bits; 2]) -> Standing {
        let Self { left, stake, lead, .. } = self;
        let carried = round == Round::Tied && game.ties().carry() && !left.is_empty();
        let (pot, lead) = (if carried { stake } else { 0 }, lead + round.sign() * stake.abs());
        Standing { mine, theirs, left, pot, lead }
    }

    /// The round as the solver takes it, to which only the sum of prize and pot matters.
    pub fn position(self, game: &Geier) -> Position {
        let Self { mine, theirs, left, stake, lead } = self;
        let (prize, pot) = if game.ties().carry() { (0, stake) } else { (stake, 0) };
        let left = game.prizes_of(left).collect();
        Position { mine, theirs, prize, left, pot, lead, ties: game.ties() }
    }
}
