//! The page's host for `guest/subject.js`: `src/web/javascript/subject.js`, in the same worker.

#[cfg(feature = "java")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// Puts a question to the worker's QuickJS, or to a fresh one. There is no answer if it is polled too often.
    #[wasm_bindgen(js_name = askJavascript)]
    pub fn ask(question: &str, polls: u32, is_fresh: bool) -> Option<String>;
}

/// Only a worker has QuickJS.
#[cfg(not(feature = "java"))]
pub fn ask(_question: &str, _polls: u32, _is_fresh: bool) -> Option<String> {
    None
}
