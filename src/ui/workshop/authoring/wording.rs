//! A draft's statement, and how students will see it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::state::Drafting;
use crate::authoring::draft::Draft;
use crate::authoring::protocol::{Description, Question};
use crate::exercise::{Exercise, title_of};
use crate::shell::Text;
use crate::ui::components::ErrorLine;
use crate::ui::context::t;
use crate::ui::workshop::asking::Asking;
use crate::ui::workshop::bridge;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::passages::Passages;
use crate::ui::workshop::uploads::{FilesInput, uploads_in};

#[component]
pub(super) fn Wording() -> impl IntoView {
    let drafting @ Drafting { draft, .. } = expect_context();
    let preview = Asking::<Description>::follow(Engine::PACKER, move || {
        let Draft { statement, pictures, .. } = draft.get();
        Question::Describe(Box::new(Exercise { statement, pictures, ..Exercise::default() }))
    });
    let error = RwSignal::new(Text::default());
    let on_choose = Callback::new(move |input: JsValue| {
        let uploads = uploads_in(bridge::read_uploads(&input));
        spawn_local(async move {
            let mut outcome = Ok(());
            match uploads.await {
                Ok(uploads) => drafting
                    .change(|draft| outcome = uploads.into_iter().try_for_each(|it| draft.add_picture(it))),
                Err(why) => outcome = Err(why),
            }
            error.try_set(outcome.err().unwrap_or_default());
        });
    });
    view! {
        <p class="tip">
            {t(
                "Em Markdown. Se você mudou uma regra na solução, mude-a aqui também.",
                "In Markdown. If you changed a rule in the solution, change it here too.",
            )}
        </p>
        <textarea
            aria-label=t("Enunciado", "Statement")
            data-testid="draft-markdown"
            rows="12"
            prop:value=move || draft.read().statement.clone()
            on:input=move |event| drafting.change(|draft| draft.statement = event_target_value(&event))
        />
        <div class="row">
            <FilesInput
                label=t("Pôr uma figura", "Add a picture")
                icon="plus"
                test_id="draft-picture"
                on_choose
            />
        </div>
        <ErrorLine error />
        <article class="statement" data-testid="statement">
            <h2>
                {move || {
                    title_of(&draft.read().statement).unwrap_or_else(|| t("Sem título", "Untitled").into())
                }}
            </h2>
            {move || preview.answer.get().map(|it| view! { <Passages passages=it.overview.statement /> })}
        </article>
    }
}
