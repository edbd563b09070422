//! Messages that stay under the top bar until they are dismissed.

use std::sync::Arc;

use leptos::prelude::*;

use crate::session::{Notice, Topic};
use crate::shell::Text;

#[derive(Clone)]
pub struct Posted {
    /// Tells it from an earlier one on its topic.
    pub serial: u32,
    pub topic: Topic,
    pub text: Text,
    /// A button's label, and what it does.
    pub action: Option<(Text, Arc<dyn Fn() + Send + Sync>)>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    posted: RwSignal<Vec<Posted>>,
    last_serial: StoredValue<u32>,
}

impl Notices {
    pub fn provide() -> Self {
        let notices = Self { posted: RwSignal::default(), last_serial: StoredValue::new(0) };
        provide_context(notices);
        notices
    }

    pub fn all(self) -> Vec<Posted> {
        self.posted.get()
    }

    /// Shows a message in place of any earlier one on its topic.
    pub fn post(self, Notice { topic, text, .. }: Notice) {
        self.put(Posted { serial: self.next_serial(), topic, text, action: None });
    }

    /// The same, with a button.
    pub fn offer(self, topic: Topic, text: Text, label: Text, action: impl Fn() + Send + Sync + 'static) {
        self.put(Posted { serial: self.next_serial(), topic, text, action: Some((label, Arc::new(action))) });
    }

    pub fn dismiss(self, topic: Topic) {
        self.posted.maybe_update(|posted| posted.extract_if(.., |notice| notice.topic == topic).count() > 0);
    }

    fn put(self, notice: Posted) {
        self.dismiss(notice.topic);
        self.posted.write().push(notice);
    }

    fn next_serial(self) -> u32 {
        *self.last_serial.write_value() += 1;
        self.last_serial.get_value()
    }
}
