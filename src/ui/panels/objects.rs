//! Live object cards, nested by ownership, with what the last step changed.

use std::sync::Arc;

use leptos::prelude::*;

use super::intrusion::intrusion;
use super::states::StateReader;
use crate::ui::browser::target_within;
use crate::ui::session::Session;
use crate::ui::settings::{t, tr};
use crate::ui::tag::tag;
use crate::ui::widgets::{all, classes, effect, fold, group, icon, live, note, nothing, span};
use crate::xray::{Class, Focus, Names, Slot, Value};

/// A grid with more cells than this starts folded.
const GRID_CELLS_SHOWN: usize = 150;

/// So does a value longer than this; the longest name fits.
const VALUE_BYTES_SHOWN: usize = 98;

/// What every card of one drawing shares.
#[derive(Clone)]
struct Drawing {
    names: Names,
    focus: Focus,
    now: Arc<Value>,
    before: Arc<Value>,
    /// The path of the card being drawn, and its object's path before the step.
    moved: (String, String),
    /// The path of the field that someone is trying to edit.
    editing: Option<String>,
    /// The path of the grid cell whose card is open.
    opened_cell: RwSignal<Option<String>>,
}

pub(super) fn objects(session: Session) -> AnyView {
    let (editing, opened_cell) = (RwSignal::new(None::<String>), RwSignal::new(None));
    let reader = StoredValue::new(StateReader::default());
    effect(move || {
        let is_cell = |path: &String| path.rsplit('/').take(2).all(|key| key.parse::<usize>().is_ok());
        if let Some(cell) = session.pointed.get().filter(is_cell) {
            opened_cell.set(Some(cell));
        }
    });
    let cards = move || {
        let values = session.read(|history| reader.try_update_value(|reader| reader.read(history))).flatten();
        let Some((now, before)) = values else { return nothing() };
        let drawing = Drawing {
            names: session.names(),
            focus: session.focus(),
            now: now.clone(),
            before,
            moved: Default::default(),
            editing: editing.get(),
            opened_cell,
        };
        let tip = drawing.focus.is_empty().then(|| {
            note(
                "tip",
                t(
                    "Clique em um atributo para tentar mudá-lo de fora.",
                    "Click a field to try changing it from outside.",
                ),
            )
        });
        all([drawing.holder(&now, "", ""), all(tip)])
    };
    let edit = move |event: web_sys::MouseEvent| {
        if let Some(slot) = target_within(&event, "button.slot") {
            editing
                .set(slot.get_attribute("data-object").filter(|path| editing.read().as_ref() != Some(path)));
        }
    };
    view! { <div class="objects" data-testid="objects" on:click=edit>{live(cards)}</div> }.into_any()
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}/{key}") }
}

impl Drawing {
    /// The old value, if the last step changed it.
    fn old(&self, path: &str, value: &Value) -> Option<&Value> {
        let earlier =
            path.strip_prefix(&self.moved.0).map_or(path.to_owned(), |rest| [&self.moved.1, rest].concat());
        Some(self.before.at(&earlier).unwrap_or(&Value::Null)).filter(|&old| !path.is_empty() && old != value)
    }

    /// Anything that holds objects: a card, a list of cards, or a grid.
    fn holder(&self, value: &Value, path: &str, label: &str) -> AnyView {
        match value {
            Value::Object(class, slots) => self.card(class, slots, path, label),
            Value::List(items) => {
                let shown = items
                    .iter()
                    .enumerate()
                    .filter(|(_, item)| self.focus.is_empty() || item.is_in(&self.focus));
                group(
                    "cards",
                    shown
                        .map(|(index, item)| {
                            self.holder(item, &join(path, &index.to_string()), &format!("[{index}]"))
                        })
                        .collect(),
                )
            }
            _ => self.chip(value, path, label),
        }
    }

    /// An element of a list on one line: an empty slot, or an object in brief.
    fn chip(&self, value: &Value, path: &str, label: &str) -> AnyView {
        let text = format!("{label} {}", self.names.code(&value.brief()));
        let class = classes(&[("vacant", true), ("changed", self.old(path, value).is_some())]);
        tag("div", &class).with("data-object", path).text(&text)
    }

    fn card(&self, class: &'static Class, slots: &[Slot], path: &str, label: &str) -> AnyView {
        let origin = self.now.origin(path, &self.before);
        let inside =
            Self { moved: (path.to_owned(), origin.clone().unwrap_or(path.to_owned())), ..self.clone() };
        let whole = self.focus.is_empty() || self.focus.covers(class);
        let rows = all(slots
            .iter()
            .filter(|slot| whole || slot.is_in(&self.focus))
            .map(|slot| inside.row(class, slot, path)));
        let is_new = !path.is_empty() && origin.is_none();
        let title = format!("{label} : {}", self.names.class(class));
        // A card that a lesson passes through on the way to its mark is only in the way.
        if !self.focus.is_empty()
            && !self.focus.touches(class)
            && slots.iter().all(|slot| !self.focus.marks(slot.owner, slot.field.name))
        {
            return rows;
        }
        let badge = is_new.then(|| span("badge", t("novo", "new")));
        tag("div", if class.is_helper { "card helper" } else { "card" })
            .with("data-object", path)
            .holding(vec![group("card-title", vec![span("instance", &title), all(badge)]), rows])
    }

    fn row(&self, class: &'static Class, slot: &Slot, owner_path: &str) -> AnyView {
        let (path, name) = (join(owner_path, slot.field.name), self.names.field(slot.field));
        let is_marked = self.focus.marks(slot.owner, slot.field.name);
        // In a lesson, a marked list is shown in brief unless its objects are marked too.
        let opens = self.focus.is_empty() || slot.value.is_in(&self.focus);
        let (summary, content) = match &slot.value {
            Value::List(rows) if matches!(rows.first(), Some(Value::List(_))) => {
                (nothing(), self.grid(rows, &path))
            }
            Value::Object(..) if opens => return self.holder(&slot.value, &path, &name),
            Value::List(items) if opens && (slot.value.has_objects() || items.contains(&Value::Null)) => {
                (nothing(), self.holder(&slot.value, &path, ""))
            }
            Value::List(items) if is_marked => {
                let slots = items
                    .iter()
                    .enumerate()
                    .map(|(index, item)| self.chip(item, &join(&path, &index.to_string()), ""));
                (nothing(), group("cards", slots.collect()))
            }
            value if value.brief().len() > VALUE_BYTES_SHOWN => {
                let (drawing, value, path) = (self.clone(), value.clone(), path.clone());
                (
                    nothing(),
                    fold(t("ver o valor", "see the value"), move || {
                        group("slot", vec![drawing.change(&value, &path)])
                    }),
                )
            }
            value => (self.change(value, &path), nothing()),
        };
        if !self.focus.is_empty() && !is_marked && !self.focus.covers(class) {
            return content;
        }
        let is_changed = self.old(&path, &slot.value).is_some() && !slot.value.has_objects();
        let inherited = (slot.owner.name != class.name).then(|| {
            let parent = self.names.class(slot.owner);
            tr!("herdado de {parent}", "inherited from {parent}")
        });
        let button =
            tag("button", &classes(&[("slot", true), ("changed", is_changed), ("marked", is_marked)]))
                .with("type", "button")
                .with("data-object", &path)
                .with("title", &inherited.unwrap_or_default())
                .holding(vec![icon("lock"), span("slot-name", &name), summary]);
        let is_edited = self.editing.as_ref() == Some(&path);
        all([
            button,
            if is_edited { intrusion(self.names, slot.owner, slot.field) } else { nothing() },
            content,
        ])
    }

    /// `old → new`, or just the value.
    fn change(&self, value: &Value, path: &str) -> AnyView {
        let brief = |value: &Value| self.names.code(&value.brief());
        let old = self.old(path, value).map(brief).filter(|old| *old != brief(value));
        let old = old.map(|old| all([span("old", &old), span("arrow", " → ")]));
        tag("span", "value").holding(vec![old.unwrap_or_else(nothing), span("now", &brief(value))])
    }

    fn grid(&self, rows: &[Value], path: &str) -> AnyView {
        let columns = if let Some(Value::List(cells)) = rows.first() { cells.len() } else { 0 };
        let (drawing, path) = (self.clone(), path.to_owned());
        if rows.len() * columns > GRID_CELLS_SHOWN {
            let height = rows.len();
            return fold(
                &tr!("{height} linhas × {columns} colunas", "{height} rows × {columns} columns"),
                move || drawing.grid_as_text(&path),
            );
        }
        let paths: Vec<String> = (0..rows.len() * columns)
            .map(|index| format!("{path}/{}/{}", index / columns, index % columns))
            .collect();
        let object_at = |path: &&String| {
            self.now.at(path).is_some_and(|cell| {
                if self.focus.is_empty() { cell.has_objects() } else { cell.is_in(&self.focus) }
            })
        };
        let has_changed =
            |path: &&String| self.now.at(path).is_some_and(|cell| self.old(path, cell).is_some());
        let usual =
            paths.iter().filter(object_at).find(has_changed).or(paths.iter().find(object_at)).cloned();
        // A lesson that marks what is in the grid wants the card, and has no room for both.
        let cells = (self.focus.is_empty() || usual.is_none()).then(|| {
            tag("div", "grid")
                .with("style", &format!("--columns: {columns}"))
                .around(all(paths.iter().map(|path| self.cell(path))))
        });
        let card = move || {
            let opened =
                drawing.opened_cell.get().filter(|cell| drawing.focus.is_empty() && cell.starts_with(&path));
            let opened =
                opened.filter(|cell| drawing.now.at(cell).is_some_and(Value::has_objects)).or(usual.clone());
            let label = |cell: &str| format!("[{}]", cell[path.len() + 1..].replace('/', "]["));
            all(opened.and_then(|cell| Some(drawing.holder(drawing.now.at(&cell)?, &cell, &label(&cell)))))
        };
        all([all(cells), live(card)])
    }

    fn cell(&self, path: &str) -> AnyView {
        let value = self.now.at(path).unwrap_or(&Value::Null);
        let (text, shade) = match value {
            Value::Object(class, slots) => (
                self.names.class(class).chars().take(2).collect(),
                slots.first().map_or("", |slot| self.shade(slot)),
            ),
            Value::Char(' ') | Value::Null => ("·".to_owned(), ""),
            Value::Char(symbol) => (symbol.to_string(), "light"),
            other => (other.brief(), ""),
        };
        let class = classes(&[(shade, true), ("changed", self.old(path, value).is_some())]);
        tag("span", &class).with("data-object", path).text(&text)
    }

    /// Objects in a grid are told apart by their first field, when that is an enum.
    fn shade(&self, slot: &Slot) -> &'static str {
        let first =
            Class::named(self.names.kind, slot.field.type_name).and_then(|class| class.variants.first());
        if first.is_some_and(|(name, _)| *name != slot.value.brief()) { "dark" } else { "light" }
    }

    fn grid_as_text(&self, path: &str) -> AnyView {
        let items = |value: &Value| if let Value::List(items) = value { items.clone() } else { Vec::new() };
        let symbol = |cell: Value| match cell {
            Value::Char(' ') | Value::Null => '·',
            Value::Char(symbol) => symbol,
            other => other.brief().chars().next().unwrap_or('?'),
        };
        let rows = self.now.at(path).map(items).unwrap_or_default();
        let text: String =
            rows.iter().flat_map(|row| items(row).into_iter().map(symbol).chain(['\n'])).collect();
        tag("pre", "").with("tabindex", "0").text(&text)
    }
}
