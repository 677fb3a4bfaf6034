//! Work that is done side by side.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Takes the lock even if a thread panicked while it held it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a joined thread returned. If it panicked, this thread does too.
pub fn outcome<T>(joined: thread::Result<T>) -> T {
    joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Does the work on each item in a thread of its own, and gives the outcomes in the items' order.
pub fn each<Item: Send, T: Send>(
    items: impl IntoIterator<Item = Item>,
    work: impl Fn(Item) -> T + Sync,
) -> Vec<T> {
    thread::scope(|scope| {
        let threads = Vec::from_iter(items.into_iter().map(|item| scope.spawn(|| work(item))));
        threads.into_iter().map(|thread| outcome(thread.join())).collect()
    })
}
