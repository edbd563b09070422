//! Files, folders and zips into the workshop, and a zip out of it.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::assignment::Assignment;
use super::engine::Engine;
use super::library::{Library, find_in};
use super::state::{Workshop, use_workshop};
use super::uploads::{FilesInput, UNREADABLE, download_base64, nothing_opened, uploads_in};
use super::{bridge, words};
use crate::editing::project::{Project, format};
use crate::exercise::format::at;
use crate::session::{Notice, Topic};
use crate::shell::decode::decode;
use crate::shell::{Text, text};
use crate::ui::context::{Dialogs, Notices};
use crate::workshop::protocol::{Answer, Ask, File, Problem, Upload};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Replace,
    /// The same, choosing a folder.
    Folder,
    /// Beside the program's other files.
    Add,
}

#[component]
pub fn OpenButton(
    label: &'static str,
    test_id: &'static str,
    opening: Opening,
    #[prop(optional)] roomy: bool,
) -> impl IntoView {
    let (open_uploads, dialogs): (_, Dialogs) = (use_opener(), expect_context());
    let on_choose = Callback::new(move |input: JsValue| {
        open_uploads(&input, opening);
        dialogs.close();
    });
    let icon = if opening == Opening::Add { "plus" } else { "open" };
    view! { <FilesInput label test_id icon roomy is_folder=opening == Opening::Folder on_choose /> }
}

/// Gives what opens a file input, or what was dropped.
pub fn use_opener() -> impl Fn(&JsValue, Opening) + Copy + Send + Sync {
    let (workshop, notices, library) = (use_workshop(), expect_context(), expect_context());
    move |source, opening| open_uploads(workshop, notices, library, source, opening)
}

fn open_uploads(workshop: Workshop, notices: Notices, library: Library, source: &JsValue, opening: Opening) {
    let uploads = uploads_in(bridge::read_uploads(source));
    // Where there is no exercise yet, what comes may be one.
    let exercises =
        (workshop.assignment == Assignment::Any && opening != Opening::Add).then(|| find_in(source));
    spawn_local(async move {
        notices.dismiss(Topic::Opening);
        if let Some(exercises) = exercises
            && let Ok(found) = exercises.await
            && !found.is_students_work
        {
            return library.receive(found).await;
        }
        let (opened, notes) = match gather(uploads.await).await {
            Ok(gathered) => gathered,
            Err(why) => return notices.post(nothing_opened(&why)),
        };
        let count = opened.files.len();
        let told = text!("Arquivos abertos: {count}.", "Files opened: {count}.").then(&notes);
        let mut project = workshop.project.get_untracked();
        if opening == Opening::Add && opened.is_java() == project.is_java() {
            opened.files.into_iter().for_each(|file| project.put(file));
            workshop.saving.replace(project, told);
        } else {
            workshop.take_up(opened, &told);
        }
    });
}

/// The program in what was read, and what was chosen over what.
async fn gather(uploads: Result<Vec<Upload>, Text>) -> Result<(Project, Text), Text> {
    let uploads = uploads?;
    if let [only] = &uploads[..]
        && only.path.ends_with(".json")
    {
        let bytes = STANDARD.decode(&only.base64).or(Err(UNREADABLE))?;
        return Ok((format::read(&decode(&bytes)?)?, Text::default()));
    }
    match Engine::PACKER.ask(&Ask::Open { uploads }).await {
        Ok(Answer::Opened { files, notes }) => Ok((
            Project::unwrapped(files),
            notes.iter().fold(Text::default(), |all, note| all.then(&words::text_of(note))),
        )),
        other => Err(why_not(other)),
    }
}

pub fn download_zip(name: String, files: Vec<File>, notices: Notices) {
    let answer = Engine::PACKER.ask(&Ask::Zip { files });
    spawn_local(async move {
        match answer.await {
            Ok(Answer::Zipped { base64 }) => download_base64(&name, &base64),
            other => notices.post(Notice::new(Topic::Opening, why_not(other))),
        }
    });
}

fn why_not(answer: Result<Answer, Problem>) -> Text {
    let Problem { place, words, .. } = answer.err().unwrap_or_else(words::crashed);
    let (path, why) = (place.path, words::text_of(&words));
    if path.is_empty() { why } else { at(&path, &why) }
}
