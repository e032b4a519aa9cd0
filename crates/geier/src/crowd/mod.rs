//! Play at tables of three to five.
//!
//! With more than two players an equilibrium promises nothing, so a seat does best to foresee the
//! others' bids and answer them.

mod gains;
mod habits;
mod plan;

use cardhall_core::net::logistic;
use cardhall_core::{Bits, BySeat, Seat, View};

use crate::{Geier, MAX_CARDS, Prize};
pub use habits::Habits;

/// A number for each bid, at the bid's own index.
pub type ByBid = [f32; MAX_CARDS as usize + 1];

/// So many rounds of scaling make each bid of a forecast be spent about once.
const BALANCING: usize = 3;
/// Bids that are this share of a typical prize worse than the best are made about half as often.
const INDIFFERENCE: f32 = 0.03;

/// The points that each of my bids gains on my rivals from here to the end, lowest bid first, if my
/// other bids then go where they gain the most. The closer a rival is to winning, the more it counts.
///
/// `liking` says how much a seat likes each bid, given the rank of the new prize and the stake. Only
/// the proportions within its hand matter.
pub fn bid_values(view: View<'_, Geier>, liking: impl Fn(Seat, u8, Prize) -> ByBid) -> Vec<f32> {
    let View { game, seat: me, open, .. } = view;
    let later = open.face_down.iter().zip(game.prizes_of(open.face_down));
    let rounds: Vec<(u8, Prize)> = later.chain([(open.prize, open.stake)]).collect();
    let rivals = Seat::all(open.hands.len()).filter(|&seat| seat != me);
    let forecasts: BySeat<_> = (rivals.clone())
        .map(|seat| {
            let likings = rounds.iter().map(|&(rank, stake)| liking(seat, rank, stake));
            forecast(likings.collect(), open.hands[seat.index()])
        })
        .collect();
    let threats = threats(view, rivals);
    let gains = rounds.iter().enumerate().map(|(round, &(_, stake))| {
        let bids: BySeat<_> = forecasts.iter().map(|forecast| &forecast[round]).collect();
        let gains = gains::by_bid(game, stake, &bids, &threats);
        view.moves().0.iter().map(|bid| gains[usize::from(bid)]).collect()
    });
    plan::totals(&gains.collect::<Vec<_>>())
}

/// How often to make each bid that has these values. Bids that are nearly as good as the best are
/// made too, or two players who think alike would always tie.
pub fn mix(view: View<'_, Geier>, values: &[f32]) -> Vec<f64> {
    let best = values.iter().copied().fold(f32::MIN, f32::max);
    let unit = INDIFFERENCE * swing(view) / (values.len() as f32).sqrt();
    let weights = values.iter().map(|value| f64::from(logistic((value - best) / unit)));
    let total: f64 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}

/// A seat's chance of each bid in each round. The last round listed is the one being played.
fn forecast(mut rounds: Vec<ByBid>, hand: Bits) -> Vec<ByBid> {
    rounds.iter_mut().for_each(|round| *round = chances(round, hand));
    let now = rounds[rounds.len() - 1];
    for _ in 0..BALANCING {
        let spent: ByBid = rounds
            .iter()
            .fold([0.0; _], |sum, round| std::array::from_fn(|bid| sum[bid] + round[bid]));
        for round in &mut rounds {
            *round = chances(&std::array::from_fn(|bid| round[bid] / spent[bid]), hand);
        }
    }
    *rounds.last_mut().expect("a round is being played") = now;
    rounds
}

/// Likings as the chances of the bids in a hand, none of which is ever ruled out.
fn chances(liking: &ByBid, hand: Bits) -> ByBid {
    let mut chances: ByBid = [0.0; _];
    let mut total = 0.0;
    for bid in hand.iter().map(usize::from) {
        chances[bid] = liking[bid] + f32::EPSILON;
        total += chances[bid];
    }
    chances.map(|chance| chance / total)
}

/// Each rival's share of the danger, by how far it is behind the best of them.
fn threats(view: View<'_, Geier>, rivals: impl Iterator<Item = Seat> + Clone) -> BySeat<f32> {
    let scores = rivals.map(|seat| view.open.scores[seat.index()] as f32);
    let (best, swing) = (scores.clone().fold(f32::MIN, f32::max), swing(view));
    let threats: BySeat<_> = scores.map(|score| logistic(2.0 * (score - best) / swing)).collect();
    let total: f32 = threats.iter().sum();
    threats.iter().map(|threat| threat / total).collect()
}

/// How far a lead would move if every prize left went by the toss of a coin.
fn swing(View { game, open, .. }: View<'_, Geier>) -> f32 {
    let stakes = game.prizes_of(open.face_down).chain([open.stake]);
    stakes.map(|stake| stake as f32 * stake as f32).sum::<f32>().sqrt().max(1.0)
}
