//! Which dialog is open. There is one at most.

use leptos::prelude::*;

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
