//! The worker's entry point: work too heavy for the page's thread, or for its first download.
//! `src/web/host.js` fetches it on first use, and calls one of these for each message.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a message in text, which is a job of chess.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = runJob))]
pub fn run_job(job: &str) -> Option<String> {
    fliperama::opponent::Job::parse(job).map(|job| job.run())
}

/// Answers a message in bytes, which is a question about scripts.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn answer(question: &[u8]) -> Option<Vec<u8>> {
    fliperama::shell::checking::answer(question)
}

fn main() {}
