//! How much the server takes on. `docs/server.md` states these figures.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crate::fault::Fault;

/// The defaults leave a class of 200 behind one address far below every limit.
#[derive(Clone, Debug)]
pub struct Limits {
    /// Tables in memory at once. A table leaves memory soon after its last visitor.
    pub live_tables: usize,
    pub connections: usize,
    pub connections_per_table: usize,
    pub requests_per_address: Rate,
    /// New tables and rematches.
    pub tables_per_address: Rate,
    /// Of the uploaded records that are accepted and new.
    pub upload_kilobytes_per_address: Rate,
    pub actions_per_visitor: Rate,
    /// Jobs that are running or waiting, in each of the queues for hints, reviews and the rest.
    pub analyses: usize,
    pub deck_bytes: usize,
    /// Of a form with files. It must hold the record of a game of `steps_per_game` steps.
    pub upload_bytes: usize,
    /// Of all uploaded records together. The oldest make room for new ones.
    pub upload_store_bytes: u64,
    /// A round with a stake on the table is still played to its end.
    pub steps_per_game: usize,
    pub database_bytes: u64,
    /// How long a player must be gone before another may hand the seat to a bot.
    pub absence: Duration,
    /// How long a table is kept if no person has moved at it.
    pub unplayed: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            live_tables: 10_000,
            connections: 20_000,
            connections_per_table: 500,
            requests_per_address: Rate { count: 50_000, per: Duration::from_secs(10) },
            tables_per_address: Rate { count: 20_000, per: Duration::from_secs(3600) },
            upload_kilobytes_per_address: Rate { count: 128 << 10, per: Duration::from_secs(3600) },
            actions_per_visitor: Rate { count: 300, per: Duration::from_secs(10) },
            analyses: 512,
            deck_bytes: 256 << 10,
            upload_bytes: 8 << 20,
            upload_store_bytes: 512 << 20,
            steps_per_game: 20_000,
            database_bytes: 16 << 30,
            absence: Duration::from_secs(60),
            unplayed: Duration::from_secs(24 * 3600),
        }
    }
}

/// At most `count` in each period.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub count: u32,
    pub per: Duration,
}

/// Holds each key to a [`Rate`]. It forgets all keys with each period, so it does not grow.
pub(crate) struct Meter<K> {
    rate: Rate,
    period: Mutex<(Instant, HashMap<K, u32>)>,
}

impl<K: Eq + Hash> Meter<K> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, period: Mutex::new((Instant::now(), HashMap::new())) }
    }

    pub fn admit(&self, key: K) -> Result<(), Fault> {
        self.charge(key, 1)
    }

    /// What is refused is not counted.
    pub fn charge(&self, key: K, amount: u32) -> Result<(), Fault> {
        let mut period = self.period();
        let used = period.1.entry(key).or_default();
        let total = used.checked_add(amount).filter(|&total| total <= self.rate.count);
        *used = total.ok_or(Fault::TooFast)?;
        Ok(())
    }

    /// Takes back an [`Self::admit`] that came to nothing.
    pub fn refund(&self, key: K) {
        self.period().1.entry(key).and_modify(|used| *used = used.saturating_sub(1));
    }

    fn period(&self) -> MutexGuard<'_, (Instant, HashMap<K, u32>)> {
        let mut period = self.period.lock().expect("nothing panics under this lock");
        if period.0.elapsed() >= self.rate.per {
            *period = (Instant::now(), HashMap::new());
        }
        period
    }
}
