//! What comes back on hands that stand. Hands that differ only in aces share most of the work.

use super::Dealer;
use super::formula::MOST_DRAWS;
use super::lanes::{LANES, Lanes, Shoes};
use crate::analysis::lattice::{Cards, Node, lattice};

/// See [`Dealer::returns`].
#[inline(always)]
pub(super) fn returns(dealer: &Dealer, roots: &[&Node], returns: &mut [f64]) {
    let (formula, nodes) = (dealer.formula, lattice());
    let (mut shoes, mut sums) = (Shoes::EMPTY, vec![Lanes::ZERO; formula.groups.len()]);
    // For a whole hand of aces, and the dealer's draws after it.
    let mut per_card = [Lanes::ZERO; 22 + MOST_DRAWS];
    let mut per_pick = [Lanes::ONE; MOST_DRAWS + 1];
    for roots in roots.chunks(LANES) {
        // 1. All that does not depend on the aces.
        let (mut hands, mut out) = ([roots[0]; LANES], [Cards::default(); LANES]);
        hands[..roots.len()].copy_from_slice(roots);
        (0..LANES).for_each(|lane| out[lane] = hands[lane].cards);
        shoes.fill(dealer, &out, 1);
        let (fewest_points, aces_left) = (roots[0].total.hard, shoes.left[1].0[0]);
        let needed = formula.totals(fewest_points).last().map_or(0, |(_, groups)| groups.end);
        for (sum, group) in sums.iter_mut().zip(&formula.groups[..needed]) {
            *sum = shoes.sum(formula, group, |ways, _, _| ways);
        }
        let most_aces = usize::from(21 - fewest_points).min(aces_left as usize);
        for (picked, slot) in per_card[..most_aces + formula.most_draws].iter_mut().enumerate() {
            *slot = shoes.size.per_card(picked);
        }

        // 2. The hands with no more aces, one more, and so on.
        for added in 0..=most_aces {
            let (aces_left, mut ace_ways) = (aces_left - added as f64, [1.0; MOST_DRAWS + 1]);
            for picked in 0..formula.most_draws {
                per_pick[picked + 1] = per_pick[picked] * per_card[added + picked];
                ace_ways[picked + 1] = ace_ways[picked] * (aces_left - picked as f64);
            }
            let points = Lanes::each(|lane| hands[lane].total.points().into());
            let mut returned = Lanes::ONE * 2.0;
            if let Some((value, total)) = dealer.natural_card() {
                let left = if value == 1 { Lanes::ONE * aces_left } else { shoes.left[10] };
                returned = returned + left * per_pick[1] * points.against(total);
            }
            for (total, groups) in formula.totals(fewest_points + added as u8) {
                let mut chance = Lanes::ZERO;
                for (group, &sum) in formula.groups[groups.clone()].iter().zip(&sums[groups]) {
                    let (aces, draws) = (usize::from(group.aces), usize::from(group.draws));
                    chance = chance + sum * ace_ways[aces] * per_pick[draws];
                }
                returned = returned + chance * points.against(total);
            }
            for (lane, root) in roots.iter().enumerate() {
                if usize::from(root.total.hard) + added <= 21 {
                    returns[hands[lane].place()] = returned.0[lane];
                    hands[lane] = hands[lane].draws().next().map_or(root, |(_, ace)| &nodes[ace]);
                }
            }
        }
    }
}
