//! A small neural network that turns a position's features into a chance to win.
//!
//! Every sum is taken in a fixed order and without fused multiplication, so a network gives the
//! same numbers whichever vector instructions the processor has.

mod train;

use std::ops::Add;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use crate::Chance;
pub use train::{Examples, Trainer};

/// An input's number and its value. Inputs that are not listed are zero.
pub type Input = (u16, f32);

/// Two rectified layers of `A` and `B` units, both multiples of 16, and one logistic output.
///
/// The first layer's [`Sums`] add up, so a search pays only for the inputs that a move changes.
///
/// ```
/// use cardhall_core::net::{Examples, Net, Trainer};
/// use cardhall_core::FastChance;
///
/// let mut chance = FastChance::new(1.into());
/// let mut examples = Examples::default();
/// examples.push(&[(0, 1.0)], 0.9);
/// examples.push(&[(1, 1.0)], 0.2);
/// let mut trainer = Trainer::new(Net::<16, 16>::random(2, &mut chance));
/// for _ in 0..500 {
///     trainer.epoch(&examples, [0.01, 0.01], &mut chance);
/// }
/// assert!((trainer.net().chance(&[(0, 1.0)]) - 0.9).abs() < 0.01);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Net<const A: usize, const B: usize> {
    /// A row for each input, and last the biases.
    first: Vec<Sums<A>>,
    /// A row for each unit of the first layer, and last the biases.
    second: Vec<Sums<B>>,
    output: Sums<B>,
    output_bias: f32,
}

/// What the units of a layer receive.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Sums<const N: usize>([f32; N]);

impl<const N: usize> Sums<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    fn add_times(&mut self, row: &Self, factor: f32) {
        *self = self.with(row, |sum, weight| sum + weight * factor);
    }

    #[inline(always)]
    fn with(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for unit in 0..N {
            self.0[unit] = combine(self.0[unit], other.0[unit]);
        }
        self
    }

    #[inline(always)]
    fn rectified(self) -> Self {
        self.with(&Self::ZERO, |sum, zero| if sum > zero { sum } else { zero })
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let products = self.with(other, |a, b| a * b);
        let mut lanes = Sums::<16>::ZERO;
        for &chunk in products.0.as_chunks().0 {
            lanes = lanes + Sums(chunk);
        }
        let halves: [f32; 8] = std::array::from_fn(|lane| lanes.0[lane] + lanes.0[lane + 8]);
        let [a, b, c, d] = std::array::from_fn(|lane| halves[lane] + halves[lane + 4]);
        (a + c) + (b + d)
    }
}

impl<const N: usize> Add for Sums<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.with(&other, |a, b| a + b)
    }
}

impl<const A: usize, const B: usize> Net<A, B> {
    /// An untrained network, for inputs of about unit size.
    pub fn random(inputs: usize, chance: &mut impl Chance) -> Self {
        let mut net = Self::zero(inputs);
        let mut scatter = |row: &mut [f32], fan_in: usize| {
            // He's initialisation keeps the size of the signal from layer to layer.
            let reach = (6.0 / fan_in as f32).sqrt();
            row.fill_with(|| reach * (chance.next_u32() as i32 as f32 / i32::MAX as f32));
        };
        net.first[..inputs].iter_mut().for_each(|row| scatter(&mut row.0, inputs));
        net.second[..A].iter_mut().for_each(|row| scatter(&mut row.0, A));
        scatter(&mut net.output.0, B);
        net
    }

    /// The same network for more inputs, of which the new ones have no effect yet.
    pub fn widened(&self, inputs: usize) -> Self {
        let (mut net, known) = (self.clone(), self.first.len() - 1);
        net.first.splice(known..known, vec![Sums::ZERO; inputs - known]);
        net
    }

    /// Reads what [`Self::to_bytes`] wrote, if it is a network of this shape.
    pub fn from_bytes(inputs: usize, bytes: &[u8]) -> Option<Self> {
        let mut net = Self::zero(inputs);
        let (numbers, rest) = bytes.as_chunks();
        let fits = rest.is_empty() && numbers.len() == net.rows().map(<[_]>::len).sum::<usize>();
        for (weight, &number) in net.rows_mut().flatten().zip(numbers) {
            *weight = f32::from_le_bytes(number);
        }
        fits.then_some(net)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows().flatten().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The first layer's sums for these inputs, with its biases.
    #[inline]
    pub fn sums(&self, inputs: &[Input]) -> Sums<A> {
        self.add(&self.first[self.first.len() - 1], inputs)
    }

    /// `sums` with more inputs. A negative value takes one away.
    #[inline]
    pub fn add(&self, sums: &Sums<A>, inputs: &[Input]) -> Sums<A> {
        dispatch!(Level::new(), _simd => self.gather(sums, inputs))
    }

    /// The logarithm of the odds to win, from the parts that add up to a position's sums.
    #[inline]
    pub fn log_odds<const PARTS: usize>(&self, parts: [&Sums<A>; PARTS]) -> f32 {
        dispatch!(Level::new(), simd => self.finish(simd, parts))
    }

    #[inline]
    pub fn chance(&self, inputs: &[Input]) -> f32 {
        logistic(self.log_odds([&self.sums(inputs)]))
    }

    #[inline(always)]
    fn gather(&self, start: &Sums<A>, inputs: &[Input]) -> Sums<A> {
        let mut sums = *start;
        for &(input, value) in inputs {
            sums.add_times(&self.first[usize::from(input)], value);
        }
        sums
    }

    #[inline(always)]
    fn finish<S: Simd, const PARTS: usize>(&self, simd: S, parts: [&Sums<A>; PARTS]) -> f32 {
        let mut sums = *parts[0];
        for &&part in &parts[1..] {
            sums = sums + part;
        }
        self.verdict(&self.hidden(simd, &sums.rectified()))
    }

    /// The second layer's activity, from the first's.
    #[inline(always)]
    fn hidden<S: Simd>(&self, simd: S, active: &Sums<A>) -> Sums<B> {
        // Separate totals let the additions overlap.
        const TOTALS: usize = 8;
        let mut sums = Sums::ZERO;
        for (block, sums) in sums.0.chunks_exact_mut(16).enumerate() {
            let mut totals = [f32x16::splat(simd, 0.0); TOTALS];
            let rows = self.second[..A].as_chunks::<TOTALS>().0;
            for (rows, units) in rows.iter().zip(active.0.as_chunks::<TOTALS>().0) {
                for part in 0..TOTALS {
                    let weights = f32x16::from_slice(simd, &rows[part].0[block * 16..][..16]);
                    totals[part] += weights * units[part];
                }
            }
            let [a, b, c, d, e, f, g, h] = totals;
            (((a + b) + (c + d)) + ((e + f) + (g + h))).store_slice(sums);
        }
        (sums + self.second[A]).rectified()
    }

    #[inline(always)]
    fn verdict(&self, hidden: &Sums<B>) -> f32 {
        hidden.dot(&self.output) + self.output_bias
    }

    fn zero(inputs: usize) -> Self {
        const { assert!(A.is_multiple_of(16) && B.is_multiple_of(16)) };
        let (first, second) = (vec![Sums::ZERO; inputs + 1], vec![Sums::ZERO; A + 1]);
        Self { first, second, output: Sums::ZERO, output_bias: 0.0 }
    }

    fn rows(&self) -> impl Iterator<Item = &[f32]> {
        let layers = self.first.iter().map(|row| &row.0[..]);
        let layers = layers.chain(self.second.iter().map(|row| &row.0[..]));
        layers.chain([&self.output.0[..], std::slice::from_ref(&self.output_bias)])
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let layers = self.first.iter_mut().map(|row| &mut row.0[..]);
        let layers = layers.chain(self.second.iter_mut().map(|row| &mut row.0[..]));
        layers.chain([&mut self.output.0[..], std::slice::from_mut(&mut self.output_bias)])
    }
}

/// A chance from the logarithm of its odds.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
