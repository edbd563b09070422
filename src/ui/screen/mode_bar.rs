//! Says whose game is on screen, when it is not the visitor's own.

use leptos::prelude::*;

use crate::session::{Direction, Event, Guide, Mode};
use crate::ui::components::{Button, Look};
use crate::ui::context::{t, tr, use_session};

#[component]
pub(super) fn ModeBar() -> impl IntoView {
    let mode = use_session().mode();
    view! {
        <Show when=move || matches!(mode.read().guide(), Some(Guide::Script(_)))>
            <ScriptBar />
        </Show>
        <Show when=move || matches!(*mode.read(), Mode::Link { .. })>
            <KeepBar told=t(
                "Jogo de um link. O seu continua guardado.",
                "A game from a link. Yours is still saved.",
            )>
                <LeaveButton />
            </KeepBar>
        </Show>
        <Show when=move || matches!(*mode.read(), Mode::Detour { .. })>
            <KeepBar told=t("Este “e se” não fica salvo.", "This “what if” is not saved.") />
        </Show>
    }
}

#[component]
fn KeepBar(told: &'static str, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let session = use_session();
    view! {
        <div class="mode-bar">
            <span class="grow">{told}</span>
            <Button
                icon="save"
                label=t("Ficar com este", "Keep this one")
                test_id="keep-shared"
                on_click=move || session.send(Event::Keep)
            />
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn ScriptBar() -> impl IntoView {
    let session = use_session();
    let run = move || match session.mode().read().guide() {
        Some(Guide::Script(run)) => Some(run.clone()),
        _ => None,
    };
    let progress = move || {
        let run = run()?;
        let (name, done, count) = (run.name, run.done, run.commands.len());
        Some(tr!("{name}: {done} de {count} ", "{name}: {done} of {count} "))
    };
    let last_command =
        move || run().and_then(|run| Some(format!("${}", run.commands.get(run.done.checked_sub(1)?)?)));
    view! {
        <div class="mode-bar">
            <Button
                icon="previous"
                label=t("Comando anterior", "Previous command")
                look=Look::Bare
                test_id="script-previous"
                on_click=move || session.send(Event::Advance(Direction::Back))
            />
            <Button
                icon="next"
                label=t("Próximo comando", "Next command")
                look=Look::Bare
                test_id="script-next"
                on_click=move || session.send(Event::Advance(Direction::Forward))
            />
            <div class="grow">
                <span>{progress}</span>
                <span class="code">{last_command}</span>
            </div>
            <LeaveButton />
        </div>
    }
}

#[component]
fn LeaveButton() -> impl IntoView {
    let session = use_session();
    view! {
        <Button
            icon="cross"
            label=t("Voltar ao meu jogo", "Back to my game")
            look=Look::Roomy
            test_id="leave"
            on_click=move || session.send(Event::Leave)
        />
    }
}
