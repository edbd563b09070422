use leptos::prelude::*;

use super::button::Button;

/// One of a few, as a row of `<Pick>`s.
#[component]
pub fn Choice(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            {children()}
        </fieldset>
    }
}

/// Sets `of` to `value`, and looks pressed while it is so.
#[component]
pub fn Pick<T>(of: RwSignal<T>, value: T, #[prop(into)] label: String) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    view! { <Button label pressed=move || of.get() == value on_click=move || of.set(value) /> }
}
