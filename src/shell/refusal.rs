use std::fmt;

use super::limits::excerpt;
use super::{Field, Language, Text, text};

/// A command that changed nothing, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub(super) reason: &'static str,
    pub(super) why: Text,
    pub(super) field: Option<Field>,
}

impl Refusal {
    pub(super) const UNKNOWN: &'static str = "comando invalido";
    pub(super) const ARGUMENT: &'static str = "argumento invalido";

    /// `reason` follows `fail: ` in the reply; `why` is for people.
    pub fn new(reason: &'static str, why: Text) -> Self {
        Self { reason, why, field: None }
    }

    /// A missing, surplus or out-of-range argument.
    pub fn argument(why: Text) -> Self {
        Self::new(Self::ARGUMENT, why)
    }

    /// A command word that the game does not have.
    pub fn unknown(word: &str) -> Self {
        let word = excerpt(word);
        let why = text!(
            "Este jogo não tem o comando “{word}”. Digite help para ver a lista.",
            "This game has no command “{word}”. Type help for the list."
        );
        Self::new(Self::UNKNOWN, why)
    }

    /// The same refusal, naming the argument at fault.
    pub(super) fn about(self, field: Field) -> Self {
        let why = text!("{label}: {why}", "{label}: {why}", label = field.label(), why = self.why);
        Self { why, field: Some(field), ..self }
    }

    /// The same, if an argument is at fault.
    pub(super) fn about_any(self, field: Option<Field>) -> Self {
        field.into_iter().fold(self, Self::about)
    }

    /// The cause, in words.
    pub fn why(&self) -> &Text {
        &self.why
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.why.get(Language::English))
    }
}

impl std::error::Error for Refusal {}
