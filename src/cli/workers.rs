//! The threads of a batch.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// In bytes; no less than the main thread has, for which the limits on nesting are set.
const STACK_SIZE: usize = 16 << 20;

/// By default, the calling thread alone.
#[derive(Default)]
pub struct Workers(Option<ThreadPool>);

impl Workers {
    pub fn start(jobs: Option<NonZeroUsize>, inputs: usize) -> Result<Self, String> {
        if inputs <= 1 {
            return Ok(Self::default());
        }
        let threads = jobs.map_or(0, |jobs| jobs.get().min(inputs));
        let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_SIZE).build();
        pool.map(|pool| Self(Some(pool))).map_err(|error| format!("cannot start threads: {error}"))
    }

    /// Like `items.iter().map(work).for_each(take)`, with `work` on several threads. Whichever of them
    /// finishes the next item calls `take`, so that no further thread competes for the cores.
    pub fn in_order<'a, T: Sync, R: Send>(
        &self,
        items: &'a [T],
        work: impl Fn(&'a T) -> R + Sync,
        mut take: impl FnMut(R) + Send,
    ) {
        let Some(pool) = &self.0 else { return items.iter().map(work).for_each(take) };
        let (mut waiting, mut next) = (HashMap::new(), 0);
        let hand_in = Mutex::new(|index: usize, result| {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&next) {
                take(result);
                next += 1;
            }
        });
        // The bridge hands the items out in order, so few results have to wait for their turn.
        pool.install(|| {
            items.iter().enumerate().par_bridge().for_each(|(index, item)| {
                let result = work(item);
                hand_in.lock().unwrap_or_else(PoisonError::into_inner)(index, result);
            })
        });
    }
}
