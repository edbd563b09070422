//! All that the screen's components share, for one exercise. It lasts as long as the tab.

use std::sync::Arc;

use leptos::prelude::*;

use super::assignment::Assignment;
use super::checker::Checker;
use super::runner::Runner;
use super::saving::Saving;
use super::starters;
use super::tab::Tab;
use crate::editing::project::{Project, Workspace};
use crate::grade::report::{Corrections, Replay};
use crate::lesson::{JavaLesson, Progress};
use crate::shell::Text;
use crate::ui::platform::address;
use crate::workshop::protocol::{Chance, Place};

#[derive(Clone, Copy)]
pub struct Workshop {
    pub assignment: Assignment,
    /// Tells it from every other.
    pub serial: u32,
    pub project: Memo<Project>,
    pub is_java: Memo<bool>,
    pub saving: Saving,
    pub checker: Checker,
    pub runner: Runner,
    pub tab: RwSignal<Tab>,
    pub lesson: RwSignal<Option<(Arc<JavaLesson>, Progress)>>,
    pub breakpoints: RwSignal<Vec<Place>>,
    /// The file in the editor.
    pub open_path: Memo<String>,
    /// A line that the editor has yet to put its cursor on.
    pub to_reveal: RwSignal<Option<Place>>,
    /// A judge's run that the screen has yet to open.
    pub to_replay: RwSignal<Option<Replay>>,
    pub loan: RwSignal<Option<Loan>>,
    /// The model answer, while the program on screen is a copy of it.
    pub answer: RwSignal<Option<Project>>,
    chosen_path: RwSignal<String>,
}

/// The program on screen is a student's, opened from the class that is being marked.
#[derive(Clone)]
pub struct Loan {
    pub student: String,
    pub corrections: Corrections,
}

pub fn use_workshop() -> Workshop {
    expect_context()
}

impl Workshop {
    pub fn new(assignment: Assignment, serial: u32) -> Self {
        let saving = Saving::new(assignment.key(), assignment.starter().unwrap_or_else(starters::java));
        let (project, chosen_path) = (saving.project, RwSignal::new(String::new()));
        let checker = Checker::new(project);
        Self {
            assignment,
            serial,
            project,
            is_java: Memo::new(move |_| project.read().is_java()),
            saving,
            checker,
            runner: Runner::new(project, checker),
            tab: RwSignal::new(Tab::all_for(assignment).first().copied().unwrap_or(Tab::Console)),
            lesson: RwSignal::default(),
            breakpoints: RwSignal::default(),
            // It stays open while it lasts, though typing may change which file would come first.
            open_path: Memo::new(move |open: Option<&String>| {
                let (project, wanted) = (project.read(), chosen_path.get());
                let mut paths = [Some(wanted), open.cloned()].into_iter().flatten();
                paths.find(|path| project.file(path).is_some()).unwrap_or_else(|| project.first_path())
            }),
            to_reveal: RwSignal::default(),
            to_replay: RwSignal::default(),
            loan: RwSignal::default(),
            answer: RwSignal::default(),
            chosen_path,
        }
    }

    /// Whether closing the tab would lose something.
    pub fn has_unsaved(self) -> bool {
        let is_draft_held =
            matches!(self.assignment, Assignment::Draft(file) if file.read_untracked().has_unsaved());
        is_draft_held || self.saving.has_unsaved.get_untracked()
    }

    pub fn has_loan(self) -> bool {
        self.loan.read_untracked().is_some()
    }

    pub fn open_file(self, path: &str) {
        if self.project.read_untracked().file(path).is_some() {
            self.chosen_path.set(path.to_owned());
        }
    }

    /// Opens a file, with the cursor on a line.
    pub fn reveal(self, place: &Place) {
        self.open_file(&place.path);
        self.to_reveal.set(Some(place.clone()));
    }

    /// Makes this the student's own program. The one that was is kept.
    pub fn take_up(self, project: Project, told: &Text) {
        self.saving.change(Workspace::leave);
        self.lesson.set(None);
        address::show(&self.assignment.home());
        let kept = Text::new(
            "O que você tinha escrito fica no menu Arquivos.",
            "Whatever you had written stays in the Files menu.",
        );
        self.saving.replace(project, told.then(&kept));
        self.start_afresh();
    }

    /// Shows a lesson's program in front of the student's own.
    pub fn exhibit(self, project: Project) {
        self.saving.change(|workspace| workspace.exhibit(project));
        self.start_afresh();
    }

    /// A run that a student starts has a chance of its own.
    pub fn is_run_a_lessons(self) -> bool {
        self.lesson.read().is_some() && self.runner.run.read().chance == Chance::default()
    }

    /// Shows the program in a link, or the student's own.
    pub fn visit(self, packed: Option<&str>) -> Result<(), Text> {
        self.lesson.set(None);
        let was_visiting = self.saving.workspace.read_untracked().is_visiting();
        let replay = self.saving.change(|workspace| {
            workspace.leave();
            workspace.refresh();
            packed.map(|packed| workspace.visit(packed)).transpose()
        });
        if was_visiting || packed.is_some() {
            self.start_afresh();
        }
        // That tab runs whatever is on screen, and a link runs nothing unasked.
        if packed.is_some() && self.tab.get_untracked() == Tab::Play {
            self.tab.set(Tab::Statement);
        }
        self.runner.replay.set(replay?.flatten());
        Ok(())
    }

    /// Forgets what belonged to the program that was on screen.
    fn start_afresh(self) {
        self.runner.clear();
        self.loan.set(None);
        self.answer.set(None);
        self.runner.replay.set(None);
        self.breakpoints.set(Vec::new());
        self.checker.problems.set(Vec::new());
        self.chosen_path.set(self.project.read_untracked().first_path());
    }
}
