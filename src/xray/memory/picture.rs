//! What is drawn, and where. Lengths are in tenths of an em, so one picture serves any size of text.

use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Touching is not overlapping.
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// What a level or an upright line covers.
    pub fn between((x1, y1): (i32, i32), (x2, y2): (i32, i32)) -> Self {
        Self { x: x1.min(x2), y: y1.min(y2), width: (x1 - x2).abs(), height: (y1 - y2).abs() }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    /// Statics, then frames, then objects.
    pub cards: Vec<Card>,
    pub arrows: Vec<Arrow>,
    /// Such as `Pet #2`, for each object and each row of a grid.
    pub names: BTreeMap<u64, String>,
}

/// Something that holds slots.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    /// Of the class with this name.
    Statics(String),
    /// By its place in the list of frames.
    Frame(usize),
    Object(u64),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Card {
    pub subject: Subject,
    pub title: String,
    /// An object's.
    pub class: Option<String>,
    pub status: Option<Status>,
    /// How many frames are left out just above it.
    pub hidden_above: usize,
    pub rect: Rect,
    pub title_height: i32,
    pub parts: Vec<Part>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Status {
    /// The innermost frame, at this line.
    Running(u32),
    /// A frame that has made a call, on this line.
    Waiting(u32),
    New,
    Garbage,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Part {
    /// From its card's corner.
    pub rect: Rect,
    pub content: Content,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Content {
    /// The class that declares the fields below.
    DeclaredBy(String),
    /// Of a grid's row or column, or of an element. A row is an array, which has an id.
    Index(String, Option<u64>),
    Text(String),
    Empty,
    /// This many items are left out.
    More(usize),
    /// A name and a value, side by side.
    Row(Entry),
    /// A value under its name, since the two do not fit side by side.
    TallRow(Entry),
    /// A value alone.
    Cell(Entry),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Entry {
    pub slot: String,
    pub name: String,
    pub declared_type: String,
    pub is_private: bool,
    pub is_changed: bool,
    /// The value, or the name of the object that it refers to.
    pub text: String,
    pub is_null: bool,
    pub target: Option<u64>,
    /// The target, if this is where it is drawn.
    pub chip: Option<Chip>,
}

/// An object drawn small, inside the grid or the long list that holds it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Chip {
    pub id: u64,
    pub class: String,
    /// The class to show: its own, or that of what it holds, as a board's square does a piece.
    pub face: String,
    /// Whether the face is another object, which is drawn nowhere else.
    pub holds_face: bool,
    /// What best tells it from its neighbours.
    pub detail: String,
    /// Where the details are of two kinds, such as two colours, one kind is tinted.
    pub is_tinted: bool,
    /// All its fields, in words.
    pub facts: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub slot: String,
    pub owner: Subject,
    pub target: u64,
    /// Its corners, from tail to head.
    pub points: Vec<(i32, i32)>,
    pub is_changed: bool,
    /// One of a crowd, which is drawn only on request. Its reference still names the target.
    pub is_quiet: bool,
}

impl Part {
    pub fn entry(&self) -> Option<&Entry> {
        match &self.content {
            Content::Row(entry) | Content::TallRow(entry) | Content::Cell(entry) => Some(entry),
            _ => None,
        }
    }
}

impl Arrow {
    /// The line as an SVG path. Round corners show which way it turns where it meets another.
    pub fn line(&self) -> String {
        const RADIUS: i32 = 3;
        let near = |(x, y): (i32, i32), (to_x, to_y): (i32, i32)| {
            let part = |length: i32| (length / 2).clamp(-RADIUS, RADIUS);
            format!("{} {}", x + part(to_x - x), y + part(to_y - y))
        };
        let (Some(tail), Some(head)) = (self.points.first(), self.points.last()) else {
            return String::new();
        };
        let corners = self.points.array_windows().map(|&[before, corner, after]| {
            format!("L{}Q{} {} {}", near(corner, before), corner.0, corner.1, near(corner, after))
        });
        format!("M{} {}{}L{} {}", tail.0, tail.1, corners.collect::<String>(), head.0, head.1)
    }

    /// The dot at its tail and the triangle at its head, as an SVG path.
    pub fn ends(&self) -> String {
        let (Some((tail_x, tail_y)), [.., (from_x, from_y), (x, y)]) =
            (self.points.first(), &self.points[..])
        else {
            return String::new();
        };
        let (along_x, along_y) = ((x - from_x).signum(), (y - from_y).signum());
        let corner =
            |side: i32| format!("{} {}", x - 5 * along_x + side * along_y, y - 5 * along_y + side * along_x);
        format!("M{tail_x} {tail_y}m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0M{x} {y}L{}L{}z", corner(3), corner(-3))
    }
}
