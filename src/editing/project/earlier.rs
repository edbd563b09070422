//! The programs that something took the place of, and the edits made to linked ones.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::session::Storage;

/// How many are stored, for each exercise.
pub const EARLIER_KEPT: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// As it was stored, so it may be of a format that this release cannot read.
    pub text: String,
    pub is_from_link: bool,
}

/// One that storage has yet to take.
struct Held {
    version: Version,
    /// The stored one that it is a later edit of.
    edit_of: Option<Version>,
}

pub(super) struct Earlier {
    key: String,
    storage: Arc<dyn Storage>,
    /// Oldest first.
    held: Vec<Held>,
}

impl Earlier {
    pub fn new(key: String, storage: Arc<dyn Storage>) -> Self {
        Self { key, storage, held: Vec::new() }
    }

    /// Newest first.
    pub fn all(&self) -> Vec<Version> {
        self.with_held().into_iter().rev().collect()
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &String> {
        self.held.iter().map(|held| &held.version.text)
    }

    pub fn keep(&mut self, text: String) {
        self.held.push(Held { version: Version { text, is_from_link: false }, edit_of: None });
    }

    /// Keeps an edit of a linked program, in place of the edit before it.
    pub fn keep_edit(&mut self, text: String, before: Option<String>) {
        let from_link = |text| Version { text, is_from_link: true };
        let before = before.map(from_link);
        match self.held.iter_mut().rfind(|held| Some(&held.version) == before.as_ref()) {
            Some(held) => held.version = from_link(text),
            None => self.held.push(Held { version: from_link(text), edit_of: before }),
        }
    }

    pub fn forget(&mut self, version: &Version) {
        self.held.retain(|held| held.version != *version);
        let mut stored = self.stored();
        stored.retain(|known| known != version);
        self.store(&stored);
    }

    /// Stores what is held, and gives those that made room for it. None if storage refuses.
    pub fn write(&mut self) -> Option<Vec<Version>> {
        if self.held.is_empty() {
            return Some(Vec::new());
        }
        let mut versions = self.with_held();
        let pushed_out = versions.drain(..versions.len().saturating_sub(EARLIER_KEPT)).collect();
        self.store(&versions).then(|| {
            self.held.clear();
            pushed_out
        })
    }

    fn with_held(&self) -> Vec<Version> {
        let mut versions = self.stored();
        for Held { version, edit_of } in &self.held {
            // Two tabs may come to the same edit, and each then goes on from its own.
            let outdated = if version.is_from_link { edit_of.as_ref() } else { Some(version) };
            if let Some(place) = versions.iter().position(|known| Some(known) == outdated) {
                versions.remove(place);
            }
            versions.push(version.clone());
        }
        versions
    }

    /// A list that does not read becomes an entry of the next one.
    fn stored(&self) -> Vec<Version> {
        let read = |text: String| {
            serde_json::from_str(&text).unwrap_or_else(|_| vec![Version { text, is_from_link: false }])
        };
        self.storage.get(&self.key).map(read).unwrap_or_default()
    }

    fn store(&self, versions: &[Version]) -> bool {
        serde_json::to_string(versions).is_ok_and(|text| self.storage.set(&self.key, &text))
    }
}
