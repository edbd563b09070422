//! A teacher's marks on one exercise, and what is stored when.
//!
//! Each change is made on top of what is stored at that moment, so two tabs add up. One that storage refuses is held,
//! and made again each time. A stored text that cannot be read is never written over.

use std::sync::Arc;

use crate::grade::class::marks::Marks;
use crate::grade::class::rubric::Rubric;
use crate::grade::words::Words;
use crate::session::Storage;

/// It may be made more than once, to the same effect.
type Change = Box<dyn Fn(&mut Marks) + Send + Sync>;

pub struct Ledger {
    key: String,
    rubric: Rubric,
    storage: Arc<dyn Storage>,
    marks: Marks,
    held: Vec<Change>,
    unreadable: Option<Words>,
}

impl Ledger {
    pub fn new(rubric: Rubric, storage: Arc<dyn Storage>) -> Self {
        let (key, marks) = (format!("marks:{}", rubric.id), Marks::default());
        let mut ledger = Self { key, rubric, storage, marks, held: Vec::new(), unreadable: None };
        ledger.refresh();
        ledger
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The marks as a file.
    pub fn text(&self) -> String {
        self.marks.write(&self.rubric)
    }

    /// Whether some change will last only as long as the tab.
    pub fn has_unsaved(&self) -> bool {
        !self.held.is_empty()
    }

    /// Why what is stored cannot be read, if it cannot.
    pub fn unreadable(&self) -> Option<&Words> {
        self.unreadable.as_ref()
    }

    pub fn change(&mut self, change: impl Fn(&mut Marks) + Send + Sync + 'static) {
        self.held.push(Box::new(change));
        self.refresh();
    }

    /// Takes up what another tab has stored, and tries to store what is held.
    pub fn refresh(&mut self) {
        self.unreadable = None;
        match self.storage.get(&self.key).map(|text| Marks::read(&text, &self.rubric)) {
            Some(Ok(stored)) => self.marks = stored,
            Some(Err(why)) => self.unreadable = Some(why),
            None => {}
        }
        self.held.iter().for_each(|change| change(&mut self.marks));
        if self.has_unsaved() && self.unreadable.is_none() && self.storage.set(&self.key, &self.text()) {
            self.held.clear();
        }
    }

    /// Takes a text that cannot be read out of storage, so that saving can go on.
    pub fn take_unreadable(&mut self) -> Option<String> {
        self.refresh();
        let text = self.storage.get(&self.key).filter(|_| self.unreadable.is_some())?;
        self.storage.remove(&self.key);
        self.change(|_| {});
        Some(text)
    }
}
