//! Files in and out.

use gloo_file::File;
use gloo_file::futures::read_as_bytes;

use super::host;
use crate::shell::decode::{decode, too_large};
use crate::shell::limits::FILE_BYTES;
use crate::shell::{GameKind, Text};

/// A file that someone has opened or dropped.
#[derive(Clone)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

pub async fn read(file: web_sys::File) -> Result<TextFile, Text> {
    let file = File::from(file);
    if file.size() > FILE_BYTES as u64 {
        return Err(too_large());
    }
    let unreadable =
        Text::new("O navegador não conseguiu ler o arquivo.", "The browser could not read the file.");
    let bytes = read_as_bytes(&file).await.or(Err(unreadable))?;
    Ok(TextFile { name: file.name(), text: decode(&bytes)? })
}

pub fn download_save(kind: GameKind, text: &str) {
    host::download(&format!("fliperama-{}.md", kind.id()), text);
}
