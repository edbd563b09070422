//! Moving through a recorded run.

use serde::{Deserialize, Serialize};

use super::{Memory, Place};

/// One that finds no step to go to goes to the end of the record, on its side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum Motion {
    Step {
        number: u64,
    },
    Last,
    /// The next line, in whatever call.
    Into {
        backwards: bool,
    },
    /// The next line of this call or of a caller.
    Over {
        backwards: bool,
    },
    /// The next line of a caller.
    Out {
        backwards: bool,
    },
    Breakpoint {
        backwards: bool,
        places: Vec<Place>,
    },
    /// The line that last changed a slot of the step on display. It stays put if none did.
    LastChange {
        slot: String,
    },
}

/// A step: a line that is about to run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// Steps count from 0, and those before `first` are no longer kept.
    pub number: u64,
    pub first: u64,
    pub last: u64,
    pub place: Place,
    /// The line of the step before, which made the changes that stand out.
    pub previous: Option<Place>,
    /// How many bytes the program had printed, on both streams.
    pub printed: usize,
    pub memory: Memory,
    /// The latest calls and those that led to them, in the order that they began.
    pub calls: Vec<Call>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// How many of the calls before it in the list it is inside.
    pub level: usize,
    /// The class whose code ran.
    pub class: String,
    /// A constructor has its class's name.
    pub method: String,
    pub is_constructor: bool,
    /// The name and the value of each.
    pub arguments: Vec<(String, String)>,
    /// Only where the method has an override, or is one, or was inherited.
    pub dispatch: Option<Dispatch>,
    /// None while it is in progress.
    pub outcome: Option<Outcome>,
    /// Of its declaration.
    pub place: Place,
    /// The step at which it began.
    pub step: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispatch {
    /// The type that the caller knew. JavaScript has none.
    pub declared_type: Option<String>,
    pub actual_class: String,
    /// Whether the body that ran overrides another.
    pub is_override: bool,
    /// Whether it was called through `super`.
    pub is_super: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    /// Empty for `void`.
    Returned { text: String },
    /// The exception's class and message, where known.
    Threw { text: String },
}
