//! Every deck against every other.

use cardhall_core::Estimate;
use rayon::prelude::*;
use serde::Serialize;

use super::Experiment;
use super::bout::{Bout, batches};
use super::sums::Sums;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Matrix {
    /// In the order given. Namesakes are numbered.
    pub decks: Vec<String>,
    /// How often the row's deck beats the column's, over both seats: a half against itself.
    pub shares: Vec<Vec<Estimate>>,
    /// How often each deck beats the others.
    pub overall: Vec<Estimate>,
    pub pairings: Vec<Pairing>,
}

/// How often one deck beats a later one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pairing {
    /// Places in [`Matrix::decks`].
    pub deck: usize,
    pub opponent: usize,
    pub share: Estimate,
    pub moving_first: Estimate,
    pub moving_second: Estimate,
}

impl Matrix {
    pub(super) fn measure(experiment: &Experiment, progress: impl Fn(u64) + Sync) -> Self {
        let count = experiment.decks.len();
        let pairs: Vec<_> = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect();
        let pairings: Vec<_> = (pairs.par_iter().enumerate().panic_fuse())
            .map(|(number, &pair)| Pairing::measure(experiment, number as u64, pair, &progress))
            .collect();

        let mut shares = vec![vec![Estimate::with_error(0.5, 0.0); count]; count];
        for &Pairing { deck, opponent, share, .. } in &pairings {
            (shares[deck][opponent], shares[opponent][deck]) = (share, share.scaled(-1.0, 1.0));
        }
        let overall = shares.iter().map(|row| against_the_others(row)).collect();
        Self { decks: names(experiment), shares, overall, pairings }
    }
}

impl Pairing {
    /// Each pairing has deals of its own, which makes the pairings independent.
    fn measure(
        experiment: &Experiment,
        number: u64,
        [deck, opponent]: [usize; 2],
        progress: &(impl Fn(u64) + Sync),
    ) -> Self {
        let (deals, [a, b]) =
            (experiment.games / 2, [deck, opponent].map(|i| &experiment.decks[i]));
        let bouts = [[a, b], [b, a]].map(|decks| Bout::new(experiment, decks));
        let add = |a: [Sums; 3], b: [Sums; 3]| [0, 1, 2].map(|index| a[index] + b[index]);
        let play = |piece: std::ops::Range<u64>| {
            let [mut as_first, mut as_second] = bouts.each_ref().map(Bout::table);
            let wins = piece.clone().map(|deal| number * deals + deal).map(|deal| {
                let [first, second] =
                    [as_first(deal).first_won, !as_second(deal).first_won].map(i64::from);
                [first + second, first, second].map(Sums::of)
            });
            let wins = wins.fold(Default::default(), add);
            progress(piece.end - piece.start);
            wins
        };
        let batches = batches(deals, play, add);
        let column = |index: usize| batches.iter().map(move |wins| wins[index]);
        Self {
            deck,
            opponent,
            share: Sums::mean(column(0), 2.0, 0.0..=1.0),
            moving_first: Sums::share(column(1)),
            moving_second: Sums::share(column(2)),
        }
    }
}

/// The mean of a row, less the deck's exact half against itself.
fn against_the_others(row: &[Estimate]) -> Estimate {
    let others = (row.len() - 1) as f64;
    let value = (row.iter().map(|share| share.value).sum::<f64>() - 0.5) / others;
    let reach = |side: fn(&Estimate) -> f64| row.iter().map(side).fold(0.0, f64::hypot) / others;
    Estimate {
        value,
        low: value - reach(|share| share.value - share.low),
        high: value + reach(|share| share.high - share.value),
    }
}

fn names(Experiment { decks, .. }: &Experiment) -> Vec<String> {
    let name = |place: usize| {
        let name = &decks[place].name;
        let is_shared = decks.iter().filter(|other| other.name == *name).count() > 1;
        if is_shared { format!("{name} ({})", place + 1) } else { name.to_string() }
    };
    (0..decks.len()).map(name).collect()
}
