use std::fmt::Display;

use serde::Serialize;

use super::{GameKind, Refusal, Text, Words};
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

/// The commands that every game has.
pub(super) static COMMON_USAGE: [Usage; 2] = [
    Usage::new("help", "lista os comandos", "lists the commands"),
    Usage::new("end", "encerra o shell", "stops the shell"),
];
