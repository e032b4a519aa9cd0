use serde::{Deserialize, Serialize};

/// A way to forfeit a game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum FaultKind {
    #[strum(to_string = "no start")]
    NoStart,
    Crash,
    Timeout,
    #[strum(to_string = "illegal move")]
    IllegalMove,
    Flood,
    /// Too much memory, or too many files, processes or threads.
    #[strum(to_string = "over a limit")]
    Limit,
    /// The rest of a set, after too many of the others.
    #[strum(to_string = "sat out")]
    SatOut,
}

/// Why a bot forfeited a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// Follows the bot's name in a sentence.
    pub problem: String,
    /// The bot's last error output. Only the first fault of each kind in a set is sure to have it.
    pub output: String,
}

impl From<Fault> for crate::Obstacle {
    fn from(Fault { problem, output, .. }: Fault) -> Self {
        Self { problem, output }
    }
}
