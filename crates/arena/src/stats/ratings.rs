//! Bradley-Terry ratings on the Elo scale: a lead of 400 is odds of ten to one. They average 0.

use std::collections::BTreeMap;

use cardhall_core::{Estimate, Game, Spread};

use crate::sets::{Played, games};

const ELO: f64 = 400.0 / std::f64::consts::LN_10;

/// For each pair of bots, the lower number first: their games, and those that the first was ahead in.
type Pairs = BTreeMap<(usize, usize), (f64, f64)>;

fn pairs<'a>(sets: impl IntoIterator<Item = &'a Played>) -> Pairs {
    let mut pairs = Pairs::new();
    for Played { lineup, result, .. } in sets {
        for (&bot, performance) in lineup.iter().zip(&result.bots) {
            for (&other, &ahead) in
                lineup.iter().zip(&performance.ahead).filter(|(other, _)| bot < **other)
            {
                let pair = pairs.entry((bot, other)).or_default();
                *pair = (pair.0 + performance.tally.games() as f64, pair.1 + f64::from(ahead));
            }
        }
    }
    pairs
}

/// `lineups` holds the sets of each line-up. At a larger table, every two bots are compared.
pub(crate) fn ratings<G: Game>(bots: usize, lineups: &[&[Played]]) -> Vec<Estimate> {
    let (strengths, covariance) = fit(bots, &pairs(lineups.iter().copied().flatten()));
    // One more win of `a` over `b` moves a bot's strength by the difference of these two columns.
    let mut spreads = vec![Spread::default(); bots];
    for sets in lineups {
        let seats = sets[0].lineup.len();
        let same_deals = sets.chunks(G::SEATING.sets_per_deal(seats) as usize);
        let groups: Vec<_> = same_deals.map(|group| (games(group), pairs(group))).collect();
        for (spread, row) in spreads.iter_mut().zip(&covariance) {
            let pull = |pairs: &Pairs| {
                pairs.iter().map(|(&(a, b), (_, won))| (row[a] - row[b]) * won).sum()
            };
            let pulls: Vec<_> = groups.iter().map(|(games, pairs)| (*games, pull(pairs))).collect();
            spread.add(&pulls, G::SEATING.strata(seats));
        }
    }
    let rating = |bot: usize| {
        Estimate::with_error(
            ELO * strengths[bot],
            ELO * spreads[bot].variance(covariance[bot][bot]).sqrt(),
        )
    };
    (0..bots).map(rating).collect()
}

/// The most likely strengths, by Newton's method, and their covariance for independent games.
/// Each bot is given one draw against an average bot, which keeps a perfect score finite.
fn fit(bots: usize, pairs: &Pairs) -> (Vec<f64>, Vec<Vec<f64>>) {
    let chance = |lead: f64| 1.0 / (1.0 + (-lead).exp());
    let (mut strengths, mut covariance) = (vec![0.0; bots], Vec::new());
    for _ in 0..200 {
        let (mut slope, mut information) = (vec![0.0; bots], vec![vec![0.0; bots]; bots]);
        for bot in 0..bots {
            let p = chance(strengths[bot]);
            (slope[bot], information[bot][bot]) = (0.5 - p, p * (1.0 - p));
        }
        for (&(a, b), &(games, won)) in pairs {
            let p = chance(strengths[a] - strengths[b]);
            for (own, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                slope[own] += sign * (won - games * p);
                information[own][own] += games * p * (1.0 - p);
                information[own][other] -= games * p * (1.0 - p);
            }
        }
        covariance = inverse(information);
        let steps: Vec<f64> =
            covariance.iter().map(|row| row.iter().zip(&slope).map(|(c, s)| c * s).sum()).collect();
        // A long step can overshoot.
        let longest = steps.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
        strengths
            .iter_mut()
            .zip(steps)
            .for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < 1e-6 {
            break;
        }
    }
    let mean = |values: &[f64]| values.iter().sum::<f64>() / bots as f64;
    let (level, rows) =
        (mean(&strengths), covariance.iter().map(|row| mean(row)).collect::<Vec<_>>());
    let overall = mean(&rows);
    for (row, own) in covariance.iter_mut().zip(&rows) {
        row.iter_mut().zip(&rows).for_each(|(cell, other)| *cell += overall - own - other);
    }
    (strengths.iter().map(|strength| strength - level).collect(), covariance)
}

/// Gauss-Jordan in place. The matrix is positive definite, so no pivot is zero.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for k in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[k][k], 1.0);
        matrix[k].iter_mut().for_each(|cell| *cell /= pivot);
        let pivot_row = matrix[k].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != k) {
            let factor = std::mem::take(&mut row[k]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_that_follow_the_model_give_its_strengths() {
        // Odds of 3 to 1 twice make 9 to 1.
        let games = 1e6;
        let results = [((0, 1), 0.75), ((1, 2), 0.75), ((0, 2), 0.9)];
        let (strengths, _) =
            fit(3, &results.map(|(pair, share)| (pair, (games, games * share))).into());
        let expected = [3f64.ln(), 0.0, -(3f64.ln())];
        assert!(strengths.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{strengths:?}");
    }

    #[test]
    fn two_bots_have_the_variance_of_a_log_odds() {
        let (_, covariance) = fit(2, &[((0, 1), (1000.0, 800.0))].into());
        let of_the_lead = 1.0 / 800.0 + 1.0 / 200.0;
        assert!((4.0 * covariance[0][0] / of_the_lead - 1.0).abs() < 0.01);
    }

    #[test]
    fn a_perfect_order_stays_finite() {
        let pairs = (0..30).flat_map(|a| (a + 1..30).map(move |b| ((a, b), (1e5, 1e5)))).collect();
        let (strengths, covariance) = fit(30, &pairs);
        assert!(strengths.is_sorted_by(|a, b| a > b));
        assert!((0..30).all(|bot| strengths[bot].is_finite() && covariance[bot][bot].is_normal()));
    }
}
