//! What the page needs of the browser, with its failures turned into values.

pub mod files;
pub mod host;
pub mod storage;

use std::time::Duration;

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

/// Listens on the window for as long as the calling component lives.
pub fn on_window<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Waits, and lets the page paint and answer meanwhile.
pub async fn pause(milliseconds: u64) {
    let promise = js_sys::Promise::new(&mut |resolve, _| {
        set_timeout(move || drop(resolve.call0(&resolve)), Duration::from_millis(milliseconds));
    });
    let _ = wasm_bindgen_futures::JsFuture::from(promise).await;
}

/// Cuts long work into slices, between which the page stays alive.
pub struct Slices(f64);

impl Slices {
    const MILLISECONDS: f64 = 45.0;

    pub fn new() -> Self {
        Self(js_sys::Date::now())
    }

    /// Pauses when the slice is used up, and says whether it did.
    pub async fn breathe(&mut self) -> bool {
        let used_up = js_sys::Date::now() - self.0 > Self::MILLISECONDS;
        if used_up {
            pause(0).await;
            *self = Self::new();
        }
        used_up
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Acts on an element once the page has caught up with the signals.
pub fn after_render(selector: impl Into<String>, act: fn(&HtmlElement)) {
    let selector = selector.into();
    request_animation_frame(move || find(&selector).iter().for_each(act));
}

/// For work that a click need not wait for. A hidden tab paints nothing, and does it only when shown.
pub fn after_paint(work: impl FnOnce() + 'static) {
    let work: Box<dyn FnOnce()> = Box::new(work);
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

pub fn focus_soon(selector: impl Into<String>) {
    after_render(selector, |element| drop(element.focus()));
}

/// Scrolls the nearest `.scrolls` box, and never the page, until the element is in sight below any `.pinned` head.
pub fn reveal(element: &HtmlElement) {
    let Ok(Some(frame)) = element.closest(".scrolls") else { return };
    let (inner, outer) = (element.get_bounding_client_rect(), frame.get_bounding_client_rect());
    let head = frame.query_selector(".pinned").ok().flatten();
    let top = head.map_or(outer.top(), |head| head.get_bounding_client_rect().bottom());
    // Not `clamp`, whose panic message would add float printing to the page.
    let shift = |before: f64, after: f64| if before < 0.0 { before } else { after.max(0.0).min(before) };
    frame.scroll_by_with_x_and_y(
        shift(inner.left() - outer.left(), inner.right() - outer.right()),
        shift(inner.top() - top, inner.bottom() - outer.bottom()),
    );
}

/// The nearest element at or above an event's target that fits a selector.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether a key is meant for a field or a dialog, and so is no shortcut.
pub fn is_typing(event: &Event) -> bool {
    target_within(event, "input:not([type=range], [type=checkbox], [type=radio]), textarea, select, dialog")
        .is_some()
}

/// Sets an attribute of `<html>`.
pub fn set_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}
