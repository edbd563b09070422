use leptos::prelude::*;

use crate::shell::Text;
use crate::shell::script::{Export, Format, export};
use crate::ui::components::{Button, ErrorLine};
use crate::ui::context::{t, use_session};
use crate::ui::platform::host;

/// Turns what has been played into a test.
#[component]
pub(super) fn Recorder() -> impl IntoView {
    let session = use_session();
    let error = RwSignal::new(Text::default());
    let record = move |format: Format| {
        if let Some(export) = session.read(|history| Some(export(history, format))) {
            error.set(download(export));
        }
    };
    view! {
        <h2 class="heading">{t("Gravar um teste", "Record a test")}</h2>
        <p class="tip">
            {t(
                "O que você jogou até aqui, com o estado após cada mudança.",
                "What you have played so far, with the state after each change.",
            )}
        </p>
        <div class="row">
            <Button
                icon="save"
                label="Markdown"
                test_id="export-md"
                on_click=move || record(Format::Markdown)
            />
            <Button icon="save" label=".tio" test_id="export-tio" on_click=move || record(Format::Tio) />
            <Button icon="save" label="VPL" test_id="export-vpl" on_click=move || record(Format::Vpl) />
            <Button
                icon="save"
                label="tests.toml"
                test_id="export-toml"
                on_click=move || record(Format::Toml)
            />
        </div>
        <ErrorLine error />
    }
}

/// Gives what there is to say about it.
fn download(export: Result<Export, Text>) -> Text {
    export.map_or_else(
        |why| why,
        |export| {
            host::download(&export.file_name, &export.text);
            export.warnings.iter().fold(Text::default(), |all, warning| all.then(warning))
        },
    )
}
