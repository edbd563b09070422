//! The entry point of the workshop's Java engine. `src/web/workshop/engines.js` runs it in workers.

use std::cell::RefCell;

use fliperama::authoring;
use fliperama::grade::Examiner;
#[cfg(target_arch = "wasm32")]
use fliperama::grade::class::browser;

thread_local! {
    static ENGINE: RefCell<Examiner> = RefCell::default();
}

/// Answers a question of the workshop's protocol, of the judges', or about an exercise.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(question: &str) -> String {
    authoring::answer_json(question)
        .unwrap_or_else(|| ENGINE.with_borrow_mut(|engine| engine.answer_json(question)))
}

/// Reads the files of a class, by their paths, given the JSON of the starter. The answer is the JSON of the class, or of why there is none.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = readClass)]
pub fn read_class(starter: &str, paths: Vec<String>, shelf: browser::Shelf) -> Option<String> {
    serde_json::to_string(&browser::read(&serde_json::from_str::<Vec<_>>(starter).ok()?, &paths, shelf)).ok()
}

fn main() {}
