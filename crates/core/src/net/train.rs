//! Fits a [`Net`] to chances, by Adam on the cross-entropy.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Input, Net, Sums, logistic};
use crate::Chance;

/// The examples behind one change of the weights.
const BATCH: usize = 256;
/// How long Adam remembers a gradient and its square, as its authors recommend.
const MEMORY: [f32; 2] = [0.9, 0.999];
/// Keeps the moments of unused weights clear of subnormal numbers, which are very slow.
const TINY: f32 = 1e-16;

/// Positions, each with the chance to win that a network should give it.
#[derive(Clone, Debug, Default)]
pub struct Examples {
    inputs: Vec<Input>,
    /// Where each example's inputs end, and its chance.
    ends: Vec<(usize, f32)>,
}

impl Examples {
    pub fn push(&mut self, inputs: &[Input], chance: f32) {
        self.inputs.extend_from_slice(inputs);
        self.ends.push((self.inputs.len(), chance));
    }

    pub fn append(&mut self, other: &Self) {
        other.iter().for_each(|(inputs, chance)| self.push(inputs, chance));
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[Input], f32)> {
        (0..self.len()).map(|index| self.get(index))
    }

    fn get(&self, index: usize) -> (&[Input], f32) {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before].0);
        let (end, chance) = self.ends[index];
        (&self.inputs[start..end], chance)
    }
}

pub struct Trainer<const A: usize, const B: usize> {
    net: Net<A, B>,
    /// The running means of the gradient and of its square.
    moments: [Net<A, B>; 2],
    /// The share of each mean that is still its initial zero.
    bias: [f32; 2],
}

impl<const A: usize, const B: usize> Trainer<A, B> {
    pub fn new(net: Net<A, B>) -> Self {
        let zero = Net::zero(net.first.len() - 1);
        Self { net, moments: [zero.clone(), zero], bias: [1.0; 2] }
    }

    pub fn net(&self) -> &Net<A, B> {
        &self.net
    }

    /// Learns from every example once, in random order, at a rate that moves evenly from the first
    /// of `rates` to the second. Gives the root mean square error of the chances on the way.
    pub fn epoch(&mut self, examples: &Examples, rates: [f32; 2], chance: &mut impl Chance) -> f64 {
        let mut order: Vec<_> = (0..examples.len()).collect();
        chance.shuffle(&mut order);
        let mut gradient = Net::zero(self.net.first.len() - 1);
        let (mut batch, mut squares) = (Examples::default(), 0.0);
        for (number, indices) in order.chunks(BATCH).enumerate() {
            // Fetching the scattered examples in one go lets their cache misses overlap.
            batch.inputs.clear();
            batch.ends.clear();
            indices.iter().map(|&index| examples.get(index)).for_each(|(i, c)| batch.push(i, c));
            let errors =
                dispatch!(Level::new(), simd => propagate(simd, &self.net, &batch, &mut gradient));
            squares += f64::from(errors);
            let progress = (number * BATCH) as f32 / order.len() as f32;
            self.descend(&mut gradient, rates[0] + (rates[1] - rates[0]) * progress);
        }
        (squares / order.len() as f64).sqrt()
    }

    /// Moves the weights, and clears the gradient.
    fn descend(&mut self, gradient: &mut Net<A, B>, rate: f32) {
        self.bias = [0, 1].map(|moment| (self.bias[moment] * MEMORY[moment]).max(TINY));
        let rate = rate * (1.0 - self.bias[1]).sqrt() / (1.0 - self.bias[0]);
        let [means, squares] = &mut self.moments;
        let moments = means.rows_mut().zip(squares.rows_mut());
        for ((weights, slopes), (means, squares)) in
            self.net.rows_mut().zip(gradient.rows_mut()).zip(moments)
        {
            dispatch!(Level::new(), _simd => adam(weights, slopes, means, squares, rate));
        }
    }
}

#[inline(always)]
fn adam(
    weights: &mut [f32],
    slopes: &mut [f32],
    means: &mut [f32],
    squares: &mut [f32],
    rate: f32,
) {
    let moments = means.iter_mut().zip(squares);
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
        let slope = std::mem::take(slope);
        *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slope + TINY * TINY;
        *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * slope * slope + TINY;
        *weight -= rate * *mean / square.sqrt();
    }
}

/// Adds a batch's gradient, and gives the sum of its squared errors.
#[inline(always)]
fn propagate<S: Simd, const A: usize, const B: usize>(
    simd: S,
    net: &Net<A, B>,
    batch: &Examples,
    gradient: &mut Net<A, B>,
) -> f32 {
    let if_active = |slope, activity| if activity > 0.0 { slope } else { 0.0 };
    // The second layer's weights by its own units, so that errors flow back a row at a time.
    let back: Vec<Sums<A>> =
        (0..B).map(|unit| Sums(std::array::from_fn(|from| net.second[from].0[unit]))).collect();
    let mut back_gradient = vec![Sums::<A>::ZERO; B];
    let mut squares = 0.0;
    for (inputs, chance) in batch.iter() {
        let first = net.gather(&net.first[net.first.len() - 1], inputs).rectified();
        let second = net.hidden(simd, &first);
        let error = logistic(net.verdict(&second)) - chance;
        squares += error * error;

        gradient.output_bias += error;
        gradient.output.add_times(&second, error);
        let mut first_errors = Sums::ZERO;
        for unit in (0..B).filter(|&unit| second.0[unit] > 0.0) {
            let error = error * net.output.0[unit];
            gradient.second[A].0[unit] += error;
            back_gradient[unit].add_times(&first, error);
            first_errors.add_times(&back[unit], error);
        }
        let first_errors = first_errors.with(&first, if_active);
        for &(input, value) in inputs {
            gradient.first[usize::from(input)].add_times(&first_errors, value);
        }
        gradient.first[net.first.len() - 1].add_times(&first_errors, 1.0);
    }
    for (unit, slopes) in back_gradient.iter().enumerate() {
        (0..A).for_each(|from| gradient.second[from].0[unit] += slopes.0[from]);
    }
    squares
}
