//! Small sets as the bits of an integer: `i` is in the set if bit `i` is 1.

/// A set of slots, or of numbers. An 11 × 11 square has 121 of each.
pub(super) type Set = u128;

/// The members of `set`, from the smallest up.
pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let smallest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1; // Subtracting 1 clears the lowest 1 and changes nothing above it.
        Some(smallest)
    })
}

/// The set of `items`.
pub(super) fn set_of(items: impl IntoIterator<Item = usize>) -> Set {
    items.into_iter().fold(0, |set, item| set | 1 << item)
}
