//! A spreadsheet's empty row, which may be a gap or a row of blanks.

use sudoku::Puzzles;

use crate::SAMPLE;

/// Reads a sheet that has a line for each letter of `plan`: `T` is a title, `H` a header, `E` an
/// empty row, and a digit is that row of the sample. `G` stands for all nine rows.
fn read(plan: &str, blank: &str, separator: &str) -> Vec<Result<String, String>> {
    let line = |symbol: char| match symbol {
        'T' => "My puzzle,,,,,,,,".to_owned(),
        'H' => "1,2,3,4,5,6,7,8,9".to_owned(),
        'E' => ",,,,,,,,".to_owned(),
        _ => row(symbol).chars().map(String::from).collect::<Vec<_>>().join(","),
    };
    let text: String = plan.replace('G', "123456789").chars().map(|it| line(it) + "\n").collect();
    let text = text.replace('*', blank).replace(',', separator);
    let puzzles = Puzzles::new(text.as_bytes());
    puzzles.map(|it| it.map(|it| it.sudoku.to_string()).map_err(|it| it.to_string())).collect()
}

fn row(symbol: char) -> &'static str {
    symbol.to_digit(10).map_or("*********", |it| SAMPLE.lines().nth(it as usize - 1).unwrap())
}

#[test]
fn beside_whole_grids_it_is_a_gap() {
    let long = [format!("TE{}", "G".repeat(30)), "EG".repeat(30), format!("G{}", "E".repeat(999))];
    let plans = [
        "TEG",
        "GEE",
        "TETEEGE",
        "GEGEG",
        "EGGETEG",
        "TEHG",
        "HEG",
        "HGEE",
        "HGEG",
        "HGEEEEEEEE",
        "GEEEEEEEEE",
    ];
    for plan in plans.into_iter().chain(long.iter().map(String::as_str)) {
        for (blank, separator) in [("0", ","), ("*", ";"), ("x", "\t"), ("", ",")] {
            let wanted = vec![Ok(SAMPLE.to_owned()); plan.matches('G').count()];
            assert_eq!(read(plan, blank, separator), wanted, "{plan} with {blank}");
        }
    }
}

#[test]
fn where_blanks_have_a_symbol_it_is_never_a_row() {
    for blank in ["0", "*", "x"] {
        for plan in ["123E456E789", "1E2345678E9E", "H1E23456789"] {
            assert_eq!(read(plan, blank, ","), [Ok(SAMPLE.to_owned())], "{plan} with {blank}");
        }
        for plan in ["E23456789", "1234E6789", "12345678E"] {
            let error = read(plan, blank, ",")[0].clone().unwrap_err();
            assert!(error.contains("but each grid needs 9"), "{plan} with {blank}: {error}");
        }
    }
}

#[test]
fn among_the_nine_rows_of_a_grid_without_such_a_symbol_it_is_a_row() {
    let grids = ["E23456789", "EE3456789", "1234E6789", "1E345678E", "123456789"];
    let grid = |plan: &str| Ok(plan.chars().map(|it| format!("{}\n", row(it))).collect());
    for (first, second) in grids.into_iter().flat_map(|first| grids.map(|it| (first, it))) {
        for title in ["", "T"] {
            let plan = format!("{title}{first}{title}{second}");
            assert_eq!(read(&plan, "", ","), [grid(first), grid(second)], "{plan}");
        }
    }
    assert_eq!(read("1E2E3E4E5E6E7E8E9E", "", ","), [grid("123456789")]);
    // Here the row that counts up is the first grid's own, and not a header.
    let first = Ok(format!("123456789\n{}", &SAMPLE[10..]));
    assert_eq!(read("H234567891E3456789", "", ","), [first, grid("1E3456789")]);
    assert!(read("EEEEEEEEE", "", ",")[0].as_ref().is_err_and(|it| it.contains("no puzzle")));
}

#[test]
fn if_the_rows_make_no_whole_grids_it_is_named() {
    // The last one is three grids with gaps, or four with rows of blanks.
    let boxes = "123E456E789E".repeat(3);
    for (plan, line) in
        [("TE123456", 2), ("E12345678E", 1), ("123E456E789", 4), ("GE1234567", 10), (&boxes, 4)]
    {
        let error = read(plan, "", ",")[0].clone().unwrap_err();
        assert!(error.starts_with(&format!("line {line} is an empty row")), "{plan}: {error}");
    }
}
