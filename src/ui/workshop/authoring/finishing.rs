//! From a draft to an exercise that can be handed out, tried and marked.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::cases::Standing;
use super::starter::BrokenChecks;
use super::state::Drafting;
use crate::authoring::protocol::{Finished, Question};
use crate::exercise::{Exercise, Rulebook};
use crate::session::{Address, Page};
use crate::shell::Text;
use crate::ui::components::{Button, ErrorLine};
use crate::ui::context::{t, tr};
use crate::ui::platform::address;
use crate::ui::workshop::asking::Asking;
use crate::ui::workshop::assignment::WITH_EXTRAS;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::hand_out::{Download, HandOut, save_zip};
use crate::ui::workshop::library::Library;

#[component]
pub(super) fn Finishing() -> impl IntoView {
    let drafting @ Drafting { file, draft, solution, review, .. } = expect_context();
    let finished = Asking::<Finished>::follow(Engine::REVIEWER, move || {
        let name = file.read().id.clone();
        Question::Finish { name, draft: Box::new(draft.get()), solution: solution.get() }
    });
    let is_insisting = RwSignal::new(false);
    // Either would spoil the exercise, so the teacher is asked.
    let agrees = Memo::new(move |_| {
        !drafting.has_solution() || review.answer.read().is_some() && drafting.departures() == (0, 0)
    });
    let gives_all_away = Memo::new(move |_| {
        let passed = review.answer.read().as_ref().and_then(|it| it.starter_passes.clone());
        passed == Some(Ok(draft.read().examples(false).len()))
    });
    let given_away = t(
        "O código inicial já passa em todos os casos: ele entrega a solução. Veja Código inicial.",
        "The starter already passes every case: it gives the solution away. See Starter.",
    );
    let is_busy = move || finished.is_busy.get() || review.is_busy.get();
    let doubt = move || {
        view! {
            <Show when=move || !agrees.get()>
                <Standing />
            </Show>
            <Show when=move || gives_all_away.get()>
                <p class="hint" data-testid="draft-given-away">
                    {given_away}
                </p>
            </Show>
            <div class="row">
                <Button
                    label=t("Entregar assim mesmo", "Hand it out all the same")
                    test_id="draft-insist"
                    on_click=move || is_insisting.set(true)
                />
            </div>
        }
    };
    let ways = move || {
        let Finished { exercise, has_old_statement } = finished.answer.get()?;
        let exercise = StoredValue::new(exercise);
        let old_statement = t(
            "As saídas mudaram, mas o enunciado ainda é o original. Conte a nova regra nele, e nos comentários da solução.",
            "The outputs have changed, but the statement is still the original. Tell the new rule in it, and in the solution's comments.",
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
            <Show when=move || agrees.get() && !gives_all_away.get() || is_insisting.get() fallback=doubt>
                <Caveats exercise=exercise.get_value() />
                <HandOut exercise=exercise.get_value() />
            </Show>
            <ForTheTeacher exercise=exercise.get_value() />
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
fn Caveats(exercise: Exercise) -> impl IntoView {
    let caveat = match exercise.exam.rules {
        _ if !exercise.is_judged() => {
            t("Não há casos, então não haverá nota.", "There is no case, so there will be no score.")
        }
        Some(Rulebook::Unknown(_)) => t(
            "A sua mudança vai além de números. A aba Jogar vai desenhar o código do aluno sem compará-lo; a nota vem dos casos.",
            "Your change goes beyond numbers. The Play tab will draw a student's code without comparing it; the score comes from the cases.",
        ),
        _ => "",
    };
    let Drafting { draft, review, .. } = expect_context();
    let methods = review
        .answer
        .get_untracked()
        .filter(|_| draft.read_untracked().starter.is_none())
        .map(|it| it.methods);
    let kept: Vec<String> =
        methods.into_iter().flatten().filter_map(|(name, is_kept)| is_kept.then_some(name)).collect();
    let kept = Some(kept.join(", ")).filter(|kept| !kept.is_empty());
    view! {
        <p class="tip">
            {kept
                .map(|kept| {
                    tr!("Vão prontos no código inicial: {kept}.", "Ready-made in the starter: {kept}.")
                })}
        </p>
        <p class="tip" data-testid="draft-caveat">
            {caveat}
        </p>
    }
}

#[component]
fn ForTheTeacher(exercise: Exercise) -> impl IntoView {
    let (library, has_extras, is_judged): (Library, _, _) =
        (expect_context(), !exercise.extras.is_empty(), exercise.is_judged());
    let exercise = Signal::stored(exercise);
    let open = move |page: Page, with_extras: bool| {
        let whole = exercise.get_untracked();
        spawn_local(async move {
            let kept = library.keep(vec![whole]).await.pop().unwrap_or_default();
            address::go(&Address::Exercise(kept.name + if with_extras { WITH_EXTRAS } else { "" }, page));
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
                exercise
                save=save_zip
            />
        </div>
    }
}
