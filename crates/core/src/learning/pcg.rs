//! NumPy's `default_rng(seed)`. A single Gymnasium environment draws the key of each episode from
//! its `np_random`, and an environment of a batch must draw the same keys without calling Python.

use serde::{Deserialize, Serialize};

const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;

/// O'Neill's PCG64: a 128-bit linear congruential generator with the XSL-RR output function.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pcg64 {
    state: u128,
    increment: u128,
}

impl Pcg64 {
    pub fn new(seed: u128) -> Self {
        let words = seed_sequence(seed).map(u128::from);
        let [state, stream] = [0, 4]
            .map(|at| words[at + 1] << 96 | words[at] << 64 | words[at + 3] << 32 | words[at + 2]);
        let increment = stream << 1 | 1;
        let mut generator = Self { state: state.wrapping_add(increment), increment };
        generator.next_u64();
        generator
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(self.increment);
        ((self.state >> 64) as u64 ^ self.state as u64).rotate_right((self.state >> 122) as u32)
    }
}

/// NumPy's `SeedSequence(seed).generate_state(8)`.
fn seed_sequence(seed: u128) -> [u32; 8] {
    let fold = |word: u32| word ^ (word >> 16);
    let hasher = |mut constant: u32, multiplier: u32| {
        move |word: u32| {
            let word = word ^ constant;
            constant = constant.wrapping_mul(multiplier);
            fold(word.wrapping_mul(constant))
        }
    };
    let mut hash = hasher(0x43b0_d7e5, 0x931e_8875);
    let mut pool = [0, 32, 64, 96].map(|shift| hash((seed >> shift) as u32));
    for from in 0..4 {
        for to in (0..4).filter(|&to| to != from) {
            let other = hash(pool[from]).wrapping_mul(0x4973_f715);
            pool[to] = fold(pool[to].wrapping_mul(0xca01_f9dd).wrapping_sub(other));
        }
    }
    let mut hash = hasher(0x8b51_f9dd, 0x58f3_8ded);
    std::array::from_fn(|index| hash(pool[index % 4]))
}
