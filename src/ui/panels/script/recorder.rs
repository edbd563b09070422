use leptos::prelude::*;

use super::exports::{Exports, download};
use crate::shell::Text;
use crate::shell::script::export;
use crate::ui::context::{t, use_session};

const TEST_IDS: [&str; 4] = ["export-md", "export-tio", "export-vpl", "export-toml"];

/// Turns what has been played into a test.
#[component]
pub(super) fn Recorder() -> impl IntoView {
    let session = use_session();
    let error = RwSignal::new(Text::default());
    let record = move |format| {
        if let Some(export) = session.read(|history| Some(export(history, format))) {
            error.set(download(export));
        }
    };
    view! {
        <h2 class="heading">{t("Gravar um teste das suas jogadas", "Record a test from your play")}</h2>
        <p class="tip">
            {t(
                "O que você jogou até aqui, com o estado após cada mudança.",
                "What you have played so far, with the state after each change.",
            )}
        </p>
        <Exports test_ids=TEST_IDS on_export=record error />
    }
}
