use std::io;
use std::path::{Path, PathBuf};

use cardhall_core::{Name, RecordError, SeatCountError, UnknownBot};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Console(#[from] io::Error),
    #[error("{}: {problem}", .path.display())]
    File { path: PathBuf, problem: String },
    #[error("{0}; the file holds every move that was shown, and `cardhall resume` goes on there")]
    NotSaved(Box<Self>),
    #[error("the game cannot go on: {0}")]
    Host(String),
    #[error("there is no saved game to resume")]
    NothingToResume,
    #[error("this system has no data folder for saved games; name one in CARDHALL_HOME")]
    NoHome,
    #[error("the name \"{0}\" has no seat; add `--vs human` for each further person")]
    SpareName(Name),
    #[error(
        "{0} was played by a program, and a record never starts one; name it, or a built-in bot, with --vs"
    )]
    ProgramMissing(Name),
    #[error("--vs names more bots than this game had programs")]
    SpareProgram,
    #[error(transparent)]
    Bot(#[from] UnknownBot),
    #[error(transparent)]
    Seats(#[from] SeatCountError),
}

impl Error {
    pub fn file(path: &Path, problem: impl ToString) -> Self {
        Self::File { path: path.into(), problem: problem.to_string() }
    }

    pub fn record(path: &Path, fault: RecordError) -> Self {
        Self::file(path, format!("not a playable record: {fault}"))
    }
}
