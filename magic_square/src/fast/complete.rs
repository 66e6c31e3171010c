//! A complete search that runs on all cores, and can be paused.
//!
//! The search is split into a fixed number of *lanes*, each with its own branches. In one *round*,
//! every lane does a counted amount of work, on whichever core is free. Between two rounds, a lane
//! that has finished takes over a part of the largest branch that is left.
//!
//! The squares of a round are handed out lane by lane. So neither they nor their order depend on
//! the number of cores, or on which core is quicker.

use std::ops::ControlFlow::Continue;

use super::bits::{members, set_of};
use super::cores::on_all_cores;
use super::fill::{Branch, Effort, Filler};
use super::pattern::Pattern;
use super::plan::Plan;

/// Up to this many cores can help.
const LANES: usize = 16;

/// The usual work of a round. It takes a few hundredths of a second, which is long beside the start
/// of a thread, and too short for a user to notice.
pub(super) const ROUND: u64 = 640_000;

/// Something to do in a round.
pub(super) type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

pub(super) struct CompleteSearch<'a> {
    task: Task<'a>,
    lanes: [Lane; LANES],
}

/// What all lanes share.
struct Task<'a> {
    pattern: &'a Pattern,
    plan: &'a Plan,
    guide: Option<&'a [u8]>,
}

#[derive(Default)]
struct Lane {
    /// A stack. The largest branch is at the bottom, and the one to go on with is on top.
    branches: Vec<Branch>,
    /// The squares that are not handed out yet.
    found: Vec<Vec<u8>>,
    calls: u64,
    work: u64,
}

impl<'a> CompleteSearch<'a> {
    /// With a `guide`, the squares that differ least from it come first.
    pub(super) fn new(pattern: &'a Pattern, plan: &'a Plan, guide: Option<&'a [u8]>) -> Self {
        let mut first = Lane::default();
        // With no effort, the run pauses at its first choice.
        let mut filler = Filler::new(pattern, guide, Effort::Thorough(0), |slots| {
            first.found.push(slots.to_vec());
            Continue(())
        });
        let _ = filler.run(plan);
        (first.calls, first.work, first.branches) = (filler.calls, filler.work(), filler.untried);
        let mut lanes: [Lane; LANES] = Default::default();
        lanes[0] = first;
        Self { task: Task { pattern, plan, guide }, lanes }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.lanes.iter().all(|lane| lane.branches.is_empty())
    }

    pub(super) fn calls(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.calls).sum()
    }

    /// The time that the search has taken, measured in calls.
    pub(super) fn work(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.work).sum()
    }

    pub(super) fn has_squares(&self) -> bool {
        self.lanes.iter().any(|lane| !lane.found.is_empty())
    }

    /// Hands out the squares that have been found.
    pub(super) fn take_squares(&mut self) -> impl Iterator<Item = Vec<u8>> {
        self.lanes.iter_mut().flat_map(|lane| std::mem::take(&mut lane.found))
    }

    /// Does one round of about this much `work`. An `other_job` runs at the same time.
    pub(super) fn round(&mut self, work: u64, other_job: Option<Job<'_>>) {
        let (task, share) = (&self.task, work / LANES as u64);
        let mut jobs: Vec<Job<'_>> = Vec::new();
        jobs.extend(other_job.map(|job| job as Job<'_>));
        for (number, lane) in self.lanes.iter_mut().enumerate() {
            // The first lane stays near the guide, where most squares are. So it gets as much work
            // as all the others together.
            let is_near_the_guide = number == 0 && task.guide.is_some();
            let work = if is_near_the_guide { work - share } else { share };
            if !lane.branches.is_empty() {
                jobs.push(Box::new(move || lane.run(task, work)));
            }
        }
        on_all_cores(jobs, |job| job(), |_| {});

        for idle in 0..LANES {
            if self.lanes[idle].branches.is_empty() {
                self.lanes[idle].branches = Vec::from_iter(self.take_a_share());
            }
        }
    }

    /// Takes half of the largest branch that a lane can spare.
    fn take_a_share(&mut self) -> Option<Branch> {
        let lanes = self.lanes.iter_mut().filter(|lane| lane.has_more_than_one_choice());
        let lane = lanes.max_by_key(|lane| lane.branches[0].size())?;
        let largest = &mut lane.branches[0];
        let half = set_of(members(largest.choices).step_by(2));
        if half == largest.choices {
            return Some(lane.branches.remove(0));
        }
        largest.choices -= half;
        Some(largest.with_choices(half))
    }
}

impl Lane {
    fn has_more_than_one_choice(&self) -> bool {
        self.branches.iter().map(|branch| branch.choices.count_ones()).sum::<u32>() > 1
    }

    /// Goes on with the branches, until they are finished or this much `work` is done.
    fn run(&mut self, task: &Task<'_>, work: u64) {
        let mut filler = Filler::new(task.pattern, task.guide, Effort::Thorough(work), |slots| {
            self.found.push(slots.to_vec());
            Continue(())
        });
        while let Some(branch) = self.branches.pop() {
            if filler.resume(task.plan, branch).is_break() {
                break;
            }
        }
        self.calls += filler.calls;
        self.work += filler.work();
        self.branches.extend(filler.untried.into_iter().rev());
    }
}
