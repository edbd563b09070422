//! A class's files onto the screen, and its sources into storage and back.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::state::{Marking, use_marking};
use crate::grade::class::group::Group;
use crate::grade::class::row::Submission;
use crate::grade::words::Words;
use crate::session::{Notice, Topic};
use crate::shell::Text;
use crate::ui::context::t;
use crate::ui::workshop::uploads::{FilesInput, UNREADABLE, nothing_opened};
use crate::ui::workshop::{bridge, words};

#[component]
pub fn ClassInputs() -> impl IntoView {
    let marking = use_marking();
    let on_choose = Callback::new(move |input: JsValue| open(marking, &input));
    view! {
        <FilesInput label=t("Abrir zip", "Open a zip") test_id="mark-files" on_choose />
        <FilesInput label=t("Abrir pasta", "Open a folder") test_id="mark-folder" is_folder=true on_choose />
    }
}

/// `source` is a file input, or what was dropped. The class on screen stays unless another can take its place.
pub fn open(marking: Marking, source: &JsValue) {
    let Marking { openings, is_reading, notices, .. } = marking;
    let starter = marking.workshop.assignment.starter().unwrap_or_default().files;
    let reply =
        JsFuture::from(bridge::read_class(&serde_json::to_string(&starter).unwrap_or_default(), source));
    *openings.write_value() += 1;
    let serial = openings.get_value();
    is_reading.set(true);
    notices.dismiss(Topic::Opening);
    spawn_local(async move {
        let group = group_in(reply.await);
        if openings.get_value() != serial {
            return;
        }
        is_reading.set(false);
        match group {
            Ok(Group { submissions, passed_over, .. }) => {
                passed_over.inspect(|note| notices.post(Notice::new(Topic::Opening, words::text_of(note))));
                replace(marking, submissions);
            }
            Err(why) => notices.post(nothing_opened(&why)),
        }
    });
}

fn group_in(reply: Result<JsValue, JsValue>) -> Result<Group, Text> {
    let json = reply.map_err(|failure| match failure.as_string().as_deref() {
        Some("too_large") => words::text_of(&Group::too_large()),
        Some("unloaded") => words::text_of(&words::unloaded().words),
        _ => UNREADABLE,
    })?;
    let group: Result<Group, Words> =
        serde_json::from_str(&json.as_string().unwrap_or_default()).or(Err(UNREADABLE))?;
    group.map_err(|why| words::text_of(&why))
}

/// Seats a class, or none, and keeps it for the next visit.
pub fn replace(marking: Marking, submissions: Vec<Submission>) {
    let group = Group::new(submissions, None);
    let text = (!group.submissions.is_empty()).then(|| group.write());
    let (is_wanted, kept) = (text.is_some(), bridge::keep_class(&marking.rubric.read_value().id, text));
    marking.judges.seat(group.submissions);
    [Topic::Browser, Topic::Replaced].into_iter().for_each(|topic| marking.notices.dismiss(topic));
    spawn_local(async move {
        if JsFuture::from(kept).await.is_err() && is_wanted {
            let told = Text::new(
                "O navegador não guardou as entregas: o armazenamento está cheio ou bloqueado. Se recarregar a página, abra os mesmos arquivos de novo.",
                "The browser did not keep the submissions: storage is full or blocked. After a reload, open the same files again.",
            );
            marking.notices.post(Notice::new(Topic::Browser, told));
        }
    });
}

/// Brings back the class of the last visit, unless there has been one in this.
pub fn restore(marking: Marking) {
    let is_first = move || marking.judges.serial.get_untracked() == 0;
    if !is_first() {
        return;
    }
    spawn_local(async move {
        let kept = bridge::kept_class(&marking.rubric.read_value().id);
        let kept = JsFuture::from(kept).await;
        let Some(text) = kept.ok().and_then(|text| text.as_string()).filter(|_| is_first()) else { return };
        match Group::read(&text) {
            Some(group) => marking.judges.seat(group.submissions),
            None => {
                let told = Text::new(
                    "As entregas guardadas não abriram. Abra os mesmos arquivos de novo: a sua correção volta com eles.",
                    "The stored submissions did not open. Open the same files again: your marks come back with them.",
                );
                marking.notices.post(Notice::new(Topic::Opening, told));
            }
        }
    });
}
