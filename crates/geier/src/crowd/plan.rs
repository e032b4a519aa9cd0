//! Shares out a hand among the rounds so that it gains the most: the assignment problem.

/// Gains are counted in whole steps of this share of the largest, so that rounding cannot make a
/// circle of exchanges look like a profit.
const STEP: f32 = 1.0 / (1 << 20) as f32;

/// The greatest total of `gains[round][bid]` with each bid in the last round, where every other
/// round gets one of the other bids.
pub fn totals(gains: &[Vec<f32>]) -> Vec<f32> {
    let bids = gains.len();
    let step = STEP * gains.iter().flatten().fold(1.0, |most, gain| gain.abs().max(most));
    let gains: Vec<_> = gains.iter().flatten().map(|gain| (gain / step) as i32).collect();
    let gains = |round: usize| &gains[round * bids..][..bids];
    // For each bid: the round that has it, what taking it away loses, and what that round then gets.
    let mut owners: Vec<Option<usize>> = vec![None; bids];
    let (mut losses, mut substitutes) = (vec![0; bids], vec![0; bids]);
    let best = |round, losses: &[i32]| {
        let net = gains(round).iter().zip(losses).map(|(gain, loss)| gain - loss);
        net.enumerate().max_by_key(|&(_, net)| net).expect("a bid for each round")
    };
    let mut total = 0;
    for round in 0..bids - 1 {
        let (mut bid, gain) = best(round, &losses);
        total += gain;
        let mut claimant = round;
        while let Some(ousted) = owners[bid].replace(claimant) {
            (claimant, bid) = (ousted, substitutes[bid]);
        }
        // Bellman and Ford: the cheapest chain of substitutes that ends at a free bid.
        losses = owners.iter().map(|owner| owner.map_or(0, |_| i32::MAX / 2)).collect();
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for (bid, &owner) in owners.iter().enumerate() {
                let Some(owner) = owner else { continue };
                let (substitute, net) = best(owner, &losses);
                if gains(owner)[bid] - net < losses[bid] {
                    (losses[bid], substitutes[bid]) = (gains(owner)[bid] - net, substitute);
                    improved = true;
                }
            }
        }
    }
    let last = gains(bids - 1).iter().zip(losses);
    last.map(|(gain, loss)| (total + gain - loss) as f32 * step).collect()
}

#[cfg(test)]
mod tests {
    use cardhall_core::{Bits, Chance, FastChance};

    use super::*;

    fn by_trying_all(gains: &[Vec<f32>], bids: Bits) -> f32 {
        let Some((round, rest)) = gains.split_first() else { return 0.0 };
        let with = |bid| round[usize::from(bid)] + by_trying_all(rest, bids - Bits::only(bid));
        bids.iter().map(with).fold(f32::MIN, f32::max)
    }

    #[test]
    fn totals_are_those_of_the_best_of_all_assignments() {
        let mut chance = FastChance::new(1.into());
        for bids in (1..=7).cycle().take(200) {
            let mut row = || (0..bids).map(|_| chance.below(9) as f32 / 3.0 - 1.0).collect();
            let gains: Vec<Vec<f32>> = (0..bids).map(|_| row()).collect();
            let (last, others) = gains.split_last().unwrap();
            for (bid, total) in (0..).zip(totals(&gains)) {
                let rest = by_trying_all(others, Bits::range(0, bids - 1) - Bits::only(bid));
                assert!((total - last[usize::from(bid)] - rest).abs() < 1e-4, "{gains:?}");
            }
        }
    }
}
