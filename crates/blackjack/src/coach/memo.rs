use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

/// A few megabytes, and more than the positions that a fresh shoe commonly gives.
const MOST_ENTRIES: usize = 20_000;

/// Answers that were worked out before. It forgets them all when it is full.
pub(super) struct Memo<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub fn get(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = known().get(&key) {
            return answer.clone();
        }
        let answer = work_out();
        let mut known = known();
        if known.len() == MOST_ENTRIES {
            known.clear();
        }
        known.insert(key, answer.clone());
        answer
    }
}
