//! One row of a table or a grid.
//!
//! `1,,,4,,,,8,,` may be a row with one separator too many, or row number 1 of a table whose first
//! column numbers the rows (an *index*). One line does not show which, so ten fields are kept.

use super::cells::{
    EMPTY_FIELD, is_plain_cell, odd_blank, one_cell, plain_cells, spaced_cells, tables,
};

/// The cell that is kept for a first field which can only be an index, such as `A` or `12`.
pub(super) const ONLY_AN_INDEX: u8 = b'#';

#[derive(Debug, Clone, Copy)]
pub(super) struct Row {
    pub(super) line: u64,
    /// The first ten fields. Any further ones are empty.
    pub(super) cells: [u8; 10],
    /// The number of fields.
    pub(super) width: u16,
    /// The first field as a number, if it may be an index. Counting starts again after 255.
    pub(super) index: Option<u8>,
    /// Whether its words count up, as those of a header do.
    pub(super) counts_up: bool,
}

impl Row {
    /// The row of these `nine` cells.
    pub(super) fn of(line: u64, nine: &[u8]) -> Self {
        let mut cells = [EMPTY_FIELD; 10];
        cells[..9].copy_from_slice(nine);
        Self { line, cells, width: 9, index: None, counts_up: false }
    }

    /// The quick way for most rows: nine plain cells, with nothing, spaces or commas between them.
    pub(super) fn plain(line: u64, text: &str) -> Option<Self> {
        let Ok(symbols) = <[u8; 17]>::try_from(text.as_bytes()) else {
            return Some(Self::of(line, &plain_cells::<9>(text)?));
        };
        let cells: [u8; 9] = std::array::from_fn(|col| symbols[2 * col]);
        let is_even = (0..8).all(|col| matches!(symbols[2 * col + 1], b' ' | b','));
        let counts_up = matches!(&cells, b"012345678" | b"123456789");
        (is_even && cells.into_iter().all(is_plain_cell))
            .then(|| Self { counts_up, ..Self::of(line, &cells) })
    }

    /// The row in `text`, which has these `words`, if it is one.
    pub(super) fn read(line: u64, text: &str, words: &[&str]) -> Option<Self> {
        // Before nine cells that are all written out, an empty field is only indentation.
        let mut tables = tables(text).filter(|fields| words.len() != 9 || !fields[0].is_empty());
        let table = tables.find_map(|fields| Self::of_fields(line, &fields));
        // The three words of `,,3.5,2.0,9.0` are not three groups of three cells.
        let has_gaps = [",,", ";;", "\t\t"].iter().any(|gap| text.trim().contains(gap));
        let spaced =
            || Some(Self::of(line, &spaced_cells(text).filter(|it| it.len() == 9 && !has_gaps)?));
        let row = table.or_else(|| Self::of_fields(line, words)).or_else(spaced)?;
        let is_typo = row.width == 9 && odd_blank(&row.cells[..9]).is_some();
        (!is_typo).then_some(Self { counts_up: counts_up(words), ..row })
    }

    fn of_fields(line: u64, fields: &[&str]) -> Option<Self> {
        if fields.len() < 9 || fields.iter().skip(10).any(|field| !field.is_empty()) {
            return None;
        }
        let index = match fields[0].as_bytes() {
            &[letter] if letter.is_ascii_alphabetic() => Some(letter),
            _ => fields[0].trim_end_matches(".0").parse().ok().map(|number: u32| number as u8),
        };
        let mut cells = [EMPTY_FIELD; 10];
        let may_be_index = index.is_some() && fields.len() > 9;
        cells[0] = one_cell(fields[0]).or(may_be_index.then_some(ONLY_AN_INDEX))?;
        for (cell, field) in cells.iter_mut().zip(fields).skip(1) {
            *cell = one_cell(field)?;
        }
        Some(Self { line, cells, width: fields.len().try_into().ok()?, index, counts_up: false })
    }

    /// Whether all fields are empty, as in `,,,,,,,,`.
    pub(super) fn is_empty(&self) -> bool {
        self.cells == [EMPTY_FIELD; 10]
    }

    /// Whether it is `---------`, which may be part of a frame.
    pub(super) fn is_dashes(&self) -> bool {
        self.cells[..9] == [b'-'; 9]
    }
}

/// Whether `words` are 0 to 8 or 1 to 9, perhaps after the name of an index.
pub(super) fn counts_up(words: &[&str]) -> bool {
    let last_nine = || words[words.len() - 9..].iter().map(|word| one_cell(word));
    matches!(words.len(), 9 | 10)
        && [b'0', b'1'].into_iter().any(|first| last_nine().eq((first..first + 9).map(Some)))
}
