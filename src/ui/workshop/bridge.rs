//! The bridge to `src/web/workshop`.

use js_sys::Promise;
use leptos::ev::Custom;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(js_namespace = fliperamaWorkshop)]
extern "C" {
    pub fn ask(language: &str, job: &str, question: &str) -> Promise;

    pub fn interrupt(language: &str, job: &str);

    /// Of a file input or a drop.
    #[wasm_bindgen(js_name = readUploads)]
    pub fn read_uploads(source: &JsValue) -> Promise;

    /// Likewise, with what an exercise holds.
    #[wasm_bindgen(js_name = readExercises)]
    pub fn read_exercises(source: &JsValue) -> Promise;

    /// Likewise, for a class's files, given the JSON of the starter. Unlike those, they are read in a worker.
    #[wasm_bindgen(js_name = readClass)]
    pub fn read_class(starter: &str, source: &JsValue) -> Promise;

    #[wasm_bindgen(js_name = keepClass)]
    pub fn keep_class(exercise: &str, text: Option<String>) -> Promise;

    #[wasm_bindgen(js_name = keptClass)]
    pub fn kept_class(exercise: &str) -> Promise;

    /// A name with no text is forgotten.
    #[wasm_bindgen(js_name = keepExercises)]
    pub fn keep_exercises(names: Vec<String>, texts: Vec<String>) -> Promise;

    #[wasm_bindgen(js_name = keptExercises)]
    pub fn kept_exercises() -> Promise;

    /// All of the page as one file, with the JSON of an exercise's files, and the address that it opens at.
    #[wasm_bindgen(js_name = singlePage)]
    pub fn single_page(files: &str, address: &str) -> Promise;

    #[wasm_bindgen(js_name = createEditor)]
    pub fn create_editor(parent: &HtmlElement, tell: &JsValue) -> CodeMirror;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = fliperama, js_name = download)]
    pub fn download_bytes(name: &str, bytes: &[u8]);

    /// The `Editor` of `src/web/workshop/editor.js`.
    #[derive(Clone)]
    pub type CodeMirror;

    /// Whether it did not hold that file and text already.
    #[wasm_bindgen(method)]
    pub fn show(this: &CodeMirror, path: &str, text: &str, is_portuguese: bool) -> bool;

    #[wasm_bindgen(method, js_name = setClasses)]
    pub fn set_classes(this: &CodeMirror, json: &str);

    #[wasm_bindgen(method, js_name = setProblems)]
    pub fn set_problems(this: &CodeMirror, json: &str);

    #[wasm_bindgen(method, js_name = setBreakpoints)]
    pub fn set_breakpoints(this: &CodeMirror, lines: &[u32]);

    #[wasm_bindgen(method, js_name = setStep)]
    pub fn set_step(this: &CodeMirror, current: Option<u32>, previous: Option<u32>);

    #[wasm_bindgen(method)]
    pub fn reveal(this: &CodeMirror, line: u32);

    #[wasm_bindgen(method)]
    pub fn press(this: &CodeMirror, key: &str);

    #[wasm_bindgen(method)]
    pub fn destroy(this: &CodeMirror);
}

/// The page's module has set the document's language.
pub fn language_set() -> Custom<web_sys::Event> {
    Custom::new("fliperama-language")
}
