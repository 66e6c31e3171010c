//! The reader's rules together: a square in several forms at once gives that square, or an error.

use magic_square::MagicSquare;

use crate::harness::dress::{Dress, Rows, any_title, cases};
use crate::harness::random::Random;
use crate::harness::runner::run;

/// In each square, the first number could be taken for a size.
const SQUARES: [&[usize]; 4] = [
    &[2, 7, 6, 9, 5, 1, 4, 3, 8],
    &[8, 3, 4, 1, 5, 9, 6, 7, 2],
    &[4, 15, 14, 1, 9, 6, 7, 12, 5, 10, 11, 8, 16, 3, 2, 13],
    &[3, 16, 13, 2, 10, 5, 8, 11, 6, 9, 12, 7, 15, 4, 1, 14],
];

/// One of the `SQUARES`, with one to seven blanks.
fn any_pattern(random: &mut Random) -> Rows {
    let mut cells = random.pick(&SQUARES).to_vec();
    for at in random.order(cells.len()).into_iter().take(1 + random.below(7)) {
        cells[at] = 0;
    }
    cells.chunks(cells.len().isqrt()).map(Vec::from).collect()
}

fn square_of(pattern: &Rows) -> MagicSquare {
    let mut square = MagicSquare::new(pattern.len()).unwrap();
    for (at, &value) in pattern.concat().iter().enumerate().filter(|(_, value)| **value != 0) {
        square.set(at / pattern.len(), at % pattern.len(), value as u8);
    }
    square
}

#[test]
fn a_text_in_several_forms_gives_its_square_or_an_error() {
    let (mut random, mut read) = (Random(1), 0);
    for _ in 0..cases(20_000) {
        let pattern = any_pattern(&mut random);
        let dress = Dress::new(std::slice::from_ref(&pattern), &mut random);
        let title = any_title(&mut random);
        let text = title.to_owned() + &dress.write(&pattern, random.one_in(2), &mut random);
        if let Ok(square) = text.parse::<MagicSquare>() {
            assert_eq!(square, square_of(&pattern), "{text}");
            read += 1;
        }
    }
    assert!(read > cases(20_000) / 4, "{read}");
}

#[test]
fn the_program_answers_the_square_that_was_meant_or_none() {
    let (mut random, mut answered) = (Random(2), 0);
    for _ in 0..cases(400) {
        let pattern = any_pattern(&mut random);
        let dress = Dress::new(std::slice::from_ref(&pattern), &mut random);
        let text = dress.dialogue(&pattern, random.one_in(2), &mut random);

        let (mut wanted, mut count) = (String::new(), 0);
        let _ = square_of(&pattern).solve_square(0, &mut |found| {
            (wanted, count) = (format!("{wanted}{found}\n"), count + 1);
            std::ops::ControlFlow::Continue(())
        });
        wanted += &format!("Solving complete!\nThere were {count} of solutions!\n");
        let output = run(&[], &text);
        let is_right = output.status == 0 && output.out.ends_with(&wanted);
        let is_refused = output.status == 1 && !output.out.contains("Solving complete!");
        assert!(is_right || is_refused, "{text}{output:?}");
        answered += usize::from(is_right);
    }
    assert!(answered > cases(400) / 4, "{answered}");
}
