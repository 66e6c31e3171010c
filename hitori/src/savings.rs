//! Holds each idea of the search against plain search, and measures what it saves for the README.

use crate::common::manual::assert_table;
use crate::search::{Pruning, search};
use crate::{Grid, check};

const IDEAS: [(&str, Pruning); 4] = [
    ("Deductions and guesses", Pruning { bound: false, probing: false, trouble: false }),
    ("Also the bound", Pruning { bound: true, probing: false, trouble: false }),
    ("Also probing", Pruning { bound: true, probing: true, trouble: false }),
    ("Also guess where the trouble is", Pruning::ALL),
];

/// Four blocks that have little to do with each other, and no answer. A dot has no twin.
const BLOCKS: &str = "
    a.b.b.c.d.d.e.d .f.g.g...h.i... c.b...c...j.e.j .f.g.....h.i... k...l.k.m.m.e.m
    .n.n.....h.i... a.a.l.k.o.o.o.. ............... p.q.r.s...t.t.t .u.v.w...x.y.z.
    ..q.r.s.A.B.B.B .u.v.w...x.y.z. p.q.r.s.A.C.C.C .u.v.w.....y.z. p.D.D.D.A.E.E.E";

/// Seeded boards that leave much to choose: every other cell has one of a few numbers.
fn chequered_boards(size: usize, mut seed: u64) -> impl Iterator<Item = Grid> {
    let mut number = move |at: usize| {
        seed ^= seed << 13;
        seed ^= seed >> 7;
        seed ^= seed << 17;
        if (at / size + at % size) % 2 == 0 {
            1 + (seed % size as u64) as u32
        } else {
            100 + at as u32
        }
    };
    std::iter::repeat_with(move || Grid {
        size,
        numbers: (0..size * size).map(&mut number).collect(),
    })
}

/// The size of the answer with `pruning`, which must be legal, and the calls that it took.
fn fewest_erased(grid: &Grid, pruning: Pruning) -> (Option<usize>, u64) {
    let outcome = search(grid, pruning, |_| {});
    assert!(outcome.answer.iter().all(|answer| check(answer).is_ok()));
    (outcome.answer.map(|answer| answer.erased()), outcome.calls)
}

fn calls(grid: &Grid, pruning: Pruning) -> u64 {
    let (erased, calls) = fewest_erased(grid, pruning);
    assert_eq!(erased, fewest_erased(grid, Pruning::ALL).0, "{grid}");
    calls
}

#[test]
fn no_idea_changes_the_minimum() {
    for size in 4..=9 {
        for grid in chequered_boards(size, 7).take(60) {
            let plain = fewest_erased(&grid, IDEAS[0].1).0;
            assert!(
                IDEAS.iter().all(|&(_, pruning)| fewest_erased(&grid, pruning).0 == plain),
                "{grid}"
            );
        }
    }
}

#[test]
fn the_readme_has_the_measured_calls() {
    let number = |(at, symbol): (u32, char)| if symbol == '.' { 1000 + at } else { symbol.into() };
    let numbers = (0..).zip(BLOCKS.split_whitespace().flat_map(str::chars)).map(number).collect();
    let blocks = Grid { size: 15, numbers };
    assert_eq!(fewest_erased(&blocks, Pruning::ALL).0, None);
    assert_table(&IDEAS.map(|(idea, pruning)| {
        let chequered = chequered_boards(11, 1).take(20).map(|grid| calls(&grid, pruning)).sum();
        (idea, [Some(chequered), pruning.probing.then(|| calls(&blocks, pruning))])
    }));
}
