//! The page's one modal dialog.

use std::sync::Arc;

use leptos::html::Dialog;
use leptos::prelude::*;

use super::settings::t;
use super::widgets::{button, effect, live, nothing};

type Content = (&'static str, Arc<dyn Fn() -> AnyView + Send + Sync>);

thread_local! {
    static SHOWN: ArcRwSignal<Option<Content>> = ArcRwSignal::new(None);
}

pub fn open(title: &'static str, body: impl Fn() -> AnyView + Send + Sync + 'static) {
    show(Some((title, Arc::new(body))));
}

pub fn close() {
    show(None);
}

fn show(content: Option<Content>) {
    SHOWN.with(|shown| shown.set(content));
}

#[component]
pub fn DialogHost() -> impl IntoView {
    let element = NodeRef::<Dialog>::new();
    let shown = || SHOWN.with(|shown| shown.get());
    effect(move || match (element.get(), shown()) {
        (Some(dialog), Some(_)) => request_animation_frame(move || {
            if untrack(shown).is_some() {
                let _ = dialog.show_modal();
            }
        }),
        (Some(dialog), None) => dialog.close(),
        (None, _) => {}
    });
    let content = move || {
        shown().map_or_else(nothing, |(title, body)| {
            view! {
                <div class="dialog-head">
                    <h2 id="dialog-title">{title}</h2>
                    {button("cross", t("Fechar", "Close")).class("bare").id("dialog-close").on(close)}
                </div>
                <div class="stack">{untrack(|| body())}</div>
            }
            .into_any()
        })
    };
    // `cancel` and not `close`, which arrives late and could take a newer dialog with it.
    view! { <dialog node_ref=element aria-labelledby="dialog-title" on:cancel=|_: web_sys::Event| close()>{live(content)}</dialog> }
}
