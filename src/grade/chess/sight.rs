//! Reads a program's cells as chessmen, by what stood where at the start.

use std::ops::Range;

use super::grid::{FEWEST_PIECES, Grid, field, fields};
use super::hints::{is_white_first, piece_named, spelled};
use super::route::Holding;
use super::rules::{Layout, Man};
use crate::domain::chess::{Color, PieceName, Position};
use crate::grade::subject::{ClassId, Subject, Value};

/// With fewer kinds of piece than this, it is some other grid.
const FEWEST_KINDS: usize = 5;

/// How the board lies in the program. Its *lines* are the ranks and its *columns* the files, in its own order.
#[derive(Debug, Clone, Copy, Default)]
pub struct Frame {
    pub is_transposed: bool,
    /// Whether White starts on the last lines.
    pub flips_ranks: bool,
    pub flips_files: bool,
}

pub fn flipped(number: i8, flips: bool) -> i8 {
    if flips { 7_i8.saturating_sub(number) } else { number }
}

impl Frame {
    pub fn line_and_column(self, square: Position) -> (i8, i8) {
        (flipped(square.rank(), self.flips_ranks), flipped(square.file(), self.flips_files))
    }

    pub fn cell(self, square: Position) -> Option<usize> {
        let (line, column) = self.line_and_column(square);
        let (first, second) = if self.is_transposed { (column, line) } else { (line, column) };
        square.is_on_board().then(|| first as usize * 8 + second as usize)
    }

    /// 0 for the side that starts on the first lines, and 1 for the other.
    pub fn end_of(self, side: Color) -> usize {
        usize::from((side == Color::White) == self.flips_ranks)
    }
}

/// What all pieces of one kind have in common.
#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    Class(ClassId),
    Value(Value),
}

#[derive(Clone)]
pub struct Sight {
    pub grid: Grid,
    pub frame: Frame,
    pub kinds: Vec<(Mark, PieceName)>,
    /// Whether words told the kinds and the colours. If not, they are a guess until they have been tried.
    pub has_named_kinds: bool,
    pub has_named_sides: bool,
    /// The field that holds a piece's colour, with its value at each end.
    pub colors: Option<(String, [Value; 2])>,
    kind_field: Option<String>,
    /// What started at each end, for when no field tells.
    armies: [Vec<Value>; 2],
}

/// A cell that is occupied at the start, and where.
type Placed = (Position, Value);

impl Sight {
    /// The first grid that holds two armies.
    pub fn find(subject: &dyn Subject, holdings: &[Holding]) -> Option<Self> {
        Grid::all(subject, holdings).into_iter().find_map(|grid| {
            let cells = grid.cells(subject)?;
            let of =
                |is_transposed| Self::of(subject, &grid, &cells, Frame { is_transposed, ..Frame::default() });
            of(false).or_else(|| of(true))
        })
    }

    fn of(subject: &dyn Subject, grid: &Grid, cells: &[Value], frame: Frame) -> Option<Self> {
        let specimen = cells.iter().find(|cell| cell.object().is_some()).unwrap_or(&Value::Null);
        let names = fields(subject, specimen).into_iter().map(|(name, _)| Some(name));
        std::iter::once(None).chain(names).find_map(|kind_field| {
            let mut sight = Self {
                grid: grid.clone(),
                frame,
                kinds: Vec::new(),
                has_named_kinds: false,
                has_named_sides: false,
                colors: None,
                kind_field,
                armies: Default::default(),
            };
            let ends = sight.ends(subject, cells);
            let all = ends.concat();
            (all.len() >= FEWEST_PIECES && sight.learn_kinds(subject, &all))
                .then(|| sight.with_sides(subject, ends))
        })
    }

    /// What stands on the two lines at each end, pawns first. An empty cell is whatever the centre holds.
    fn ends(&self, subject: &dyn Subject, cells: &[Value]) -> [Vec<Placed>; 2] {
        let within = |lines: [i8; 2], files: Range<i8>| -> Vec<Placed> {
            let squares =
                lines.into_iter().flat_map(|line| files.clone().map(move |file| Position::new(file, line)));
            squares
                .filter_map(|square| Some((square, cells.get(self.frame.cell(square)?)?.clone())))
                .collect()
        };
        let vacant: Vec<Mark> = within([3, 4], 3..5).iter().map(|it| self.mark_of(subject, &it.1)).collect();
        [[1, 0], [6, 7]].map(|lines| {
            let mut placed = within(lines, 0..8);
            placed.retain(|(_, cell)| !vacant.contains(&self.mark_of(subject, cell)));
            placed
        })
    }

    fn with_sides(mut self, subject: &dyn Subject, ends: [Vec<Placed>; 2]) -> Self {
        self.colors = color_field(subject, &ends);
        let is_white_first = self.colors.as_ref().and_then(|(name, values)| is_white_first(name, values));
        (self.has_named_sides, self.frame.flips_ranks) =
            (is_white_first.is_some(), is_white_first == Some(false));
        self.armies = ends.map(|placed| placed.into_iter().map(|(_, cell)| cell).collect());
        self
    }

    /// Tells whether the marks part the pieces as kinds would.
    fn learn_kinds(&mut self, subject: &dyn Subject, all: &[Placed]) -> bool {
        let standard = Layout::standard();

        for (square, cell) in all {
            let mark = self.mark_of(subject, cell);
            if let Some((_, name)) = standard.at(*square).filter(|_| self.kinds.iter().all(|it| it.0 != mark))
            {
                self.kinds.push((mark, name));
            }
        }
        let by_word = |(mark, _): &(Mark, PieceName)| {
            let word = match mark {
                Mark::Class(class) => subject.outline().name_of(*class).to_owned(),
                Mark::Value(value) => spelled(value),
            };
            Some((mark.clone(), piece_named(&word)?))
        };
        let named: Option<Vec<_>> = self.kinds.iter().map(by_word).collect();
        self.has_named_kinds = named.is_some();
        if let Some(named) = named {
            self.kinds = named;
        }
        // Each colour may have its own symbols, or even its own classes.
        let count = |name| self.kinds.iter().filter(|it| it.1 == name).count();
        self.kinds.len() >= FEWEST_KINDS && count(PieceName::Pawn) <= 3
    }

    fn mark_of(&self, subject: &dyn Subject, cell: &Value) -> Mark {
        match &self.kind_field {
            Some(name) => Mark::Value(field(subject, cell, name).unwrap_or(Value::Null)),
            None => mark(subject, cell),
        }
    }

    pub fn man(&self, subject: &dyn Subject, cell: &Value) -> Option<Man> {
        let mark = self.mark_of(subject, cell);
        let (_, name) = self.kinds.iter().find(|it| it.0 == mark)?;
        let by_field = self.colors.as_ref().and_then(|(name, values)| {
            let value = field(subject, cell, name)?;
            values.iter().position(|known| *known == value)
        });
        let end = by_field.or_else(|| self.armies.iter().position(|army| army.contains(cell)))?;
        Some((if self.frame.end_of(Color::White) == end { Color::White } else { Color::Black }, *name))
    }

    pub fn class_of(&self, name: PieceName) -> Option<ClassId> {
        self.kinds.iter().find_map(|kind| match kind {
            (Mark::Class(class), known) if *known == name => Some(*class),
            _ => None,
        })
    }

    /// One of the program's pieces, as it was at the start.
    pub fn specimen(&self) -> Option<&Value> {
        self.armies.iter().flatten().next()
    }
}

fn mark(subject: &dyn Subject, cell: &Value) -> Mark {
    match cell.object().map(|object| subject.class_of(object)) {
        Some(Some(class)) => Mark::Class(class),
        // Plain objects are told apart by a field.
        Some(None) => Mark::Value(Value::Record(Vec::new())),
        None => Mark::Value(cell.clone()),
    }
}

/// The field that is most nearly one value at one end and another at the other.
fn color_field(subject: &dyn Subject, ends: &[Vec<Placed>; 2]) -> Option<(String, [Value; 2])> {
    let [first, second] =
        ends.each_ref().map(|end| end.iter().map(|it| fields(subject, &it.1)).collect::<Vec<_>>());
    let agreeing = |end: &[Vec<(String, Value)>], field: &(String, Value)| {
        end.iter().filter(|fields| fields.contains(field)).count()
    };
    let differing =
        first.first()?.iter().zip(second.first()?).filter(|(one, other)| one.0 == other.0 && one != other);
    let scored = differing.map(|(one, other)| {
        let colors = (one.0.clone(), [one.1.clone(), other.1.clone()]);
        let is_named = is_white_first(&colors.0, &colors.1).is_some();
        ((agreeing(&first, one) + agreeing(&second, other), is_named), colors)
    });
    scored.filter(|(score, _)| score.0 >= FEWEST_PIECES).rev().max_by_key(|it| it.0).map(|it| it.1)
}
