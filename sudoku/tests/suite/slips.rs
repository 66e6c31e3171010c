//! One slip gives an error or the right puzzles. No puzzle before the error is wrong either.

use sudoku::Puzzles;

use crate::SAMPLE;
use crate::harness::random::Random;
use crate::harness::runner::files;

/// Fails unless `text` gives `count` copies of the sample, or fewer and then an error.
fn assert_no_misread(text: &str, count: usize) {
    let read: Vec<_> = Puzzles::new(text.as_bytes()).collect();
    assert!(read.iter().flatten().all(|it| it.sudoku.to_string() == SAMPLE), "{text}");
    assert!(read.len() == count || read.last().unwrap().is_err(), "{text}");
}

/// The ordinary files, and the same puzzle in some forms that they lack.
fn forms() -> Vec<String> {
    let ordinary = files("ordinary").into_iter();
    let mut forms: Vec<String> = ordinary.map(|it| String::from_utf8(it.1).unwrap()).collect();
    for (blank, between) in [("0", " "), ("0", "/"), (".", "|"), ("x", ","), ("-", ";")] {
        forms.push(SAMPLE.trim().replace('*', blank).replace('\n', between));
    }
    let float = |it: char| if it == '*' { String::new() } else { format!("{it}.0") };
    let floats = |row: &str| row.chars().map(float).collect::<Vec<_>>().join(",") + "\n";
    forms.push(SAMPLE.lines().map(floats).collect());
    forms
}

/// `form` with one slip: a cell becomes a letter, or is lost with or without its separator.
fn slip(form: &str, random: &mut Random) -> String {
    let is_place = |symbol| "0123456789*._-x,;\t".contains(symbol);
    let places: Vec<(usize, &str)> = form.match_indices(is_place).collect();
    let (at, symbol) = places[random.below(places.len())];
    let (before, after) = (&form[..at], &form[at + 1..]);
    let letter = ["O", "o", "l", "I", "S", "b", "é"][random.below(7)];
    let rest = [after, after.strip_prefix([',', ';', '\t', ' ']).unwrap_or(after)][random.below(2)];
    // A lost given may leave the dot of `3.`, or an empty field in a grid whose blanks are empty
    // fields. No rule can tell that from a blank.
    let has_empty_fields =
        [",,", ";;", "\t\t", "||"].iter().any(|two| form.replace(' ', "").contains(two));
    let ends_field =
        |text: &str| text.is_empty() || text.starts_with([',', ';', '\t', '|', ']', '\r', '\n']);
    let leaves_an_empty_field = has_empty_fields && ends_field(rest.trim_start_matches(' '));
    let starts_a_cell = before.ends_with([',', ';', '\t', ' ', '[', '\n']);
    let leaves_empty_quotes = before.ends_with('"') && rest.starts_with('"');
    let is_like_a_blank = starts_a_cell && (leaves_an_empty_field || rest.starts_with('.'));
    let leaves_a_blank = "123456789".contains(symbol) && (is_like_a_blank || leaves_empty_quotes);
    if leaves_a_blank || random.below(3) == 0 {
        format!("{before}{letter}{after}")
    } else {
        format!("{before}{rest}")
    }
}

#[test]
#[ignore = "slow"]
fn one_slip_in_any_form_is_never_misread() {
    let mut random = Random(1);
    for form in forms() {
        let whole = form.trim_end_matches(['\r', '\n', '\x1a']);
        let list = |second: &str| format!("{whole}\n\n{second}\n\n{whole}\n");
        assert_eq!(Puzzles::new(list(whole).as_bytes()).map(Result::unwrap).count(), 3, "{form}");
        for _ in 0..1_000 {
            let damaged = slip(whole, &mut random);
            assert_no_misread(&damaged, 1);
            assert_no_misread(&list(&damaged), 3);
        }
    }
}

#[test]
fn a_lost_or_doubled_row_is_never_misread() {
    for form in forms() {
        let lines: Vec<&str> = form.trim_end_matches(['\r', '\n', '\x1a']).lines().collect();
        if lines.iter().any(|line| line.matches(['3', '9']).count() > 5) {
            continue; // That line is a whole puzzle.
        }
        let whole = lines.join("\n") + "\n";
        for (at, copies) in (0..lines.len()).flat_map(|at| [(at, 0), (at, 2)]) {
            let damaged = [&lines[..at], &[lines[at]].repeat(copies), &lines[at + 1..]].concat();
            for between in ["", "\n", "Next\n"] {
                assert_no_misread(
                    &[whole.clone(), damaged.join("\n") + "\n", whole.clone()].join(between),
                    3,
                );
            }
        }
    }
}

/// Here a grid may be answered before the slip shows, so `together.rs` leaves these files out.
#[test]
fn a_lost_or_doubled_row_among_gaps_always_ends_in_an_error() {
    let three = SAMPLE.repeat(3);
    let lines: Vec<&str> = three.lines().collect();
    for (at, copies) in (0..lines.len()).flat_map(|at| [(at, 0), (at, 2)]) {
        let damaged = [&lines[..at], &[lines[at]].repeat(copies), &lines[at + 1..]].concat();
        for place in 0..damaged.len() {
            for gap in ["", "# a comment"] {
                let text = [&damaged[..place], &[gap], &damaged[place..]].concat().join("\n");
                assert!(Puzzles::new(text.as_bytes()).last().unwrap().is_err(), "{text}");
            }
        }
    }
}
