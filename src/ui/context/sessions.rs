//! Each game's session. They outlast the games' screens, because they hold whatever storage has refused.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::notices::Notices;
use crate::session::{Saves, Session, Topic};
use crate::shell::{GameKind, Text};
use crate::ui::platform::dom::on_window;
use crate::ui::platform::files::TextFile;
use crate::ui::platform::host;
use crate::ui::platform::storage::WebStorage;

#[derive(Clone, Copy)]
pub struct Sessions {
    /// A file from the home screen, for the game that is about to open.
    pub arriving_file: StoredValue<Option<TextFile>>,
    /// A link from home has named a tab, which the next game brings into sight.
    pub is_panel_wanted: StoredValue<bool>,
    opened: StoredValue<Vec<(GameKind, Session)>>,
    /// The games that hold something unsaved.
    unsaved: RwSignal<Vec<GameKind>>,
    notices: Notices,
}

impl Sessions {
    pub fn provide(notices: Notices) {
        let sessions = Self {
            arriving_file: StoredValue::default(),
            is_panel_wanted: StoredValue::new(false),
            opened: StoredValue::default(),
            unsaved: RwSignal::default(),
            notices,
        };
        on_window(host::crashed(), move |_| sessions.offer_unsaved(host::rescue));
        on_window(ev::beforeunload, move |event| {
            if !sessions.unsaved.read_untracked().is_empty() {
                event.prevent_default();
            }
        });
        provide_context(sessions);
    }

    pub fn has_unsaved(self) -> bool {
        !self.unsaved.read().is_empty()
    }

    pub fn warn_of_unsaved(self) {
        let told = Text::new(
            "O navegador não deixa salvar: o armazenamento está cheio ou bloqueado. O jogo continua até fechar a aba.",
            "The browser will not save: storage is full or blocked. The game goes on until the tab closes.",
        );
        let label = Text::new("Baixar o jogo", "Download the game");
        self.notices.offer(Topic::Unsaved, told, label, move || self.offer_unsaved(host::download));
    }

    /// Makes a game's session, unless this tab has it already.
    pub(super) fn open(self, kind: GameKind, opening: Vec<String>) {
        if self.with(kind, |_| ()).is_none() {
            let saves = Saves::new(kind, Arc::new(WebStorage::Lasting), Arc::new(WebStorage::ForTab));
            self.opened.write_value().push((kind, Session::new(saves, opening)));
        }
    }

    pub(super) fn with<R>(self, kind: GameKind, work: impl FnOnce(&mut Session) -> R) -> Option<R> {
        self.opened
            .write_value()
            .iter_mut()
            .find(|(known, _)| *known == kind)
            .map(|(_, session)| work(session))
    }

    /// Warns each time that a game stops being saved, and takes the warning back once all are saved again.
    pub(super) fn review(self, kind: GameKind) {
        let is_unsaved = self.with(kind, |session| session.saves().unsaved().next().is_some()) == Some(true);
        if is_unsaved == self.unsaved.read_untracked().contains(&kind) {
            return;
        }
        if is_unsaved {
            self.unsaved.write().push(kind);
            return self.warn_of_unsaved();
        }
        self.unsaved.write().retain(|&other| other != kind);
        if self.unsaved.read_untracked().is_empty() {
            self.notices.dismiss(Topic::Unsaved);
        }
    }

    fn offer_unsaved(self, offer: fn(name: &str, text: &str)) {
        for (kind, session) in self.opened.read_value().iter() {
            for (number, text) in (1..).zip(session.saves().unsaved()) {
                offer(&format!("fliperama-{}-{number}.md", kind.id()), text);
            }
        }
    }
}
