use leptos::prelude::*;

use crate::ui::context::language;

/// Builds its children anew whenever the key changes, and shows nothing while there is none.
#[component]
pub fn Keyed(#[prop(into)] by: Signal<Option<u64>>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || by.get() key=|key| *key children=move |_| children() /> }
}

/// Builds its children anew when the language changes. State that must outlast that lives above it.
#[component]
pub fn Translated(children: ChildrenFn) -> impl IntoView {
    let language = Signal::derive(|| {
        language::track();
        Some(language::current() as u64)
    });
    view! { <Keyed by=language>{children()}</Keyed> }
}
