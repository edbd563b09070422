use leptos::prelude::*;

use crate::ui::platform::host;

/// The home screen is written once, in `index.html`, where it shows before this module has arrived.
#[component]
pub fn Home() -> impl IntoView {
    view! { <main class="home bilingual" inner_html=host::home_markup() /> }
}
