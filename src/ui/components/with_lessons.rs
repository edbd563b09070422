//! The built-in lessons are fetched when something first needs them.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::button::Button;
use crate::lesson::are_shelved;
use crate::ui::context::t;
use crate::ui::platform::sources::fetch_lessons;

#[component]
pub fn WithLessons(children: ChildrenFn) -> impl IntoView {
    let have_arrived = RwSignal::new(are_shelved());
    let wait = move || view! { <AwaitLessons on_arrival=move || have_arrived.set(true) /> };
    view! {
        <Show when=move || have_arrived.get() fallback=wait>
            {children()}
        </Show>
    }
}

#[component]
pub fn AwaitLessons(#[prop(into)] on_arrival: Callback<()>) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    Effect::new(move || {
        if !has_failed.get() {
            spawn_local_scoped_with_cancellation(async move {
                if fetch_lessons().await { on_arrival.run(()) } else { has_failed.set(true) }
            });
        }
    });
    let told = move || match has_failed.get() {
        false => t("Buscando as aulas…", "Fetching the lessons…"),
        true => t(
            "As aulas não chegaram. Na primeira vez, elas precisam de conexão.",
            "The lessons did not arrive. The first time, they need a connection.",
        ),
    };
    view! {
        <p role="status">{told}</p>
        <Show when=move || has_failed.get()>
            <Button
                label=t("Tentar de novo", "Try again")
                test_id="lessons-retry"
                on_click=move || has_failed.set(false)
            />
        </Show>
    }
}
