//! The workshops that this tab has opened. Each lasts as long as the tab, with what is unsaved in it.

use std::sync::Arc;

use leptos::prelude::*;

use super::assignment::{Assignment, Opened, WITH_EXTRAS};
use super::engine::Engine;
use super::library::Library;
use super::state::Workshop;
use crate::authoring::protocol::Question;
use crate::editing::draft_file::DraftFile;
use crate::exercise::Exercise;
use crate::shell::Text;
use crate::ui::platform::storage::WebStorage;

#[derive(Clone, Copy)]
pub struct Desk {
    pub workshops: StoredValue<Vec<Workshop>>,
    library: Library,
    /// That of the whole application.
    owner: StoredValue<Owner>,
}

impl Desk {
    pub fn provide(library: Library) -> Self {
        let owner = StoredValue::new(Owner::current().unwrap_or_default());
        let desk = Self { workshops: StoredValue::default(), library, owner };
        provide_context(desk);
        desk
    }

    /// Makes something that outlives the screen which asked for it.
    pub fn lasting<T>(self, make: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| untrack(make))
    }

    pub fn workshop(self, assignment: Assignment) -> Workshop {
        self.find(|known| known == assignment).unwrap_or_else(|| {
            let serial = self.workshops.read_value().len() as u32;
            let workshop = self.lasting(|| Workshop::new(assignment, serial));
            self.workshops.write_value().push(workshop);
            workshop
        })
    }

    pub async fn open_exercise(self, name: &str) -> Result<Workshop, Text> {
        let missing = Text::new(
            "Este exercício não está neste navegador. Abra antes o link, o zip ou a pasta dele.",
            "This exercise is not in this browser. Open its link, its zip or its folder first.",
        );
        let (exercise, is_published) =
            self.library.find(name.trim_end_matches(WITH_EXTRAS)).await.ok_or(missing)?;
        self.open(exercise, name.ends_with(WITH_EXTRAS), is_published).await
    }

    /// It joins the library.
    pub async fn receive(self, exercise: Exercise) -> Result<Workshop, Text> {
        self.open(self.library.keep(vec![exercise]).await.pop().unwrap_or_default(), false, false).await
    }

    pub fn open_draft(self, id: &str) -> Result<Workshop, Text> {
        let is_it = |known| matches!(known, Assignment::Draft(file) if file.read_untracked().id == id);
        match (self.find(is_it), DraftFile::open(id, Arc::new(WebStorage::Lasting))) {
            (Some(workshop), stored) if stored.is_ok() || workshop.has_unsaved() => Ok(workshop),
            (_, stored) => Ok(self.take_draft(stored?)),
        }
    }

    pub fn take_draft(self, file: DraftFile) -> Workshop {
        self.workshop(Assignment::Draft(self.lasting(|| RwSignal::new(file))))
    }

    async fn open(
        self,
        exercise: Exercise,
        counts_extras: bool,
        is_published: bool,
    ) -> Result<Workshop, Text> {
        let is_it = |known| matches!(known, Assignment::Opened(opened) if opened.with_value(|it| it.exercise == exercise && it.counts_extras == counts_extras));
        if let Some(workshop) = self.find(is_it) {
            return Ok(workshop);
        }
        let description = Engine::PACKER
            .answer(&Question::Describe(Box::new(exercise.clone().handout(counts_extras))))
            .await?;
        let opened =
            self.lasting(|| StoredValue::new(Opened { exercise, counts_extras, description, is_published }));
        Ok(self.workshop(Assignment::Opened(opened)))
    }

    fn find(self, is_wanted: impl Fn(Assignment) -> bool) -> Option<Workshop> {
        self.workshops.read_value().iter().find(|workshop| is_wanted(workshop.assignment)).copied()
    }
}
