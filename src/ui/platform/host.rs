//! The bridge to `src/web/host.js`, which does what must work before this module arrives, or after it has crashed.

use js_sys::Uint8Array;
use leptos::ev::Custom;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::opponent::Job;
use crate::shell::Text;
use crate::shell::checking::Question;

#[wasm_bindgen(js_namespace = fliperama)]
extern "C" {
    /// Offers a text as a file.
    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(js_name = think)]
    fn start_job(channel: &str, job: &JsValue) -> js_sys::Promise;

    #[wasm_bindgen(js_name = openWorkshop)]
    fn start_workshop() -> js_sys::Promise;

    #[wasm_bindgen(js_name = readFile)]
    fn start_reading(name: &str) -> js_sys::Promise;

    #[wasm_bindgen(js_name = stopThinking)]
    fn stop_job(channel: &str);

    #[wasm_bindgen(js_name = toggleFullScreen)]
    fn start_full_screen() -> js_sys::Promise;

    #[wasm_bindgen(js_name = isReachable)]
    fn reach(url: &str) -> js_sys::Promise;

    /// Whether `fliperama.html` stands beside this page.
    #[wasm_bindgen(js_name = hasSingleFile)]
    pub fn has_single_file() -> bool;

    /// Keeps a dropped folder or zip for [`take_drop`], and tells whether it was one.
    #[wasm_bindgen(js_name = holdDrop)]
    pub fn hold_drop(transfer: &web_sys::DataTransfer) -> bool;

    #[wasm_bindgen(js_name = takeDrop)]
    pub fn take_drop() -> Option<js_sys::Object>;

    /// What is inside the home screen of `index.html`.
    #[wasm_bindgen(js_name = homeMarkup)]
    pub fn home_markup() -> String;

    /// Shows the crash screen, between the events [`crashing`] and [`crashed`].
    pub fn crash(message: &str);

    /// Adds a file to those that the crash screen offers.
    pub fn rescue(name: &str, text: &str);
}

/// Whether the workshop's module has arrived. It then follows the address by itself.
pub async fn open_workshop() -> bool {
    JsFuture::from(start_workshop()).await.is_ok()
}

/// One of the files beside the page, unless it cannot be had.
pub async fn read_file(name: &str) -> Option<String> {
    JsFuture::from(start_reading(name)).await.ok()?.as_string()
}

/// Whether the browser allowed it. It is asked at once, while the key or the click still counts.
pub fn toggle_full_screen() -> impl Future<Output = bool> {
    is_true(start_full_screen())
}

/// Whether the host can give one of its files now.
pub async fn is_reachable(url: &str) -> bool {
    is_true(reach(url)).await
}

async fn is_true(promise: js_sys::Promise) -> bool {
    JsFuture::from(promise).await.is_ok_and(|answer| answer.is_truthy())
}

/// The last chance to save.
pub fn crashing() -> Custom<web_sys::Event> {
    Custom::new("fliperama-crashing")
}

/// The time to [`rescue`] what could not be saved.
pub fn crashed() -> Custom<web_sys::Event> {
    Custom::new("fliperama-crashed")
}

/// A new version is ready for the next load.
pub fn updated() -> Custom<web_sys::Event> {
    Custom::new("fliperama-updated")
}

/// A worker that does one job at a time. The first job of any of them downloads their program.
#[derive(Clone, Copy)]
pub struct Worker(pub &'static str);

impl Worker {
    const FAILURE: Text = Text::new(
        "O computador não conseguiu calcular. Na primeira vez, ele precisa de conexão.",
        "The computer could not work it out. The first time, it needs a connection.",
    );

    pub async fn run(self, job: &Job) -> Result<String, Text> {
        self.post(job.to_string().into()).await?.as_string().ok_or(Self::FAILURE)
    }

    pub async fn ask<Answer: DeserializeOwned>(self, question: &Question) -> Result<Answer, Text> {
        let bytes = postcard::to_allocvec(question).or(Err(Self::FAILURE))?;
        let answer = self.post(Uint8Array::from(&bytes[..]).into()).await?;
        postcard::from_bytes(&Uint8Array::new(&answer).to_vec()).or(Err(Self::FAILURE))
    }

    /// Runs a task that uses this worker, until the calling effect runs again or its component is gone.
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        leptos::prelude::on_cleanup(move || stop_job(self.0));
        leptos::task::spawn_local_scoped_with_cancellation(task);
    }

    /// A message that is stopped, or that a newer one overtakes, is never answered.
    async fn post(self, message: JsValue) -> Result<JsValue, Text> {
        JsFuture::from(start_job(self.0, &message)).await.or(Err(Self::FAILURE))
    }
}
