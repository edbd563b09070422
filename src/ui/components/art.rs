use leptos::prelude::*;

/// A symbol from `art/`. It is decoration: the words beside it carry the meaning.
#[component]
pub fn Art(#[prop(optional)] class: &'static str, #[prop(into)] symbol: TextProp) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=move || format!("#{}", symbol.get()) />
        </svg>
    }
}

/// A line drawing from `art/icons.svg`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#i-{name}") />
        </svg>
    }
}
