//! The values of a layer, from those of the layer with one card fewer.
//!
//! One shape's matrix games differ only in their ledgers, so they share the vector lanes. Threads
//! share out the shapes, and each shape is summed in one order, whatever the number of threads.

use fearless_simd::{Level, dispatch, prelude::*, u8x64, u32x8};
use rayon::prelude::*;

use super::layer::Layer;
use super::ledger::{Ledger, Scoring, Turn};
use super::matrix::simplex::{LANES, Lanes, Simplex};
use super::matrix::{Matrix, batch};
use super::shape::{Round, Shape};

/// Fewer batches than this are not worth waking another thread for.
const BATCHES_A_TASK: usize = 512;

/// Eight ledgers, each with a prize turned up.
pub struct Batch {
    /// The fewest ties that lead to these ledgers.
    ties: u8,
    places: [u32; LANES],
    chances: [f64; LANES],
    gains: [f64; LANES],
    /// Where the next ledgers are after each kind of round, in a plain row and in a swapped one.
    sequels: [[Places; 2]; 3],
}

/// Eight places in a row.
struct Places {
    each: [u32; LANES],
    /// The first of them, if one vector loaded from there holds them all.
    window: Option<u32>,
}

/// One pair of bids.
#[derive(Clone, Copy)]
struct Cell<'a> {
    round: Round,
    row: &'a [f64],
    swapped: bool,
}

/// How many matrix games a layer takes.
pub fn games(layer: &Layer, scoring: &Scoring) -> u64 {
    let mut by_ties = [0; 1 + crate::MAX_CARDS as usize];
    for &(ledger, ties) in &layer.ledgers {
        by_ties[usize::from(ties)] += scoring.turns(ledger).count() as u64;
    }
    layer.shapes.iter().flat_map(|&(_, ties)| &by_ties[..=ties.into()]).sum()
}

/// The rows of `layer`. `solved` hears of each number of matrix games done.
pub fn values(
    layer: &Layer,
    next: &Layer,
    scoring: &Scoring,
    solved: &(impl Fn(u64) + Sync),
) -> Vec<Box<[f64]>> {
    let batches = batches(layer, next, scoring);
    let mut games = vec![0];
    for batch in &batches {
        let count = batch.chances.iter().filter(|&&chance| chance > 0.0).count();
        games.push(games[games.len() - 1] + count as u64);
    }
    let results: Vec<_> =
        layer.ledgers.iter().map(|(ledger, _)| ledger.result().unwrap_or(0.0)).collect();
    let shapes = layer.shapes.par_iter().with_min_len(BATCHES_A_TASK / batches.len().max(1));
    let rows = shapes.map(|&(shape, ties)| {
        let mut row: Box<[f64]> = results[..layer.ledgers_within(ties)].into();
        let count = batches.partition_point(|batch| batch.ties <= ties);
        if count > 0 {
            let add = match shape.swapped().moves().len() {
                ..=2 => add_games::<2>,
                3 => add_games::<3>,
                4 => add_games::<4>,
                5 => add_games::<5>,
                6 => add_games::<6>,
                7 => add_games::<7>,
                8 => add_games::<8>,
                9 => add_games::<9>,
                10 => add_games::<10>,
                11..=14 => add_games::<14>,
                _ => add_games::<{ Matrix::MAX_COLUMNS }>,
            };
            add(shape, next, &batches[..count], &mut row);
            solved(games[count]);
        }
        row
    });
    rows.collect()
}

fn batches(layer: &Layer, next: &Layer, scoring: &Scoring) -> Vec<Batch> {
    let mut batches = Vec::new();
    let mut places = 0..;
    for equal_ties in layer.ledgers.chunk_by(|a, b| a.1 == b.1) {
        let mut games: Vec<(u32, Ledger, Turn)> = Vec::new();
        for (&(ledger, _), place) in equal_ties.iter().zip(&mut places) {
            games.extend(scoring.turns(ledger).map(|turn| (place, ledger, turn)));
        }
        // Games that read the same values, and take the same pivots, come to lie side by side.
        games.sort_unstable_by_key(|&(place, ledger, turn)| {
            (turn.left.0, turn.stake, ledger.lead, place)
        });
        batches.extend(games.chunks(LANES).map(|games| {
            // Spare lanes repeat the last game, with no chance of being turned up.
            let lanes: [_; LANES] = std::array::from_fn(|lane| games[lane.min(games.len() - 1)]);
            let sequels =
                lanes.map(|(_, ledger, turn)| scoring.sequels(ledger.lead, turn.stake, turn.left));
            let places = |round: Round, swapped| {
                let place = |ledger| next.place(ledger, swapped).expect("a planned ledger");
                Places::new(sequels.map(|sequels| place(sequels[round as usize])))
            };
            Batch {
                ties: equal_ties[0].1,
                places: lanes.map(|(place, ..)| place),
                chances: std::array::from_fn(|lane| games.get(lane).map_or(0.0, |g| g.2.chance)),
                gains: lanes.map(|(.., turn)| scoring.gain(turn.stake)),
                sequels: Round::ALL.map(|round| [places(round, false), places(round, true)]),
            }
        }));
    }
    batches
}

/// Adds the value of each game, weighted by its chance, to its ledger's place in `row`.
fn add_games<const N: usize>(shape: Shape, next: &Layer, batches: &[Batch], row: &mut [f64]) {
    let cells = shape.sequels().map(|(round, sequel)| {
        let (row, swapped) = next.row(sequel).expect("a planned shape");
        Cell { round, row, swapped }
    });
    let (cells, columns) = (cells.collect::<Vec<_>>(), shape.swapped().moves().len());
    let padded = |line: &[_]| std::array::from_fn(|column| line[column.min(columns - 1)]);
    let cells: Vec<[Cell; N]> = cells.chunks(columns).map(padded).collect();
    dispatch!(Level::new(), simd => add_with(simd, &cells, batches, row));
}

#[inline(always)]
fn add_with<S: Simd, const N: usize>(
    simd: S,
    cells: &[[Cell; N]],
    batches: &[Batch],
    row: &mut [f64],
) {
    let mut simplex = Simplex::<S, N>::new(simd, cells.len());
    for batch in batches {
        let gain = Lanes::simd_from(simd, batch.gains);
        let gains = [-gain, Lanes::splat(simd, 0.0), gain];
        for (payoff, cell) in
            simplex.payoffs.as_flattened_mut().iter_mut().zip(cells.as_flattened())
        {
            let round = cell.round as usize;
            let later = batch.sequels[round][usize::from(cell.swapped)].read(simd, cell.row);
            *payoff = gains[round] + if cell.swapped { -later } else { later };
        }
        let values = batch::values(simd, &mut simplex) * Lanes::simd_from(simd, batch.chances);
        for (&place, value) in batch.places.iter().zip(values.to_array()) {
            row[place as usize] += value;
        }
    }
}

impl Places {
    fn new(each: [u32; LANES]) -> Self {
        let first = each.into_iter().fold(u32::MAX, u32::min);
        let close = each.iter().all(|place| place - first < LANES as u32);
        Self { each, window: close.then_some(first) }
    }

    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, row: &[f64]) -> Lanes<S> {
        let first = self.window.map_or(row.len(), |first| first as usize);
        match row.get(first..first + LANES) {
            Some(window) => {
                // Each place becomes the numbers of its eight bytes.
                let starts = (u32x8::simd_from(simd, self.each) - first as u32) * 0x0808_0808;
                let (low, high) = (starts + 0x0302_0100).interleave(starts + 0x0706_0504);
                let bytes: u8x64<S> = low.combine(high).bitcast();
                Lanes::from_slice(simd, window).swizzle_dyn(bytes)
            }
            None => Lanes::from_fn(simd, |lane| row[self.each[lane] as usize]),
        }
    }
}
