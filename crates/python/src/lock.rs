//! Lets Python's threads take turns at one value.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::convert::error;

thread_local! {
    /// This thread is running Python's signal handlers, and may hold the lock that they ask for.
    static IS_HANDLING_SIGNALS: Cell<bool> = const { Cell::new(false) };
}

/// A holder may run no Python code but [`check_signals`], or it could wait for itself.
pub struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    /// Waits without the GIL.
    pub fn get(&self, py: Python<'_>) -> PyResult<MutexGuard<'_, T>> {
        if IS_HANDLING_SIGNALS.get() {
            return self.0.try_lock().map_err(|_| error("a signal came in the middle of a step"));
        }
        Ok(self.0.lock_py_attached(py).expect("no holder panics"))
    }
}

pub fn check_signals() -> PyResult<()> {
    let before = IS_HANDLING_SIGNALS.replace(true);
    let checked = Python::attach(|py| py.check_signals());
    IS_HANDLING_SIGNALS.set(before);
    checked
}
