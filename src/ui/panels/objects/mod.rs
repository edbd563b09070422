//! Live object cards, nested by ownership, with what the last step changed.

mod grid;
mod states;

use std::sync::Arc;

use leptos::prelude::*;

use self::states::{States, follow_states};
use crate::ui::browser::target_within;
use crate::ui::panels::folds::{Folds, fold};
use crate::ui::panels::intrusion::intrusion;
use crate::ui::session::Session;
use crate::ui::settings::{t, tr};
use crate::ui::tag::tag;
use crate::ui::widgets::{all, classes, effect, group, icon, live, note, nothing, set_if_new, span};
use crate::xray::{Class, Focus, Names, Slot, Value};

/// A value longer than this starts folded; the longest name fits.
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
    opened: Opened,
}

/// What the reader has opened, by path.
#[derive(Clone, Default, PartialEq, Eq)]
struct Opened {
    /// The field that someone is trying to edit.
    field: Option<String>,
    /// The grid cell whose card is shown.
    cell: Option<String>,
    folds: Folds,
}

impl Opened {
    fn after(mut self, click: &web_sys::Event) -> Self {
        if let Some(path) =
            target_within(click, "button.slot").and_then(|slot| slot.get_attribute("data-object"))
        {
            self.field = Some(path).filter(|path| self.field.as_ref() != Some(path));
        }
        Self { folds: self.folds.after(click), ..self }
    }
}

pub(super) fn objects(session: Session) -> AnyView {
    let opened = RwSignal::new(Opened::default());
    let states = follow_states(session);
    effect(move || {
        let is_cell = |path: &String| path.rsplit('/').take(2).all(|key| key.parse::<usize>().is_ok());
        if let Some(cell) = session.pointed.get().filter(is_cell) {
            set_if_new(opened, Opened { cell: Some(cell), ..opened.get_untracked() });
        }
    });
    let cards = move || {
        let Some(States { now, before, .. }) = states.get() else { return nothing() };
        let drawing = Drawing {
            names: session.names(),
            focus: session.focus(),
            now: now.clone(),
            before,
            moved: Default::default(),
            opened: opened.get(),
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
    let click = move |event: web_sys::MouseEvent| set_if_new(opened, opened.get_untracked().after(&event));
    view! { <div class="objects" data-testid="objects" on:click=click>{live(cards)}</div> }.into_any()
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
                let content =
                    self.opened.folds.is_open(&path).then(|| group("slot", vec![self.change(value, &path)]));
                (nothing(), fold(&path, t("ver o valor", "see the value"), content))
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
        let is_edited = self.opened.field.as_ref() == Some(&path);
        all([
            button,
            if is_edited { intrusion(self.names, slot.owner, slot.field) } else { nothing() },
            content,
        ])
    }

    /// `old → new`, or just the value.
    fn change(&self, value: &Value, path: &str) -> AnyView {
        let brief = |value: &Value| self.names.code(&value.brief());
        let now = brief(value);
        let old = self.old(path, value).map(brief).filter(|old| *old != now);
        // The same three parts in both cases, so that a step changes their text and builds nothing.
        let arrow = if old.is_some() { " → " } else { "" };
        let parts = vec![span("old", &old.unwrap_or_default()), arrow.into_any(), span("now", &now)];
        tag("span", "value").holding(parts)
    }
}
