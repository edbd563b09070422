//! Links, scripts and lessons borrow the scene. The visitor's own game waits in its save meanwhile.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::Session;
use super::saves::VISIT_KEY;
use crate::lesson::{self, Lesson, Stop};
use crate::shell::script::header::check_game;
use crate::shell::{History, Log, Response, Status, Text, link};
use crate::ui::browser::{on_window, storage};
use crate::ui::route::{self, Visit};
use crate::ui::{dialog, notices};
use crate::xray::Focus;

#[derive(Clone)]
pub enum Guest {
    /// The packed history that was opened.
    Link(String),
    Script(Trail),
    Lesson(LessonRun),
}

/// The commands that lead through one case of a script.
#[derive(Clone)]
pub struct Trail {
    pub name: String,
    pub commands: Arc<[String]>,
    pub done: usize,
}

#[derive(Clone)]
pub struct LessonRun {
    /// What stands for the lesson in an address.
    pub id: String,
    pub lesson: Arc<Lesson>,
    /// A place in the lesson's stops.
    pub place: usize,
    /// The choice that was tapped at this step.
    pub picked: Option<usize>,
}

impl LessonRun {
    pub fn stop(&self) -> Stop {
        self.lesson.stops()[self.place]
    }

    pub fn step(&self) -> &lesson::Step {
        &self.lesson.steps[self.stop().step]
    }

    /// A question keeps the panel of the step before it, which gives no answer away.
    fn step_on_panel(&self) -> &lesson::Step {
        let Stop { step, revealed } = self.stop();
        &self.lesson.steps[if revealed { step } else { step.saturating_sub(1) }]
    }

    pub(super) fn focus(&self) -> Focus {
        self.step_on_panel().focus.clone()
    }

    pub fn visit(&self) -> Visit {
        Visit::Lesson(self.id.clone(), self.place + 1)
    }
}

impl Trail {
    fn stage(&self, history: &mut dyn History) {
        let _ = history.load(&Log::default());
        for command in &self.commands[..self.done] {
            if history.machine().job_for(command).is_some() {
                history.note(command, Response::answered(vec!["…".into()]));
            } else if history.run(command).status == Status::Answered {
                // The change that a `show` reports is what the X-ray should explain.
                history.seek(history.cursor());
            }
        }
    }
}

impl Session {
    pub(super) fn start_visiting(self) {
        self.visit();
        on_window(ev::hashchange, move |_| untrack(|| self.visit()));
    }

    /// Shows what the address asks for. What cannot be opened leaves the visitor's own game on screen.
    fn visit(self) {
        let (kind, visit) = route::current();
        if kind != Some(self.kind) {
            return;
        }
        let opened = match visit {
            Visit::Own => return self.leave(),
            Visit::Link(packed) => self.open_link(packed),
            Visit::Lesson(id, number) => self.open_lesson(id, number),
            Visit::Unknown => Err(route::unknown()),
        };
        if let Err(why) = opened {
            self.leave();
            route::show(self.kind, &Visit::Own);
            notices::post(notices::OPENING, why);
        }
    }

    fn open_link(self, packed: String) -> Result<(), Text> {
        let log = link::read(&packed, self.kind)?;
        self.flush();
        // After a reload, go on from what this tab has played since it opened the link.
        let resumed = storage::get_for_tab(VISIT_KEY).is_some_and(|visit| {
            visit
                .split_once('\n')
                .is_some_and(|(opened, save)| opened == packed && self.load_save(save).is_ok())
        });
        if !resumed {
            self.write(|history| history.load(&log)).unwrap_or(Ok(()))?;
        }
        self.is_playing.set(false);
        self.guest.set(Some(Guest::Link(packed)));
        Ok(())
    }

    fn open_lesson(self, id: String, number: usize) -> Result<(), Text> {
        let text = match lesson::BUILT_IN.iter().find(|(known, _)| *known == id) {
            Some((_, text)) => (*text).to_owned(),
            None if id.contains('.') => link::unpack(&id)?,
            None => return Err(route::unknown()),
        };
        let lesson = Lesson::read(&text)?;
        check_game(lesson.game, self.kind)?;
        let place =
            number.checked_sub(1).filter(|&place| place < lesson.stops().len()).ok_or_else(route::unknown)?;
        self.show(Guest::Lesson(LessonRun { id, lesson: Arc::new(lesson), place, picked: None }));
        Ok(())
    }

    /// Puts a script's or a lesson's step on the scene.
    pub fn show(self, guest: Guest) {
        self.flush();
        match &guest {
            Guest::Script(trail) => {
                self.write(|history| trail.stage(history));
                route::show(self.kind, &Visit::Own);
            }
            Guest::Lesson(run) => {
                self.write(|history| run.lesson.stage(run.stop(), history));
                self.tab.set(run.step_on_panel().panel.into());
                route::show(self.kind, &run.visit());
            }
            Guest::Link(_) => {}
        }
        dialog::close();
        self.guest.set(Some(guest));
        self.detour.set(false);
        self.sharing.set(false);
    }

    /// Back to the visitor's own game.
    pub fn leave(self) {
        if self.guest.with_untracked(Option::is_some) {
            self.flush();
            storage::set_for_tab(VISIT_KEY, "");
            self.guest.set(None);
            self.detour.set(false);
            untrack(|| self.open_own());
            route::show(self.kind, &Visit::Own);
        }
    }

    pub fn lesson(self) -> Option<LessonRun> {
        match self.guest.try_get()?? {
            Guest::Lesson(run) => Some(run),
            _ => None,
        }
    }

    /// Back from a "what if" to the step that was left.
    pub fn rejoin(self) {
        if let Some(guest) = self.guest.get_untracked().filter(|_| self.detour.get_untracked()) {
            self.show(guest);
        }
    }

    /// A clicker's step, through whatever is on the scene.
    pub fn advance(self, forward: bool) {
        let moved =
            |place: usize, last: usize| if forward { (place + 1).min(last) } else { place.saturating_sub(1) };
        match self.guest.get_untracked() {
            Some(_) if self.detour.get_untracked() => self.rejoin(),
            Some(Guest::Lesson(run)) => {
                let place = moved(run.place, run.lesson.stops().len() - 1);
                self.show(Guest::Lesson(LessonRun { place, picked: None, ..run }));
            }
            Some(Guest::Script(trail)) => {
                self.show(Guest::Script(Trail { done: moved(trail.done, trail.commands.len()), ..trail }))
            }
            Some(Guest::Link(_)) | None => {
                _ = self.act(|history| history.seek(moved(history.cursor(), history.length())))
            }
        }
    }
}
