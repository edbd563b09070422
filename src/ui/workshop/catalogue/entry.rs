//! Exercises in a list, each with the student's progress.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::editing::shelf::Progress;
use crate::exercise::Exercise;
use crate::session::{Address, Page};
use crate::ui::components::{Button, Icon, Look};
use crate::ui::context::{t, tr};
use crate::ui::platform::storage::WebStorage;
use crate::ui::workshop::library::Library;
use crate::ui::workshop::verdicts::points_text;

const FULL_MARKS: f64 = 10.0;

#[component]
pub(super) fn ExerciseList(
    exercises: RwSignal<Vec<Exercise>>,
    #[prop(optional)] is_removable: bool,
) -> impl IntoView {
    let library: Library = expect_context();
    let entry = move |exercise: &Exercise| {
        let note = match exercise.is_judged() {
            true => exercise.name.clone(),
            false => format!("{} · {}", exercise.name, t("sem testes", "no tests")),
        };
        let alone = vec![exercise.clone()];
        let on_remove =
            is_removable.then(|| Callback::new(move |()| spawn_local(library.forget(alone.clone()))));
        let address = Address::Exercise(exercise.name.clone(), Page::Work(None));
        view! { <Entry title=exercise.title() address key=exercise.key() note on_remove /> }
    };
    let tally = move || {
        let exercises = exercises.read();
        let judged = || exercises.iter().filter(|exercise| exercise.is_judged());
        let (solved, all) =
            (judged().filter(|exercise| is_solved(progress(&exercise.key()))).count(), judged().count());
        (all > 1).then(|| {
            tr!("Resolvidos: {solved} de {all} com testes.", "Solved: {solved} of {all} with tests.")
        })
    };
    view! {
        <p class="tip" data-testid="exercise-tally">
            {tally}
        </p>
        <ul class="exercise-list">{move || exercises.read().iter().map(entry).collect_view()}</ul>
    }
}

#[component]
pub(super) fn Entry(
    title: String,
    address: Address,
    /// Its name in storage. A draft has no progress.
    #[prop(optional)]
    key: Option<String>,
    #[prop(default = "statement")] icon: &'static str,
    #[prop(optional)] note: String,
    #[prop(default = None)] on_remove: Option<Callback<()>>,
) -> impl IntoView {
    let progress = key.as_deref().map_or(Progress::Untouched, progress);
    let standing = match progress {
        Progress::Untouched => None,
        Progress::Begun => Some(t("começado", "begun").to_owned()),
        Progress::Scored(score) => Some(format!("{}/10", points_text(score.points))),
    };
    let label = tr!("Tirar da lista: {title}", "Take off the list: {title}");
    view! {
        <li class:solved=is_solved(progress) data-testid="exercise-entry">
            <a href=address.to_string()>
                <Icon name=if is_solved(progress) { "check" } else { icon } />
                <span class="grow">
                    <b>
                        <bdi>{title}</bdi>
                    </b>
                    <small>{note}</small>
                </span>
                {standing.map(|text| view! { <span class="badge">{text}</span> })}
            </a>
            {on_remove
                .map(|on_click| {
                    view! { <Button icon="cross" label look=Look::Bare test_id="exercise-remove" on_click /> }
                })}
        </li>
    }
}

fn progress(key: &str) -> Progress {
    Progress::of(key, &WebStorage::Lasting)
}

fn is_solved(progress: Progress) -> bool {
    matches!(progress, Progress::Scored(score) if score.points >= FULL_MARKS)
}
