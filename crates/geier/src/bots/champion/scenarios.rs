//! The bids that the other seats may make together.

use cardhall_core::{Bits, BySeat, Chance};

use super::ByPlace;
use crate::{Bid, Open};

pub(super) struct Scenario {
    /// By seat. A seat without a forecast makes its lowest bid.
    pub bids: BySeat<Bid>,
    pub weight: f32,
}

/// `draws` draws from the forecasts, with equal ones merged. Each seat's draws are evenly spaced,
/// so that even a few follow its forecast closely.
pub(super) fn draw(
    open: &Open,
    forecasts: &[ByPlace],
    draws: usize,
    chance: &mut impl Chance,
) -> Vec<Scenario> {
    let weight = (draws as f32).recip();
    let mut scenarios: Vec<_> =
        (0..draws).map(|_| Scenario { bids: BySeat::new(), weight }).collect();
    for (&hand, forecast) in open.hands.iter().zip(forecasts) {
        if forecasts.len() > 2 {
            chance.shuffle(&mut scenarios);
        }
        let start = chance.fraction() as f32;
        for (number, scenario) in scenarios.iter_mut().enumerate() {
            scenario.bids.push(quantile(hand, forecast, (start + number as f32) * weight));
        }
    }
    scenarios.dedup_by(|next, kept| {
        let same = next.bids == kept.bids;
        kept.weight += if same { next.weight } else { 0.0 };
        same
    });
    scenarios
}

fn quantile(hand: Bits, forecast: &ByPlace, mut share: f32) -> Bid {
    let reached = hand.iter().zip(forecast).find(|&(_, chance)| {
        share -= chance;
        share < 0.0
    });
    Bid(reached.map_or(hand.get(0), |(bid, _)| bid))
}
