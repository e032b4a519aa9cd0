//! Computations off the request threads, queued so that every visitor gets a fair share.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::fault::Fault;
use crate::token::VisitorId;
use crate::visitor::Visitor;

const MAX_JOBS_PER_VISITOR: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    Normal,
    /// Leaves most of the processor to the other pools while they have work.
    Low,
}

/// A bounded queue with a thread pool of its own, which also runs its jobs' parallel parts.
///
/// A job passes three first-come-first-served semaphores: its visitor's, its address's and the
/// pool's. Each lets only a few jobs on to the next, which makes a round robin between addresses
/// and, within one, between visitors. Dropping the cookie thus gains nothing on other addresses.
pub struct Workers {
    by_visitor: Lanes<VisitorId>,
    by_address: Lanes<IpAddr>,
    shared: Lanes<()>,
    pool: ThreadPool,
}

impl Workers {
    pub fn new(max_jobs: usize, priority: Priority) -> Self {
        // Even on one core, one long job must not hold up all others.
        let threads = std::thread::available_parallelism().map_or(1, usize::from).max(2);
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .start_handler(move |_| set_priority(priority))
            // The panic has been printed, and only its job fails.
            .panic_handler(drop);
        Self {
            by_visitor: Lanes::new(1, MAX_JOBS_PER_VISITOR),
            by_address: Lanes::new(threads, max_jobs.div_ceil(2)),
            shared: Lanes::new(threads, max_jobs),
            pool: pool.build().expect("threads to spare"),
        }
    }

    /// Waits until it is this visitor's turn. Dropping the future gives up the place.
    pub async fn slot(&self, visitor: VisitorId, address: IpAddr) -> Result<Slot<'_>, Fault> {
        let lanes = [
            self.by_visitor.enter(visitor)?,
            self.by_address.enter(address)?,
            self.shared.enter(())?,
        ];
        let mut permits = Vec::new();
        for lane in lanes {
            permits.push(lane.acquire_owned().await.map_err(|_| Fault::Busy)?);
        }
        Ok(Slot { permits, pool: &self.pool })
    }

    pub async fn run_for<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        self.slot(visitor.id, visitor.address).await?.run(job).await
    }
}

/// The right to run one job now.
pub struct Slot<'a> {
    permits: Vec<OwnedSemaphorePermit>,
    pool: &'a ThreadPool,
}

impl Slot<'_> {
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let (Self { permits, pool }, (done, result)) = (self, oneshot::channel());
        // The job holds the permits, because it runs on when its visitor has gone.
        pool.spawn(move || {
            let value = job();
            drop(permits);
            drop(done.send(value));
        });
        result.await.map_err(|_| Fault::Busy)
    }
}

/// A semaphore for each key that has jobs. Every job holds one reference to it.
struct Lanes<K> {
    permits: usize,
    max_jobs: usize,
    lanes: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K: Eq + Hash> Lanes<K> {
    fn new(permits: usize, max_jobs: usize) -> Self {
        Self { permits, max_jobs, lanes: Mutex::default() }
    }

    fn enter(&self, key: K) -> Result<Arc<Semaphore>, Fault> {
        let mut lanes = self.lanes.lock().expect("nothing panics under this lock");
        if lanes.len() == lanes.capacity() {
            lanes.retain(|_, lane| lane.strong_count() > 0);
        }
        let known = lanes.entry(key).or_default();
        if known.strong_count() >= self.max_jobs {
            return Err(Fault::Busy);
        }
        let lane = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(self.permits)));
        *known = Arc::downgrade(&lane);
        Ok(lane)
    }
}

/// Only on Linux is the nice value a thread's own.
fn set_priority(priority: Priority) {
    if priority == Priority::Low {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn poll<T>(future: std::pin::Pin<&mut impl Future<Output = T>>) -> Poll<T> {
        future.poll(&mut Context::from_waker(Waker::noop()))
    }

    const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    #[test]
    fn one_visitors_flood_neither_delays_a_neighbour_nor_fills_the_queue() {
        let (workers, greedy) = (Workers::new(512, Priority::Normal), VisitorId::fresh());
        let mut flood: Vec<_> = (0..600).map(|_| Box::pin(workers.slot(greedy, HOME))).collect();
        let answers: Vec<_> = flood.iter_mut().map(|job| poll(job.as_mut())).collect();
        assert_eq!(answers.iter().filter(|it| it.is_pending()).count(), MAX_JOBS_PER_VISITOR - 1);
        assert!(matches!(poll(pin!(workers.slot(VisitorId::fresh(), HOME))), Poll::Ready(Ok(_))));
    }

    #[test]
    fn a_flood_without_a_cookie_lets_another_address_go_next() {
        let workers = Workers::new(1024, Priority::Normal);
        let mut flood: Vec<_> =
            (0..2000).map(|_| Box::pin(workers.slot(VisitorId::fresh(), HOME))).collect();
        let mut answers: Vec<_> = flood.iter_mut().map(|job| poll(job.as_mut())).collect();
        let mut other = pin!(workers.slot(VisitorId::fresh(), [10, 0, 0, 1].into()));
        assert!(poll(other.as_mut()).is_pending());
        drop(answers.remove(0));
        assert!(matches!(poll(other), Poll::Ready(Ok(_))));
    }
}
