//! The command line's commands, called from Python.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use cardhall::embed::{Caller, GameName, Request};
use cardhall::with_game;
use cardhall_arena::Entry;
use cardhall_core::Game;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{error, flags, text};
use crate::function_bot;
use crate::job::{Brake, Job};

/// A game's name, and for each place in a line-up its function, if it has one.
type Functions<'py> = Option<(String, Vec<Option<Bound<'py, PyAny>>>)>;

/// Runs a command, and gives its JSON and its remarks.
#[pyfunction]
#[pyo3(signature = (command, operands, options, functions = None, workers = None))]
pub fn run<'py>(
    command: String,
    operands: Vec<Bound<'py, PyAny>>,
    options: &Bound<'py, PyDict>,
    functions: Functions<'py>,
    workers: Option<(usize, Bound<'py, PyAny>)>,
) -> PyResult<(String, Vec<String>)> {
    share_interpreter(options.py())?;
    let operands = operands.iter().map(text).collect::<PyResult<_>>()?;
    let request = Request { command, flags: flags(options)?, operands };
    let mut job = Job::new(options.py());
    let workers = workers.map(|(parts, spread)| job.hire(parts, spread));
    let line = job.brake.line.clone();
    let caller = Caller { guests: guests(functions, &job.brake)?, workers, line: line.clone() };
    match job.run(move || Arc::new(caller).run(&request)) {
        Ok(json) => Ok((json, line.take_notes())),
        Err(exception) => {
            line.take_notes()
                .into_iter()
                .try_for_each(|note| exception.add_note(options.py(), note))?;
            Err(exception)
        }
    }
}

/// Carries out one order of a job that another process has spread, and gives the answer.
#[pyfunction]
pub fn work(py: Python<'_>, order: String, functions: Functions<'_>) -> PyResult<String> {
    share_interpreter(py)?;
    let job = Job::new(py);
    let (guests, line) = (guests(functions, &job.brake)?, job.brake.line.clone());
    job.run(move || Arc::new(Caller { guests, workers: None, line }).work(&order))
}

/// Has bots in Python run on this interpreter, and so in its virtual environment.
fn share_interpreter(py: Python<'_>) -> PyResult<()> {
    let executable: Option<PathBuf> = py.import("sys")?.getattr("executable")?.extract()?;
    executable.into_iter().for_each(cardhall_arena::use_python);
    Ok(())
}

fn guests(functions: Functions<'_>, brake: &Brake) -> PyResult<Vec<Option<Entry>>> {
    let Some((game, functions)) = functions else { return Ok(Vec::new()) };
    let game = GameName::named(&game).map_err(error)?;
    let guest = |function| with_game!(game, G => function_bot::entry::<G>(function, brake));
    functions.into_iter().map(|function| function.map(guest).transpose()).collect()
}

/// The names of a game's built-in bots, each with what it does.
#[pyfunction]
pub fn bots<'py>(py: Python<'py>, game: &str) -> PyResult<Bound<'py, PyDict>> {
    let bots = PyDict::new(py);
    with_game!(GameName::named(game).map_err(error)?, G => {
        G::BOTS.iter().try_for_each(|kind| bots.set_item(kind.name, kind.about))?
    });
    Ok(bots)
}

/// The `cardhall` command. Gives the exit status.
#[pyfunction]
pub fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let status = py.detach(|| cardhall::run(arguments));
    // Python's exit knows nothing of this buffer.
    let _ = std::io::stdout().flush();
    status
}
