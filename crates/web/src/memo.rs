//! Memoisation in which requests that overlap share one computation.

use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard};

use hashlink::LruCache;
use tokio::sync::OnceCell;

use crate::fault::Fault;

/// Keeps the values that were used last. A failure is not kept.
pub struct Memo<K, V>(Mutex<LruCache<K, Arc<OnceCell<V>>>>);

impl<K: Clone + Eq + Hash, V: Clone + Send + Sync + 'static> Memo<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self(Mutex::new(LruCache::new(capacity)))
    }

    /// `compute` runs in a task of its own, so that a request that is cut off wastes nothing.
    pub async fn get_or_compute(
        &self,
        key: K,
        compute: impl Future<Output = Result<V, Fault>> + Send + 'static,
    ) -> Result<V, Fault> {
        let cell = {
            let mut cells = self.cells();
            let cell = cells.remove(&key).unwrap_or_default();
            cells.insert(key.clone(), cell.clone());
            cell
        };
        let task = tokio::spawn(async move { cell.get_or_try_init(|| compute).await.cloned() });
        let value = task.await.map_err(|_| Fault::Busy)?;
        // An empty cell would push a value out, unless another request still waits on it.
        let mut cells = self.cells();
        if cells.peek(&key).is_some_and(|cell| !cell.initialized() && Arc::strong_count(cell) == 1)
        {
            cells.remove(&key);
        }
        value
    }

    fn cells(&self) -> MutexGuard<'_, LruCache<K, Arc<OnceCell<V>>>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_value_is_computed_once_even_if_the_first_to_ask_has_gone() {
        let (memo, (finish, finished)) = (Memo::new(1), oneshot::channel());
        tokio::select! {
            biased;
            _ = memo.get_or_compute("key", async { Ok(finished.await.unwrap()) }) => panic!(),
            () = tokio::task::yield_now() => {}
        }
        let (second, _) = tokio::join!(memo.get_or_compute("key", async { Ok(2) }), async {
            finish.send(1).unwrap();
        });
        assert_eq!(second, Ok(1));
    }

    #[tokio::test]
    async fn a_failure_is_not_kept_and_pushes_nothing_out() {
        let memo = Memo::new(2);
        assert_eq!(memo.get_or_compute(0, async { Ok(1) }).await, Ok(1));
        for key in 1..5 {
            assert!(memo.get_or_compute(key, async { Err(Fault::Busy) }).await.is_err());
        }
        assert_eq!(memo.get_or_compute(0, async { Ok(2) }).await, Ok(1));
        assert_eq!(memo.get_or_compute(1, async { Ok(2) }).await, Ok(2));
    }
}
