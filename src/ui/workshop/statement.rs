use leptos::prelude::*;

use super::assignment::{Assignment, Opened, WITH_EXTRAS};
use super::drafts::DraftButton;
use super::hand_out::HandOut;
use super::passages::Passages;
use super::state::use_workshop;
use crate::exercise::{BuiltIn, Passage};
use crate::session::{Address, Page};
use crate::ui::components::{Fold, Icon};
use crate::ui::context::{language, say, t};

#[component]
pub fn Statement() -> impl IntoView {
    let assignment = use_workshop().assignment;
    let is_judged = assignment.standard().is_some();
    let untested = t(
        "Este exercício não tem testes, e por isso não tem nota.",
        "This exercise has no tests, and so no score.",
    );
    let to_mark = view! {
        <a class="button" href=assignment.address(Page::Class).to_string() data-testid="to-mark">
            <Icon name="class" />
            <span>{t("Corrigir uma turma", "Mark a class")}</span>
        </a>
    };
    view! {
        <article class="statement" data-testid="statement">
            <div class="row">
                <h2 class="grow">{assignment.title()}</h2>
                {is_judged.then_some(to_mark)}
            </div>
            {(!is_judged).then(|| view! { <p class="tip">{untested}</p> })}
            <Passages passages=passages(assignment) />
            <div class="row">
                <a class="button" href=Address::Catalogue.to_string() data-testid="to-catalogue">
                    <Icon name="left" />
                    <span>{t("Todos os exercícios", "All exercises")}</span>
                </a>
                <DraftButton
                    source=assignment
                    label=t("Fazer uma variante", "Make a variant")
                    test_id="make-variant"
                />
            </div>
            <Teaching assignment />
        </article>
    }
}

/// What a teacher can do with an exercise that was opened.
#[component]
fn Teaching(assignment: Assignment) -> impl IntoView {
    let Assignment::Opened(opened) = assignment else { return None };
    let contents = move || {
        let Opened { exercise, description, is_published, .. } = &*opened.read_value();
        let warnings =
            description.overview.warnings.iter().map(|why| view! { <p class="hint">{say(why)}</p> });
        let with_extras = Address::Exercise(exercise.name.clone() + WITH_EXTRAS, Page::Class).to_string();
        let (has_extras, exercise, is_published) =
            (!exercise.extras.is_empty(), exercise.clone(), *is_published);
        view! {
            {warnings.collect_view()}
            <HandOut exercise is_published />
            <a class="button" href=with_extras hidden=!has_extras data-testid="to-mark-extras">
                <Icon name="class" />
                <span>{t("Corrigir com os extras", "Mark with the extras")}</span>
            </a>
        }
    };
    Some(view! {
        <Fold summary=t("Entregar à turma", "Hand out to a class")>
            <div class="stack">{contents()}</div>
        </Fold>
    })
}

fn passages(assignment: Assignment) -> Vec<Passage> {
    match assignment {
        Assignment::Game(game) => {
            let (exercise, html) = (BuiltIn::of(game), |text: &str| Passage::Html(text.into()));
            let statement = exercise.statement(language::current());
            vec![
                html(statement.introduction),
                Passage::Diagram(exercise.diagram.into()),
                html(statement.details),
            ]
        }
        Assignment::Opened(opened) => opened.read_value().description.overview.statement.clone(),
        Assignment::Any | Assignment::Draft(_) => Vec::new(),
    }
}
