use leptos::prelude::*;

use super::assignment::Assignment;
use super::drafts::DraftButton;
use super::hand_out::HandOut;
use super::passages::Passages;
use super::state::use_workshop;
use crate::exercise::{Exercise, Passage};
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
            {if let Assignment::Opened(opened) = assignment {
                Some(
                    view! {
                        <Fold summary=t(
                            "Entregar à turma",
                            "Hand out to a class",
                        )>
                            {opened
                                .read_value()
                                .description
                                .overview
                                .warnings
                                .iter()
                                .map(|why| view! { <p class="hint">{say(why)}</p> })
                                .collect_view()}
                            <HandOut
                                task=opened.read_value().task.clone()
                                is_published=opened.read_value().is_published
                            />
                        </Fold>
                    },
                )
            } else {
                None
            }}
        </article>
    }
}

fn passages(assignment: Assignment) -> Vec<Passage> {
    match assignment {
        Assignment::Game(game) => {
            let (exercise, html) = (Exercise::of(game), |text: &str| Passage::Html(text.into()));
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
