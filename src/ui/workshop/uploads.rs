//! Files into the page, and out of it.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DragEvent, HtmlInputElement};

use super::bridge;
use crate::exercise::format::TOO_MUCH;
use crate::session::{Notice, Topic};
use crate::shell::{Text, text};
use crate::ui::components::Icon;
use crate::workshop::protocol::Upload;

pub const UNREADABLE: Text =
    Text::new("O navegador não conseguiu ler os arquivos.", "The browser could not read the files.");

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

pub fn nothing_opened(why: &Text) -> Notice {
    Notice::new(Topic::Opening, text!("Nada foi aberto. {why}", "Nothing was opened. {why}", why = why))
}

/// What the bridge has begun to read.
pub async fn uploads_in(reading: Promise) -> Result<Vec<Upload>, Text> {
    let json = JsFuture::from(reading)
        .await
        .map_err(|failure| if failure == "too_large" { TOO_MUCH } else { UNREADABLE })?;
    serde_json::from_str(&json.as_string().unwrap_or_default()).or(Err(UNREADABLE))
}

pub fn download_base64(name: &str, base64: &str) {
    bridge::download_bytes(name, &STANDARD.decode(base64).unwrap_or_default());
}
