use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::Button;
use crate::ui::context::t;
use crate::ui::platform::dom;

/// Copies a text, and says whether that worked.
#[component]
pub fn CopyButton(label: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let outcome = RwSignal::new("");
    let copy = move || {
        let text = text.get();
        spawn_local(async move {
            outcome.try_set(match dom::copy(&text).await {
                true => t("Copiado.", "Copied."),
                false => t("Selecione o texto e copie.", "Select the text and copy it."),
            });
        });
    };
    view! {
        <Button icon="copy" label on_click=copy />
        <span role="status">{outcome}</span>
    }
}
