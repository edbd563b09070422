//! Making an exercise around the solution that is in the editor.

mod cases;
mod finishing;
mod quality;
mod starter;
mod state;
mod wording;

use leptos::prelude::*;

use self::cases::Cases;
use self::finishing::Finishing;
use self::quality::Quality;
use self::starter::{Checks, Starter};
pub use self::state::Drafting;
use self::state::Step;
use self::wording::Wording;
use crate::ui::components::{Button, ErrorLine};
use crate::ui::context::t;

#[component]
pub fn AuthorPanel() -> impl IntoView {
    let drafting: Drafting = expect_context();
    let Drafting { step, review, file, .. } = drafting;
    let pick = move |(own, label, test_id): (Step, &'static str, &'static str)| {
        view! { <Button label test_id pressed=move || step.get() == own on_click=move || step.set(own) /> }
    };
    let steps = [
        (Step::Cases, t("Casos", "Cases"), "draft-cases"),
        (Step::Wording, t("Enunciado", "Statement"), "draft-statement"),
        (Step::Starter, t("Código inicial", "Starter"), "draft-starter"),
        (Step::Checks, t("Estrutura", "Structure"), "draft-checks"),
        (Step::Quality, t("Qualidade", "Quality"), "draft-quality"),
        (Step::Finishing, t("Entregar", "Hand out"), "draft-finish"),
    ];
    let body = move || match step.get() {
        Step::Cases => view! { <Cases /> }.into_any(),
        Step::Wording => view! { <Wording /> }.into_any(),
        Step::Starter => view! { <Starter /> }.into_any(),
        Step::Checks => view! { <Checks /> }.into_any(),
        Step::Quality => view! { <Quality /> }.into_any(),
        Step::Finishing => view! { <Finishing /> }.into_any(),
    };
    let unsaved = t(
        "O navegador não deixa salvar o rascunho: o armazenamento está cheio ou bloqueado. Em Entregar, baixe o zip com a solução.",
        "The browser will not save the draft: storage is full or blocked. Under Hand out, download the zip with the solution.",
    );
    view! {
        <div
            class="stack authoring"
            data-testid="authoring"
            aria-busy=move || review.is_busy.get().to_string()
        >
            <div
                class="row draft-steps"
                role="group"
                aria-label=t("Partes do exercício", "Parts of the exercise")
            >
                {steps.map(pick).collect_view()}
            </div>
            <Show when=move || file.read().has_unsaved()>
                <p class="hint" role="alert" data-testid="draft-unsaved">
                    {unsaved}
                </p>
            </Show>
            <ErrorLine error=review.failure />
            {body}
        </div>
    }
}
