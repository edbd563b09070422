use leptos::ev::MouseEvent;
use leptos::prelude::*;

/// A section that opens. Its children exist only while it is open.
#[component]
pub fn Fold(#[prop(into)] summary: TextProp, children: ChildrenFn) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let toggle = move |event: MouseEvent| {
        event.prevent_default();
        is_open.set(!is_open.get());
    };
    view! {
        <details open=is_open>
            <summary on:click=toggle>{move || summary.get().to_string()}</summary>
            <Show when=move || is_open.get()>{children()}</Show>
        </details>
    }
}
