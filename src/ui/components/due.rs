use leptos::prelude::*;

use crate::ui::context::tr;

/// What the rules say, beside something that a student's program has got wrong.
#[component]
pub fn Due(value: Signal<Option<String>>) -> impl IntoView {
    move || {
        let value = value.get()?;
        Some(view! {
            <span class="due" data-testid="due">
                {tr!("certo: {value}", "right: {value}")}
            </span>
        })
    }
}
