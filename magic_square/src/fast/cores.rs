//! Sharing independent jobs among the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Runs `work` on each of `jobs`, and returns the results in any order. After each job, `on_done`
/// is told how many are finished.
pub(super) fn on_all_cores<J: Copy + Sync, T: Send>(
    jobs: &[J],
    work: impl Fn(J) -> T + Sync,
    mut on_done: impl FnMut(usize),
) -> Vec<T> {
    let (next_job, work) = (&AtomicUsize::new(0), &work);
    let (sender, arriving) = mpsc::channel();
    let mut results = Vec::new();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(jobs.len()) {
            let sender = sender.clone();
            let take_job = move || jobs.get(next_job.fetch_add(1, Ordering::Relaxed));
            scope.spawn(
                move || while take_job().is_some_and(|&job| sender.send(work(job)).is_ok()) {},
            );
        }
        drop(sender);
        for result in arriving {
            results.push(result);
            on_done(results.len());
        }
    });
    results
}
