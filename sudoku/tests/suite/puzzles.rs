//! Random puzzles, and a plain count that shares nothing with the solvers.

use sudoku::Sudoku;

use crate::harness::random::Random;

pub type Digits = [u8; 81];

pub fn sudoku(digits: &Digits) -> Sudoku {
    format!("{digits:?}").parse().unwrap()
}

pub fn digits(sudoku: &Sudoku) -> Digits {
    std::array::from_fn(|cell| sudoku[(cell / 9, cell % 9)])
}

pub fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

pub fn fits(digits: &Digits, cell: usize, digit: u8) -> bool {
    (0..81).all(|other| digits[other] != digit || !are_peers(cell, other))
}

/// The number of solutions, by trying every digit in the blank that has the fewest.
pub fn plain_count(digits: &Digits) -> u64 {
    let choices =
        |cell| (cell, (1..=9).filter(|&digit| fits(digits, cell, digit)).collect::<Vec<u8>>());
    let blanks = (0..81).filter(|&cell| digits[cell] == 0).map(choices);
    let Some((cell, choices)) = blanks.min_by_key(|(_, choices)| choices.len()) else {
        return (0..81).all(|cell| fits(digits, cell, digits[cell])).into();
    };
    let with =
        |digit| std::array::from_fn(|other| if other == cell { digit } else { digits[other] });
    choices.into_iter().map(|digit| plain_count(&with(digit))).sum()
}

/// A puzzle with one solution, from which no given can be spared.
pub fn minimal_puzzle(random: &mut Random) -> Digits {
    // The three boxes on a diagonal share no unit, so they can be filled freely.
    let mut puzzle = [0; 81];
    for corner in [0, 30, 60] {
        for (i, digit) in random.order(9).into_iter().enumerate() {
            puzzle[corner + 9 * (i / 3) + i % 3] = digit as u8 + 1;
        }
    }
    puzzle = digits(&sudoku(&puzzle).search(1).first.unwrap());
    for cell in random.order(81) {
        let given = std::mem::take(&mut puzzle[cell]);
        if sudoku(&puzzle).search(2).solutions > 1 {
            puzzle[cell] = given;
        }
    }
    puzzle
}

/// By turns a minimal puzzle, one that has lost a given, and one with a given added at random.
pub fn mixed_puzzles(seed: u64) -> impl Iterator<Item = Digits> {
    let mut random = Random(seed);
    (0..3).cycle().map(move |kind| {
        let mut puzzle = minimal_puzzle(&mut random);
        let mut cells = random.order(81).into_iter();
        let cell = cells.find(|&cell| (puzzle[cell] == 0) == (kind == 2)).unwrap();
        let mut choices = random.order(9).into_iter().map(|digit| digit as u8 + 1);
        match kind {
            1 => puzzle[cell] = 0,
            2 => puzzle[cell] = choices.find(|&digit| fits(&puzzle, cell, digit)).unwrap(),
            _ => {}
        }
        puzzle
    })
}
