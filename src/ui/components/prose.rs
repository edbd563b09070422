use leptos::prelude::*;

/// A paragraph of our own words, in which what stands between backticks is set as code.
#[component]
pub fn Prose(#[prop(default = "tip")] class: &'static str, #[prop(into)] text: String) -> impl IntoView {
    view! {
        <p class=class>
            <WithCode text />
        </p>
    }
}

/// The same words within a line. Backticks that do not pair up quote a user's own, and stay.
#[component]
pub fn WithCode(text: String) -> impl IntoView {
    let are_paired = text.matches('`').count().is_multiple_of(2);
    let parts = text.split(|letter| are_paired && letter == '`').zip([false, true].into_iter().cycle());
    parts.map(|(part, is_code)| view! { <span class:code=is_code>{part.to_owned()}</span> }).collect_view()
}
