use crate::shell::{Text, text};

/// A message that stays until it is dismissed, or another on its topic comes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    pub topic: Topic,
    pub text: Text,
    pub offer: Option<Offer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// A file or an address did not open.
    Opening,
    /// A history gave way to another.
    Replaced,
    /// A new game cut a history short.
    Earlier,
    SetAside,
    /// The oldest of the earlier games made room.
    PushedOut,
    OtherTab,
    Unsaved,
    Computer,
    Update,
    /// The browser could not do what was asked.
    Browser,
}

/// A notice's button.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Offer {
    Undo,
    /// This save, as a file.
    Download(String),
}

impl Notice {
    pub fn new(topic: Topic, text: Text) -> Self {
        Self { topic, text, offer: None }
    }

    /// Why a file or a game did not open.
    pub fn not_opened(name: &str, why: &Text) -> Self {
        Self::new(Topic::Opening, text!("{name} não abriu. {why}", "{name} did not open. {why}", why = why))
    }

    pub(super) fn offering(self, offer: Offer) -> Self {
        Self { offer: Some(offer), ..self }
    }
}
