//! The lessons that come with the program. The page is spared their weight: it fetches them, and shelves them here.

use std::sync::OnceLock;

/// An id and a text.
pub type Entry = (&'static str, &'static str);

/// The files under `lessons/`, for a module that is compiled with them.
pub static BUILT_IN: &[Entry] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// The files under `lessons/earlier/`: released texts that have since changed, which links may still build on.
static EARLIER: &[Entry] = include!(concat!(env!("OUT_DIR"), "/earlier_lessons.rs"));

static BUNDLE: OnceLock<String> = OnceLock::new();

/// Takes the bundle in which `tools/package/sources.mjs` puts a form feed and `FOLDER/ID` above each file.
pub fn shelve(bundle: String) {
    BUNDLE.get_or_init(|| bundle);
}

/// Whether [`built_in`] has them.
pub fn are_shelved() -> bool {
    !cfg!(target_arch = "wasm32") || BUNDLE.get().is_some()
}

pub fn built_in() -> Vec<Entry> {
    if cfg!(target_arch = "wasm32") { shelved("lessons/") } else { BUILT_IN.to_vec() }
}

pub(super) fn earlier() -> Vec<Entry> {
    if cfg!(target_arch = "wasm32") { shelved("earlier/") } else { EARLIER.to_vec() }
}

fn shelved(folder: &str) -> Vec<Entry> {
    let files = BUNDLE.get().into_iter().flat_map(|bundle| bundle.split('\u{c}'));
    files.filter_map(|file| file.strip_prefix(folder)?.split_once('\n')).collect()
}
