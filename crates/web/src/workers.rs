use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::fault::Fault;

/// A bounded queue of computations, which run off the request threads in order of arrival.
pub struct Workers {
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

impl Workers {
    pub fn new(queue: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { admitted: Arc::new(Semaphore::new(queue)), running: Arc::new(Semaphore::new(cores)) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let place = self.admitted.clone().try_acquire_owned().map_err(|_| Fault::Busy)?;
        let core = self.running.clone().acquire_owned().await.map_err(|_| Fault::Busy)?;
        // The job holds the permits, because it runs on when its visitor has gone.
        let work = tokio::task::spawn_blocking(move || {
            let _permits = (place, core);
            job()
        });
        work.await.map_err(|_| Fault::Busy)
    }
}
