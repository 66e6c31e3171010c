//! Doing jobs on several threads, and getting the results in the order of the jobs.
//!
//! This is a *thread pool*. For each job, a reading thread makes a channel for its one result. The
//! sending end goes to the workers with the job, and the receiving end joins a queue. So results
//! are taken in order. The queue is short, so memory does not grow with the length of the input.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::Builder;

/// How many jobs may be under way for each thread.
const JOBS_PER_THREAD: usize = 4;

/// The search is at most 81 calls deep, so each thread needs only a small stack.
const STACK_BYTES: usize = 256 * 1024;

/// Starts `work` on `jobs`. Returns a queue with one receiver for each job, in their order.
pub fn start<J: Send + 'static, T: Send + 'static>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send + 'static,
    work: impl Fn(J) -> T + Clone + Send + 'static,
) -> io::Result<Receiver<Receiver<T>>> {
    let (to_workers, waiting) = mpsc::channel::<(J, SyncSender<T>)>();
    let waiting = Arc::new(Mutex::new(waiting));
    for _ in 0..threads {
        let (waiting, work) = (Arc::clone(&waiting), work.clone());
        Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let next_job = || waiting.lock().ok()?.recv().ok();
            while next_job().is_some_and(|(job, result)| result.send(work(job)).is_ok()) {}
        })?;
    }
    let (to_queue, queue) = mpsc::sync_channel(JOBS_PER_THREAD * threads);
    // Nobody waits for these threads: when a run fails, this one may be stuck reading stdin.
    Builder::new().spawn(move || {
        for job in jobs {
            let (result, receiver) = mpsc::sync_channel(1);
            if to_workers.send((job, result)).is_err() || to_queue.send(receiver).is_err() {
                break;
            }
        }
    })?;
    Ok(queue)
}
