//! The bridge to `src/web/host.js`, which does what must work without this module, or in a second copy of it.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::storage;
use crate::opponent::Job;

/// The window's event for the last chance to save.
pub const CRASHING: &str = "fliperama-crashing";

#[wasm_bindgen(js_namespace = fliperama)]
extern "C" {
    /// Offers a text as a file.
    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(js_name = copy)]
    fn start_copy(text: &str) -> js_sys::Promise;

    #[wasm_bindgen(js_name = think)]
    fn start_job(channel: &str, job: &str) -> js_sys::Promise;

    /// Stops the job on a channel; its answer comes back as nothing.
    #[wasm_bindgen(js_name = stopThinking)]
    pub fn stop_thinking(channel: &str);

    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();

    /// Whether `fliperama.html` stands beside this page.
    #[wasm_bindgen(js_name = hasSingleFile)]
    pub fn has_single_file() -> bool;

    fn crash(message: &str, unsaved: Vec<String>);
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    JsFuture::from(start_copy(text)).await.is_ok()
}

/// Has a worker do a job. A channel holds one job at a time, so a newer one cancels this.
pub async fn think(channel: &str, job: &Job) -> Option<String> {
    JsFuture::from(start_job(channel, &job.to_string())).await.ok()?.as_string()
}

/// What the worker calls.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Option<String> {
    Job::parse(job).map(|job| job.run())
}

pub fn show_panics() {
    std::panic::set_hook(Box::new(|info| {
        // An event, since a listener that panics in its turn cannot keep the crash screen away.
        let _ = web_sys::Event::new(CRASHING).map(|event| leptos::prelude::window().dispatch_event(&event));
        crash(&info.to_string(), storage::unsaved());
    }));
}
