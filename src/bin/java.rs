//! The entry point of the workshop's Java engine. `src/web/workshop/engines.js` runs it in workers.

use std::cell::RefCell;

use fliperama::grade::Examiner;
#[cfg(target_arch = "wasm32")]
use fliperama::grade::class::browser;

thread_local! {
    static ENGINE: RefCell<Examiner> = RefCell::default();
}

/// Answers a question of the workshop's protocol, or of the judges'.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(question: &str) -> String {
    ENGINE.with_borrow_mut(|engine| engine.answer_json(question))
}

/// Reads the files of a class, by their paths. The answer is the JSON of the class, or of why there is none.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = readClass)]
pub fn read_class(game: &str, paths: Vec<String>, shelf: browser::Shelf) -> Option<String> {
    serde_json::to_string(&browser::read(fliperama::shell::GameKind::from_id(game)?, &paths, shelf)).ok()
}

fn main() {}
