//! Which dialog is open. There is one at most.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};

use crate::ui::platform::dom::target_within;

#[derive(Clone, Copy)]
pub struct Dialogs {
    open: RwSignal<Option<u32>>,
    last_id: StoredValue<u32>,
}

/// Opens one `<Dialog>`.
#[derive(Clone, Copy)]
pub struct DialogHandle {
    dialogs: Dialogs,
    id: u32,
}

impl Dialogs {
    pub fn provide() -> Self {
        let dialogs = Self { open: RwSignal::new(None), last_id: StoredValue::new(0) };
        provide_context(dialogs);
        drop_clicks_through_a_dialog();
        dialogs
    }

    pub fn close(self) {
        self.open.set(None);
    }
}

impl DialogHandle {
    pub fn new() -> Self {
        let dialogs: Dialogs = expect_context();
        *dialogs.last_id.write_value() += 1;
        Self { dialogs, id: dialogs.last_id.get_value() }
    }

    pub fn open(self) {
        self.dialogs.open.set(Some(self.id));
    }

    pub fn is_open(self) -> bool {
        self.dialogs.open.get() == Some(self.id)
    }
}

/// A double click that closes a dialog must not end on whatever was under it.
fn drop_clicks_through_a_dialog() {
    let mut began_in_dialog = false;
    let filter = move |click: ev::MouseEvent| {
        let is_in_dialog = target_within(&click, "dialog").is_some();
        if click.detail() < 2 {
            began_in_dialog = is_in_dialog;
        } else if began_in_dialog && !is_in_dialog {
            click.stop_propagation();
            click.prevent_default();
        }
    };
    let before_its_target = UseEventListenerOptions::default().capture(true);
    let _ = use_event_listener_with_options(window(), ev::click, filter, before_its_target);
}
