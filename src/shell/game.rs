use std::fmt::Display;

use serde::Serialize;

use super::limits::excerpt;
use super::{GameKind, Text, Words, text};
use crate::opponent::Job;

/// Adapts a domain model to the protocol. All that the page and the command line know of a game is here.
pub trait Game: Clone + Default + Serialize + Send + Sync + 'static {
    /// Which game this is.
    const KIND: GameKind;
    /// Its commands, `help` and `end` aside.
    const USAGE: &'static [Usage];
    /// The `init` that gives what the game holds before any command.
    const DEFAULT_INIT: &'static str;

    /// A command whose arguments have been read. It displays as the line that parses back to it.
    type Command: Clone + Display + Send + Sync;
    /// What a change did: enough to describe and animate it without the model.
    type Event: Clone + Send + Sync;

    /// Reads a command, taking from `words` the arguments that it needs.
    fn parse(&self, words: &mut Words) -> Result<Self::Command, Refusal>;

    /// Carries a command out. The model is untouched unless the outcome is a change.
    fn apply(&mut self, command: &Self::Command) -> Result<Outcome<Self>, Refusal>;

    /// The lines that the protocol prints for a change.
    fn reply(event: &Self::Event) -> Vec<String>;

    /// A change in words, with the rule that applied.
    fn narrate(event: &Self::Event) -> Text;

    /// The commands that show what a change did, for a recorded test.
    fn probes(_command: &Self::Command) -> &'static [&'static str] {
        &["show"]
    }

    /// The work behind a command that is too slow for the page's own thread.
    #[doc(hidden)]
    fn job(&self, _command: &Self::Command) -> Option<Job> {
        None
    }
}

/// What became of a command that was not refused.
pub enum Outcome<G: Game> {
    /// The model moved on. The command is the one to keep: chess keeps `g1f3` for `Nf3`.
    Changed(G::Command, G::Event),
    /// The model was asked something.
    Answered(Vec<String>),
}

/// A command that changed nothing, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub(super) reason: &'static str,
    pub(super) why: Text,
}

impl Refusal {
    pub(super) const UNKNOWN: &'static str = "comando invalido";
    pub(super) const ARGUMENT: &'static str = "argumento invalido";

    /// `reason` follows `fail: ` in the reply; `why` is for people.
    pub fn new(reason: &'static str, why: Text) -> Self {
        Self { reason, why }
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

    /// The cause, in words.
    pub fn why(&self) -> &Text {
        &self.why
    }
}

/// One line of `help`.
#[derive(Debug)]
pub struct Usage {
    /// The command word and its arguments.
    pub syntax: &'static str,
    /// What it does.
    pub meaning: Text,
}

impl Usage {
    /// A command and its meaning in both languages.
    pub const fn new(syntax: &'static str, portuguese: &'static str, english: &'static str) -> Self {
        Self { syntax, meaning: Text::new(portuguese, english) }
    }
}
