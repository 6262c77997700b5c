//! Shares a step's jobs among threads, when there is enough work to repay waking them.

use std::num::NonZero;
use std::sync::{Arc, Mutex, OnceLock};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Left to choose, one thread does any batch that it can finish in this long: a sleeping core
/// saves more power than a shorter step does.
const AUTOMATIC_SHARE_NANOSECONDS: f64 = 1e6;
/// Asked for threads, still not for a batch that is over before another thread has woken.
const SMALLEST_SHARE_NANOSECONDS: f64 = 2e4;

/// The threads that simulations may use. Clones share them.
#[derive(Clone)]
pub struct Workers {
    threads: usize,
    share_nanoseconds: f64,
    helpers: Arc<OnceLock<Option<ThreadPool>>>,
}

impl Workers {
    /// `threads` counts the calling thread; 0 chooses by the size of each batch.
    pub fn new(threads: usize) -> Self {
        let (threads, share_nanoseconds) = match threads {
            0 => (std::thread::available_parallelism().map_or(1, NonZero::get), AUTOMATIC_SHARE_NANOSECONDS),
            _ => (threads, SMALLEST_SHARE_NANOSECONDS),
        };
        Self { threads, share_nanoseconds, helpers: Arc::default() }
    }

    /// Shares even the smallest batch, so that tests of small worlds really run in parallel.
    pub fn eager(threads: usize) -> Self {
        Self { share_nanoseconds: f64::MIN_POSITIVE, ..Self::new(threads) }
    }

    /// How many threads a batch gets that would take one of them about `nanoseconds`.
    pub fn threads_for(&self, nanoseconds: f64) -> usize {
        ((nanoseconds / self.share_nanoseconds).ceil() as usize).clamp(1, self.threads)
    }

    /// Runs `work` on every job, in no fixed order. `nanoseconds` estimates all of it on one thread.
    pub fn for_each<Job>(
        &self,
        nanoseconds: f64,
        jobs: impl Iterator<Item = Job> + Send,
        work: impl Fn(Job) + Sync,
    ) {
        let threads = self.threads_for(nanoseconds);
        let Some(helpers) = (threads > 1).then(|| self.helpers()).flatten() else {
            return jobs.for_each(work);
        };
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().ok()?.next();
        let drain = || std::iter::from_fn(next).for_each(&work);
        helpers.in_place_scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|_| drain());
            }
            drain();
        });
    }

    /// None if the system refuses more threads, which only makes steps slower.
    fn helpers(&self) -> Option<&ThreadPool> {
        self.helpers
            .get_or_init(|| ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok())
            .as_ref()
    }
}
