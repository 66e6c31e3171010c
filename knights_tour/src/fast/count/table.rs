//! A map from states to numbers of ways, which all cores can fill at once.
//!
//! It is split into parts, called *shards*, with a lock each. A thread collects its additions for a
//! shard and makes them together. That needs fewer locks, and lets the processor fetch several
//! entries from memory at the same time.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::frontier::Frontier;

const SHARDS: usize = 64;

/// How many additions to one shard are made together.
const BATCH: usize = 256;

type Hashing = BuildHasherDefault<QuickHasher>;
type Shard = HashMap<Frontier, u64, Hashing>;

/// In how many ways each state is reached.
pub(crate) struct Table(Vec<Mutex<Shard>>);

impl Table {
    /// A table with one state, reached in one way.
    pub(crate) fn of(state: Frontier) -> Self {
        Self(vec![Mutex::new(Shard::from_iter([(state, 1)]))])
    }

    /// The ways of all states together.
    pub(crate) fn ways(&self) -> u64 {
        self.0.iter().map(|shard| lock(shard).values().sum::<u64>()).sum()
    }

    /// Returns the next table, and the number of calls that it took. For one state, `follow` adds
    /// the next states to a list and returns its number of calls.
    pub(crate) fn advance(
        self,
        follow: impl Fn(Frontier, &mut Vec<Frontier>) -> u64 + Sync,
    ) -> (Self, u64) {
        let next = Self((0..SHARDS).map(|_| Mutex::default()).collect());
        let shards = Mutex::new(self.0);
        let take_shard = || lock(&shards).pop().map(|shard| std::mem::take(&mut *lock(&shard)));
        let work = || {
            let (mut calls, mut followers) = (0, Vec::new());
            let mut batches: Vec<Vec<(Frontier, u64)>> = vec![Vec::new(); SHARDS];
            for (state, ways) in std::iter::from_fn(take_shard).flatten() {
                calls += follow(state, &mut followers);
                for follower in followers.drain(..) {
                    // The map uses the lowest and the highest bits of the hash, so take others.
                    let shard = (Hashing::new().hash_one(follower) >> 40) as usize % SHARDS;
                    batches[shard].push((follower, ways));
                    if batches[shard].len() == BATCH {
                        next.add(shard, &mut batches[shard]);
                    }
                }
            }
            batches.iter_mut().enumerate().for_each(|(shard, batch)| next.add(shard, batch));
            calls
        };
        let calls = AtomicU64::new(0);
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(SHARDS) {
                scope.spawn(|| calls.fetch_add(work(), Ordering::Relaxed));
            }
        });
        (next, calls.into_inner())
    }

    fn add(&self, shard: usize, batch: &mut Vec<(Frontier, u64)>) {
        let mut shard = lock(&self.0[shard]);
        for (state, ways) in batch.drain(..) {
            *shard.entry(state).or_default() += ways;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Rust's standard hasher is slow because it guards against hostile keys, which cannot occur here.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    /// Multiplies by 2⁶⁴ over the golden ratio, and folds the two halves of the product together.
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
