//! How much the server takes on. `docs/browser.md` states these figures.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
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
    /// New tables, rematches and uploaded records.
    pub tables_per_address: Rate,
    pub actions_per_visitor: Rate,
    /// Hints, reviews, replays and charts that are running or waiting.
    pub analyses: usize,
    pub deck_bytes: usize,
    pub upload_bytes: usize,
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
            actions_per_visitor: Rate { count: 300, per: Duration::from_secs(10) },
            analyses: 512,
            deck_bytes: 256 << 10,
            upload_bytes: 2 << 20,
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
        let mut period = self.period.lock().expect("nothing panics under this lock");
        if period.0.elapsed() >= self.rate.per {
            *period = (Instant::now(), HashMap::new());
        }
        let used = period.1.entry(key).or_default();
        *used = used.saturating_add(1);
        if *used <= self.rate.count { Ok(()) } else { Err(Fault::TooFast) }
    }
}
