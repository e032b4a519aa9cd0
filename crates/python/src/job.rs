//! Long calls: on a thread of their own, while Python's is free and listens for Ctrl-C.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cardhall::embed::{Interrupted, Line, Workers};
use pyo3::prelude::*;

use crate::convert::error;

pub const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);
/// An interrupted job that takes longer than this to stop is left to do so by itself.
const PATIENCE: Duration = Duration::from_secs(1);
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Lets Python code that a job calls end it with an exception.
#[derive(Clone, Default)]
pub struct Brake {
    pub line: Arc<Line>,
    exception: Arc<Mutex<Option<PyErr>>>,
}

impl Brake {
    pub fn raise(&self, exception: PyErr) -> ! {
        self.exception.lock().expect("no holder panics").get_or_insert(exception);
        self.line.interrupt();
        resume_unwind(Box::new(Interrupted))
    }
}

enum Message {
    Orders(Vec<String>, Sender<String>),
    Ended(std::thread::Result<anyhow::Result<String>>),
}

/// Work that gives JSON.
pub struct Job<'py> {
    py: Python<'py>,
    pub brake: Brake,
    workers: Option<Bound<'py, PyAny>>,
    outbox: Sender<Message>,
    inbox: Receiver<Message>,
}

impl<'py> Job<'py> {
    pub fn new(py: Python<'py>) -> Self {
        let (outbox, inbox) = channel();
        Self { py, brake: Brake::default(), workers: None, outbox, inbox }
    }

    /// Has orders passed to `spread`, on Python's own thread. It yields their answers.
    pub fn hire(&mut self, parts: usize, spread: Bound<'py, PyAny>) -> Workers {
        self.workers = Some(spread);
        let outbox = self.outbox.clone();
        let send = move |orders| {
            let (answer, answers) = channel();
            let _ = outbox.send(Message::Orders(orders, answer));
            answers
        };
        Workers { parts: parts.max(1), send: Box::new(send) }
    }

    pub fn run(
        mut self,
        work: impl FnOnce() -> anyhow::Result<String> + Send + 'static,
    ) -> PyResult<String> {
        let outbox = self.outbox.clone();
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn(move || {
            drop(outbox.send(Message::Ended(catch_unwind(AssertUnwindSafe(work)))))
        })?;
        let ending = self.attend().inspect_err(|_| {
            self.brake.line.interrupt();
            self.receive(PATIENCE);
        })?;
        match ending {
            Ok(result) => result.map_err(error),
            Err(panic) => {
                let exception = self.brake.exception.lock().expect("no holder panics").take();
                Err(exception.unwrap_or_else(|| resume_unwind(panic)))
            }
        }
    }

    fn attend(&mut self) -> PyResult<std::thread::Result<anyhow::Result<String>>> {
        loop {
            match self.receive(BETWEEN_SIGNAL_CHECKS) {
                Some(Message::Ended(ending)) => return Ok(ending),
                Some(Message::Orders(orders, answers)) => {
                    let spread = self.workers.as_ref().expect("orders come only with workers");
                    for answer in spread.call1((orders,))?.try_iter()? {
                        if answers.send(answer?.extract()?).is_err() {
                            break;
                        }
                    }
                }
                None => self.py.check_signals()?,
            }
        }
    }

    fn receive(&mut self, patience: Duration) -> Option<Message> {
        let inbox = &mut self.inbox;
        self.py.detach(move || inbox.recv_timeout(patience).ok())
    }
}

/// Runs a short call without the GIL, and keeps its parallel loops on this thread. Rayon's global
/// pool would not survive the fork with which libraries spread environments over processes.
pub fn in_place<T: Send>(py: Python<'_>, call: impl FnOnce() -> T + Send) -> T {
    if rayon::current_thread_index().is_none() {
        std::mem::forget(
            rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build(),
        );
    }
    py.detach(call)
}
