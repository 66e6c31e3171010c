//! The five members that the hand-out asks for.

use std::error::Error;
use std::process::Command;
use std::{fs, io};

use sudoku::{OutOfBounds, SolveError, Sudoku};

use crate::SAMPLE;
use crate::harness::process::TempDir;
use crate::harness::runner::{TIMEOUT, build_example, fixture, try_run};

#[test]
fn the_sample_is_read_printed_solved_and_saved() {
    let mut sudoku = Sudoku::from_file(fixture("handout/sample.in")).unwrap();
    assert_eq!(sudoku.to_string(), SAMPLE);
    sudoku.solve().unwrap();

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("solved.txt");
    sudoku.save(&path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), fs::read(fixture("handout/sample.out")).unwrap());
    assert_eq!(Sudoku::from_file(path).unwrap(), sudoku);
}

#[test]
fn the_example_on_the_lesson_page_works() {
    let folder = TempDir::new().unwrap();
    // The example runs in a fresh clone, of which this folder has the one file that it needs.
    let handout = folder.path().join("fixtures/sudoku/handout");
    fs::create_dir_all(&handout).unwrap();
    fs::copy(fixture("handout/sample.in"), handout.join("sample.in")).unwrap();
    let mut example = Command::new(build_example("use_sudoku"));
    let out = try_run(example.current_dir(folder.path()), b"", TIMEOUT).unwrap().out;
    assert!(out.starts_with(&format!("{SAMPLE}3\nrow 0, column 9 is out of bounds")), "{out}");
    let solved = fs::read(folder.path().join("solved.txt")).unwrap();
    assert_eq!(solved, fs::read(fixture("handout/sample.out")).unwrap());
}

#[test]
fn cells_are_counted_from_0_and_a_blank_is_0() {
    let sudoku: Sudoku = SAMPLE.parse().unwrap();
    assert_eq!([sudoku[(2, 3)], sudoku[(3, 2)], sudoku[(4, 8)]], [0, 3, 8]);
    assert_eq!(sudoku.get(0, 5), Ok(3));
    for (row, col) in [(0, 9), (9, 0), (usize::MAX, 1)] {
        assert_eq!(sudoku.get(row, col), Err(OutOfBounds { row, col }));
    }
}

#[test]
#[should_panic(expected = "row 0, column 9 is out of bounds")]
fn indexing_out_of_bounds_panics() {
    let _ = SAMPLE.parse::<Sudoku>().unwrap()[(0, 9)];
}

#[test]
fn failing_to_solve_leaves_the_grid_as_it_was() {
    let clash = |digit, second| SolveError::Clash { digit, first: (0, 0), second };
    for (corner, error, words) in [
        ('5', SolveError::NoSolution, "no solution"),
        ('3', clash(3, (0, 5)), "3 is given twice in row 1"),
        (
            '8',
            clash(8, (1, 1)),
            "8 is given twice in box 1: at row 1, column 1 and at row 2, column 2",
        ),
    ] {
        let text = format!("{corner}{}", &SAMPLE[1..]);
        let mut sudoku: Sudoku = text.parse().unwrap();
        assert_eq!(sudoku.solve(), Err(error));
        assert!(sudoku.to_string() == text && error.to_string().contains(words));
    }
}

#[test]
fn file_errors_name_the_path() {
    let path = "no_such_folder/grid.txt";
    let error = Sudoku::from_file(path).unwrap_err();
    let cause = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert!(error.to_string().starts_with(path) && cause.kind() == io::ErrorKind::NotFound);
    assert!(!error.to_string().contains(&cause.to_string()), "the cause is told once");

    let error = SAMPLE.parse::<Sudoku>().unwrap().save(path).unwrap_err();
    assert!(error.to_string().contains(path) && error.kind() == io::ErrorKind::NotFound);
}

#[test]
fn a_grid_can_be_built_cell_by_cell() {
    let mut sudoku = Sudoku::blank();
    sudoku.set(0, 1, 9);
    sudoku.set(8, 8, 1);
    sudoku.clear(8, 8);
    assert_eq!(format!("{sudoku:#}"), format!("*9{}\n", "*".repeat(79)));
    for (row, col, digit) in [(0, 9, 1), (0, 0, 0), (0, 0, 10)] {
        assert!(std::panic::catch_unwind(|| sudoku.clone().set(row, col, digit)).is_err());
    }
}
