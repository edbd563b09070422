//! One exercise's program in one tab, and what is stored when.
//!
//! A stored program is overwritten only by an edit of it, or once it is stored among the earlier ones. What storage
//! refuses is held in memory, and tried again at the next change.

use std::sync::Arc;

use super::contents::Project;
use super::earlier::{EARLIER_KEPT, Earlier, Version};
use super::format::{self, Replay};
use crate::session::{Notice, Offer, Storage, Topic};
use crate::shell::{Text, text};

pub struct Workspace {
    key: String,
    lasting: Arc<dyn Storage>,
    /// What this tab alone remembers across a reload.
    for_tab: Arc<dyn Storage>,
    starter: Project,
    own: Project,
    /// The stored text that `own` comes from.
    seen: Option<String>,
    is_own_held: bool,
    earlier: Earlier,
    visit: Option<Visit>,
    notices: Vec<Notice>,
}

/// A linked program, on screen in front of the student's own.
struct Visit {
    key: String,
    project: Project,
    /// The latest edit of it, which is among the earlier programs.
    edit: Option<String>,
}

impl Workspace {
    pub fn new(name: &str, starter: Project, lasting: Arc<dyn Storage>, for_tab: Arc<dyn Storage>) -> Self {
        let mut workspace = Self {
            key: format!("program:{name}"),
            earlier: Earlier::new(format!("earlier-programs:{name}"), Arc::clone(&lasting)),
            lasting,
            for_tab,
            own: starter.clone(),
            starter,
            seen: None,
            is_own_held: false,
            visit: None,
            notices: Vec::new(),
        };
        workspace.refresh();
        workspace
    }

    /// The program on screen.
    pub fn project(&self) -> &Project {
        self.visit.as_ref().map_or(&self.own, |visit| &visit.project)
    }

    pub fn is_visiting(&self) -> bool {
        self.visit.is_some()
    }

    pub fn is_visit_edited(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.edit.is_some())
    }

    /// Newest first.
    pub fn earlier(&self) -> Vec<Version> {
        self.earlier.all()
    }

    /// The programs that will last only as long as the tab.
    pub fn unsaved(&self) -> Vec<String> {
        self.is_own_held
            .then(|| format::write(&self.own))
            .into_iter()
            .chain(self.earlier.unsaved().cloned())
            .collect()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The program on screen has been changed into this.
    pub fn edit(&mut self, project: Project) {
        match &mut self.visit {
            Some(visit) => {
                let text = format::write(&project);
                if !self.for_tab.set(&visit.key, &text) {
                    self.for_tab.remove(&visit.key);
                }
                self.earlier.keep_edit(text.clone(), visit.edit.replace(text));
                visit.project = project;
            }
            None => (self.own, self.is_own_held) = (project, true),
        }
        self.write();
    }

    /// The same, but what was on screen stays among the earlier programs.
    pub fn replace(&mut self, project: Project) {
        match &mut self.visit {
            Some(visit) => visit.edit = None,
            None if self.own == self.starter || self.own == project => {}
            None => self.earlier.keep(format::write(&self.own)),
        }
        self.edit(project);
    }

    /// Shows a linked program, as this tab last had it. A run to replay comes only with an unchanged one.
    pub fn visit(&mut self, packed: &str) -> Result<Option<Replay>, Text> {
        self.leave();
        let (linked, replay) = format::read_link(packed)?;
        // A link ends with its checksum.
        let key = format!(
            "{}:visit:{}",
            self.key,
            packed.get(packed.len().saturating_sub(8)..).unwrap_or_default()
        );
        let edit = self.for_tab.get(&key);
        let project =
            edit.as_deref().and_then(|text| format::read(text).ok()).unwrap_or_else(|| linked.clone());
        let replay = replay.filter(|_| project == linked);
        self.visit = Some(Visit { key, project, edit });
        Ok(replay)
    }

    /// Shows a lesson's program, always as it is given. Edits to it are kept as a link's are.
    pub fn exhibit(&mut self, project: Project) {
        self.visit = Some(Visit { key: format!("{}:visit:lesson", self.key), project, edit: None });
    }

    /// Back to the student's own program.
    pub fn leave(&mut self) {
        self.visit = None;
    }

    /// Deletes an earlier program, which may make room for what is held.
    pub fn forget(&mut self, version: &Version) {
        self.earlier.forget(version);
        self.write();
    }

    /// Takes up what another tab has stored, unless that would cover something that is stored nowhere.
    pub fn refresh(&mut self) {
        let Some(text) = self.unseen().filter(|_| !self.is_own_held) else { return };
        match format::read(&text) {
            Ok(project) => (self.own, self.seen) = (project, Some(text)),
            Err(why) => {
                let told = text!(
                    "O programa salvo não abriu. {why}",
                    "The saved program did not open. {why}",
                    why = why
                );
                self.offer(Topic::SetAside, told, text);
            }
        }
    }

    fn unseen(&self) -> Option<String> {
        self.lasting.get(&self.key).filter(|stored| Some(stored) != self.seen.as_ref())
    }

    fn write(&mut self) {
        let text = self.is_own_held.then(|| format::write(&self.own));
        if let Some(theirs) = self.unseen().filter(|theirs| text.as_ref().is_some_and(|text| text != theirs))
        {
            let told = Text::new(
                "Havia outro programa salvo, talvez por outra aba. Ele fica entre os anteriores, no menu Arquivos.",
                "A different program had been saved, perhaps by another tab. It is among the earlier ones, in the Files menu.",
            );
            self.notices.push(Notice::new(Topic::SetAside, told));
            self.earlier.keep(theirs.clone());
            self.seen = Some(theirs);
        }
        let Some(pushed_out) = self.earlier.write() else { return };
        for oldest in pushed_out {
            let told = text!(
                "Só {EARLIER_KEPT} programas anteriores ficam guardados, e o mais antigo saiu.",
                "Only {EARLIER_KEPT} earlier programs are stored, and the oldest has made room."
            );
            self.offer(Topic::PushedOut, told, oldest.text);
        }
        if let Some(text) = text.filter(|text| self.lasting.set(&self.key, text)) {
            (self.seen, self.is_own_held) = (Some(text), false);
        }
    }

    fn offer(&mut self, topic: Topic, text: Text, download: String) {
        self.notices.push(Notice { topic, text, offer: Some(Offer::Download(download)) });
    }
}
