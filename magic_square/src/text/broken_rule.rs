//! Finding a rule that the given numbers of a square already break.

use crate::magic_square::{EMPTY, MagicSquare};

/// The first broken rule, as in `row 2 adds up to 16, not 15`. A pattern that breaks none may still
/// have no solution. A number that repeats is said to be `given` or `used` twice, as `verb` says.
pub fn broken_rule(square: &MagicSquare, verb: &str) -> Option<String> {
    let (n, slots) = (square.size(), square.rows.concat());
    let is_repeated = |&at: &usize| slots[at] != EMPTY && slots[..at].contains(&slots[at]);
    if let Some(at) = (0..n * n).find(is_repeated) {
        return Some(format!("the number {} is {verb} twice", slots[at]));
    }
    let rows = (0..n).map(|row| (format!("row {}", row + 1), row * n, 1));
    let columns = (0..n).map(|col| (format!("column {}", col + 1), col, n));
    let diagonals = [("falling", 0, n + 1), ("rising", n - 1, n - 1)];
    let diagonals =
        diagonals.map(|(way, first, step)| (format!("the {way} diagonal"), first, step));
    let target = square.target();
    rows.chain(columns).chain(diagonals).find_map(|(name, first, step)| {
        let line = (0..n).map(|i| slots[first + i * step]);
        let sum: usize = line.clone().map(usize::from).sum();
        let blanks = line.filter(|&slot| slot == EMPTY).count();
        match (blanks, target.saturating_sub(sum)) {
            (0, _) => (sum != target).then(|| format!("{name} adds up to {sum}, not {target}")),
            (_, 0) => {
                Some(format!("{name} adds up to {sum} without its blanks, and needs {target}"))
            }
            (1, rest) if rest > n * n => {
                Some(format!("{name} needs a {rest}, but the numbers end at {}", n * n))
            }
            (1, rest) if square.taken(rest as u8) => Some(format!("{name} needs a second {rest}")),
            _ => None,
        }
    })
}
