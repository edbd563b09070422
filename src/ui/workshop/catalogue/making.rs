//! The teacher's drafts, and the ways to start one.

use std::sync::Arc;

use leptos::prelude::*;

use super::entry::Entry;
use crate::editing::draft_file::DraftFile;
use crate::session::{Address, Topic};
use crate::shell::{GameKind, Text};
use crate::ui::context::{Notices, say, t};
use crate::ui::platform::storage::WebStorage;
use crate::ui::workshop::assignment::{Assignment, title_of_draft};
use crate::ui::workshop::drafts::DraftButton;
use crate::ui::workshop::library::Library;

#[component]
pub(super) fn Making() -> impl IntoView {
    let (revision, notices): (_, Notices) = (expect_context::<Library>().revision, expect_context());
    let delete = move |file: &DraftFile| {
        let restore = file.delete();
        *revision.write() += 1;
        let told = Text::new("O rascunho foi excluído.", "The draft was deleted.");
        notices.offer(Topic::Replaced, told, Text::new("Desfazer", "Undo"), move || {
            restore();
            notices.dismiss(Topic::Replaced);
            *revision.write() += 1;
        });
    };
    let entry = move |id: String| {
        let file = DraftFile::open(&id, Arc::new(WebStorage::Lasting)).ok();
        let title = file.as_ref().map_or_else(|| id.clone(), title_of_draft);
        let on_remove = file.map(|file| Callback::new(move |()| delete(&file)));
        let note = format!("{} {id}", t("rascunho", "draft"));
        view! { <Entry title address=Address::Draft(id) icon="pencil" note on_remove /> }
    };
    let drafts = move || {
        revision.with(|_| DraftFile::ids(&WebStorage::Lasting)).into_iter().rev().map(entry).collect_view()
    };
    let variant = |game: &GameKind| {
        let test_id = match game {
            GameKind::Pet => "variant-pet",
            GameKind::Map => "variant-map",
            GameKind::Arena => "variant-arena",
            GameKind::Chess => "variant-chess",
        };
        view! { <DraftButton source=Assignment::Game(*game) label=say(&game.title()) icon=game.id() test_id /> }
    };
    view! {
        <h2 class="making">{t("Faça o seu", "Make your own")}</h2>
        <p>
            {t(
                "Mude a resposta-modelo de um dos nossos, e os testes se refazem. Ou comece do zero.",
                "Change the model answer of one of ours, and its tests follow. Or start from nothing.",
            )}
        </p>
        <div class="row">
            {GameKind::ALL.iter().map(variant).collect_view()}
            <DraftButton
                source=Assignment::Any
                label=t("Do zero", "From nothing")
                icon="plus"
                test_id="draft-new"
            />
        </div>
        <ul class="exercise-list">{drafts}</ul>
    }
}
