//! What a search found, and what it cost.

/// The result of a search, up to the point where it ended or was stopped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How often the recursive functions were called. Every number that is tried counts as a call.
    pub calls: u64,
    /// How many solutions were found.
    pub solutions: u64,
}
