//! The memory and the calls of the step on display.

use leptos::prelude::*;

use crate::ui::components::Prose;
use crate::ui::context::{t, tr};
use crate::ui::workshop::console::SmallConsole;
use crate::ui::workshop::memory::{DrawingState, MemoryDrawing};
use crate::ui::workshop::state::use_workshop;
use crate::ui::workshop::xray::CallTree;
use crate::workshop::protocol::{Call, Moment, Motion, Place};

/// The drawing of the recorded run, as context.
#[derive(Clone, Copy)]
pub struct StepDrawing(DrawingState);

impl StepDrawing {
    pub fn provide() {
        let (runner, state) = (use_workshop().runner, DrawingState::default());
        let is_recorded = Memo::new(move |_| runner.moment.read().is_some());
        Effect::watch(
            move || is_recorded.get(),
            move |is_recorded: &bool, _, _| (!*is_recorded).then(|| state.forget()),
            false,
        );
        provide_context(Self(state));
    }
}

#[component]
pub fn MemoryPanel() -> impl IntoView {
    let (workshop, StepDrawing(state)) = (use_workshop(), expect_context());
    let moment = workshop.runner.moment;
    let memory = Memo::new(move |_| moment.read().as_ref().map(|it| it.memory.clone()).unwrap_or_default());
    let number = move || moment.read().as_ref().map(|it| it.number);
    // The name of the field whose last change is being looked for, and the step that the search began at.
    let asked = StoredValue::new(None::<(String, Option<u64>)>);
    let watch = move |(slot, name): (String, String)| {
        asked.set_value(Some((name, number())));
        workshop.runner.go(Motion::LastChange { slot });
    };
    let finding = RwSignal::new(None);
    Effect::new(move || {
        let (moment, asked) = (moment.read(), asked.write_value().take());
        finding
            .set(moment.as_ref().zip(asked).map(|(found, (name, from))| finding_words(found, &name, from)));
    });
    view! {
        <div class="step-panel">
            <WithSteps>
                <p class="step-finding" role="status" data-testid="code-finding">
                    {move || finding.get()}
                </p>
                <MemoryDrawing memory state on_watch=Callback::new(watch) />
            </WithSteps>
            <SmallConsole />
        </div>
    }
}

fn finding_words(found: &Moment, name: &str, from: Option<u64>) -> String {
    let Place { path, line } = &found.place;
    if Some(found.number) == from {
        tr!(
            "{name} não mudou em nenhum passo gravado antes deste.",
            "{name} changed in no recorded step before this one."
        )
    } else {
        tr!(
            "{path}:{line} vai mudar {name}. Avance para ver.",
            "{path}:{line} is about to change {name}. Step to see it."
        )
    }
}

#[component]
pub fn CallsPanel() -> impl IntoView {
    let runner = use_workshop().runner;
    let calls =
        Memo::new(move |_| runner.moment.read().as_ref().map(|it| it.calls.clone()).unwrap_or_default());
    let go_to_start = Callback::new(move |call: Call| runner.go(Motion::Step { number: call.step }));
    view! {
        <div class="step-panel">
            <WithSteps>
                <CallTree calls on_choose=go_to_start />
                <Prose text=t(
                    "As chamadas mais recentes até este passo. Clique em uma para voltar ao começo dela.",
                    "The latest calls up to this step. Click one to go back to its start.",
                ) />
            </WithSteps>
        </div>
    }
}

/// Its children, or how to get the steps that they need.
#[component]
fn WithSteps(children: ChildrenFn) -> impl IntoView {
    let (runner, children) = (use_workshop().runner, StoredValue::new(children));
    let how = || {
        view! {
            <Prose text=t(
                "“Passo a passo” executa o programa e grava cada linha. Depois, ande para a frente e para trás, e veja aqui o que acontece.",
                "“Step through” runs the program and records each line. Then go forwards and backwards, and see here what happens.",
            ) />
        }
    };
    view! {
        <Show when=move || runner.moment.read().is_some() fallback=how>
            <Show when=move || runner.is_stale.get()>
                <p class="hint" data-testid="code-stale">
                    {t(
                        "Estes passos são do código antes da edição. Grave de novo para ver o atual.",
                        "These steps are of the code before your edit. Record again to see it as it is now.",
                    )}
                </p>
            </Show>
            {children.read_value()()}
        </Show>
    }
}
