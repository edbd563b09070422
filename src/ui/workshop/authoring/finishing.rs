//! From a draft to an exercise that can be handed out, tried and marked.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::cases::Standing;
use super::starter::BrokenChecks;
use super::state::Drafting;
use crate::authoring::protocol::{Finished, Question};
use crate::exercise::{Rulebook, Task, slug, title_of};
use crate::session::{Address, Page};
use crate::shell::Text;
use crate::ui::components::{Button, ErrorLine};
use crate::ui::context::t;
use crate::ui::platform::address;
use crate::ui::workshop::asking::Asking;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::hand_out::{Download, HandOut, save_zip};
use crate::ui::workshop::library::Library;

/// Of the title, in an exercise's name.
const NAME_CHARS: usize = 24;

#[component]
pub(super) fn Finishing() -> impl IntoView {
    let drafting @ Drafting { file, draft, solution, review, .. } = expect_context();
    let finished = Asking::<Finished>::follow(Engine::REVIEWER, move || {
        let title: String =
            title_of(&draft.read().statement).unwrap_or_default().chars().take(NAME_CHARS).collect();
        let name = format!("{}-{}", slug(&title), file.read().id);
        Question::Finish { name, draft: Box::new(draft.get()), solution: solution.get() }
    });
    let is_insisting = RwSignal::new(false);
    let agrees = Memo::new(move |_| review.answer.read().is_some() && drafting.departures() == (0, 0));
    let is_busy = move || finished.is_busy.get() || review.is_busy.get();
    let doubt = move || {
        view! {
            <Standing />
            <div class="row">
                <Button
                    label=t("Entregar com as saídas como estão", "Hand out with the outputs as they are")
                    test_id="draft-insist"
                    on_click=move || is_insisting.set(true)
                />
            </div>
        }
    };
    let ways = move || {
        let Finished { task, has_old_statement } = finished.answer.get()?;
        let task = StoredValue::new(task);
        let old_statement = t(
            "As saídas mudaram, mas o enunciado ainda é o original. Conte nele a nova regra.",
            "The outputs have changed, but the statement is still the original. Tell the new rule in it.",
        );
        Some(view! {
            <BrokenChecks />
            {has_old_statement
                .then(|| {
                    view! {
                        <p class="hint" data-testid="draft-old-statement">
                            {old_statement}
                        </p>
                    }
                })}
            <Show when=move || agrees.get() || is_insisting.get() fallback=doubt>
                <Caveats task=task.get_value() />
                <HandOut task=task.get_value() />
            </Show>
            <ForTheTeacher task=task.get_value() />
        })
    };
    view! {
        <Show when=move || *review.failure.read() == Text::default()>
            <ErrorLine error=finished.failure />
        </Show>
        <Show
            when=move || !is_busy()
            fallback=|| view! { <progress aria-label=t("Montando o exercício", "Making the exercise") /> }
        >
            {ways}
        </Show>
    }
}

#[component]
fn Caveats(task: Task) -> impl IntoView {
    let caveat = match task.exam.rules {
        _ if !task.is_judged() => {
            t("Não há casos, então não haverá nota.", "There is no case, so there will be no score.")
        }
        Some(Rulebook::Unknown(_)) => t(
            "A sua mudança vai além de números. A aba Jogar vai desenhar o código do aluno sem compará-lo; a nota vem dos casos.",
            "Your change goes beyond numbers. The Play tab will draw a student's code without comparing it; the score comes from the cases.",
        ),
        _ => "",
    };
    view! {
        <p class="tip" data-testid="draft-caveat">
            {caveat}
        </p>
    }
}

#[component]
fn ForTheTeacher(task: Task) -> impl IntoView {
    let (library, has_extras, is_judged): (Library, _, _) =
        (expect_context(), !task.extras.is_empty(), task.is_judged());
    let task = Signal::stored(task);
    let open = move |page: Page, with_extras: bool| {
        let handout = task.get_untracked().handout(with_extras);
        spawn_local(async move {
            let kept = library.keep(vec![handout]).await.pop().unwrap_or_default();
            address::go(&Address::Exercise(kept.name, page));
        });
    };
    view! {
        <h2 class="heading">{t("Para você", "For you")}</h2>
        <div class="row">
            <Button
                icon="run"
                label=t("Abrir como aluno", "Open as a student")
                test_id="draft-try"
                on_click=move || open(Page::Work(None), false)
            />
            <Show when=move || is_judged>
                <Button
                    icon="class"
                    label=t("Corrigir uma turma", "Mark a class")
                    test_id="draft-mark"
                    on_click=move || open(Page::Class, false)
                />
            </Show>
            <Show when=move || has_extras>
                <Button
                    icon="class"
                    label=t("Corrigir com os extras", "Mark with the extras")
                    test_id="draft-mark-extras"
                    on_click=move || open(Page::Class, true)
                />
            </Show>
            <Download
                label=t("Zip com a solução", "A zip with the solution")
                test_id="draft-zip"
                task
                save=save_zip
            />
        </div>
    }
}
