//! One row of a table or a grid.
//!
//! `1,,,4,,,,8,,` may be a row with one separator too many, or row number 1 of a table whose first
//! column numbers the rows (an *index*). One line does not show which, so ten fields are kept.

use super::cells::{
    EMPTY_FIELD, is_a_blank_symbol, is_plain_cell, odd_blank, one_cell, plain_cells, spaced_cells,
    tables,
};

/// The cell that is kept for a first field which can only be an index, such as `A` or `12`.
pub(super) const ONLY_AN_INDEX: u8 = b'#';

/// An index and nine cells.
const KEPT_FIELDS: usize = 1 + 9;

#[derive(Debug, Clone, Copy)]
pub(super) struct Row {
    pub(super) line: u64,
    /// The first ten fields. Any further ones are empty.
    pub(super) cells: [u8; KEPT_FIELDS],
    /// The number of fields.
    pub(super) width: u16,
    /// The first field as a number, if it may be an index. Counting starts again after 255.
    pub(super) index: Option<u8>,
    /// Whether its words count up, as those of a header do.
    pub(super) counts_up: bool,
    /// The number of fields in its line, with the empty ones that were skipped as spacing.
    pub(super) all_fields: u8,
}

impl Row {
    /// The row of these `nine` cells.
    pub(super) fn of(line: u64, nine: &[u8]) -> Self {
        let mut cells = [EMPTY_FIELD; KEPT_FIELDS];
        cells[..9].copy_from_slice(nine);
        Self { line, cells, width: 9, index: None, counts_up: false, all_fields: 9 }
    }

    /// The quick way for most rows: nine plain cells, with nothing, spaces or commas between them.
    pub(super) fn plain(line: u64, text: &str) -> Option<Self> {
        let Ok(symbols) = <[u8; 9 + 8]>::try_from(text.as_bytes()) else {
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
        let row =
            Self::of_table(line, text, words).or_else(|| Self::of_words(line, text, words))?;
        let has_a_typo = row.width == 9 && odd_blank(&row.cells[..9]).is_some();
        if has_a_typo { None } else { Some(Self { counts_up: counts_up(words), ..row }) }
    }

    /// Like `0 0 0 0 0 3 2 9 0`. If `text` has empty fields too, they are only spacing.
    fn of_words(line: u64, text: &str, words: &[&str]) -> Option<Self> {
        let row = Self::of_fields(line, words).or_else(|| Self::of_groups(line, text))?;
        let all_fields = tables(text).map(|fields| count(&fields)).fold(row.all_fields, u8::max);
        Some(Self { all_fields, ..row })
    }

    /// Like `,,,,,3,2,9,`.
    fn of_table(line: u64, text: &str, words: &[&str]) -> Option<Self> {
        let mut tables = tables(text).filter(|fields| !is_indented(fields, words));
        tables.find_map(|fields| Self::of_fields(line, &fields))
    }

    /// Like `000 003 290`.
    fn of_groups(line: u64, text: &str) -> Option<Self> {
        let cells = spaced_cells(text)?;
        if cells.len() == 9 && !has_empty_fields(text) {
            Some(Self::of(line, &cells))
        } else {
            None
        }
    }

    fn of_fields(line: u64, fields: &[&str]) -> Option<Self> {
        if fields.len() < 9 || fields.iter().skip(KEPT_FIELDS).any(|field| !field.is_empty()) {
            return None;
        }
        let index = as_index(fields[0]);
        let mut cells = [EMPTY_FIELD; KEPT_FIELDS];
        let may_be_index = index.is_some() && fields.len() > 9;
        cells[0] = one_cell(fields[0]).or(may_be_index.then_some(ONLY_AN_INDEX))?;
        for (cell, field) in cells.iter_mut().zip(fields).skip(1) {
            *cell = one_cell(field)?;
        }
        let width = fields.len().try_into().ok()?;
        Some(Self { line, cells, width, index, counts_up: false, all_fields: count(fields) })
    }

    /// Whether all fields are empty, as in `,,,,,,,,`.
    pub(super) fn is_empty(&self) -> bool {
        self.cells == [EMPTY_FIELD; KEPT_FIELDS]
    }

    /// Like `,,,,,3,2,9,`. The tenth field does not count.
    pub(super) fn has_an_empty_field(&self) -> bool {
        self.cells[..9].contains(&EMPTY_FIELD)
    }

    /// Like `0,0,0,0,0,3,2,9,0`. The 0 at the start of a header or an index is no blank.
    pub(super) fn has_a_blank_symbol(&self) -> bool {
        let may_start_with_a_label = self.counts_up || self.width > 9;
        let cells = if may_start_with_a_label { &self.cells[1..] } else { &self.cells };
        cells.iter().any(|&cell| is_a_blank_symbol(cell))
    }

    /// Like `0,1,2,3,4,5,6,7,8`. At the top of a block, that is always a header.
    pub(super) fn counts_from_0(&self) -> bool {
        self.counts_up && self.cells[..9] == *b"012345678"
    }

    /// Whether it is `---------`, which may be part of a frame.
    pub(super) fn is_dashes(&self) -> bool {
        self.cells[..9] == [b'-'; 9]
    }

    /// Whether it is empty or counts up, as a header does.
    pub(super) fn may_be_a_header(&self) -> bool {
        self.is_empty() || self.counts_up
    }

    /// Whether it may be no row of a grid at all: it is empty, or only dashes.
    pub(super) fn is_spare(&self) -> bool {
        self.is_empty() || self.is_dashes()
    }
}

/// The number of `fields`, up to 255. That keeps a row small, and a block may have millions.
fn count(fields: &[&str]) -> u8 {
    fields.len().try_into().unwrap_or(u8::MAX)
}

/// Before nine cells that are all written out, an empty field is only indentation or a margin.
fn is_indented(fields: &[&str], words: &[&str]) -> bool {
    words.len() == 9 && fields[0].is_empty()
}

/// Like `,,3.5,2.0,9.0`, whose three words are not three groups of three cells.
fn has_empty_fields(text: &str) -> bool {
    [",,", ";;", "\t\t"].iter().any(|pair| text.trim().contains(pair))
}

/// The number of a row whose first `field` is like `12`, `12.0` or `A`.
fn as_index(field: &str) -> Option<u8> {
    match field.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(letter),
        _ => field.trim_end_matches(".0").parse().ok().map(|number: u32| number as u8),
    }
}

/// Whether `words` are 0 to 8 or 1 to 9, perhaps after the name of an index.
pub(super) fn counts_up(words: &[&str]) -> bool {
    let labels = if words.len() == KEPT_FIELDS { &words[1..] } else { words };
    let digits = labels.iter().map(|label| one_cell(label));
    digits.clone().eq((b'0'..=b'8').map(Some)) || digits.eq((b'1'..=b'9').map(Some))
}
