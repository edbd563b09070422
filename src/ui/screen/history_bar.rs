use leptos::html::Input;
use leptos::prelude::*;

use super::file_menu::FileMenu;
use crate::session::{Direction, Event};
use crate::ui::components::{Button, Dialog, Look};
use crate::ui::context::{DialogHandle, t, tr, use_session};
use crate::ui::panels::PanelState;
use crate::ui::platform::files::TextFile;

#[component]
pub(super) fn HistoryBar(restart: Callback<(), Vec<String>>, on_open: Callback<TextFile>) -> impl IntoView {
    let (session, panel): (_, PanelState) = (use_session(), expect_context());
    let file_menu = DialogHandle::new();
    view! {
        <div class="history-bar">
            <TravelButton direction=Direction::Back name="undo" label=t("Desfazer", "Undo") />
            <TravelButton direction=Direction::Forward name="redo" label=t("Refazer", "Redo") />
            <Scrubber />
            <Button
                icon="restart"
                label=t("Reiniciar", "Restart")
                look=Look::Roomy
                test_id="restart"
                on_click=move || session.send(Event::Play(restart.run(())))
            />
            <Button
                icon="share"
                label=t("Compartilhar", "Share")
                look=Look::Roomy
                test_id="share"
                on_click=move || panel.share()
            />
            <Button
                icon="open"
                label=t("Arquivo", "File")
                look=Look::Roomy
                test_id="file"
                on_click=move || file_menu.open()
            />
            <Dialog handle=file_menu title=t("Arquivo", "File")>
                <FileMenu on_open />
            </Dialog>
        </div>
    }
}

#[component]
fn TravelButton(direction: Direction, name: &'static str, label: &'static str) -> impl IntoView {
    let session = use_session();
    view! {
        <Button
            icon=name
            label
            look=Look::Bare
            test_id=name
            disabled=move || !session.can_travel(direction)
            on_click=move || session.send(Event::Travel(direction))
        />
    }
}

#[component]
fn Scrubber() -> impl IntoView {
    let session = use_session();
    let slider = NodeRef::<Input>::new();
    // One effect sets both, since a value set before its maximum would be cut down to the old one.
    Effect::new(move || {
        if let (Some(slider), (cursor, length)) = (slider.get(), session.place()) {
            slider.set_max(&length.to_string());
            slider.set_value(&cursor.to_string());
        }
    });
    let spoken = move || {
        let (cursor, length) = session.place();
        tr!("passo {cursor} de {length}", "step {cursor} of {length}")
    };
    let scrub = move |event| session.send(Event::Seek(event_target_value(&event).parse().unwrap_or(0)));
    view! {
        <div class="scrubber">
            <input
                type="range"
                min="0"
                node_ref=slider
                data-testid="scrubber"
                aria-label=t("Histórico", "History")
                aria-valuetext=spoken
                on:input=scrub
            />
            <span data-testid="step">{move || format!("{}/{}", session.place().0, session.place().1)}</span>
        </div>
    }
}
