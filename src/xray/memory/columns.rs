//! The columns that cards stand in. The first is for statics and frames, and arrows run in the gutters between.

pub const GUTTER: i32 = 28;
/// Between one card and the next below it. It also leaves room above the first.
pub const GAP: i32 = 12;
const NARROWEST: i32 = 102;
const COMFORTABLE: i32 = 124;
const WIDEST: i32 = 190;
const MOST: i32 = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Columns {
    pub count: i32,
    pub width: i32,
}

impl Columns {
    pub fn within(room: i32) -> Self {
        // Three narrow ones are better than two wide ones: a board then fits beside the frames.
        let narrow = (room / (NARROWEST + GUTTER)).min(3);
        let count = (room / (COMFORTABLE + GUTTER)).max(narrow).clamp(2, MOST);
        Self { count, width: (room / count - GUTTER).clamp(NARROWEST, WIDEST) }
    }

    pub fn left(self, column: i32) -> i32 {
        column * (self.width + GUTTER)
    }

    pub fn at(self, x: i32) -> i32 {
        x / (self.width + GUTTER)
    }

    /// How many columns a card of some width takes.
    pub fn span(self, width: i32) -> i32 {
        self.at(width + GUTTER - 1) + 1
    }

    /// Where the gutter after a column starts.
    pub fn gutter(self, column: i32) -> i32 {
        self.left(column) + self.width
    }
}
