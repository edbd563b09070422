//! The script panel: run tests, check a program's output, record a test.

mod recorder;
mod report;
mod runner;

use leptos::prelude::*;

use self::recorder::Recorder;
use self::report::ScriptReport;
pub use self::runner::ScriptRunner;
use self::runner::{Subject, Task};
use crate::shell::suite::{Bath, Suite};
use crate::ui::components::{Button, Choice, FileButton, Pick, Prose, TextArea};
use crate::ui::context::{t, use_session};
use crate::ui::platform::files::TextFile;

#[component]
pub(super) fn Scripts(
    runner: ScriptRunner,
    /// Opens the call tree, on a failure's step.
    #[prop(into)]
    show_calls: Callback<()>,
) -> impl IntoView {
    let example = use_session().read(|history| format!("${}\n$show\n…", history.default_init()));
    let guide = move || match runner.subject.get() {
        Subject::Script => t(
            "Cole, abra ou arraste um arquivo: enunciado, Markdown, `.tio`, VPL ou `tests.toml`.",
            "Paste, open or drop a file: a brief, Markdown, `.tio`, VPL or `tests.toml`.",
        ),
        Subject::Output => t(
            "Cole tudo o que o seu programa imprimiu, com cada comando ecoado após um `$`.",
            "Paste all that your program printed, with each command echoed after a `$`.",
        ),
    };
    view! {
        <div class="stack script">
            <Choice label=t("O que conferir", "What to check")>
                <Pick of=runner.subject value=Subject::Script label=t("Arquivo de testes", "A test script") />
                <Pick of=runner.subject value=Subject::Output label=t("Meu programa", "My program") />
            </Choice>
            {move || view! { <Prose text=guide() /> }}
            <TextArea
                label=t("Texto a conferir", "Text to check")
                test_id="script-input"
                placeholder=example
                value=runner.text
            />
            <div class="row">
                <Button
                    icon="check"
                    label=t("Conferir", "Check")
                    primary=true
                    test_id="script-run"
                    on_click=move || runner.run_text()
                />
                <FileButton
                    label=t("Abrir", "Open")
                    test_id="script-file"
                    on_open=move |file: TextFile| runner.open(file)
                />
            </div>
            <ScriptReport runner show_calls />
            <OurSuite runner />
            <Recorder />
        </div>
    }
}

#[component]
fn OurSuite(runner: ScriptRunner) -> impl IntoView {
    let game = use_session().kind;
    let (extras, bath) = (RwSignal::new(false), RwSignal::new(Bath::Clean));
    let suite = move || Suite { game, extras: extras.get(), bath: bath.get() };
    let run = move || {
        runner.subject.set(Subject::Script);
        runner.task.set(Some(Task::RunSuite(suite())));
    };
    let download = move || runner.task.set(Some(Task::DownloadSuite(suite())));
    view! {
        <h2 class="heading">{t("Nossa bateria de testes", "Our test suite")}</h2>
        <p class="tip">
            {t(
                "Um caso por regra, dos dois lados de cada limite. Roda no tko.",
                "One case per rule, on both sides of each boundary. It runs in tko.",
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
                    {Bath::ALL
                        .into_iter()
                        .map(|value| view! { <Pick of=bath value label=value.word() /> })
                        .collect_view()}
                </Choice>
            </Show>
        </div>
        <div class="row">
            <Button icon="script" label=t("Rodar aqui", "Run it here") test_id="script-suite" on_click=run />
            <Button
                icon="save"
                label=format!("{}.md", game.id())
                test_id="script-suite-file"
                on_click=download
            />
        </div>
    }
}
