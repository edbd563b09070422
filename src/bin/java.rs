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

fn main() {}
