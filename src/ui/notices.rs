//! Messages that stay under the top bar until they are dismissed.

use std::sync::Arc;

use leptos::prelude::*;

use super::settings::{LANGUAGE, say, t};
use super::widgets::{all, button, group, icon, live, span};
use crate::shell::{Text, text};

type Action = (Text, Arc<dyn Fn() + Send + Sync>);

#[derive(Clone)]
struct Notice {
    topic: &'static str,
    text: Text,
    action: Option<Action>,
}

/// The topic of a failure to open something; the next attempt replaces it.
pub const OPENING: &str = "opening";

thread_local! {
    static POSTED: ArcRwSignal<Vec<Notice>> = ArcRwSignal::default();
}

/// Shows a message in place of any earlier one on the same topic.
pub fn post(topic: &'static str, text: Text) {
    put(Notice { topic, text, action: None });
}

/// The same, with a button.
pub fn offer(topic: &'static str, text: Text, label: Text, action: impl Fn() + Send + Sync + 'static) {
    put(Notice { topic, text, action: Some((label, Arc::new(action))) });
}

/// Says why a file or a link did not open.
pub fn complain(what: &str, why: &Text) {
    super::dialog::close();
    post(OPENING, text!("{what} não abriu. {why}", "{what} did not open. {why}", why = why));
}

pub fn dismiss(topic: &str) {
    POSTED.with(|posted| {
        posted.maybe_update(|notices| {
            let before = notices.len();
            notices.retain(|notice| notice.topic != topic);
            notices.len() < before
        });
    });
}

fn put(notice: Notice) {
    dismiss(notice.topic);
    POSTED.with(|posted| posted.write().push(notice));
}

#[component]
pub fn Notices() -> impl IntoView {
    let row = |Notice { topic, text, action }| {
        let action =
            action.map(|(label, act): Action| button("", &say(&label)).id("notice-action").on(move || act()));
        let close = button("cross", t("Dispensar", "Dismiss")).class("bare").on(move || dismiss(topic));
        group("notice", vec![icon("warning"), span("grow", &say(&text)), all(action), close])
    };
    let rows = move || {
        LANGUAGE.get();
        all(POSTED.with(|posted| posted.get()).into_iter().map(row))
    };
    view! { <div class="notices" role="alert" data-testid="notices">{live(rows)}</div> }
}
