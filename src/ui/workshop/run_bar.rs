use leptos::prelude::*;

use super::check::CheckButton;
use super::files_menu::FilesButton;
use super::opening::{OpenButton, Opening};
use super::share::ShareButton;
use super::state::{Workshop, use_workshop};
use super::stepper::DebugButton;
use super::tab::Tab;
use crate::ui::components::{Button, Look};
use crate::ui::context::t;
use crate::ui::platform::dom::{find, focus_soon, is_narrow};

#[component]
pub fn RunBar() -> impl IntoView {
    let workshop = use_workshop();
    let Workshop { runner, saving, .. } = workshop;
    view! {
        <div class="run-bar">
            <Button
                icon="run"
                label=t("Executar", "Run")
                primary=true
                test_id="code-run"
                on_click=move || run(workshop)
            />
            <DebugButton />
            <Button
                icon="halt"
                label=t("Parar", "Stop")
                look=Look::Roomy
                test_id="code-stop"
                disabled=move || !runner.status.read().is_live()
                on_click=move || runner.stop()
            />
            <CheckButton />
            <span class="grow" />
            <Show when=move || saving.has_unsaved.get()>
                <Button
                    icon="warning"
                    label=t("Não salvo", "Not saved")
                    look=Look::Roomy
                    class="unsaved"
                    test_id="code-unsaved"
                    on_click=move || saving.warn_of_unsaved()
                />
            </Show>
            <OpenButton label=t("Abrir", "Open") test_id="code-files" opening=Opening::Replace roomy=true />
            <FilesButton />
            <ShareButton />
        </div>
    }
}

pub fn run(workshop: Workshop) {
    let is_at_a_step = workshop.runner.replay.read_untracked().is_some();
    workshop.runner.start(false);
    workshop.tab.set(if is_at_a_step { Tab::Memory } else { Tab::Console });
    // On a phone the console is below the editor, or behind the keyboard.
    if is_narrow() || find(".code-stage[data-typing]").is_some() {
        focus_soon(".workshop .panel-body");
    }
}
