//! The search in any order, against the one in the hand-out's order.

use std::ops::ControlFlow::{Break, Continue};

use magic_square::{MagicSquare, count_squares, solve_any_order};

use crate::fast::{list, pattern, siamese, slots};
use crate::harness::random::Random;
use crate::harness::runner::run;

fn unordered(pattern: &MagicSquare, limit: usize) -> Vec<MagicSquare> {
    let mut squares = Vec::new();
    solve_any_order(pattern, |square| {
        squares.push(square.clone());
        if squares.len() == limit { Break(()) } else { Continue(()) }
    });
    squares
}

#[test]
fn it_finds_the_same_squares_once_each() {
    let (mut random, mut kinds) = (Random(1), [0; 3]);
    for (n, blanks) in [(3, 0), (3, 8), (5, 13), (5, 19), (7, 20), (7, 25), (9, 30)].repeat(8) {
        let mut givens = siamese(n);
        let order = random.order(n * n);
        if random.below(3) == 0 {
            givens.swap(order[0], order[n * n - 1]);
        }
        order[..blanks].iter().for_each(|&slot| givens[slot] = 0);
        let mut squares = unordered(&pattern(&givens), usize::MAX);
        squares.sort_by_key(slots);
        assert_eq!(squares, list(&pattern(&givens), usize::MAX), "{givens:?}");
        kinds[squares.len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 5), "{kinds:?}");
}

#[test]
#[ignore = "slow"]
fn every_size_gets_squares_and_the_same_ones_each_time() {
    for n in 3..=11 {
        let mut squares = unordered(&MagicSquare::new(n).unwrap(), 5);
        assert!(squares.iter().all(MagicSquare::check_valid));
        assert_eq!(squares, unordered(&MagicSquare::new(n).unwrap(), 5));
        squares.sort_by_key(slots);
        squares.dedup();
        assert_eq!(squares.len(), 5);
    }
}

#[test]
fn a_large_square_with_holes_is_filled() {
    let mut random = Random(2);
    for (n, blanks) in [(7, 30), (9, 40), (11, 50), (11, 90)] {
        let mut givens = siamese(n);
        random.order(n * n)[..blanks].iter().for_each(|&slot| givens[slot] = 0);
        let square = unordered(&pattern(&givens), 1).remove(0);
        assert!(square.check_valid());
        assert!(
            givens.iter().zip(slots(&square)).all(|(&given, slot)| given == 0 || given == slot)
        );
    }
}

#[test]
fn givens_that_cannot_work_have_no_square_at_any_size() {
    for n in [7, 9, 11] {
        // A last row that lacks one number, which stands elsewhere.
        let row = siamese(n)[..n].to_vec();
        let mut second_number = vec![0; n * n];
        second_number[n * n - n..n * n - 1].copy_from_slice(&row[..n - 1]);
        second_number[n + 2] = row[n - 1];

        // Two rows that need 3 from two slots each, so both need 1 and 2.
        let mut one_pair = vec![0; n * n];
        let mut spare: Vec<usize> = (3..=n * n).collect();
        for start in [n, 4 * n] {
            let mut need = n * (n * n + 1) / 2 - 3;
            for left in (1..=n - 2).rev() {
                let at = spare.iter().position(|&it| it >= need / left + 3 * (left - 1)).unwrap();
                one_pair[start + left] = spare.remove(at);
                need -= one_pair[start + left];
            }
            assert_eq!(need, 0);
        }
        for givens in [second_number, one_pair] {
            assert_eq!(list(&pattern(&givens), 1), []);
            assert_eq!(count_squares(&pattern(&givens), 1, |_, _| {}).solutions, 0);
        }
    }
}

#[test]
fn the_program_offers_it_and_counts_with_it() {
    let blank = format!("9 {}", "* ".repeat(81));
    assert!(
        run(&["--count", "--limit", "2"], &blank)
            .out
            .ends_with("format:\nStopped after solution 2.\n")
    );
    assert_eq!(run(&["--any-order", "--limit", "1"], &blank).out.lines().count(), 12);
    assert_eq!(run(&["--any-order", "--textbook"], &blank).status, 2);
}

#[test]
fn without_a_flag_the_order_changes_only_where_it_stalls_and_that_is_said() {
    let blank = |n: usize| format!("{n}\n{}\n", "* ".repeat(n * n));
    let (plain, any) =
        (run(&["--limit=9"], blank(9)), run(&["--limit=9", "--any-order"], blank(9)));
    assert!(plain.out == any.out && plain.err.contains("--in-order"), "{plain:?}");

    // The textbook recursion can finish this 7×7, which has nine blanks.
    let mut givens = siamese(7);
    Random(1).order(49)[..9].iter().for_each(|&slot| givens[slot] = 0);
    let few = format!("7\n{}", pattern(&givens));
    assert_eq!(run(&[], &few), run(&["--textbook"], &few));
    assert_eq!(run(&["--limit=9"], blank(6)), run(&["--limit=9", "--in-order"], blank(6)));
    assert_eq!(run(&["--in-order", "--any-order"], blank(3)).status, 2);
}

#[test]
#[ignore = "slow"]
fn guessing_costs_no_more_than_its_turns_where_there_is_no_square() {
    let text = include_str!("../../../fixtures/magic_square/hard/no_square.txt");
    let pattern: MagicSquare = text.split_once('\n').unwrap().1.parse().unwrap();
    let stats = solve_any_order(&pattern, |_| Break(()));
    // The complete search needs as long as for 100 million calls. Guessing alone makes 266 million.
    assert!(stats.solutions == 0 && stats.calls < 60_000_000, "{stats:?}");
}

#[cfg(unix)]
fn assert_the_same_on_one_core(flags: &[&str], input: &str) {
    use crate::harness::runner::{root, shell};

    // No machine has room for a stack of this size, so no further thread starts.
    let line = format!(r#"RUST_MIN_STACK=999999999999999 "$PROGRAM" {}"#, flags.join(" "));
    let on_all_cores = run(flags, input);
    assert!(on_all_cores.out.lines().count() > 1_000);
    assert_eq!(shell(&line, root(), input), on_all_cores);
}

#[cfg(unix)]
#[test]
fn the_squares_near_a_guess_are_the_same_on_one_core() {
    let blank = format!("7\n{}\n", "* ".repeat(49));
    assert_the_same_on_one_core(&["--any-order", "--limit=300"], &blank);
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn the_squares_of_a_complete_search_are_the_same_on_one_core() {
    let many_rounds = include_str!("../../../fixtures/magic_square/hard/many_rounds.txt");
    assert_the_same_on_one_core(&["--any-order"], many_rounds);
}
