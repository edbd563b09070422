//! Sections that open. The panel keeps which are open, so they stay so when it is drawn again.

use leptos::prelude::*;

use crate::ui::browser::target_within;
use crate::ui::tag::tag;

/// Open when it is given its content.
pub(super) fn fold(id: &str, summary: &str, content: Option<AnyView>) -> AnyView {
    let summary = tag("summary", "").with("data-fold", id).text(summary);
    tag("details", "")
        .with("open", if content.is_some() { "open" } else { "" })
        .holding([summary].into_iter().chain(content).collect())
}

/// The ids of the open ones.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Folds(Vec<String>);

impl Folds {
    pub(super) fn is_open(&self, id: &str) -> bool {
        self.0.iter().any(|open| open == id)
    }

    /// Opens or closes the one whose summary was clicked, if any.
    pub(super) fn after(mut self, click: &web_sys::Event) -> Self {
        if let Some(id) =
            target_within(click, "summary").and_then(|summary| summary.get_attribute("data-fold"))
        {
            click.prevent_default();
            match self.0.iter().position(|open| *open == id) {
                Some(index) => drop(self.0.swap_remove(index)),
                None => self.0.push(id),
            }
        }
        self
    }
}
