//! A button that is pressed by key may go away, or be disabled, and leave the focus nowhere.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::dom::find;
use super::time::after_paint;

/// If the click loses the focus, gives it to the button's successor, or else to what was around the button.
pub fn keep_after(click: &MouseEvent) {
    // The page may have changed already, but an event's path is as it was.
    let path: Vec<HtmlElement> =
        click.composed_path().iter().filter_map(|node| node.dyn_into().ok()).collect();
    let is_by_key = click.detail() == 0;
    let Some(button) = path.iter().find(|element| is_by_key && element.tag_name() == "BUTTON") else {
        return;
    };
    let successor = button.get_attribute("data-testid").map(|id| format!("[data-testid='{id}']:enabled"));
    after_paint(move || {
        if is_lost()
            && let Some(heir) = successor.and_then(|selector| find(&selector)).or_else(|| surroundings(path))
        {
            let _ = heir.focus();
        }
    });
}

fn is_lost() -> bool {
    document().active_element().is_none_or(|element| element.matches("body, :disabled") == Ok(true))
}

/// Not a neighbour, which the next Enter would press unasked.
fn surroundings(path: Vec<HtmlElement>) -> Option<HtmlElement> {
    let remains = |element: &HtmlElement| {
        element.is_connected() && element.matches("#app *:not(button, button *, :empty)") == Ok(true)
    };
    let around = path.into_iter().find(remains).or_else(|| find("#app main"))?;
    around.set_tab_index(around.tab_index());
    Some(around)
}
