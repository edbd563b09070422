//! Reading the files that people open or drop.

use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList};

use crate::shell::Text;
use crate::shell::decode::{decode, too_large};
use crate::shell::limits::FILE_BYTES;
use crate::ui::notices;

/// Hands the name and the decoded text of the first file on, or posts why it cannot.
pub fn read_first(files: Option<FileList>, then: Box<dyn FnOnce(String, String)>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    spawn_local(async move {
        match read(&file).await {
            Ok(text) => then(file.name(), text),
            Err(why) => notices::complain(&file.name(), &why),
        }
    });
}

async fn read(file: &File) -> Result<String, Text> {
    if file.size() > FILE_BYTES as f64 {
        return Err(too_large());
    }
    let unreadable =
        Text::new("O navegador não conseguiu ler o arquivo.", "The browser could not read the file.");
    let buffer = JsFuture::from(file.array_buffer()).await.or(Err(unreadable))?;
    decode(&js_sys::Uint8Array::new(&buffer).to_vec())
}
