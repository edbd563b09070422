//! The editor, and one panel beside or below it.

use leptos::ev;
use leptos::prelude::*;

use super::assignment::Assignment;
use super::authoring::Drafting;
use super::bench::Bench;
use super::check::Check;
use super::editor::Editor;
use super::file_tabs::FileTabs;
use super::judged::Judged;
use super::lesson::{WorkshopLesson, follow_lesson};
use super::marking::LoanBar;
use super::opening::{Opening, use_opener};
use super::panel::Panel;
use super::play::Play;
use super::problems::Problems;
use super::replaying::follow_replays;
use super::run_bar::{RunBar, run};
use super::share::LinkBar;
use super::state::Workshop;
use super::stepper::{StepBar, StepDrawing};
use super::uploads::dropped_files;
use crate::editing::project::Workspace;
use crate::session::Topic;
use crate::ui::components::Translated;
use crate::ui::context::{Dialogs, Notices, t};
use crate::ui::platform::dom::on_window;
use crate::ui::screen::NoticeList;

#[component]
pub fn Screen(workshop: Workshop) -> impl IntoView {
    provide_context(workshop);
    StepDrawing::provide();
    Bench::provide();
    follow_replays();
    follow_lesson(workshop);
    if let Some(judged) = Judged::new(workshop) {
        Check::provide(judged);
        Play::provide(judged);
    }
    if let Assignment::Draft(file) = workshop.assignment {
        Drafting::provide(file, workshop);
    }
    let open_uploads = use_opener();
    let (notices, dialogs): (Notices, Dialogs) = (expect_context(), expect_context());
    let Workshop { saving, runner, checker, .. } = workshop;
    checker.follow();
    Effect::new(move || workshop.is_java.with(|_| runner.warm_up()));
    // All the exercises share the run's worker.
    on_cleanup(move || runner.close_steps());
    Effect::new(move || {
        if saving.has_unsaved.get() { saving.warn_of_unsaved() } else { notices.dismiss(Topic::Unsaved) }
    });
    // A link's run is of the program as it came.
    Effect::new(move || {
        if saving.workspace.read().is_visit_edited() {
            runner.replay.set(None);
        }
    });
    on_window(ev::storage, move |event| {
        if event.key().is_some_and(|key| key.contains("program")) {
            saving.change(Workspace::refresh);
        }
    });
    on_window(ev::drop, move |event| {
        if let Some(transfer) = dropped_files(&event) {
            dialogs.close();
            open_uploads(&transfer, Opening::Replace);
        }
    });
    on_window(ev::keydown, move |event| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            run(workshop);
        }
    });

    view! {
        <Translated>
            <NoticeList test_id="code-notices" />
            <main class="workshop">
                <h1 class="unseen">{workshop.assignment.title()}</h1>
                <WorkshopLesson workshop />
                <section class="code-stage" aria-label=t("Programa", "Program")>
                    <Show when=move || workshop.lesson.read().is_none()>
                        <LinkBar />
                    </Show>
                    <LoanBar />
                    <div class="code-card">
                        <FileTabs />
                        <Editor />
                        <Problems />
                    </div>
                    <RunBar />
                </section>
                <Panel />
                <StepBar />
            </main>
        </Translated>
    }
}
