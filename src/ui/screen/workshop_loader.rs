use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::components::Button;
use crate::ui::context::t;
use crate::ui::platform::host;

/// Stands in for the workshop's screen until its module has arrived, and mounted it.
#[component]
pub fn WorkshopLoader() -> impl IntoView {
    let is_open = RwSignal::new(None);
    let load = move || {
        is_open.set(None);
        spawn_local(async move { _ = is_open.try_set(Some(host::open_workshop().await)) });
    };
    load();
    let failure = t(
        "A oficina não carregou. Na primeira vez, ela precisa de conexão.",
        "The workshop did not load. The first time, it needs a connection.",
    );
    view! {
        <Show when=move || is_open.get().is_none()>
            <label class="plain-screen">
                {t("Carregando a oficina…", "Loading the workshop…")} <progress id="workshop-progress" />
            </label>
        </Show>
        <Show when=move || is_open.get() == Some(false)>
            <main class="plain-screen">
                <h1>{t("Oficina", "Workshop")}</h1>
                <p>{failure}</p>
                <Button
                    label=t("Tentar de novo", "Try again")
                    primary=true
                    test_id="workshop-retry"
                    on_click=load
                />
            </main>
        </Show>
    }
}
