//! Given the five rows of a 5 × 5 square as sets of numbers, counting its columns and diagonals.
//!
//! A column or a diagonal must be a hand that lies *across* the rows, with one number from each.
//! About a hundred hands do. Five of them without a common number are the columns. A hand that also
//! has one number from each column may be a diagonal.
//!
//! Two diagonals *fit* if they share one number, the centre, and their other eight numbers are the
//! corners of two rectangles:
//!
//! ```text
//! a . . . b     Either rectangle can be the outer one (2), each can be flipped over its
//! . c . d .     centre (2 × 2), and the whole can be mirrored (2). So a fit stands for
//! . . x . .     16 squares.
//! . d . c .
//! b . . . a
//! ```

/// A set of five numbers that add up to 65. Bit v stands for the number v.
pub(super) type Hand = u32;

/// The numbers 1 to 25.
pub(super) const ALL: Hand = (1 << 26) - 2;

/// The number 13.
pub(super) const MIDDLE: Hand = 1 << 13;

const SQUARES_PER_FIT: u64 = 16;

/// How many squares have each number at their centre, and the calls that it took to find out.
#[derive(Debug, Default)]
pub(crate) struct Census {
    pub(crate) by_centre: [u64; 26],
    pub(crate) calls: u64,
}

/// The five numbers in `hand`.
pub(super) fn numbers(mut hand: Hand) -> [usize; 5] {
    std::array::from_fn(|_| {
        let smallest = hand.trailing_zeros() as usize;
        hand &= hand - 1;
        smallest
    })
}

/// Adds the squares with these `rows` to `census`. Each counts `weight(column)` times, where
/// `column` is its column with the 13.
pub(super) fn count_crossings(
    rows: [Hand; 5],
    across: &[Hand],
    weight: &impl Fn(Hand) -> u64,
    census: &mut Census,
) {
    // Sets of fewer words are quicker, and nearly always large enough.
    match across.len().div_ceil(64) {
        0..=2 => Crossing::<2>::new(rows, across, census).count(weight),
        3..=4 => Crossing::<4>::new(rows, across, census).count(weight),
        _ => Crossing::<22>::new(rows, across, census).count(weight),
    }
}

/// A set of hands: bit i of the `WORDS` × 64 stands for `across[i]`.
#[derive(Clone, Copy)]
struct Hands<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Hands<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| operation(self.0[i], other.0[i])))
    }

    fn and(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    fn or(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    fn without(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    /// Removes the first hand, and returns its place in `across`.
    fn pop(&mut self) -> Option<usize> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * at + bit)
    }
}

struct Crossing<'a, const WORDS: usize> {
    across: &'a [Hand],
    /// For each number, the hands that hold it.
    holding: [Hands<WORDS>; 26],
    /// For each hand, the hands that share any number with it, and those that share exactly one.
    meeting: Vec<(Hands<WORDS>, Hands<WORDS>)>,
    row_of: [Hand; 26],
    columns: [Hand; 5],
    weight: u64,
    census: &'a mut Census,
}

impl<'a, const WORDS: usize> Crossing<'a, WORDS> {
    fn new(rows: [Hand; 5], across: &'a [Hand], census: &'a mut Census) -> Self {
        let mut holding = [Hands::NONE; 26];
        for (i, &hand) in across.iter().enumerate() {
            numbers(hand).into_iter().for_each(|value| holding[value].0[i / 64] |= 1 << (i % 64));
        }
        let meeting = |&hand: &Hand| {
            let (mut once, mut twice) = (Hands::NONE, Hands::NONE);
            for value in numbers(hand) {
                twice = twice.or(once.and(holding[value]));
                once = once.or(holding[value]);
            }
            (once, once.without(twice))
        };
        let meeting = across.iter().map(meeting).collect();
        let mut row_of = [0; 26];
        for row in rows {
            numbers(row).into_iter().for_each(|value| row_of[value] = row);
        }
        Self { across, holding, meeting, row_of, columns: [0; 5], weight: 0, census }
    }

    fn count(mut self, weight: &impl Fn(Hand) -> u64) {
        let all = self.holding.into_iter().fold(Hands::NONE, Hands::or);
        let mut first_columns = self.holding[13];
        while let Some(i) = first_columns.pop() {
            (self.columns[0], self.weight) = (self.across[i], weight(self.across[i]));
            if self.weight > 0 {
                let (meets, meets_once) = self.meeting[i];
                self.choose_columns(1, ALL - self.across[i], all.without(meets), meets_once);
            }
        }
    }

    /// Chooses the remaining columns from `others`, so that they use the numbers that are `left`.
    /// `diagonals` holds the hands that share one number with each of the `chosen` columns.
    fn choose_columns(
        &mut self,
        chosen: usize,
        left: Hand,
        others: Hands<WORDS>,
        diagonals: Hands<WORDS>,
    ) {
        self.census.calls += 1;
        if chosen == 4 {
            // The five numbers that are left add up to 65 by themselves.
            self.columns[4] = left;
            return self.pair_diagonals(diagonals);
        }
        let mut choices = others.and(self.holding[left.trailing_zeros() as usize]);
        while let Some(i) = choices.pop() {
            let (column, (meets, meets_once)) = (self.across[i], self.meeting[i]);
            self.columns[chosen] = column;
            let (others, diagonals) = (others.without(meets), diagonals.and(meets_once));
            self.choose_columns(chosen + 1, left - column, others, diagonals);
        }
    }

    fn pair_diagonals(&mut self, mut diagonals: Hands<WORDS>) {
        while let Some(i) = diagonals.pop() {
            let mut partners = diagonals.and(self.meeting[i].1);
            while let Some(j) = partners.pop() {
                let (one, other) = (self.across[i], self.across[j]);
                let squares = u64::from(self.fit(one, other)) * SQUARES_PER_FIT * self.weight;
                self.census.by_centre[(one & other).trailing_zeros() as usize] += squares;
            }
        }
    }

    /// Whether two diagonals that share one number fit. It is enough to test one rectangle.
    fn fit(&self, one: Hand, other: Hand) -> bool {
        let row_of = |number: Hand| self.row_of[number.trailing_zeros() as usize];
        let column_of = |number: Hand| -> Hand {
            self.columns.iter().map(|&column| if column & number != 0 { column } else { 0 }).sum()
        };
        let corner: Hand = 1 << (one & !other).trailing_zeros();
        let (beside, below) = (other & row_of(corner), other & column_of(corner));
        one & row_of(below) & column_of(beside) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::super::hands;
    use super::*;

    /// Every order of the five numbers of `hand`.
    fn orders(hand: Hand) -> Vec<Vec<usize>> {
        let after = |first: usize| {
            orders(hand ^ 1 << first).into_iter().map(move |rest| [vec![first], rest].concat())
        };
        if hand == 0 {
            vec![vec![]]
        } else {
            (1..=25).filter(|v| hand >> v & 1 == 1).flat_map(after).collect()
        }
    }

    #[test]
    #[ignore = "slow"]
    fn the_count_for_five_rows_is_that_of_building_their_squares() {
        let siamese = [
            [17, 24, 1, 8, 15],
            [23, 5, 7, 14, 16],
            [4, 6, 13, 20, 22],
            [10, 12, 19, 21, 3],
            [11, 18, 25, 2, 9],
        ];
        let rows: [Hand; 5] = siamese.map(|row| row.iter().map(|number| 1 << number).sum());
        let mut across = hands(5, 65, 25);
        across.retain(|hand| rows.iter().all(|row| (hand & row).is_power_of_two()));
        let mut census = Census::default();
        count_crossings(rows, &across, &|_| 1, &mut census);

        // Keep row 0 as it is and order the next three in every way. The columns then decide row 4.
        let [b, c, d] = [1, 2, 3].map(|row| orders(rows[row]));
        let (shuffles, mut built) = (orders(0b11_1110), [0; 26]);
        for (b, c, d) in b
            .iter()
            .flat_map(|b| c.iter().map(move |c| (b, c)))
            .flat_map(|(b, c)| d.iter().map(move |d| (b, c, d)))
        {
            let a = siamese[0];
            let e =
                [0, 1, 2, 3, 4].map(|i| 65_usize.saturating_sub(a[i] + b[i] + c[i] + d[i]).min(26));
            if e.iter().fold(0, |hand, number| hand | 1 << number) != rows[4] {
                continue;
            }
            let grid: [&[usize]; 5] = [&a, b, c, d, &e];
            for (down, right) in
                shuffles.iter().flat_map(|down| shuffles.iter().map(move |right| (down, right)))
            {
                let at = |row: usize, col: usize| grid[down[row] - 1][right[col] - 1];
                let diagonals: [usize; 2] =
                    [(0..5).map(|i| at(i, i)).sum(), (0..5).map(|i| at(i, 4 - i)).sum()];
                built[at(2, 2)] += u64::from(diagonals == [65, 65]);
            }
        }
        assert!(built[13] > 0);
        assert_eq!(census.by_centre, built);
    }
}
