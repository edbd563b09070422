//! A map's measures.

/// A column and a row.
pub type Cell = (i32, i32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn turned(self) -> Self {
        Self::new(self.height, self.width)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)))
    }

    /// The cells, two rings around them and some far places.
    pub fn surroundings(self) -> impl Iterator<Item = Cell> {
        let near = Self::new(self.width + 4, self.height + 4).cells().map(|(x, y)| (x - 2, y - 2));
        let mut all: Vec<Cell> = near.chain([(1000, 0), (0, 1000), (-1000, 0), (0, -1000)]).collect();
        // The plainest evidence first.
        all.sort_by_key(|(x, y)| (x.abs().min(y.abs()), x.abs() + y.abs()));
        all.into_iter()
    }

    pub fn holds(self, (x, y): Cell) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    /// Large enough to tell rows from captions, and small enough to draw once for each cell.
    pub fn is_sensible(self) -> bool {
        [self.width, self.height].iter().all(|side| (3..=30).contains(side))
    }
}
