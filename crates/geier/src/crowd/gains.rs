//! What each bid gains in one round, against rivals who bid independently.

use cardhall_core::MAX_SEATS;

use super::ByBid;
use crate::{Geier, Prize, Ties};

/// A number for each set of rivals, with a bit for each rival.
type BySet = [f32; 1 << (MAX_SEATS - 1)];

/// For each of my bids: the points that I can expect, less each rival's times its `threats`.
///
/// The bids are gone through in the order in which they take the stake. Where equal bids are struck
/// out and mine is one of them, the rivals are taken to share the stake evenly.
pub fn by_bid(game: &Geier, stake: Prize, rivals: &[&ByBid], threats: &[f32]) -> ByBid {
    let (all, cancels) = ((1 << rivals.len()) - 1, game.ties() == Ties::Cancel);
    let after_a_tie = if cancels { (rivals.len() as f32).recip() } else { 0.0 };
    // The chance that all but these rivals have been struck out.
    let mut standing: BySet = [0.0; _];
    standing[all] = 1.0;
    let (mut gains, mut lost, mut to_come) = ([0.0; _], 0.0, [1.0f32; MAX_SEATS - 1]);
    let mut earlier: BySet = [1.0; _];
    for step in 0..usize::from(game.cards()) {
        let bid = if stake < 0 { step + 1 } else { usize::from(game.cards()) - step };
        // For a set: that all make this bid, that all make later ones, and that just one makes it.
        let [mut here, mut later, mut alone]: [BySet; 3] = [[1.0; _], [1.0; _], [0.0; _]];
        for (rival, chances) in rivals.iter().enumerate() {
            let chance = chances[bid];
            to_come[rival] = (to_come[rival] - chance).max(0.0);
            for others in 0..1 << rival {
                let set = others | 1 << rival;
                (here[set], later[set]) = (here[others] * chance, later[others] * to_come[rival]);
                alone[set] =
                    alone[others] * to_come[rival] + later[others] * chance * threats[rival];
            }
        }
        let expected = |by_set: &BySet| -> f32 {
            (if cancels { 0 } else { all }..=all).map(|set| standing[set] * by_set[set]).sum()
        };
        let (taken, undecided) = (expected(&later), expected(&earlier));
        gains[bid] = stake as f32 * (taken - lost - (undecided - taken) * after_a_tie);
        lost += expected(&alone);
        earlier = later;
        if cancels {
            strike_out(&mut standing, &here, all);
        }
    }
    gains
}

/// Moves on by one bid, at which any two or more of the standing rivals may meet.
fn strike_out(standing: &mut BySet, here: &BySet, all: usize) {
    for set in (0..=all).filter(|set| set & set.wrapping_sub(1) != 0) {
        let mut struck = set;
        while struck != 0 {
            if !struck.is_power_of_two() {
                standing[set - struck] += standing[set] * here[struck];
            }
            struck = (struck - 1) & set;
        }
    }
}

#[cfg(test)]
mod tests {
    use cardhall_core::{Chance, FastChance, Seat};

    use super::*;
    use crate::Bid;

    #[test]
    fn gains_are_the_mean_of_what_the_rules_give() {
        let mut chance = FastChance::new(1.into());
        let threats = [0.1, 0.2, 0.3, 0.4];
        for (ties, stake) in [Ties::Carry, Ties::Cancel].map(|t| [(t, 3), (t, -2)]).concat() {
            let game = Geier::new(vec![1; 5], ties).unwrap();
            let rivals = [(); 4].map(|()| {
                // Nobody else holds the 3, so that my bid is never struck out.
                let liking = std::array::from_fn(|_| chance.below(4) as f32);
                super::super::chances(&liking, [1, 2, 4, 5].into_iter().collect())
            });
            let mut expected = 0.0;
            for case in 0..625 {
                let bids = [1, 5, 25, 125].map(|place| Bid((case / place % 5 + 1) as u8));
                let chances = bids.iter().zip(&rivals).map(|(bid, rival)| rival[bid.0 as usize]);
                let share = match game.taker(&[&bids[..], &[Bid(3)]].concat(), stake) {
                    Some(Seat(4)) => 1.0,
                    Some(rival) => -threats[rival.index()],
                    None => 0.0,
                };
                expected += chances.product::<f32>() * share * stake as f32;
            }
            let gain = by_bid(&game, stake, &rivals.each_ref(), &threats)[3];
            assert!((gain - expected).abs() < 1e-5, "{ties} {stake}: {gain} for {expected}");
        }
    }
}
