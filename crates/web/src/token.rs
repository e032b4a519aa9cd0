use std::fmt;
use std::str::FromStr;

use cardhall_core::{Purpose, Seed};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// `N` bytes that nobody can guess, written in hex.
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Token<const N: usize>([u8; N]);

/// Whoever knows it may watch.
pub type RoomId = Token<10>;
/// Whoever knows it may take a free seat.
pub type Invitation = Token<10>;
/// The cookie. Whoever knows it is that visitor.
pub type Secret = Token<32>;
/// What the server keeps of a [`Secret`], so that its files hold no key to a seat.
pub type VisitorId = Token<16>;

impl<const N: usize> Token<N> {
    pub fn fresh() -> Self {
        Self::from_prefix(&Seed::from_system().bytes()[..])
    }

    /// The first bytes of a seed or a hash.
    pub fn from_prefix(bytes: &[u8]) -> Self {
        Self(*bytes.first_chunk().expect("no token is longer than a seed"))
    }
}

impl Secret {
    pub fn visitor(self) -> VisitorId {
        Token::from_prefix(&Seed::from_bytes(self.0).derive(Purpose::Seating, 0).bytes()[..])
    }
}

impl<const N: usize> fmt::Display for Token<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl<const N: usize> FromStr for Token<N> {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut bytes = [0; N];
        hex::decode_to_slice(text, &mut bytes).map(|()| Self(bytes))
    }
}
