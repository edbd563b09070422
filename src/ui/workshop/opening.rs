//! Files, folders and zips into the workshop, and a zip out of it.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

use super::engine::Engine;
use super::state::{Workshop, use_workshop};
use super::{bridge, words};
use crate::editing::project::{Project, format};
use crate::session::{Notice, Topic};
use crate::shell::decode::decode;
use crate::shell::{Text, text};
use crate::ui::components::Icon;
use crate::ui::context::{Dialogs, Notices};
use crate::workshop::protocol::{Answer, Ask, Problem, Upload};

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
    let (workshop, notices, dialogs): (_, Notices, Dialogs) =
        (use_workshop(), expect_context(), expect_context());
    let open = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        open_uploads(workshop, notices, &input, opening);
        // Otherwise the same file could not be chosen twice.
        input.set_value("");
        dialogs.close();
    };
    view! {
        <label class="button" class:roomy=roomy title=label>
            <Icon name=if opening == Opening::Add { "plus" } else { "open" } />
            <span>{label}</span>
            <input
                class="unseen"
                type="file"
                multiple
                prop:webkitdirectory=opening == Opening::Folder
                data-testid=test_id
                on:change=open
            />
        </label>
    }
}

/// `source` is a file input, or what was dropped.
pub fn open_uploads(workshop: Workshop, notices: Notices, source: &JsValue, opening: Opening) {
    let uploads = JsFuture::from(bridge::read_uploads(source));
    spawn_local(async move {
        notices.dismiss(Topic::Opening);
        let (opened, notes) = match gather(uploads.await).await {
            Ok(gathered) => gathered,
            Err(why) => {
                let told = text!("Nada foi aberto. {why}", "Nothing was opened. {why}", why = why);
                return notices.post(Notice::new(Topic::Opening, told));
            }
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
async fn gather(read: Result<JsValue, JsValue>) -> Result<(Project, Text), Text> {
    let unreadable =
        || Text::new("O navegador não conseguiu ler os arquivos.", "The browser could not read the files.");
    let too_large =
        Text::new("O limite é de 100 MB e 20.000 arquivos.", "The limit is 100 MB and 20,000 files.");
    let json = read.map_err(|failure| if failure == "too_large" { too_large } else { unreadable() })?;
    let uploads: Vec<Upload> =
        serde_json::from_str(&json.as_string().unwrap_or_default()).map_err(|_| unreadable())?;
    if let [only] = &uploads[..]
        && only.path.ends_with(".json")
    {
        let bytes = STANDARD.decode(&only.base64).map_err(|_| unreadable())?;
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

pub fn download_zip(workshop: Workshop, notices: Notices) {
    let answer =
        Engine::PACKER.ask(&Ask::Zip { files: workshop.project.get_untracked().in_package_folders().files });
    spawn_local(async move {
        match answer.await {
            Ok(Answer::Zipped { base64 }) if let Ok(bytes) = STANDARD.decode(&base64) => {
                bridge::download_bytes(&workshop.saving.file_name(".zip"), &bytes);
            }
            other => notices.post(Notice::new(Topic::Opening, why_not(other))),
        }
    });
}

fn why_not(answer: Result<Answer, Problem>) -> Text {
    let Problem { place, words, .. } = answer.err().unwrap_or_else(words::crashed);
    let (path, why) = (place.path, words::text_of(&words));
    if path.is_empty() { why } else { text!("{path}: {why}", "{path}: {why}", why = why) }
}
