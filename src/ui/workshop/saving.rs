//! One exercise's `Workspace`, as signals.

use std::sync::Arc;

use leptos::prelude::*;

use crate::editing::project::{Project, Workspace, format};
use crate::session::{Notice, Offer, Topic};
use crate::shell::Text;
use crate::ui::context::Notices;
use crate::ui::platform::host;
use crate::ui::platform::storage::WebStorage;

#[derive(Clone, Copy)]
pub struct Saving {
    /// The program on screen.
    pub project: Memo<Project>,
    pub workspace: ReadSignal<Workspace>,
    /// Whether storage has refused something.
    pub has_unsaved: Memo<bool>,
    name: StoredValue<String>,
    writer: WriteSignal<Workspace>,
    notices: Notices,
}

impl Saving {
    pub fn new(name: String, starter: Project) -> Self {
        let (lasting, for_tab) = (Arc::new(WebStorage::Lasting), Arc::new(WebStorage::ForTab));
        let (workspace, writer) = signal(Workspace::new(&name, starter, lasting, for_tab));
        Self {
            project: Memo::new(move |_| workspace.read().project().clone()),
            workspace,
            has_unsaved: Memo::new(move |_| !workspace.read().unsaved().is_empty()),
            name: StoredValue::new(name),
            writer,
            notices: expect_context(),
        }
    }

    /// Changes the workspace, and posts what it then has to say.
    pub fn change<R>(self, work: impl FnOnce(&mut Workspace) -> R) -> R {
        let (outcome, notices) = {
            let mut workspace = self.writer.write();
            (work(&mut workspace), workspace.take_notices())
        };
        notices.into_iter().for_each(|notice| self.post(notice));
        outcome
    }

    /// Edits the program on screen, and saves it at once.
    pub fn edit<R>(self, work: impl FnOnce(&mut Project) -> R) -> R {
        let mut project = self.project.get_untracked();
        let outcome = work(&mut project);
        if project != *self.project.read_untracked() {
            self.change(|workspace| workspace.edit(project));
        }
        outcome
    }

    /// Puts another program on screen, and says so, with a way back.
    pub fn replace(self, project: Project, told: Text) {
        let before = self.project.get_untracked();
        self.change(|workspace| workspace.replace(project));
        self.notices.offer(Topic::Replaced, told, Text::new("Desfazer", "Undo"), move || {
            self.change(|workspace| workspace.replace(before.clone()));
            self.notices.dismiss(Topic::Replaced);
        });
    }

    pub fn warn_of_unsaved(self) {
        let told = Text::new(
            "O navegador não deixa salvar: o armazenamento está cheio ou bloqueado. O programa dura até fechar a aba. Baixe-o, ou exclua programas anteriores no menu Arquivos.",
            "The browser will not save: storage is full or blocked. The program lasts until the tab closes. Download it, or delete earlier programs in the Files menu.",
        );
        self.notices.offer(Topic::Unsaved, told, Text::new("Baixar", "Download"), move || {
            self.offer_unsaved(host::download)
        });
    }

    pub fn offer_unsaved(self, offer: fn(name: &str, text: &str)) {
        for (number, text) in (1..).zip(self.workspace.read_untracked().unsaved()) {
            offer(&self.file_name(&format!("-{number}.json")), &text);
        }
    }

    /// Gives the crash screen the program that was on screen.
    pub fn rescue(self) {
        host::rescue(&self.file_name(".json"), &format::write(self.workspace.read_untracked().project()));
    }

    pub fn file_name(self, ending: &str) -> String {
        format!("fliperama-{}{ending}", self.name.read_value())
    }

    fn post(self, notice: Notice) {
        let Some(Offer::Download(saved)) = notice.offer.clone() else { return self.notices.post(notice) };
        let download = move || host::download(&self.file_name(".json"), &saved);
        self.notices.offer(notice.topic, notice.text, Text::new("Baixar", "Download"), download);
    }
}
