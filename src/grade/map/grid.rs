//! Reads a grid out of its drawings, whatever its frame, spacing, labels and characters.
//!
//! The map is drawn once with the trainer on each cell. What most drawings share is the background, and what one of
//! them changes is where it put the trainer.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::{Glyph, Line, difference, lines_of};
use super::size::{Cell, Size};

/// The most glyphs that the trainer's mark may take.
const WIDEST_MARK: usize = 8;
/// The most lines that may tell the position in words, in a drawing that does not show it.
const MOST_CAPTIONS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Unmarked,
    Misplaced,
    Repeated,
    /// The trainer is drawn beside its cell, and not on it.
    Inserted,
}

pub enum Reading {
    Right(Grid),
    Wrong(Cell, Flaw),
    Unreadable,
}

/// Where a drawing departs from the background.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Mark {
    line: usize,
    column: usize,
    glyph: Option<Glyph>,
}

pub struct Grid {
    /// None for a line that changes in most drawings.
    background: Vec<Option<Line>>,
    marks: BTreeMap<Cell, Mark>,
    size: Size,
}

/// `drawings` has one for each cell.
pub fn read(size: Size, drawings: &BTreeMap<Cell, String>) -> Reading {
    let sheets: BTreeMap<Cell, Vec<Line>> =
        drawings.iter().map(|(cell, text)| (*cell, lines_of(text))).collect();
    let lengths: BTreeSet<usize> = sheets.values().map(Vec::len).collect();
    let variants: Vec<_> =
        (0..lengths.first().copied().unwrap_or(0)).map(|at| variants(&sheets, at)).collect();
    let usual = |variants: &BTreeMap<&Line, usize>| {
        variants.iter().find(|(_, count)| **count * 2 > sheets.len()).map(|(line, _)| (*line).clone())
    };
    let background: Vec<_> = variants.iter().map(usual).collect();
    let holds_cells = |(variants, usual): (&BTreeMap<&Line, usize>, &Option<Line>)| {
        let is_narrow = |line: &Line, usual| difference(line, usual).is_none_or(|it| it.len() <= WIDEST_MARK);
        variants.len() > 2
            && usual.as_ref().is_some_and(|usual| variants.keys().all(|it| is_narrow(it, usual)))
    };
    let is_row: Vec<bool> = variants.iter().zip(&background).map(holds_cells).collect();
    let mut grid = Grid { background, marks: BTreeMap::new(), size };
    let reading = if is_row.contains(&true) {
        match grid
            .take_marks(&sheets, &is_row)
            .or_else(|| grid.disorder())
            .or_else(|| grid.insertion(&sheets))
        {
            Some(reading) => reading,
            None => return Reading::Right(grid),
        }
    } else {
        let changing = variants.iter().filter(|variants| variants.len() > 1).count();
        let is_a_grid = variants.len() >= changing + size.width.min(size.height) as usize;
        match sheets.keys().nth(sheets.len() / 2) {
            Some(cell) if marks_a_whole_line(size, &sheets) => Reading::Wrong(*cell, Flaw::Repeated),
            Some(cell) if changing == 0 || (changing <= MOST_CAPTIONS && is_a_grid) => {
                Reading::Wrong(*cell, Flaw::Unmarked)
            }
            _ => Reading::Unreadable,
        }
    };
    // A message that comes and goes may have pushed the rows about.
    if lengths.len() > 1 { Reading::Unreadable } else { reading }
}

/// The forms that a line takes, and in how many drawings.
fn variants(sheets: &BTreeMap<Cell, Vec<Line>>, at: usize) -> BTreeMap<&Line, usize> {
    let mut counts = BTreeMap::new();
    for line in sheets.values().filter_map(|sheet| sheet.get(at)) {
        *counts.entry(line).or_default() += 1;
    }
    counts
}

/// Whether one glyph follows the trainer as a whole row, a whole column, or both.
fn marks_a_whole_line(size: Size, sheets: &BTreeMap<Cell, Vec<Line>>) -> bool {
    let places = |sheet: &Vec<Line>, glyph: Glyph| -> Vec<(usize, usize)> {
        let in_line = |(row, line): (usize, &Line)| {
            let found = line.iter().enumerate().filter(|(_, it)| **it == glyph);
            found.map(|(column, _)| (row, column)).collect::<Vec<_>>()
        };
        sheet.iter().enumerate().flat_map(in_line).collect()
    };
    let glyphs: BTreeSet<Glyph> = sheets.values().take(1).flatten().flatten().copied().collect();
    glyphs.into_iter().any(|glyph| {
        let all: BTreeSet<_> = sheets.values().map(|sheet| places(sheet, glyph)).collect();
        let Size { width, height } = size;
        [(width, height), (height, width), (width + height - 1, width * height)].iter().any(
            |(count, forms)| {
                all.len() == *forms as usize && all.iter().all(|places| places.len() == *count as usize)
            },
        )
    })
}

impl Grid {
    /// Whether row 0 is the bottom one.
    pub fn grows_upwards(&self) -> bool {
        let line = |y| self.marks.get(&(0, y)).map(|mark| mark.line);
        line(1) < line(0)
    }

    /// Whether a drawing shows the trainer on a cell.
    pub fn shows_on(&self, cell: Cell, drawing: &str) -> bool {
        let lines = lines_of(drawing);
        self.marks.get(&cell).is_some_and(|mark| {
            lines.get(mark.line).and_then(|line| line.get(mark.column)).copied() == mark.glyph
        })
    }

    /// Whether a drawing puts the trainer on ground that is no cell of the map.
    pub fn shows_outside(&self, drawing: &str) -> bool {
        let ground: BTreeSet<_> = self.marks.values().map(|mark| self.beneath(mark)).collect();
        let lines = lines_of(drawing);
        let marks = self.marks_in(&lines);
        let is_extra = |mark: &Mark| {
            let is_trainer = self.marks.values().any(|known| known.glyph == mark.glyph);
            is_trainer && ground.contains(&self.beneath(mark)) && !self.marks.values().any(|it| it == mark)
        };
        lines.len() == self.background.len() && matches!(&marks[..], [mark] if is_extra(mark))
    }

    /// What is drawn on a cell while the trainer is elsewhere.
    pub fn ground(&self, cell: Cell) -> Option<Glyph> {
        self.beneath(self.marks.get(&cell)?)
    }

    /// The cells whose ground is not the commonest.
    pub fn unusual_ground(&self) -> Vec<Cell> {
        let count =
            |glyph: &Option<Glyph>| self.size.cells().filter(|cell| self.ground(*cell) == *glyph).count();
        let glyphs: BTreeSet<_> = self.size.cells().map(|cell| self.ground(cell)).collect();
        let usual = glyphs.into_iter().max_by_key(count).flatten();
        self.size.cells().filter(|cell| self.ground(*cell) != usual).collect()
    }

    fn beneath(&self, mark: &Mark) -> Option<Glyph> {
        self.background.get(mark.line)?.as_ref()?.get(mark.column).copied()
    }

    fn marks_in(&self, sheet: &[Line]) -> Vec<Mark> {
        let mark = |(at, (line, usual)): (usize, (&Line, &Option<Line>))| {
            let column = difference(line, usual.as_ref()?)?.start;
            Some(Mark { line: at, column, glyph: line.get(column).copied() })
        };
        sheet.iter().zip(&self.background).enumerate().filter_map(mark).collect()
    }

    /// Finds each cell's mark, or why one has none.
    fn take_marks(&mut self, sheets: &BTreeMap<Cell, Vec<Line>>, is_row: &[bool]) -> Option<Reading> {
        let mut tallest = 0;
        let mut unmarked = None;
        for (cell, sheet) in sheets {
            let (marks, others): (Vec<Mark>, _) =
                self.marks_in(sheet).into_iter().partition(|mark| is_row.get(mark.line) == Some(&true));
            match (marks.first(), marks.last()) {
                (Some(first), Some(last)) => {
                    // A large cell may take several lines, if they touch and every cell's do.
                    if last.line - first.line >= marks.len() || (tallest != 0 && tallest != marks.len()) {
                        return Some(Reading::Wrong(*cell, Flaw::Repeated));
                    }
                    tallest = marks.len();
                    self.marks.insert(*cell, *first);
                }
                _ if others.is_empty() => unmarked = unmarked.or(Some(*cell)),
                _ => return Some(Reading::Unreadable),
            }
        }
        let cell = unmarked?;
        if self
            .marks
            .get(&(0, 0))
            .zip(self.marks.get(&(1, 0)))
            .is_some_and(|(one, next)| one.line != next.line)
        {
            return Some(Reading::Wrong((1, 0), Flaw::Misplaced));
        }
        // A mark that is part of the background is a second trainer in every other drawing.
        let lasting = self.marks.iter().next_back().filter(|(_, mark)| {
            let rows = self.background.iter().zip(is_row).filter(|(_, is_row)| **is_row);
            rows.filter_map(|(line, _)| line.as_ref()).flatten().any(|glyph| Some(*glyph) == mark.glyph)
        });
        Some(
            lasting
                .map_or(Reading::Wrong(cell, Flaw::Unmarked), |(it, _)| Reading::Wrong(*it, Flaw::Repeated)),
        )
    }

    /// Whether every drawing has one row that is its background with a whole cell added.
    fn insertion(&self, sheets: &BTreeMap<Cell, Vec<Line>>) -> Option<Reading> {
        let pitch = self.marks.get(&(1, 0))?.column.checked_sub(self.marks.get(&(0, 0))?.column)?;
        let is_inserted = |(cell, mark): (&Cell, &Mark)| {
            let (line, usual) =
                (sheets.get(cell)?.get(mark.line)?, self.background.get(mark.line)?.as_ref()?);
            Some(line.len() == usual.len() + pitch && difference(line, usual)?.len() == pitch)
        };
        self.marks
            .iter()
            .all(|it| is_inserted(it) == Some(true))
            .then_some(Reading::Wrong((0, 0), Flaw::Inserted))
    }

    /// The first cell that is not right of the one before it, or not in the next row.
    fn disorder(&self) -> Option<Reading> {
        let upwards = self.grows_upwards();
        let is_in_order = |(x, y): Cell| {
            let mark = self.marks.get(&(x, y))?;
            Some(match (self.marks.get(&(x - 1, y)), self.marks.get(&(x, y - 1))) {
                (Some(left), _) => left.line == mark.line && left.column < mark.column,
                (_, Some(last)) => last.line != mark.line && (mark.line < last.line) == upwards,
                _ => true,
            })
        };
        let cell = self.size.cells().find(|cell| is_in_order(*cell) != Some(true))?;
        Some(Reading::Wrong(cell, Flaw::Misplaced))
    }
}
