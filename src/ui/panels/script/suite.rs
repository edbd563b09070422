use leptos::prelude::*;
use leptos::task::spawn_local;

use super::exports::{Exports, download};
use super::runner::{ScriptRunner, Subject, Task, export};
use crate::shell::Text;
use crate::shell::suite::{Bath, Suite};
use crate::ui::components::{Button, Choice, Pick};
use crate::ui::context::{t, use_session};
use crate::ui::platform::host::Worker;

const WORKER: Worker = Worker("suite");
const TEST_IDS: [&str; 4] = ["script-suite-file", "suite-tio", "suite-vpl", "suite-toml"];

#[component]
pub(super) fn OurSuite(runner: ScriptRunner) -> impl IntoView {
    let (game, ScriptRunner { extras, bath, .. }) = (use_session().kind, runner);
    let suite = move || Suite { game, extras: extras.get(), bath: bath.get() };
    let error = RwSignal::new(Text::default());
    let on_export = move |format| {
        let exported = export(WORKER, suite(), format);
        spawn_local(async move { _ = error.try_set(download(exported.await)) });
    };
    let baths = || Bath::ALL.into_iter();
    view! {
        <h2 class="heading">{t("Nossa bateria de testes", "Our test suite")}</h2>
        <p class="tip">
            {t(
                "Um caso por regra, dos dois lados de cada limite. Roda no tko e no VPL.",
                "One case per rule, on both sides of each boundary. It runs in tko and in VPL.",
            )}
        </p>
        <div class="row">
            <Choice label=t("Casos", "Cases")>
                <Pick of=extras value=false label=t("Do enunciado", "The handout's") />
                <Pick of=extras value=true label=t("Com extras", "With extras") />
            </Choice>
            <Show when=move || Suite::of(game).has_bath()>
                <Choice label=t(
                    "Comando do banho",
                    "The bath's command",
                )>
                    {baths().map(|value| view! { <Pick of=bath value label=value.word() /> }).collect_view()}
                </Choice>
            </Show>
        </div>
        <Exports test_ids=TEST_IDS on_export error />
        // It runs on our own game, which says nothing of a student's program.
        <Show when=move || runner.subject.get() == Subject::Script>
            <div class="row">
                <Button
                    icon="script"
                    label=t("Rodar no nosso jogo", "Run it on our game")
                    test_id="script-suite"
                    on_click=move || runner.task.set(Some(Task::RunSuite(suite())))
                />
            </div>
        </Show>
    }
}
