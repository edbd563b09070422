use leptos::prelude::*;

use crate::session::{Activity, Event};
use crate::ui::components::Button;
use crate::ui::context::{t, use_session};

/// Shows while the turn is the computer's and it is not taking it.
#[component]
pub fn ResumeButton(
    /// What the computer does with this turn, if the turn is its own.
    turn: Memo<Option<Activity>>,
) -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || matches!(turn.get(), Some(Activity::Paused | Activity::Failed))>
            <Button
                icon="robot"
                label=t("Continuar", "Go on")
                primary=true
                class="resume"
                test_id="computer-resume"
                on_click=move || session.send(Event::Resume)
            />
        </Show>
    }
}
