//! An answer for positions that are too large to solve.

use cardhall_core::Bits;
use cardhall_core::settings::RuleError;

use super::{Auction, Values};
use crate::solver::{Matrix, Objective, Position, Solution};
use crate::{Geier, Prize};

/// How many head starts the chance to win is summed over.
const HEAD_STARTS: i32 = 64;

/// What [`crate::solver::Solver::position`] would find, from the learned values alone.
pub fn estimate(position: &Position, objective: Objective) -> Result<Solution, RuleError> {
    position.check()?;
    let Position { mine, theirs, prize, lead, ties, .. } = *position;
    let game = Geier::new([&position.left[..], &[prize]].concat(), ties)?;
    let face_up = game.prizes().partition_point(|&other| other < prize) as u8;
    let left = Bits::range(0, game.cards() - 1) - Bits::only(face_up);
    let auction = Auction { mine, theirs, left, stake: position.stake(), lead };
    let payoffs = match objective {
        Objective::Win => Values::learned().payoffs(&game, auction),
        Objective::Points => final_leads(&game, auction),
    };
    Ok(Solution::new(mine, theirs, payoffs))
}

/// The values know only chances to win. But the mean of a gain is the area under the chance that it
/// makes up for each head start, which is near enough though each of them is played differently.
fn final_leads(game: &Geier, auction: Auction) -> Matrix {
    let sizes = game.prizes_of(auction.left).chain([auction.stake]).map(Prize::abs);
    let reach = f64::from(sizes.sum::<Prize>());
    let pairings = Values::learned().pairings(auction.mine, auction.theirs);
    let chances: Vec<_> = (0..HEAD_STARTS)
        .map(|step| reach * f64::from(2 * step + 1 - HEAD_STARTS) / f64::from(HEAD_STARTS))
        .map(|lead| pairings.by_bids(game, Auction { lead: lead.round() as Prize, ..auction }))
        .collect();
    Matrix::from_fn(auction.mine.len(), auction.theirs.len(), |row, column| {
        let won: f64 = chances.iter().map(|chances| chances[(row, column)]).sum();
        f64::from(auction.lead) + reach * (2.0 * won / f64::from(HEAD_STARTS) - 1.0)
    })
}
