//! The parallel loop: jobs are read in order, worked on at once, and handed back in order.
//!
//! Every thread does all three in turn, so one that waits for input holds up no answer.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How far each thread may run ahead of a slow job. This is what bounds memory.
const LEAD: usize = 4;

/// Calls `work` on each job, on `threads` threads, and `take` on each result in the jobs' order.
///
/// It ends when the jobs do, or when `take` breaks.
///
/// ```
/// use std::ops::ControlFlow::{Break, Continue};
///
/// let first = |square| if square > 50 { Break(square) } else { Continue(()) };
/// assert_eq!(batch_io::in_order(4.try_into()?, 1.., |n| n * n, first), Break(64));
/// # Ok::<(), std::num::TryFromIntError>(())
/// ```
pub fn in_order<J, R: Send, B: Send>(
    threads: NonZeroUsize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
    take: impl FnMut(R) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let queue = Mutex::new(Queue {
        early: BTreeMap::new(),
        next: 0,
        take,
        flow: ControlFlow::Continue(()),
    });
    let (moved, panicked) = (Condvar::new(), Mutex::new(false));
    let worker = || {
        let _on_panic = OnPanic(|| {
            *lock(&panicked) = true;
            drop(lock(&queue));
            moved.notify_all();
        });
        loop {
            let Some((number, job)) = lock(&jobs).next() else { return };
            let result = work(job);
            let mut queue = lock(&queue);
            let had_backlog = !queue.early.is_empty();
            queue.add(number, result);
            if had_backlog {
                moved.notify_all();
            }
            loop {
                if queue.flow.is_break() || *lock(&panicked) {
                    return;
                }
                if queue.early.len() < LEAD * threads.get() {
                    break;
                }
                queue = moved.wait(queue).unwrap_or_else(PoisonError::into_inner);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.get() {
            // If the system has no more threads to give, fewer do the same work.
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).flow
}

/// Results that wait for their turn.
struct Queue<R, T, B> {
    early: BTreeMap<usize, R>,
    next: usize,
    take: T,
    flow: ControlFlow<B>,
}

impl<R, T: FnMut(R) -> ControlFlow<B>, B> Queue<R, T, B> {
    fn add(&mut self, number: usize, result: R) {
        self.early.insert(number, result);
        while self.flow.is_continue()
            && let Some(result) = self.early.remove(&self.next)
        {
            self.flow = (self.take)(result);
            self.next += 1;
        }
    }
}

/// Wakes the other threads, which would wait for ever for the result of one that panicked.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            (self.0)();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    const FOUR: NonZeroUsize = NonZeroUsize::new(4).unwrap();

    #[test]
    fn results_keep_their_order_and_the_lead_is_bounded() {
        let (started, mut results) = (AtomicUsize::new(0), Vec::new());
        let work = |job: usize| {
            started.fetch_add(1, Ordering::SeqCst);
            if job.is_multiple_of(100) {
                thread::sleep(std::time::Duration::from_millis(5));
            }
            job
        };
        let flow = in_order(FOUR, 0..500, work, |job| {
            assert!(started.load(Ordering::SeqCst) <= job + (LEAD + 1) * FOUR.get());
            results.push(job);
            ControlFlow::<()>::Continue(())
        });
        assert!(flow.is_continue() && results.into_iter().eq(0..500));
    }

    #[test]
    #[should_panic]
    fn a_panic_in_one_job_ends_an_endless_run() {
        _ = in_order(FOUR, 0.., |job| assert_ne!(job, 3), ControlFlow::<(), ()>::Continue);
    }
}
