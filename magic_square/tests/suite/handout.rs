//! The functions that the hand-out asks for.

use std::ops::ControlFlow;

use magic_square::MagicSquare;

fn square(text: &str) -> MagicSquare {
    text.parse().unwrap()
}

#[test]
fn empty_and_taken() {
    let pattern = square("4 * 2\n* 5 *\n* * *");
    assert!(pattern.empty(0, 1) && !pattern.empty(0, 2) && pattern.empty(2, 0));
    assert_eq!((0..=255).filter(|&value| pattern.taken(value)).collect::<Vec<_>>(), [2, 4, 5]);
}

#[test]
fn known_squares_are_valid() {
    for text in ["1", "4 9 2\n3 5 7\n8 1 6", "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1"] {
        assert!(square(text).check_valid(), "{text}");
    }
    assert!(!square("4 9 2\n3 * 7\n8 1 6").check_valid());
}

/// The lines of a 5 × 5 that miss 65: rows are 0 to 4, columns 5 to 9, diagonals 10 and 11.
fn broken_lines(slots: &[usize]) -> Vec<usize> {
    let lines =
        (0..5).map(|row| (5 * row, 1)).chain((0..5).map(|col| (col, 5))).chain([(0, 6), (4, 4)]);
    let sums = lines.map(|(first, step)| (0..5).map(|i| slots[first + i * step]).sum::<usize>());
    sums.enumerate().filter(|&(_, sum)| sum != 65).map(|(line, _)| line).collect()
}

#[test]
fn swapping_two_slots_breaks_just_one_pair_of_rows_or_columns() {
    let siamese =
        [17, 24, 1, 8, 15, 23, 5, 7, 14, 16, 4, 6, 13, 20, 22, 10, 12, 19, 21, 3, 11, 18, 25, 2, 9];
    let text = |slots: &[usize]| format!("{slots:?}");
    assert!(square(&text(&siamese)).check_valid());
    let mut pairs = std::collections::BTreeSet::new();
    for (a, b) in (0..25).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut slots = siamese;
        slots.swap(a, b);
        if let [one, other] = broken_lines(&slots)[..] {
            assert!(!square(&text(&slots)).check_valid(), "{slots:?}");
            pairs.insert((one, other));
        }
    }
    assert_eq!(pairs.len(), 2 * 10, "every pair of rows and every pair of columns");
}

#[test]
fn each_diagonal_and_each_number_counts() {
    for (fault, text) in [
        ("the falling diagonal", "3 8 4\n7 6 2\n5 1 9"),
        ("the rising diagonal", "4 8 3\n2 6 7\n9 1 5"),
        ("one number everywhere", "5 5 5\n5 5 5\n5 5 5"),
        ("three numbers thrice", "4 6 5\n6 5 4\n5 4 6"),
    ] {
        assert!(!square(text).check_valid(), "{fault}");
    }
}

#[test]
fn solve_square_stops_on_break_and_leaves_the_square_as_it_was() {
    let blank = square("* * *\n* * *\n* * *");
    let (mut pattern, mut found) = (blank.clone(), Vec::new());
    let flow = pattern.solve_square(0, &mut |square| {
        found.push(square.to_string());
        ControlFlow::Break(())
    });
    assert!(flow.is_break() && pattern == blank);
    assert_eq!(found, ["2 7 6\n9 5 1\n4 3 8\n"]);
}

#[test]
fn a_square_can_be_built_slot_by_slot() {
    let mut built = MagicSquare::new(2).unwrap();
    built.set(1, 0, 4);
    built.set(0, 1, 3);
    built.clear(0, 1);
    assert_eq!((built.get(1, 0), built.get(0, 1), &built), (4, 0, &square("* *\n4 *")));
    assert_eq!([MagicSquare::new(0), MagicSquare::new(12)], [None, None]);
    for value in [0, 5] {
        assert!(std::panic::catch_unwind(|| built.clone().set(0, 0, value)).is_err());
    }
}
