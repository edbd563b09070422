//! A draft of an exercise, and what is stored when.
//!
//! Each change is made on top of what is stored at that moment, so two tabs add up. One that storage refuses is held.

use std::sync::Arc;

use crate::authoring::draft::Draft;
use crate::exercise::format::{read_versioned, write_versioned};
use crate::session::Storage;
use crate::shell::Text;

/// The ids of all drafts, a line each, oldest first.
const INDEX: &str = "drafts";

pub struct DraftFile {
    pub id: String,
    storage: Arc<dyn Storage>,
    draft: Draft,
    is_held: bool,
}

impl DraftFile {
    pub fn ids(storage: &dyn Storage) -> Vec<String> {
        storage.get(INDEX).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    pub fn create(id: String, draft: Draft, storage: Arc<dyn Storage>) -> Self {
        let mut file = Self { id, storage, draft, is_held: true };
        file.change(|_| {});
        file
    }

    pub fn open(id: &str, storage: Arc<dyn Storage>) -> Result<Self, Text> {
        let missing = Text::new(
            "Este rascunho não está neste navegador. Um zip com a solução o leva de um computador a outro.",
            "This draft is not in this browser. A zip with the solution takes it from one computer to another.",
        );
        let draft = read_versioned(&storage.get(&key(id)).ok_or(missing)?)?;
        Ok(Self { id: id.to_owned(), storage, draft, is_held: false })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether it will last only as long as the tab.
    pub fn has_unsaved(&self) -> bool {
        self.is_held
    }

    /// Takes up what another tab has stored, unless that would cover something that is stored nowhere.
    pub fn refresh(&mut self) {
        let Some(text) = self.storage.get(&key(&self.id)).filter(|_| !self.is_held) else { return };
        if let Ok(stored) = read_versioned(&text) {
            self.draft = stored;
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        self.refresh();
        change(&mut self.draft);
        let mut ids = Self::ids(&*self.storage);
        let is_listed = ids.contains(&self.id) || {
            ids.push(self.id.clone());
            self.storage.set(INDEX, &ids.join("\n"))
        };
        self.is_held = !(is_listed && self.storage.set(&key(&self.id), &write_versioned(&self.draft)));
    }

    /// Takes it and its solution out of storage, and gives what puts them back.
    pub fn delete(&self) -> impl Fn() + Send + Sync + use<> {
        let solution_key = format!("program:draft-{}", self.id);
        let solution = self.storage.get(&solution_key);
        self.storage.remove(&solution_key);
        let mut ids = Self::ids(&*self.storage);
        ids.retain(|id| *id != self.id);
        self.storage.remove(&key(&self.id));
        self.storage.set(INDEX, &ids.join("\n"));
        let (id, draft, storage) = (self.id.clone(), self.draft.clone(), Arc::clone(&self.storage));
        move || {
            Self::create(id.clone(), draft.clone(), Arc::clone(&storage));
            solution.iter().for_each(|text| _ = storage.set(&solution_key, text));
        }
    }
}

fn key(id: &str) -> String {
    format!("draft:{id}")
}
