//! A field that holds rows of cells, such as a board or a map.

use leptos::prelude::*;

use super::Drawing;
use crate::ui::panels::folds::fold;
use crate::ui::settings::tr;
use crate::ui::tag::tag;
use crate::ui::widgets::{all, classes};
use crate::xray::{Class, Slot, Value};

/// A grid with more cells than this starts folded.
const CELLS_SHOWN: usize = 150;

struct Cell<'a> {
    path: String,
    value: &'a Value,
    has_changed: bool,
}

fn items(list: &Value) -> &[Value] {
    if let Value::List(items) = list { items } else { &[] }
}

impl Drawing {
    /// The cells, then the card of one object among them.
    pub(super) fn grid(&self, rows: &[Value], path: &str) -> AnyView {
        let (height, columns) = (rows.len(), rows.first().map_or(0, |row| items(row).len()));
        if height * columns > CELLS_SHOWN {
            let size = tr!("{height} linhas × {columns} colunas", "{height} rows × {columns} columns");
            return fold(path, &size, self.opened.folds.is_open(path).then(|| as_text(rows)));
        }
        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            let row_has_changed = self.old(&format!("{path}/{y}"), row).is_some();
            for (x, value) in items(row).iter().enumerate() {
                let path = format!("{path}/{y}/{x}");
                cells.push(Cell {
                    has_changed: row_has_changed && self.old(&path, value).is_some(),
                    path,
                    value,
                });
            }
        }
        let shown = self.cell_to_open(&cells);
        // A lesson that marks what is in the grid wants the card, and has no room for both.
        let grid = (self.focus.is_empty() || shown.is_none()).then(|| {
            tag("div", "grid")
                .with("style", &format!("--columns: {columns}"))
                .holding(cells.iter().map(|cell| self.cell(cell)).collect())
        });
        let card = shown.map(|cell| {
            let label = format!("[{}]", cell.path[path.len() + 1..].replace('/', "]["));
            self.holder(cell.value, &cell.path, &label)
        });
        all([all(grid), all(card)])
    }

    /// The object last pointed at, else one that the step changed, else the first.
    fn cell_to_open<'a>(&self, cells: &'a [Cell<'a>]) -> Option<&'a Cell<'a>> {
        let is_free = self.focus.is_empty();
        let objects = || {
            cells
                .iter()
                .filter(|cell| if is_free { cell.value.has_objects() } else { cell.value.is_in(&self.focus) })
        };
        let pointed = objects().find(|cell| is_free && self.opened.cell.as_ref() == Some(&cell.path));
        pointed.or_else(|| objects().find(|cell| cell.has_changed)).or_else(|| objects().next())
    }

    fn cell(&self, cell: &Cell<'_>) -> AnyView {
        let (text, shade) = match cell.value {
            Value::Object(class, slots) => (
                self.names.class(class).chars().take(2).collect(),
                slots.first().map_or("", |slot| self.shade(slot)),
            ),
            Value::Char(' ') | Value::Null => ("·".to_owned(), ""),
            Value::Char(symbol) => (symbol.to_string(), "light"),
            other => (other.brief(), ""),
        };
        let class = classes(&[(shade, true), ("changed", cell.has_changed)]);
        tag("span", &class).with("data-object", &cell.path).text(&text)
    }

    /// Objects in a grid are told apart by their first field, when that is an enum.
    fn shade(&self, slot: &Slot) -> &'static str {
        let first =
            Class::named(self.names.kind, slot.field.type_name).and_then(|class| class.variants.first());
        if first.is_some_and(|(name, _)| *name != slot.value.brief()) { "dark" } else { "light" }
    }
}

fn as_text(rows: &[Value]) -> AnyView {
    let symbol = |cell: &Value| match cell {
        Value::Char(' ') | Value::Null => '·',
        Value::Char(symbol) => *symbol,
        other => other.brief().chars().next().unwrap_or('?'),
    };
    let text: String = rows.iter().flat_map(|row| items(row).iter().map(symbol).chain(['\n'])).collect();
    tag("pre", "").with("tabindex", "0").text(&text)
}
