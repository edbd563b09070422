//! What a workshop is for: any program, a built-in exercise, one that was opened, or one that is being made.

use leptos::prelude::*;

use super::starters;
use crate::authoring::protocol::Description;
use crate::editing::draft_file::DraftFile;
use crate::editing::project::Project;
use crate::exercise::{BuiltIn, Exercise, title_of};
use crate::grade::class::rubric::Rubric;
use crate::grade::protocol::Standard;
use crate::session::{Address, Page};
use crate::shell::GameKind;
use crate::ui::context::{language, t};

/// After an exercise's name in an address, has its extra cases count too. No name holds it.
pub const WITH_EXTRAS: &str = "+extras";

#[derive(Clone, Copy, PartialEq)]
pub enum Assignment {
    Any,
    Game(GameKind),
    Opened(StoredValue<Opened>),
    /// The program is its solution.
    Draft(RwSignal<DraftFile>),
}

pub struct Opened {
    /// As it is kept, perhaps with a solution and extra cases.
    pub exercise: Exercise,
    pub counts_extras: bool,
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
            Self::Opened(opened) => opened.read_value().exercise.key(),
            Self::Draft(file) => format!("draft-{}", file.read_untracked().id),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Any => t("Oficina", "Workshop").into(),
            Self::Game(game) => BuiltIn::of(game).statement(language::current()).title.into(),
            Self::Opened(opened) => opened.read_value().exercise.title(),
            Self::Draft(file) => title_of_draft(&file.read_untracked()),
        }
    }

    pub fn address(self, page: Page) -> Address {
        match (self, page) {
            (Self::Opened(opened), page) => {
                let Opened { exercise, counts_extras, .. } = &*opened.read_value();
                Address::Exercise(exercise.name.clone() + if *counts_extras { WITH_EXTRAS } else { "" }, page)
            }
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
                let Opened { exercise, counts_extras, description, .. } = &*opened.read_value();
                let exercise = exercise.clone().handout(*counts_extras);
                exercise.is_judged().then(|| (Standard::Cases(exercise.exam), description.rubric.clone()))
            }
            Self::Any | Self::Draft(_) => None,
        }
    }

    /// The exercise's own, if it has one.
    pub fn starter(self) -> Option<Project> {
        match self {
            Self::Game(game) => Some(Project::new(BuiltIn::of(game).starter())),
            Self::Opened(opened) => starters::of_files(&opened.read_value().exercise.starter),
            Self::Any | Self::Draft(_) => None,
        }
    }
}

pub fn title_of_draft(file: &DraftFile) -> String {
    title_of(&file.draft().statement).unwrap_or_else(|| t("Sem título", "Untitled").into())
}
