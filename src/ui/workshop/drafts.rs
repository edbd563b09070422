//! Starting an exercise of one's own.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::assignment::Assignment;
use super::desk::Desk;
use super::engine::Engine;
use super::starters;
use super::uploads::nothing_opened;
use crate::authoring::draft::Draft;
use crate::authoring::protocol::Question;
use crate::editing::draft_file::DraftFile;
use crate::editing::project::Project;
use crate::editing::shelf::draft_id;
use crate::exercise::{BuiltIn, javascript_answer};
use crate::shell::{GameKind, Language};
use crate::ui::components::Button;
use crate::ui::context::{Notices, language, t};
use crate::ui::platform::address;
use crate::ui::platform::answers::are_withheld;
use crate::ui::platform::storage::WebStorage;

/// Starts a draft as a copy of an exercise, or from nothing. A built-in one would show its withheld answer.
#[component]
pub fn DraftButton(
    source: Assignment,
    #[prop(into)] label: String,
    #[prop(default = "pencil")] icon: &'static str,
    test_id: &'static str,
) -> impl IntoView {
    let (desk, notices, is_busy): (Desk, Notices, _) =
        (expect_context(), expect_context(), RwSignal::new(false));
    let start = move || {
        let (question, solution) = beginning(source);
        is_busy.set(true);
        spawn_local(async move {
            let draft = match question {
                Some(question) => Engine::REVIEWER.answer(&question).await,
                None => Ok(Draft { statement: blank_statement().into(), ..Draft::default() }),
            };
            is_busy.try_set(false);
            match draft {
                Ok(draft) => create(desk, draft, solution, source),
                Err(why) => notices.post(nothing_opened(&why)),
            }
        });
    };
    (source.game().is_none() || !are_withheld())
        .then(|| view! { <Button icon label test_id disabled=is_busy on_click=start /> })
}

/// What gives the draft, and its first solution.
fn beginning(source: Assignment) -> (Option<Question>, Project) {
    match source {
        Assignment::Game(game) => {
            // The arena's handout is in JavaScript.
            let solution =
                if game == GameKind::Arena { javascript_answer() } else { BuiltIn::solution(game) };
            let is_in_portuguese = language::current() == Language::Portuguese;
            (
                Some(Question::CopyGame { game, is_in_portuguese, solution: solution.clone() }),
                Project::new(solution),
            )
        }
        Assignment::Opened(opened) => {
            let exercise = opened.read_value().exercise.clone();
            let solution =
                starters::of_files(&exercise.solution).or(source.starter()).unwrap_or_else(starters::shell);
            (Some(Question::CopyExercise(Box::new(exercise))), solution)
        }
        Assignment::Any | Assignment::Draft(_) => (None, starters::shell()),
    }
}

fn create(desk: Desk, mut draft: Draft, solution: Project, source: Assignment) {
    let name = match source {
        Assignment::Opened(opened) => {
            let exercise = &opened.read_value().exercise;
            if exercise.solution.is_empty() {
                draft.starter = Some(solution.files.clone());
            }
            exercise.name.clone()
        }
        _ => source.game().map_or("new", GameKind::id).to_owned(),
    };
    let id = draft_id(&name, js_sys::Math::random());
    let workshop = desk.take_draft(DraftFile::create(id, draft, Arc::new(WebStorage::Lasting)));
    workshop.saving.change(|workspace| workspace.edit(solution));
    // The rules are where the students have most to write.
    workshop.open_file(&source.starter().unwrap_or_default().first_path());
    address::go(&workshop.assignment.home());
}

fn blank_statement() -> &'static str {
    t(
        "# Novo exercício\n\nO que o programa deve fazer.\n\n## Comandos\n\n- `end` encerra.\n",
        "# New exercise\n\nWhat the program must do.\n\n## Commands\n\n- `end` quits.\n",
    )
}
