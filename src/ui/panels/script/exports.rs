use leptos::prelude::*;

use crate::shell::Text;
use crate::shell::script::{Export, Format};
use crate::ui::components::{Button, ErrorLine};
use crate::ui::platform::host;

/// A download for each grader's format, and what there was to say about the last one.
#[component]
pub(super) fn Exports(
    /// In the order of `Format::ALL`.
    test_ids: [&'static str; 4],
    #[prop(into)] on_export: Callback<Format>,
    error: RwSignal<Text>,
) -> impl IntoView {
    let button = move |(format, test_id)| {
        view! { <Button icon="save" label=label(format) test_id on_click=move || on_export.run(format) /> }
    };
    view! {
        <div class="row">{Format::ALL.into_iter().zip(test_ids).map(button).collect_view()}</div>
        <ErrorLine error />
    }
}

fn label(format: Format) -> &'static str {
    match format {
        Format::Markdown => "Markdown",
        Format::Tio => ".tio",
        Format::Vpl => "VPL",
        Format::Toml => "tests.toml",
    }
}

/// Gives what there is to say about it.
pub(super) fn download(export: Result<Export, Text>) -> Text {
    export.map_or_else(
        |why| why,
        |export| {
            host::download(&export.file_name, &export.text);
            export.warnings.iter().fold(Text::default(), |all, warning| all.then(warning))
        },
    )
}
