use std::fmt;

use rand_chacha::ChaCha20Rng;
use rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// 256 bits from which all the chance of a game or a run follows.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

/// What a derived seed is for. Records depend on these numbers.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// The cards of a game.
    Deal = 1,
    /// A bot's own randomness.
    Bot = 2,
    /// A numbered piece of a larger job.
    Piece = 3,
    /// The draw for seats.
    Seating = 4,
}

impl Seed {
    /// A seed that nobody can guess.
    ///
    /// # Panics
    /// If the operating system has no randomness to give.
    pub fn from_system() -> Self {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
        Self(bytes)
    }

    /// A child seed, which reveals neither its parent nor its siblings.
    pub fn derive(self, purpose: Purpose, index: u64) -> Self {
        let mut cipher = ChaCha20Rng::from_seed(self.0);
        cipher.set_stream(purpose as u64);
        cipher.set_word_pos(u128::from(index) * 8);
        let mut bytes = [0; 32];
        cipher.fill_bytes(&mut bytes);
        Self(bytes)
    }

    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub fn bytes(self) -> [u8; 32] {
        self.0
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

/// A live seed is every hidden card at once, so it stays out of logs.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}
