//! What a workshop is for: any program, a built-in exercise, one that was opened, or one that is being made.

use leptos::prelude::*;

use super::starters;
use crate::authoring::protocol::Description;
use crate::editing::draft_file::DraftFile;
use crate::editing::project::Project;
use crate::exercise::{Exercise, Task, title_of};
use crate::grade::class::rubric::Rubric;
use crate::grade::protocol::Standard;
use crate::session::{Address, Page};
use crate::shell::GameKind;
use crate::ui::context::{language, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Assignment {
    Any,
    Game(GameKind),
    Opened(StoredValue<Opened>),
    /// The program is its solution.
    Draft(RwSignal<DraftFile>),
}

pub struct Opened {
    pub task: Task,
    pub description: Description,
    /// Whether this copy of the page carries it, so that its name is all that a link needs.
    pub is_published: bool,
}

impl Assignment {
    pub fn game(self) -> Option<GameKind> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    /// Its name in storage, and in the names of files.
    pub fn key(self) -> String {
        match self {
            Self::Any => "code".into(),
            Self::Game(game) => game.id().into(),
            Self::Opened(opened) => key_of_task(&opened.read_value().task),
            Self::Draft(file) => format!("draft-{}", file.read_untracked().id),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Any => t("Oficina", "Workshop").into(),
            Self::Game(game) => Exercise::of(game).statement(language::current()).title.into(),
            Self::Opened(opened) => opened.read_value().task.title(),
            Self::Draft(file) => title_of_draft(&file.read_untracked()),
        }
    }

    pub fn address(self, page: Page) -> Address {
        match (self, page) {
            (Self::Opened(opened), page) => Address::Exercise(opened.read_value().task.name.clone(), page),
            (Self::Draft(file), Page::Work(None)) => Address::Draft(file.read_untracked().id.clone()),
            (Self::Game(game), Page::Class) => Address::Class(game),
            (Self::Game(game), Page::Submission) => Address::Submission(game),
            (_, Page::Work(packed)) => Address::Workshop(self.game(), packed),
            (_, Page::Class | Page::Submission) => Address::Catalogue,
        }
    }

    /// Where the user's own program is.
    pub fn home(self) -> Address {
        self.address(Page::Work(None))
    }

    /// None where there is nothing to judge by.
    pub fn standard(self) -> Option<(Standard, Rubric)> {
        match self {
            Self::Game(game) => Some((Standard::Handout(game), Rubric::of(game))),
            Self::Opened(opened) => {
                let Opened { task, description, .. } = &*opened.read_value();
                task.is_judged().then(|| (Standard::Cases(task.exam.clone()), description.rubric.clone()))
            }
            Self::Any | Self::Draft(_) => None,
        }
    }

    /// The exercise's own, if it has one.
    pub fn starter(self) -> Option<Project> {
        match self {
            Self::Game(game) => Some(Project::new(Exercise::of(game).starter())),
            Self::Opened(opened) => starters::of_files(&opened.read_value().task.starter),
            Self::Any | Self::Draft(_) => None,
        }
    }
}

pub fn key_of_task(task: &Task) -> String {
    format!("exercise-{}", task.name)
}

pub fn title_of_draft(file: &DraftFile) -> String {
    title_of(&file.draft().statement).unwrap_or_else(|| t("Sem título", "Untitled").into())
}
