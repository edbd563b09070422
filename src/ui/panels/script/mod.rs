//! The script panel: run tests, check a program's output, record a test.

mod exports;
mod recorder;
mod report;
mod runner;
mod suite;

use leptos::prelude::*;

use self::recorder::Recorder;
use self::report::ScriptReport;
pub use self::runner::ScriptRunner;
use self::runner::Subject;
use self::suite::OurSuite;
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
