//! Files, folders and zips into the workshop, and a zip out of it.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DragEvent, HtmlInputElement};

use super::engine::Engine;
use super::state::{Workshop, use_workshop};
use super::{bridge, words};
use crate::editing::project::{Project, format};
use crate::session::{Notice, Topic};
use crate::shell::decode::decode;
use crate::shell::{Text, text};
use crate::ui::components::Icon;
use crate::ui::context::{Dialogs, Notices};
use crate::workshop::protocol::{Answer, Ask, File, Problem, Upload};

pub const UNREADABLE: Text =
    Text::new("O navegador não conseguiu ler os arquivos.", "The browser could not read the files.");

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
    let on_choose = Callback::new(move |input: JsValue| {
        open_uploads(workshop, notices, &input, opening);
        dialogs.close();
    });
    let icon = if opening == Opening::Add { "plus" } else { "open" };
    view! { <FilesInput label test_id icon roomy is_folder=opening == Opening::Folder on_choose /> }
}

/// A button that asks for files, and hands on the input that holds them.
#[component]
pub fn FilesInput(
    label: &'static str,
    test_id: &'static str,
    #[prop(default = "open")] icon: &'static str,
    #[prop(optional)] roomy: bool,
    #[prop(optional)] is_folder: bool,
    on_choose: Callback<JsValue>,
) -> impl IntoView {
    let open = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        on_choose.run(input.clone().into());
        // Otherwise the same file could not be chosen twice.
        input.set_value("");
    };
    view! {
        <label class="button" class:roomy=roomy title=label>
            <Icon name=icon />
            <span>{label}</span>
            <input
                class="unseen"
                type="file"
                multiple
                prop:webkitdirectory=is_folder
                data-testid=test_id
                on:change=open
            />
        </label>
    }
}

/// Nothing for a drop of text.
pub fn dropped_files(event: &DragEvent) -> Option<DataTransfer> {
    event.data_transfer().filter(|transfer| transfer.files().is_some_and(|files| files.length() > 0))
}

/// `source` is a file input, or what was dropped.
pub fn open_uploads(workshop: Workshop, notices: Notices, source: &JsValue, opening: Opening) {
    let uploads = JsFuture::from(bridge::read_uploads(source));
    spawn_local(async move {
        notices.dismiss(Topic::Opening);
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

pub fn nothing_opened(why: &Text) -> Notice {
    Notice::new(Topic::Opening, text!("Nada foi aberto. {why}", "Nothing was opened. {why}", why = why))
}

/// The program in what was read, and what was chosen over what.
async fn gather(read: Result<JsValue, JsValue>) -> Result<(Project, Text), Text> {
    let too_large =
        Text::new("O limite é de 100 MB e 20.000 arquivos.", "The limit is 100 MB and 20,000 files.");
    let json = read.map_err(|failure| if failure == "too_large" { too_large } else { UNREADABLE })?;
    let uploads: Vec<Upload> =
        serde_json::from_str(&json.as_string().unwrap_or_default()).or(Err(UNREADABLE))?;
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
            Ok(Answer::Zipped { base64 }) if let Ok(bytes) = STANDARD.decode(&base64) => {
                bridge::download_bytes(&name, &bytes);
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
