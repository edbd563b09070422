//! The controls that step.

use leptos::html::Input;
use leptos::prelude::*;

use super::stride::{Stride, use_step_keys};
use crate::ui::components::{Button, Look};
use crate::ui::context::{t, tr};
use crate::ui::platform::dom::scroll_to_panel;
use crate::ui::workshop::state::use_workshop;
use crate::ui::workshop::tab::Tab;
use crate::workshop::protocol::{Motion, Place};

#[component]
pub fn DebugButton() -> impl IntoView {
    let workshop = use_workshop();
    let record = move || {
        workshop.runner.start(true);
        workshop.tab.set(Tab::Memory);
    };
    view! {
        <Button
            icon="debug"
            label=t("Passo a passo", "Step through")
            class="debug"
            test_id="code-debug"
            on_click=record
        />
    }
}

/// Nothing, until a run has been recorded. A lesson does its own stepping.
#[component]
pub fn StepBar() -> impl IntoView {
    let workshop = use_workshop();
    view! {
        <Show when=move || workshop.runner.moment.read().is_some() && !workshop.is_run_a_lessons()>
            <Controls />
        </Show>
    }
}

#[component]
fn Controls() -> impl IntoView {
    let workshop = use_workshop();
    use_step_keys(workshop);
    // On a phone the panel is below the editor, and only now tall enough to reach the top.
    scroll_to_panel();
    view! {
        <section class="step-bar" aria-label=t("Passo a passo", "Stepping")>
            <NextLine />
            <div class="step-buttons">
                <StepButton stride=Stride::Out backwards=true />
                <StepButton stride=Stride::Over backwards=true />
                <StepButton stride=Stride::Line backwards=true />
                <StepButton stride=Stride::Line />
                <StepButton stride=Stride::Over />
                <StepButton stride=Stride::Out />
            </div>
            <div class="step-track">
                <StepButton stride=Stride::Breakpoint backwards=true />
                <Scrubber />
                <StepButton stride=Stride::Breakpoint />
                <Button
                    icon="cross"
                    label=t("Sair do passo a passo", "Stop stepping")
                    look=Look::Bare
                    test_id="code-steps-close"
                    on_click=move || workshop.runner.close_steps()
                />
            </div>
        </section>
    }
}

/// The line that is about to run, for a screen that cannot show the editor beside the panel.
#[component]
fn NextLine() -> impl IntoView {
    let workshop = use_workshop();
    let words = move || {
        let (moment, project) = (workshop.runner.moment.read(), workshop.project.read());
        let Place { path, line } = &moment.as_ref()?.place;
        let file =
            project.files.iter().find(|file| file.path == *path).filter(|_| !workshop.runner.is_stale.get());
        let code =
            file.and_then(|file| file.text.lines().nth((*line as usize).checked_sub(1)?)).unwrap_or_default();
        Some(format!("{}:{line}  {}", path.rsplit('/').next().unwrap_or(path), code.trim()))
    };
    view! {
        <p class="step-line" data-testid="code-step-line">
            {words}
        </p>
    }
}

/// It is never disabled, since that would take the keyboard's focus away at either end.
#[component]
fn StepButton(stride: Stride, #[prop(optional)] backwards: bool) -> impl IntoView {
    let (workshop, (test_id, label)) = (use_workshop(), stride.names(backwards));
    view! {
        <Button
            icon=stride.icon()
            label
            look=if stride == Stride::Line { Look::Labelled } else { Look::Bare }
            primary=stride == Stride::Line && !backwards
            class=if backwards { "backwards" } else { "" }
            test_id
            on_click=move || stride.take(workshop, backwards)
        />
    }
}

#[component]
fn Scrubber() -> impl IntoView {
    let runner = use_workshop().runner;
    let slider = NodeRef::<Input>::new();
    let span = move || runner.moment.read().as_ref().map_or([0; 3], |it| [it.first, it.number, it.last]);
    // One effect sets all three, since a value set before its bounds would be cut down to the old ones.
    Effect::new(move || {
        if let (Some(slider), [first, number, last]) = (slider.get(), span()) {
            slider.set_min(&first.to_string());
            slider.set_max(&last.to_string());
            slider.set_value(&number.to_string());
        }
    });
    let spoken = move || {
        let moment = runner.moment.read();
        let (path, line) = moment.as_ref().map(|it| (&it.place.path, it.place.line))?;
        let [_, number, last] = span();
        Some(tr!(
            "passo {number} de {last}: {path}, linha {line}",
            "step {number} of {last}: {path}, line {line}"
        ))
    };
    let scrub =
        move |event| runner.go(Motion::Step { number: event_target_value(&event).parse().unwrap_or(0) });
    view! {
        <div class="scrubber">
            <input
                type="range"
                node_ref=slider
                data-testid="code-scrubber"
                aria-label=t("Passo", "Step")
                aria-valuetext=spoken
                on:input=scrub
            />
            <span data-testid="code-step-number">{move || format!("{}/{}", span()[1], span()[2])}</span>
            <span class="unseen" role="status">
                {spoken}
            </span>
        </div>
    }
}
