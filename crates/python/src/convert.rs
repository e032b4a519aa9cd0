//! Between Python's values and Cardhall's.

use std::fmt::Display;
use std::path::PathBuf;

use cardhall::embed::{Flag, printable};
use cardhall_core::Seed;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyMapping};

pyo3::create_exception!(
    cardhall,
    Error,
    PyValueError,
    "Rules, bots or input that Cardhall refuses."
);
pyo3::create_exception!(
    cardhall,
    IllegalMove,
    Error,
    "A move that was refused, and changed nothing."
);

/// For `map_err`.
pub fn error(cause: impl Display) -> PyErr {
    Error::new_err(printable(&format!("{cause:#}")))
}

/// The same seed as `--seed` gives, for as many bits as NumPy's entropy has.
pub fn seed(number: u128) -> Seed {
    let mut bytes = [0; 32];
    bytes[..16].copy_from_slice(&number.to_le_bytes());
    Seed::from_bytes(bytes)
}

/// Plain data, with the keys that records and the bot protocol have.
pub fn from_json<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "json", "loads")?.call1((json,))
}

/// Keyword arguments as the command line's flags. `None` is a flag that is not given.
pub fn flags(options: &Bound<'_, PyDict>) -> PyResult<Vec<(String, Flag)>> {
    let given = options.iter().filter(|(_, value)| !value.is_none());
    given.map(|(name, value)| Ok((name.extract()?, flag(&name, &value)?))).collect()
}

fn flag(name: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> PyResult<Flag> {
    if let Ok(switch) = value.extract() {
        return Ok(Flag::Switch(switch));
    }
    if value.is_instance_of::<PyMapping>() {
        return Err(PyTypeError::new_err(format!(
            "{name} takes no mapping; give each rule as a keyword"
        )));
    }
    let values = match (value.extract::<PathBuf>(), value.try_iter()) {
        (Err(_), Ok(items)) => items.map(|item| text(&item?)).collect::<PyResult<_>>()?,
        _ => vec![text(value)?],
    };
    Ok(Flag::Values(values))
}

/// One value as a person would type it.
pub fn text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(path) = value.extract::<PathBuf>() {
        return path.into_os_string().into_string().map_err(|_| error("a name is not Unicode"));
    }
    if let Ok(whole) = value.extract::<i128>() {
        return Ok(whole.to_string());
    }
    // Rust writes 1e6 as a whole number.
    if let Ok(number) = value.extract::<f64>() {
        return Ok(number.to_string());
    }
    let found = value.get_type().name()?;
    Err(PyTypeError::new_err(format!("expected text or a number, found {found}")))
}
