//! A lesson on Java: its steps put programs in the editor, and run them.

use leptos::ev;
use leptos::prelude::*;

use super::state::Workshop;
use super::tab::Tab;
use crate::editing::project::Project;
use crate::editing::project::format::Replay;
use crate::lesson::{JavaLesson, Progress, Staging};
use crate::session::{Address, Direction};
use crate::shell::Text;
use crate::ui::context::say;
use crate::ui::platform::address;
use crate::ui::platform::dom::{find, on_window};
use crate::ui::screen::{LessonStrip, Stride};
use crate::workshop::protocol::{Chance, Motion};

/// Goes to a place in a lesson, counted from 1.
pub fn open_lesson(workshop: Workshop, id: &str, number: usize) -> Result<(), Text> {
    // What cannot be opened leaves the student's own program on screen.
    workshop.visit(None)?;
    let lesson = JavaLesson::open(id)?;
    let progress = Progress::at(&lesson.steps, number).ok_or(Address::UNKNOWN)?;
    workshop.lesson.set(Some((lesson.into(), progress)));
    Ok(())
}

/// Stages each stop, and takes a clicker's keys ahead of the stepper, for as long as the calling component lives.
pub fn follow_lesson(workshop: Workshop) {
    Effect::new(move || {
        if let Some((lesson, progress)) = workshop.lesson.get() {
            address::show(&Address::JavaLesson(lesson.id.to_owned(), progress.number()));
            untrack(|| lesson.staging(progress.stop()).map(|staging| stage(workshop, staging)));
        }
    });
    on_window(ev::keydown, move |event| {
        let direction = match event.key().as_str() {
            "PageDown" => Direction::Forward,
            "PageUp" => Direction::Back,
            _ => return,
        };
        if workshop.lesson.read().is_some() && !event.default_prevented() && find("dialog").is_none() {
            event.prevent_default();
            take(workshop, Stride::Move(direction));
        }
    });
}

#[component]
pub fn WorkshopLesson(workshop: Workshop) -> impl IntoView {
    let lesson = workshop.lesson;
    view! {
        <Show when=move || lesson.read().is_some()>
            <LessonStrip
                title=move || lesson.get().map(|(lesson, _)| say(&lesson.title))
                progress=move || lesson.get().map(|(_, progress)| progress)
                start=move || lesson.get().map(|(lesson, _)| Address::JavaLesson(lesson.id.to_owned(), 1))
                on_stride=move |stride| take(workshop, stride)
            />
        </Show>
    }
}

fn take(workshop: Workshop, stride: Stride) {
    let Some((lesson, progress)) = workshop.lesson.get_untracked() else { return };
    let progress = match stride {
        Stride::Move(direction) => progress.moved(direction.sign()),
        Stride::Pick(choice) => progress.answered(choice).unwrap_or(progress),
        Stride::Leave => return address::go(&Address::Workshop(None, None)),
    };
    workshop.lesson.set(Some((lesson, progress)));
}

fn stage(workshop: Workshop, Staging { files, moment }: &Staging) {
    let (runner, project) = (workshop.runner, Project::new(files.clone()));
    let first = files.first().map(|file| file.path.as_str()).unwrap_or_default();
    if *workshop.project.read() != project || runner.is_stale.get() {
        workshop.exhibit(project);
    }
    workshop.tab.set(if moment.is_some() { Tab::Memory } else { Tab::Console });
    match *moment {
        // Within one record the drawing keeps its places.
        Some(number) if runner.moment.read().is_some() && workshop.is_run_a_lessons() => {
            runner.go(Motion::Step { number })
        }
        Some(step) => {
            runner.replay.set(Some(Replay { chance: Chance::default(), inputs: Vec::new(), step }));
            runner.start(true);
        }
        None => {
            workshop.open_file(first);
            runner.start(false);
        }
    }
}
