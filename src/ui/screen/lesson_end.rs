use leptos::prelude::*;

use crate::lesson::Score;
use crate::session::{Address, lesson_after};
use crate::shell::GameKind;
use crate::ui::components::Icon;
use crate::ui::context::{t, tr};

/// The score, and what to do next.
#[component]
pub(super) fn LessonEnd(score: Score, start: Address) -> impl IntoView {
    let Score { right, answered, questions } = score;
    let told = match questions - answered {
        _ if questions == 0 => tr!("Fim da aula.", "That is the lesson."),
        _ if answered == 0 => tr!(
            "Fim da aula. Para ter uma nota, responda às perguntas tocando nas opções.",
            "That is the lesson. For a score, answer its questions by tapping the choices."
        ),
        0 => tr!("Você acertou {right} de {questions}.", "You got {right} of {questions} right."),
        skipped => tr!(
            "Você acertou {right} de {questions}, e deixou {skipped} sem resposta.",
            "You got {right} of {questions} right, and left {skipped} unanswered."
        ),
    };
    let exercise = Address::Workshop(Some(start.game().unwrap_or(GameKind::Pet)), None);
    let next = lesson_after(&start);
    // A game's exercise comes before the next game's lessons.
    let is_exercise_due =
        next.as_ref().is_none_or(|next| next.game().is_some_and(|game| Some(game) != exercise.game()));
    let next = next.map(|next| {
        view! {
            <a
                class="button"
                class:primary=!is_exercise_due
                href=next.to_string()
                data-testid="lesson-onward"
            >
                <Icon name="lessons" />
                {t("Próxima aula", "Next lesson")}
            </a>
        }
    });
    view! {
        <p class="say asking" data-testid="lesson-score">
            {told}
        </p>
        <div class="row">
            {next}
            <a
                class="button"
                class:primary=is_exercise_due
                href=exercise.to_string()
                data-testid="lesson-exercise"
            >
                <Icon name="code" />
                {t("Fazer o exercício", "Do the exercise")}
            </a>
        </div>
    }
}
