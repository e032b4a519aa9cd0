use std::path::{Path, PathBuf};

use cardhall_core::{Name, SeatCountError, UnknownBot};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {problem}", .path.display())]
    File { path: PathBuf, problem: String },
    #[error("{0}; a bot can also be a file, a folder or cmd:COMMAND")]
    UnknownBot(UnknownBot),
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    #[error(transparent)]
    Rejected(#[from] Rejected),
    #[error("{0}")]
    Plan(String),
    /// This computer failed a program, which is no fault of the bot's.
    #[error("stopped, and no bot was charged for it: {0}")]
    Host(String),
}

impl Error {
    /// The error for what [`Arena::host_failure`](crate::Arena::host_failure) reports, if anything.
    pub fn of_host(failure: Option<String>) -> Result<(), Self> {
        failure.map_or(Ok(()), |cause| Err(Self::Host(cause)))
    }

    /// For `map_err`.
    pub(crate) fn at<E: ToString>(path: &Path) -> impl Fn(E) -> Self {
        move |problem| Self::File { path: path.into(), problem: problem.to_string() }
    }
}

/// A bot that cannot play.
#[derive(Clone, Debug, serde::Serialize, thiserror::Error)]
#[error("{name} {}", .why.problem)]
pub struct Rejected {
    pub name: Name,
    #[serde(flatten)]
    pub why: Obstacle,
}

/// What keeps a bot from playing.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Obstacle {
    /// Follows the bot's name in a sentence.
    pub problem: String,
    /// What the compiler or the bot printed.
    pub output: String,
}

impl From<String> for Obstacle {
    fn from(problem: String) -> Self {
        Self { problem, output: String::new() }
    }
}

impl From<std::io::Error> for Obstacle {
    fn from(error: std::io::Error) -> Self {
        format!("cannot be used: {error}").into()
    }
}
