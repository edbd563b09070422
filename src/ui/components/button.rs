use leptos::prelude::*;

use super::art::Icon;

/// When a button shows its label. A screen reader always has it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Labelled,
    /// Only where there is room.
    Roomy,
    /// Never: the icon stands alone.
    Bare,
}

#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_click: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] look: Look,
    /// Makes it stand out.
    #[prop(optional)]
    primary: bool,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    let title = (look != Look::Labelled).then(|| label.clone());
    view! {
        <button
            type="button"
            class=format!("button {class}")
            class:primary=primary
            class:roomy=look == Look::Roomy
            class:bare=look == Look::Bare
            data-testid=test_id
            title=title
            disabled=disabled
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            on:click=move |_| on_click.run(())
        >
            {icon.map(|name| view! { <Icon name /> })}
            <span>{label}</span>
        </button>
    }
}
