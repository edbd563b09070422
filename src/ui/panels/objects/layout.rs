//! From objects to the parts that show them.

use super::parts::{Card, Change, Chip, Declared, FieldRow, Grid, LargeGrid, Part};
use crate::xray::{Class, Focus, Names, Slot, Value};

/// A value longer than this starts folded; the longest name fits.
const VALUE_BYTES_SHOWN: usize = 98;
/// A grid with more cells than this starts folded.
const CELLS_SHOWN: usize = 150;

#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub(super) names: Names,
    pub(super) focus: &'a Focus,
    pub(super) now: &'a Value,
    pub(super) before: &'a Value,
    /// The path of the grid cell that was last pointed at.
    pub(super) cell: Option<&'a str>,
    /// The path of the card being laid out, and its object's path before the step.
    pub(super) moved: (&'a str, &'a str),
}

struct Cell<'a> {
    path: String,
    value: &'a Value,
    has_changed: bool,
}

impl Layout<'_> {
    pub(super) fn parts(&self) -> Vec<Part> {
        self.holder(self.now, "", "")
    }

    /// The old value, if the last step changed it.
    fn old(&self, path: &str, value: &Value) -> Option<&Value> {
        let earlier =
            path.strip_prefix(self.moved.0).map_or(path.to_owned(), |rest| [self.moved.1, rest].concat());
        Some(self.before.at(&earlier).unwrap_or(&Value::Null)).filter(|&old| !path.is_empty() && old != value)
    }

    /// Anything that may hold objects.
    fn holder(&self, value: &Value, path: &str, label: &str) -> Vec<Part> {
        match value {
            Value::Object(class, slots) => self.card(class, slots, path, label),
            Value::List(items) => {
                let shown = items.iter().enumerate().filter(|(_, item)| self.opens(item));
                let parts = shown
                    .flat_map(|(index, item)| self.holder(item, &join(path, index), &format!("[{index}]")));
                vec![Part::List(parts.collect())]
            }
            _ => vec![self.chip(value, path, label)],
        }
    }

    /// In a lesson, only what holds a mark is opened.
    fn opens(&self, value: &Value) -> bool {
        self.focus.is_empty() || value.is_in(self.focus)
    }

    fn chip(&self, value: &Value, path: &str, label: &str) -> Part {
        Part::Chip(Chip {
            path: path.to_owned(),
            text: format!("{label} {}", self.names.code(&value.brief())),
            style: "vacant",
            has_changed: self.old(path, value).is_some(),
        })
    }

    fn card(&self, class: &'static Class, slots: &[Slot], path: &str, label: &str) -> Vec<Part> {
        let origin = self.now.origin(path, self.before);
        let inside = Layout { moved: (path, origin.as_deref().unwrap_or(path)), ..*self };
        let is_whole = self.focus.is_empty() || self.focus.covers(class);
        let shown = slots.iter().filter(|slot| is_whole || slot.is_in(self.focus));
        let parts = shown.flat_map(|slot| inside.field(class, slot, path));
        // A card that a lesson passes through on the way to its mark is only in the way.
        let has_mark = self.focus.touches(class) || slots.iter().any(|slot| self.is_marked(slot));
        if !self.focus.is_empty() && !has_mark {
            return parts.collect();
        }
        vec![Part::Card(Card {
            path: path.to_owned(),
            title: format!("{label} : {}", self.names.class(class)),
            is_helper: class.is_helper,
            is_new: !path.is_empty() && origin.is_none(),
            parts: parts.collect(),
        })]
    }

    fn is_marked(&self, slot: &Slot) -> bool {
        self.focus.marks(slot.owner, slot.field.name)
    }

    /// A field's row, then whatever is drawn below it.
    fn field(&self, class: &'static Class, slot: &Slot, owner_path: &str) -> Vec<Part> {
        let (path, is_marked) = (join(owner_path, slot.field.name), self.is_marked(slot));
        let opens = self.opens(&slot.value);
        let mut value = Change::default();
        let below = match &slot.value {
            Value::List(rows) if matches!(rows.first(), Some(Value::List(_))) => self.grid(rows, &path),
            Value::Object(..) if opens => {
                return self.holder(&slot.value, &path, &self.names.field(slot.field));
            }
            Value::List(items) if opens && (slot.value.has_objects() || items.contains(&Value::Null)) => {
                self.holder(&slot.value, &path, "")
            }
            Value::List(items) if is_marked => {
                let chips =
                    items.iter().enumerate().map(|(index, item)| self.chip(item, &join(&path, index), ""));
                vec![Part::List(chips.collect())]
            }
            long if long.brief().len() > VALUE_BYTES_SHOWN => vec![Part::LongValue(self.change(long, &path))],
            short => {
                value = self.change(short, &path);
                Vec::new()
            }
        };
        if !self.focus.is_empty() && !is_marked && !self.focus.covers(class) {
            return below;
        }
        let row = FieldRow {
            declared: Declared { owner: slot.owner, field: slot.field },
            is_inherited: slot.owner.name != class.name,
            has_changed: !slot.value.has_objects() && self.old(&path, &slot.value).is_some(),
            is_marked,
            value,
            path,
        };
        [Part::Field(row)].into_iter().chain(below).collect()
    }

    fn change(&self, value: &Value, path: &str) -> Change {
        let brief = |value: &Value| self.names.code(&value.brief());
        let now = brief(value);
        Change { old: self.old(path, value).map(brief).filter(|old| *old != now), now }
    }

    /// The cells, then the card of one object among them.
    fn grid(&self, rows: &[Value], path: &str) -> Vec<Part> {
        let columns = rows.first().map_or(0, |row| items(row).len());
        if rows.len() * columns > CELLS_SHOWN {
            return vec![Part::LargeGrid(LargeGrid {
                rows: rows.len(),
                columns,
                text: as_text(rows).into(),
            })];
        }
        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            let row_path = join(path, y);
            let row_has_changed = self.old(&row_path, row).is_some();
            for (x, value) in items(row).iter().enumerate() {
                let path = join(&row_path, x);
                cells.push(Cell {
                    has_changed: row_has_changed && self.old(&path, value).is_some(),
                    path,
                    value,
                });
            }
        }
        let opened = self.cell_to_open(&cells);
        // A lesson that marks what is in the grid wants the card, and has no room for both.
        let grid = (self.focus.is_empty() || opened.is_none())
            .then(|| Part::Grid(Grid { columns, cells: cells.iter().map(|cell| self.cell(cell)).collect() }));
        let card = opened.into_iter().flat_map(|cell| {
            let label = format!("[{}]", cell.path[path.len() + 1..].replace('/', "]["));
            self.holder(cell.value, &cell.path, &label)
        });
        grid.into_iter().chain(card).collect()
    }

    /// The object last pointed at, else one that the step changed, else the first.
    fn cell_to_open<'a>(&self, cells: &'a [Cell<'a>]) -> Option<&'a Cell<'a>> {
        let objects = || cells.iter().filter(|cell| cell.value.has_objects() && self.opens(cell.value));
        let pointed = objects().find(|cell| self.focus.is_empty() && self.cell == Some(&cell.path));
        pointed.or_else(|| objects().find(|cell| cell.has_changed)).or_else(|| objects().next())
    }

    fn cell(&self, cell: &Cell<'_>) -> Chip {
        let (text, style) = match cell.value {
            Value::Object(class, slots) => (
                self.names.class(class).chars().take(2).collect(),
                if slots.first().is_some_and(Slot::is_second_side) { "dark" } else { "light" },
            ),
            Value::Char(' ') | Value::Null => ("·".to_owned(), ""),
            Value::Char(symbol) => (symbol.to_string(), "light"),
            other => (other.brief(), ""),
        };
        Chip { path: cell.path.clone(), text, style, has_changed: cell.has_changed }
    }
}

fn join(path: &str, key: impl std::fmt::Display) -> String {
    if path.is_empty() { key.to_string() } else { format!("{path}/{key}") }
}

fn items(list: &Value) -> &[Value] {
    if let Value::List(items) = list { items } else { &[] }
}

fn as_text(rows: &[Value]) -> String {
    let symbol = |cell: &Value| match cell {
        Value::Char(' ') | Value::Null => '·',
        Value::Char(symbol) => *symbol,
        other => other.brief().chars().next().unwrap_or('?'),
    };
    rows.iter().flat_map(|row| items(row).iter().map(symbol).chain(['\n'])).collect()
}
