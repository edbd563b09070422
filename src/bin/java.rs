//! The entry point of the workshop's Java engine. `src/web/workshop/engines.js` runs it in workers.

use std::cell::RefCell;

use fliperama::grade::Examiner;

thread_local! {
    static ENGINE: RefCell<Examiner> = RefCell::default();
}

/// Answers a question of the workshop's protocol, or of the judges'.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(question: &str) -> String {
    ENGINE.with_borrow_mut(|engine| engine.answer_json(question))
}

/// Reads the files of a class. The question is the JSON of a game and of their paths.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = readClass)]
pub fn read_class(question: &str, shelf: fliperama::grade::class::browser::Shelf) -> Option<String> {
    let (game, paths): (_, Vec<String>) = serde_json::from_str(question).ok()?;
    serde_json::to_string(&fliperama::grade::class::browser::read(game, &paths, shelf)).ok()
}

fn main() {}
