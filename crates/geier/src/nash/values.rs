//! The learned chance to win.

use std::sync::LazyLock;

use cardhall_core::Bits;
use cardhall_core::net::{self, Sums, logistic};
use half::f16;

use super::features::{self, Inputs};
use super::{Auction, Standing};
use crate::solver::{Matrix, Round, Shape};
use crate::{Geier, MAX_CARDS};

const WIDTH: usize = 128;
pub(super) type Net = net::Net<WIDTH, 32>;

/// The most cards in hand that each network is for. Those beyond the presets share networks.
pub(super) const SIZES: [usize; 15] =
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 20, MAX_CARDS as usize];

/// A part of a standing, from my seat and from theirs.
type Sides = [Sums<WIDTH>; 2];

/// Estimates of the chance to win, with a draw as half, when both play their best.
#[derive(Clone, Default)]
pub struct Values {
    pub(super) nets: Vec<Net>,
}

/// What two hands can lead to, whichever prize they are played for.
pub(super) struct Pairings<'a> {
    /// None is needed for the last card.
    net: Option<&'a Net>,
    shape: Shape,
    /// For each pair of [`Shape::moves`], row by row.
    cells: Vec<(Round, Shape, Sides)>,
}

impl Values {
    /// The values that come with the crate.
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Values> = LazyLock::new(|| {
            Values::from_bytes(include_bytes!("values.bin")).expect("values for these features")
        });
        &LEARNED
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut nets = Vec::new();
        for cards in SIZES {
            let Some((length, rest)) = bytes.split_first_chunk() else { break };
            let (own, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            let whole = |&half| f16::from_le_bytes(half).to_f32().to_le_bytes();
            let own: Vec<_> = own.as_chunks().0.iter().flat_map(whole).collect();
            nets.push(Net::from_bytes(features::count(cards), &own)?);
            bytes = rest;
        }
        bytes.is_empty().then_some(Self { nets })
    }

    /// Each network's length in bytes, and its weights as 16-bit floats.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for own in self.nets.iter().map(Net::to_bytes) {
            let half = |&whole| f16::from_f32(f32::from_le_bytes(whole)).to_le_bytes();
            bytes.extend((own.len() as u32 / 2).to_le_bytes());
            bytes.extend(own.as_chunks().0.iter().flat_map(half));
        }
        bytes
    }

    /// My chance before the next prize is turned up.
    pub fn chance(&self, game: &Geier, standing: Standing) -> f64 {
        standing.result(game).unwrap_or_else(|| {
            let net = self.net(standing.mine.len());
            chance(net, &hands(net, standing.mine, standing.theirs), &ledger(net, game, standing))
        })
    }

    /// My chance after each pair of bids: a row for each of mine and a column for each of theirs,
    /// lowest first.
    pub fn payoffs(&self, game: &Geier, auction: Auction) -> Matrix {
        self.pairings(auction.mine, auction.theirs).by_bids(game, auction)
    }

    pub(super) fn pairings(&self, mine: Bits, theirs: Bits) -> Pairings<'_> {
        let shape = Shape::new(mine, theirs);
        let net = (mine.len() > 2).then(|| self.net(mine.len() - 1));
        let mut cells = Vec::with_capacity(shape.moves().len() * shape.swapped().moves().len());
        shape.sequels().for_each(|(round, next)| {
            let sides = net.map_or([Sums::ZERO; 2], |net| hands(net, next.mine, next.theirs));
            cells.push((round, next, sides));
        });
        Pairings { net, shape, cells }
    }

    fn net(&self, cards: usize) -> &Net {
        &self.nets[SIZES.partition_point(|&most| most < cards)]
    }
}

impl Pairings<'_> {
    /// The payoffs of the moves that differ in effect.
    pub fn by_moves(&self, game: &Geier, auction: Auction) -> Matrix {
        let after = |round| {
            let next = auction.settled(game, round, [Bits::EMPTY; 2]);
            let net = self.net.filter(|_| next.result(game).is_none())?;
            Some((net, ledger(net, game, next)))
        };
        let ledgers = [after(Round::Lower), after(Round::Tied), after(Round::Higher)];
        let (rows, columns) = (self.shape.moves().len(), self.shape.swapped().moves().len());
        Matrix::from_fn(rows, columns, |row, column| {
            let (round, Shape { mine, theirs }, hands) = &self.cells[row * columns + column];
            match &ledgers[*round as usize] {
                Some((net, ledger)) => chance(net, hands, ledger),
                None => {
                    let next = auction.settled(game, *round, [*mine, *theirs]);
                    next.result(game).expect("a standing without a choice")
                }
            }
        })
    }

    pub fn by_bids(&self, game: &Geier, auction: Auction) -> Matrix {
        let payoffs = self.by_moves(game, auction);
        let [rows, columns] = [self.shape, self.shape.swapped()].map(|shape| {
            let move_of = |bid| (shape.moves() & Bits::range(0, bid)).len() - 1;
            shape.mine.iter().map(move_of).collect::<Vec<_>>()
        });
        Matrix::from_fn(rows.len(), columns.len(), |row, column| {
            payoffs[(rows[row], columns[column])]
        })
    }
}

fn hands(net: &Net, mine: Bits, theirs: Bits) -> Sides {
    let side = |own, other| {
        let mut inputs = Inputs::new();
        features::hands(own, other, &mut inputs);
        net.add(&Sums::ZERO, &inputs)
    };
    [side(mine, theirs), side(theirs, mine)]
}

fn ledger(net: &Net, game: &Geier, standing: Standing) -> Sides {
    let (mut mine, mut theirs) = (Inputs::new(), Inputs::new());
    features::ledger(game, standing, [&mut mine, &mut theirs]);
    [net.sums(&mine), net.sums(&theirs)]
}

/// Asking from both seats makes the two chances add up to one, and cancels part of the error.
#[inline]
fn chance(net: &Net, hands: &Sides, ledger: &Sides) -> f64 {
    let side = |side: usize| net.log_odds([&hands[side], &ledger[side]]);
    logistic((side(0) - side(1)) / 2.0).into()
}
