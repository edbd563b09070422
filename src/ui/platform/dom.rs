//! Events, focus and scrolling.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

/// Listens on the window for as long as the calling component lives.
pub fn on_window<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static) {
    // Boxed, so that the hook is compiled once for each kind of event.
    let handler: Box<dyn Fn(E::EventType)> = Box::new(handler);
    let _ = use_event_listener(window(), event, handler);
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Acts on an element once the page has caught up with the signals.
pub fn after_render(selector: &str, act: fn(&HtmlElement)) {
    let selector = selector.to_owned();
    request_animation_frame(move || find(&selector).iter().for_each(act));
}

pub fn focus_soon(selector: &str) {
    after_render(selector, |element| _ = element.focus());
}

/// Scrolls the nearest `.scrolls` box, and never the page, until the element is in sight below any `.pinned` head.
pub fn reveal(element: &HtmlElement) {
    let Ok(Some(frame)) = element.closest(".scrolls") else { return };
    let (inner, outer) = (element.get_bounding_client_rect(), frame.get_bounding_client_rect());
    let head = frame.query_selector(".pinned").ok().flatten();
    let top = head.map_or(outer.top(), |head| head.get_bounding_client_rect().bottom());
    let shift = |before: f64, after: f64| if before < 0.0 { before } else { after.max(0.0).min(before) };
    frame.scroll_by_with_x_and_y(
        shift(inner.left() - outer.left(), inner.right() - outer.right()),
        shift(inner.top() - top, inner.bottom() - outer.bottom()),
    );
}

/// Scrolls the nearest `.scrolls` box until the element is in its middle.
pub fn centre(element: &HtmlElement) {
    let Ok(Some(frame)) = element.closest(".scrolls") else { return };
    let (inner, outer) = (element.get_bounding_client_rect(), frame.get_bounding_client_rect());
    frame.scroll_by_with_x_and_y(
        (inner.left() + inner.right() - outer.left() - outer.right()) / 2.0,
        (inner.top() + inner.bottom() - outer.top() - outer.bottom()) / 2.0,
    );
}

/// Whether the panel is below the scene or the editor, as on a phone.
pub fn is_narrow() -> bool {
    window().inner_width().ok().and_then(|width| width.as_f64()).is_some_and(|width| width < 800.0)
}

pub fn scroll_to_panel() {
    after_render(".panel", |panel| panel.scroll_into_view());
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The nearest element at or above an event's target that fits a selector.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether a key is meant for a field or a dialog.
pub fn is_typing(event: &Event) -> bool {
    target_within(
        event,
        "input:not([type=range], [type=checkbox], [type=radio]), textarea, select, dialog, [contenteditable]",
    )
    .is_some()
}

/// Whether a key is free to be a shortcut.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    !(event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || event.default_prevented()
        || is_typing(event))
}

/// Sets an attribute of `<html>`.
pub fn set_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// Whether the text reached the clipboard. A page that is not served securely has none.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined()
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
