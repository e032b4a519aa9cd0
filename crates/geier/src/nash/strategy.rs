//! From payoffs to bids.

use cardhall_core::{Bits, Chance};

use super::{Auction, Values};
use crate::solver::{Matrix, Objective, Round, Solution, Solver};
use crate::{Bid, Geier, Prize};

/// With so many cards in hand, solving takes about as long as the rest of a game's estimates.
const ENDGAME: usize = 6;

/// The weights of the two ways to choose among equilibria, too small to cost anything.
const HOPE_FOR_A_SLIP: f64 = 1e-5;
const CARE_FOR_POINTS: f64 = 1e-8;

/// Payoffs and equilibria, estimated at first and exact in the endgame.
pub struct Strategy<'a> {
    values: &'a Values,
    endgame: usize,
    solver: Solver,
}

impl Default for Strategy<'_> {
    fn default() -> Self {
        Self::new(Values::learned())
    }
}

impl<'a> Strategy<'a> {
    pub fn new(values: &'a Values) -> Self {
        Self { values, endgame: ENDGAME, solver: Solver::new(Objective::Win) }
    }

    /// Solves exactly from so many cards in hand, or never for 0. Each card takes about six times
    /// as long, once a game.
    pub fn with_endgame(self, endgame: usize) -> Self {
        Self { endgame, ..self }
    }

    /// My chance after each pair of bids: a row for each of mine and a column for each of theirs,
    /// lowest first.
    pub fn payoffs(&mut self, game: &Geier, auction: Auction) -> Matrix {
        // The values of the last card are exact already.
        let exact = (3..=self.endgame).contains(&auction.mine.len());
        let solved = exact.then(|| self.solver.payoffs(&auction.position(game), |_| {}).ok());
        solved.flatten().unwrap_or_else(|| self.values.payoffs(game, auction))
    }

    /// The value, both players' mixes and the payoffs.
    pub fn solve(&mut self, game: &Geier, auction: Auction) -> Solution {
        Solution::new(auction.mine, auction.theirs, self.payoffs(game, auction))
    }

    /// How often to make each of my bids, lowest first.
    pub fn mix(&mut self, game: &Geier, auction: Auction) -> Vec<f64> {
        sensible_mix(game, auction, &self.payoffs(game, auction))
    }
}

/// The equilibrium mix that does best if the opponent slips and, where nothing can change the
/// winner, takes the most points. So a game that is won or lost in theory is still played well.
pub fn sensible_mix(game: &Geier, auction: Auction, payoffs: &Matrix) -> Vec<f64> {
    let cards = auction.mine.len();
    let any_bid = vec![(cards as f64).recip(); cards];
    let bonus: Vec<_> = (payoffs.row_values(&any_bid).zip(points(game, auction)))
        .map(|(chance, points)| HOPE_FOR_A_SLIP * chance + CARE_FOR_POINTS * points)
        .collect();
    Matrix::from_fn(cards, cards, |row, column| payoffs[(row, column)] + bonus[row]).solve().rows
}

/// The share of the points that each bid gains on an opponent who bids at random, if my other bids
/// then go to the other prizes in order of size.
fn points(game: &Geier, auction: Auction) -> impl Iterator<Item = f64> {
    let strength = |bid| auction.theirs.iter().map(|other| Round::of(bid, other).sign()).sum();
    let strengths: Vec<i32> = auction.mine.iter().map(strength).collect();
    let mut sizes: Vec<Prize> = game.prizes_of(auction.left).map(Prize::abs).collect();
    sizes.sort_unstable();
    let all = f64::from(auction.stake.abs() + sizes.iter().sum::<Prize>()).max(1.0);
    (0..strengths.len()).map(move |place| {
        let (lower, higher) = sizes.split_at(place);
        let stakes = lower.iter().copied().chain([auction.stake.abs()]).chain(higher.to_owned());
        let gains = stakes.zip(&strengths).map(|(size, &strength)| f64::from(size * strength));
        gains.sum::<f64>() / all / strengths.len() as f64
    })
}

/// One of the bids in `hand`, each as often as `mix` says.
pub fn draw(hand: Bits, mix: &[f64], chance: &mut impl Chance) -> Bid {
    let mut rest = chance.fraction();
    let mut drawn = None;
    for (bid, &share) in hand.iter().zip(mix).filter(|&(_, &share)| share > 0.0) {
        (drawn, rest) = (Some(Bid(bid)), rest - share);
        if rest <= 0.0 {
            break;
        }
    }
    drawn.expect("a mix has a bid")
}
