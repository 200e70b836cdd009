//! Parallel work whose results arrive in order.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// In bytes; at least that of the main thread, so that what converts alone also converts in a batch.
const STACK_SIZE: usize = 16 << 20;

/// Like `items.iter().map(work).for_each(take)`, on up to `threads` threads, by default one per core.
/// The thread that finishes the next item calls `take`, so few results have to wait in memory.
pub fn in_order<'a, T: Sync, R: Send>(
    threads: Option<NonZeroUsize>,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
    mut take: impl FnMut(R) + Send,
) {
    if items.len() <= 1 {
        return items.iter().map(work).for_each(take);
    }
    let (mut waiting, mut next) = (HashMap::new(), 0);
    let deliver = Mutex::new(|index: usize, result| {
        waiting.insert(index, result);
        while let Some(result) = waiting.remove(&next) {
            take(result);
            next += 1;
        }
    });
    let started = AtomicUsize::new(0);
    let worker = || {
        while let index = started.fetch_add(1, Ordering::Relaxed)
            && let Some(item) = items.get(index)
        {
            let result = work(item);
            deliver.lock().unwrap_or_else(PoisonError::into_inner)(index, result);
        }
    };
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, worker).ok();
        // Where the system refuses threads, fewer do the work.
        if (0..threads.min(items.len())).map_while(spawn).count() == 0 {
            worker();
        }
    });
}
