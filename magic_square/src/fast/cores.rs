//! Sharing independent jobs among the cores.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread::{self, Builder};

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// Runs `work` on each of `jobs`, and returns the results in any order. From time to time,
/// `on_done` is told how many are finished.
pub(super) fn on_all_cores<J: Send, T: Send>(
    jobs: Vec<J>,
    work: impl Fn(J) -> T + Sync,
    mut on_done: impl FnMut(usize),
) -> Vec<T> {
    let helpers = if jobs.len() > 1 { jobs.len().min(*CORES) - 1 } else { 0 };
    let (waiting, results) = (Mutex::new(jobs.into_iter()), Mutex::new(Vec::new()));
    let do_a_job = || {
        let job = waiting.lock().unwrap_or_else(PoisonError::into_inner).next()?;
        let result = work(job);
        let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
        results.push(result);
        Some(results.len())
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            // If the system allows no further thread, this one does all the jobs.
            let _ = Builder::new().spawn_scoped(scope, || while do_a_job().is_some() {});
        }
        while let Some(done) = do_a_job() {
            on_done(done);
        }
    });
    let results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    on_done(results.len());
    results
}
