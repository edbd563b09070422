use leptos::ev;
use leptos::prelude::*;

use super::states::follow_states;
use crate::ui::components::Icon;
use crate::ui::context::{t, use_session};
use crate::ui::platform::dom::{is_narrow, on_window};
use crate::xray::{Change, changes};

const CHANGES_SHOWN: usize = 6;

/// On a phone the panel is below the fold, so what a tap changed shows at the foot of the screen.
#[component]
pub fn Peek(#[prop(into)] on_open: Callback<()>) -> impl IntoView {
    let is_needed = RwSignal::new(is_narrow());
    on_window(ev::resize, move |_| is_needed.set(is_narrow()));
    view! {
        <Show when=move || is_needed.get()>
            <button type="button" class="peek" data-testid="peek" on:click=move |_| on_open.run(())>
                <Icon name="objects" />
                <span class="unseen">{t("Raio X: ", "X-ray: ")}</span>
                <Changes />
                <Icon name="down" />
            </button>
        </Show>
    }
}

#[component]
fn Changes() -> impl IntoView {
    let session = use_session();
    let states = follow_states(session);
    let found =
        move || states.get().map(|it| changes(&it.before, &it.now, session.names())).unwrap_or_default();
    let chip = |Change { name, old, now }| view! { <span>{format!("{name} {old} → {now}")}</span> };
    view! {
        <span class="peek-changes" data-empty=t("Veja os objetos por dentro", "See inside the objects")>
            {move || found().into_iter().take(CHANGES_SHOWN).map(chip).collect_view()}
        </span>
    }
}
