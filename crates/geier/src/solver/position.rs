//! The question that the solver answers.

use cardhall_core::settings::RuleError;
use cardhall_core::{Bits, View};

use crate::rules::LARGEST_PRIZE;
use crate::{Geier, MAX_CARDS, Prize, Ties};

/// A round between two players, with its prize face up and neither bid known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub mine: Bits,
    pub theirs: Bits,
    pub prize: Prize,
    /// The prizes still face down, in any order.
    pub left: Vec<Prize>,
    /// What ties have carried into this round.
    pub pot: Prize,
    /// My score minus theirs.
    pub lead: Prize,
    pub ties: Ties,
}

impl Position {
    /// What a seat faces, or `None` if the game is over or is not between two players.
    pub fn from_view(View { game, seat, open, .. }: View<'_, Geier>) -> Option<Self> {
        if open.hands.len() != 2 || open.due.is_empty() {
            return None;
        }
        let (me, them) = (seat.index(), 1 - seat.index());
        let prize = game.prizes()[usize::from(open.prize)];
        Some(Self {
            mine: open.hands[me],
            theirs: open.hands[them],
            prize,
            left: game.prizes_of(open.face_down).collect(),
            pot: open.stake - prize,
            lead: open.scores[me] - open.scores[them],
            ties: game.ties(),
        })
    }

    /// The first round of a game.
    pub(super) fn first(game: &Geier, rank: usize) -> Self {
        let (hand, mut left) = (Bits::range(1, game.cards()), game.prizes().to_vec());
        let prize = left.remove(rank);
        Self { mine: hand, theirs: hand, prize, left, pot: 0, lead: 0, ties: game.ties() }
    }

    pub fn stake(&self) -> Prize {
        self.pot + self.prize
    }

    /// My share of the win, if the lead is more than all that is still to be had.
    pub(super) fn certain_result(&self) -> Option<f64> {
        let reach: Prize = self.left.iter().chain([&self.stake()]).map(|prize| prize.abs()).sum();
        (self.lead.abs() > reach).then(|| f64::from(self.lead > 0))
    }

    /// Names the field that no game could have.
    pub fn check(&self) -> Result<(), RuleError> {
        let refuse = |field, problem: String| Err(RuleError::new(field, problem));
        for (field, hand) in [("mine", self.mine), ("theirs", self.theirs)] {
            if hand.is_empty() || hand.contains(0) {
                return refuse(field, format!("a hand needs bids from 1 to {MAX_CARDS}"));
            }
        }
        let (mine, theirs, left) = (self.mine.len(), self.theirs.len(), self.left.len());
        if mine != theirs {
            return refuse("theirs", format!("the hands differ in size: {mine} and {theirs}"));
        }
        if left != mine - 1 {
            let needed = mine - 1;
            return refuse("left", format!("hands of {mine} need {needed} to come, not {left}"));
        }
        if self.pot != 0 && !self.ties.carry() {
            return refuse("pot", "there is no pot when ties are discarded".into());
        }
        let all_prizes = LARGEST_PRIZE * Prize::from(MAX_CARDS);
        let sums = [("pot", self.pot, all_prizes), ("lead", self.lead, all_prizes)];
        let prizes = self.left.iter().map(|&prize| ("left", prize, LARGEST_PRIZE));
        let mut numbers = prizes.chain([("prize", self.prize, LARGEST_PRIZE)]).chain(sums);
        match numbers.find(|&(_, number, limit)| !(-limit..=limit).contains(&number)) {
            Some((field, number, limit)) => {
                refuse(field, format!("{number} is further than {limit} from zero"))
            }
            None => Ok(()),
        }
    }
}
