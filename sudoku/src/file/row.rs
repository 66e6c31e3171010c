//! One row of a grid, in each way that its line can be read.
//!
//! `1,,,4,,,,8,,` may be a row with one separator too many, or row number 1 of a table with an
//! index. One line does not show which. So both readings are kept, and `grids.rs` takes the one
//! that fits all nine rows.

use super::cells::{
    EMPTY_FIELD, check_blanks, is_cell, is_plain_cell, one_cell, plain_cells, spaced_cells, tables,
};

const HEADERS: [&[u8; 9]; 2] = [b"012345678", b"123456789"];

/// What stands in a line beside its nine cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Index,
    IndexAndEmptyEnd,
    Plain,
    EmptyEnd,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Row {
    /// The cells in each layout that the line can have.
    readings: [Option<[u8; 9]>; 4],
    /// The value of the first field, if it is a number or a letter and so may be an index.
    pub(super) index: Option<u32>,
    /// If the cells count up as a header's do, the first of them.
    pub(super) counts_from: Option<u8>,
    /// Whether commas, semicolons, tabs or bars separate the cells.
    pub(super) is_table: bool,
    /// Whether it is a spreadsheet's empty row, such as `,,,,,,,,`.
    pub(super) is_empty: bool,
    /// Whether the line has all nine cells written out, and an empty field as well.
    pub(super) has_spare_field: bool,
    /// If the line may be part of a frame, as `---------` may, the blank that would make it a row.
    pub(super) drawn_with: Option<u8>,
}

impl Row {
    pub(super) fn of(cells: [u8; 9]) -> Self {
        let mut row = Self::default();
        row.readings[Layout::Plain as usize] = Some(cells);
        row
    }

    /// The quick way for most rows: nine plain cells, with nothing, a space or a comma between
    /// them.
    pub(super) fn plain(line: &str) -> Option<Self> {
        let Ok(symbols) = <&[u8; 17]>::try_from(line.as_bytes()) else {
            return plain_cells(line).map(Self::of);
        };
        let cells: [u8; 9] = std::array::from_fn(|i| symbols[2 * i]);
        let is_even = matches!(symbols[1], b' ' | b',')
            && symbols[1..].iter().step_by(2).all(|&it| it == symbols[1]);
        (is_even && cells.into_iter().all(is_plain_cell) && !HEADERS.contains(&&cells))
            .then(|| Self::of(cells))
    }

    pub(super) fn cells(&self, layout: Layout) -> Option<[u8; 9]> {
        self.readings[layout as usize]
    }

    pub(super) fn is_only_plain(&self) -> bool {
        matches!(self.readings, [None, None, Some(_), None])
    }

    /// Whether this line, which may be part of a frame, is a row because `other` uses the same
    /// blank.
    pub(super) fn is_vouched_for_by(&self, other: &Self) -> bool {
        let has_the_blank = |cells: [u8; 9]| self.drawn_with.is_some_and(|it| cells.contains(&it));
        let mut pairs = self.readings.iter().zip(other.readings);
        pairs.any(|(own, other)| own.is_some() && other.is_some_and(has_the_blank))
    }

    /// The row in `line`, which has these `words`, if it can be one.
    pub(super) fn read(line: &str, words: &[&str]) -> Option<Self> {
        let is_letter = |symbol: &u8| symbol.is_ascii_alphabetic() && !is_cell(*symbol);
        if words.first().is_some_and(|word| word.bytes().filter(is_letter).count() > 1) {
            return None;
        } else if words.len() > 9 && line.contains("0e+00") {
            // The `+` in numpy's `3.000e+00` is not spacing.
            let line = line.replace("0e+00", "0");
            return Self::read(&line, &super::cells::words(&line));
        }
        let is_row = |fields: &[&str]| {
            (9..=11).contains(&fields.len()) && fields[1..].iter().all(|it| one_cell(it).is_some())
        };
        let table = tables(line).find(|(_, fields)| is_row(fields));
        let fields = table.as_ref().map_or(words, |(_, fields)| fields);

        let nine = |fields: &[&str]| nine_cells(fields).filter(|cells| check_blanks(cells).is_ok());
        let before_empty_end = fields.strip_suffix(&[""]).unwrap_or_default();
        let index = fields.first().and_then(|first| match first.as_bytes() {
            &[letter] if letter.is_ascii_alphabetic() => Some(letter.into()),
            _ => first.trim_end_matches(".0").parse().ok(),
        });
        let after_index = |fields: &[&str]| index.and(fields.get(1..)).and_then(nine);
        // `,,3.5,,,2.0,,9.0,` and the short row `5.0,,2.0,9.0` are not three groups of three cells.
        let has_float = || words.iter().any(|it| it.len() > 2 && one_cell(it).is_some());
        let has_fields = words.len() < 9 && tables(line).any(|it| it.1.len() == 9 || has_float());
        let spaced = spaced_cells(words).filter(|cells| !has_fields && check_blanks(cells).is_ok());
        let readings = [
            after_index(fields),
            after_index(before_empty_end),
            nine(fields).or(spaced),
            nine(before_empty_end),
        ];
        let cells = readings.into_iter().flatten().next()?;

        let is_blank = |symbol: u8| cells.iter().all(|&cell| cell == symbol);
        let is_comma_row =
            fields.len() == 9 && table.as_ref().is_some_and(|&(separator, _)| separator != '|');
        let drawn_with =
            [b'-', EMPTY_FIELD].into_iter().find(|&blank| is_blank(blank) && !is_comma_row);
        if drawn_with == Some(b'-') && line.contains(['+', ':']) {
            return None;
        }
        let counts_from = counting(words).filter(|_| words.len() <= 10);
        let is_table = line.contains([',', ';', '\t', '|']);
        let has_spare_field = spaced.is_some() && fields.contains(&"");
        let is_empty = words.is_empty() && !line.contains('|');
        Some(Self { readings, index, counts_from, is_table, is_empty, has_spare_field, drawn_with })
    }
}

/// The first number, if the last nine of `words` are 0 to 8 or 1 to 9.
pub(super) fn counting(words: &[&str]) -> Option<u8> {
    let cells = nine_cells(words.get(words.len().checked_sub(9)?..)?)?;
    HEADERS.contains(&&cells).then(|| cells[0] - b'0')
}

/// Nine words or fields of one cell each.
fn nine_cells(fields: &[&str]) -> Option<[u8; 9]> {
    let fields: [&str; 9] = fields.try_into().ok()?;
    let cells = fields.map(one_cell);
    cells.iter().all(Option::is_some).then(|| cells.map(Option::unwrap_or_default))
}
