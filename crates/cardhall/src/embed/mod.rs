//! The commands inside another program, such as Python.
//!
//! A [`Caller`] runs the very code of the command line, so that rules, errors and results are the
//! same. It gets what the command prints, and may interrupt it or lend it bots and workers.
//!
//! ```
//! use cardhall::embed::{Caller, Flag, Request};
//!
//! let flags = vec![("decks".into(), Flag::Values(vec!["2".into()]))];
//! let request = Request { command: "blackjack edge".into(), flags, operands: Vec::new() };
//! assert!(std::sync::Arc::new(Caller::default()).run(&request)?.starts_with(r#"{"ev":"#));
//! # Ok::<(), anyhow::Error>(())
//! ```

pub(crate) mod orders;
mod request;

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use cardhall_arena::Entry;
use cardhall_core::Game;

pub use crate::games::GameName;
pub use crate::output::printable;
pub use crate::rules::Configurable;
pub use request::{Flag, Request, rules};

#[derive(Default)]
pub struct Caller {
    /// For each place in a match's line-up, a bot of the caller's own.
    pub guests: Vec<Option<Entry>>,
    pub workers: Option<Workers>,
    pub line: Arc<Line>,
}

/// What passes between a caller and its command while that runs.
#[derive(Default)]
pub struct Line {
    interrupted: AtomicBool,
    printed: Mutex<String>,
    notes: Mutex<Vec<String>>,
}

/// Other processes, which answer each order with [`Caller::work`].
pub struct Workers {
    /// How many orders keep them all busy.
    pub parts: usize,
    pub send: Box<Post>,
}

/// Takes orders, and gives their answers in any order.
type Post = dyn Fn(Vec<String>) -> Receiver<String> + Send + Sync;

/// What an interrupted command unwinds with.
pub struct Interrupted;

thread_local! {
    static CALLER: RefCell<Option<Arc<Caller>>> = const { RefCell::new(None) };
}

impl Caller {
    /// Runs a command, and gives its JSON. The thread belongs to this caller from then on.
    pub fn run(self: Arc<Self>, request: &Request) -> Result<String> {
        Self::serve(Some(self.clone()));
        request.parse()?.run()?;
        Ok(std::mem::take(&mut self.line.printed.lock().expect("no holder panics")))
    }

    /// Carries out another process's order on one thread, and gives the answer.
    pub fn work(self: Arc<Self>, order: &str) -> Result<String> {
        Self::serve(Some(self));
        crate::flags::ThreadsFlag::ONE.run(|| orders::carry_out(order))?
    }

    /// Whom this thread works for, if not for a command line.
    pub(crate) fn current() -> Option<Arc<Self>> {
        CALLER.with_borrow(Clone::clone)
    }

    pub(crate) fn serve(caller: Option<Arc<Self>>) {
        CALLER.set(caller);
    }
}

impl Line {
    /// Makes the command unwind with [`Interrupted`] when it next reports progress.
    pub fn interrupt(&self) {
        self.interrupted.store(true, Relaxed);
    }

    /// Unwinding crosses rayon's loops and cleans up, so no computation needs a way out of its own.
    /// A loop over slow pieces adds `panic_fuse`, or rayon would begin many more of them.
    #[inline]
    pub fn check(&self) {
        if self.interrupted.load(Relaxed) {
            std::panic::resume_unwind(Box::new(Interrupted));
        }
    }

    /// The remarks that the command line would show beside the result.
    pub fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut self.notes.lock().expect("no holder panics"))
    }

    pub(crate) fn print(&self, text: String) {
        self.printed.lock().expect("no holder panics").push_str(&text);
    }

    pub(crate) fn note(&self, text: String) {
        self.notes.lock().expect("no holder panics").push(text);
    }
}

/// A match's line-up, with the caller's own bots in their places.
pub(crate) fn entries<G: Game>(bots: &[String]) -> Result<Vec<Entry>> {
    let caller = Caller::current();
    let guest = |place: usize| caller.as_ref()?.guests.get(place)?.clone();
    let entry =
        |(place, bot): (_, &String)| guest(place).map_or_else(|| Entry::named::<G>(bot), Ok);
    let mut entries = bots.iter().enumerate().map(entry).collect::<Result<Vec<_>, _>>()?;
    Entry::tell_apart(&mut entries);
    Ok(entries)
}
