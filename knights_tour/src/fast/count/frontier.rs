//! What the count has to remember of a partly drawn tour.
//!
//! The moves chosen so far form separate *pieces* of path. The *frontier* is the squares that are
//! not retired (see `mod.rs`), but have a retired neighbour. For each of them, we need to know only
//! whether it has no move, has all its moves, or is the loose end of a piece. For a loose end we
//! also need the piece's other end. This information is the square's *link*, and takes five bits:
//!
//! ```text
//! bit  ... 14-10   9-5    4-0
//!      ... seat 2  seat 1  seat 0
//! ```
//!
//! Each group of five bits is a *seat*. When a square is retired, another square gets its seat.

/// A place for one square's link.
pub(crate) type Seat = u32;

const LINK_BITS: u32 = 5;
const LINK_MASK: u128 = (1 << LINK_BITS) - 1;

/// How many squares can be on the frontier at once. The bit above them says whether the
/// last square is chosen.
pub(crate) const SEATS: Seat = (u128::BITS - 1) / LINK_BITS;
const LAST_SQUARE_BIT: u32 = SEATS * LINK_BITS;

/// How a square is joined to the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Link {
    /// No move touches the square.
    Untouched,
    /// It has all its moves.
    Full,
    /// It is a loose end, and the other end of its piece is a *tip*: the tour's first or last
    /// square.
    ToTip,
    /// It is a loose end, and so is the other end of its piece, which has this seat.
    To(Seat),
}

impl Link {
    /// How many more moves the square takes, unless the tour ends on it.
    pub(crate) fn moves_needed(self) -> u32 {
        match self {
            Self::Untouched => 2,
            Self::ToTip | Self::To(_) => 1,
            Self::Full => 0,
        }
    }
}

/// The links of all seats, and whether the tour's last square is chosen. Two `u64`s take less room
/// in a table than one `u128`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Frontier(u64, u64);

impl Frontier {
    fn bits(self) -> u128 {
        u128::from(self.0) << 64 | u128::from(self.1)
    }

    fn from_bits(bits: u128) -> Self {
        Self((bits >> 64) as u64, bits as u64)
    }

    pub(crate) fn link(self, seat: Seat) -> Link {
        match (self.bits() >> (seat * LINK_BITS) & LINK_MASK) as u32 {
            0 => Link::Untouched,
            1 => Link::Full,
            2 => Link::ToTip,
            code => Link::To(code - 3),
        }
    }

    pub(crate) fn with_link(self, seat: Seat, link: Link) -> Self {
        let code = match link {
            Link::Untouched => 0,
            Link::Full => 1,
            Link::ToTip => 2,
            Link::To(other) => other + 3,
        };
        let shift = seat * LINK_BITS;
        Self::from_bits(self.bits() & !(LINK_MASK << shift) | u128::from(code) << shift)
    }

    pub(crate) fn has_last_square(self) -> bool {
        self.bits() >> LAST_SQUARE_BIT != 0
    }

    /// Adds the move between two squares, unless one of them is full or it would close a loop.
    pub(crate) fn with_move(self, a: Seat, b: Seat) -> Option<Self> {
        let (far_a, far_b) = (self.far_end(a)?, self.far_end(b)?);
        let joined = self.with_link(a, Link::Full).with_link(b, Link::Full);
        (far_a != Link::To(b)).then(|| joined.point(far_a, far_b).point(far_b, far_a))
    }

    /// Makes a loose end the tour's last square, unless another one already is.
    pub(crate) fn with_last_square(self, seat: Seat) -> Option<Self> {
        let far = self.far_end(seat).filter(|_| !self.has_last_square())?;
        let ended = Self::from_bits(self.bits() | 1 << LAST_SQUARE_BIT);
        Some(ended.with_link(seat, Link::Full).point(far, Link::ToTip))
    }

    /// The other end of the piece that ends on `seat`. An untouched square is a piece by itself.
    fn far_end(self, seat: Seat) -> Option<Link> {
        match self.link(seat) {
            Link::Untouched => Some(Link::To(seat)),
            Link::Full => None,
            far => Some(far),
        }
    }

    /// If `end` is a loose end of a piece, records that the other end is now `other`.
    fn point(self, end: Link, other: Link) -> Self {
        match end {
            Link::To(seat) => self.with_link(seat, other),
            _ => self,
        }
    }
}
