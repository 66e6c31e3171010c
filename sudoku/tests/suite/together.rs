//! The reader's rules together: a file in several forms at once gives its puzzles, or an error.

use sudoku::Puzzles;

use crate::harness::dress::{Dress, Rows, any_title, cases};
use crate::harness::random::Random;
use crate::puzzles::digits;

/// Givens that repeat in no row. It does not matter to the reader whether they have a solution.
fn any_grid(random: &mut Random) -> Rows {
    let (mut grid, rarity) = (Rows::new(), random.pick(&[2, 2, 3]));
    for _ in 0..9 {
        let digits = random.order(9).into_iter();
        grid.push(digits.map(|at| if random.one_in(rarity) { at + 1 } else { 0 }).collect());
    }
    grid
}

#[test]
fn a_file_in_several_forms_gives_its_puzzles_or_an_error() {
    let (mut random, mut whole_files) = (Random(1), 0);
    for _ in 0..cases(8_000) {
        let grids: Vec<Rows> = (0..=random.below(3)).map(|_| any_grid(&mut random)).collect();
        let dress = Dress::new(&grids, &mut random);
        let damaged = random.below(2 * grids.len());
        let between = random.pick(&["", "\n", "Next puzzle\n", "# next\n", "\n17.\n"]);
        let mut text = random.pick(&["", "", "49151\n", "3 3\n", "Week 2\n\n"]).to_owned();
        text += any_title(&mut random);
        for (at, grid) in grids.iter().enumerate() {
            text += if at > 0 { between } else { "" };
            text += &dress.write(grid, at == damaged, &mut random);
        }

        let read: Vec<_> = Puzzles::new(text.as_bytes()).collect();
        let puzzles: Vec<Vec<usize>> = read
            .iter()
            .flatten()
            .map(|read| digits(&read.sudoku).map(usize::from).into())
            .collect();
        let wanted: Vec<Vec<usize>> = grids.iter().map(|grid| grid.concat()).collect();
        let is_refused = read.last().unwrap().is_err() && wanted.starts_with(&puzzles);
        assert!(puzzles == wanted || is_refused, "{text}{read:?}");
        whole_files += usize::from(!is_refused);
    }
    assert!(whole_files > cases(8_000) / 4, "{whole_files}");
}
