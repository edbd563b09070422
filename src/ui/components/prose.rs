use leptos::prelude::*;

/// A paragraph of our own words, in which what stands between backticks is set as code.
#[component]
pub fn Prose(#[prop(default = "tip")] class: &'static str, #[prop(into)] text: String) -> impl IntoView {
    let parts = text.split('`').zip([false, true].into_iter().cycle());
    view! {
        <p class=class>
            {parts
                .map(|(part, is_code)| view! { <span class:code=is_code>{part.to_owned()}</span> })
                .collect_view()}
        </p>
    }
}
