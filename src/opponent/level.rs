/// How well the computer plays chess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// Sees one move and often misjudges it.
    Beginner,
    /// Sees captures through, and still slips.
    Casual,
    /// A few moves deep.
    Club,
    /// All that it can see in about a second.
    Master,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Club, Self::Master];

    /// The positions that it may visit. A count, not a clock, so the same position gets the same move.
    pub(super) fn nodes(self) -> u64 {
        [0, 400, 12_000, 400_000][self as usize]
    }

    /// The most, in hundredths of a pawn, by which it misjudges a position.
    pub(super) fn noise(self) -> i32 {
        [700, 120, 10, 0][self as usize]
    }
}
