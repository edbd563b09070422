//! An exercise in the making. Its solution is the program in the workshop, and is stored as any other is.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::exercise::Structure;
use crate::shell::GameKind;
use crate::shell::script::{Example, Format};
use crate::workshop::protocol::{File, Upload};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The built-in exercise that it is a variant of.
    pub game: Option<GameKind>,
    pub statement: String,
    pub pictures: Vec<Upload>,
    pub cases: Vec<DraftCase>,
    /// None while it is derived from the solution.
    pub starter: Option<Vec<File>>,
    /// The methods that a derived starter keeps though it would not, or empties though it would keep them.
    pub toggled: BTreeSet<String>,
    pub checks: Vec<Structure>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftCase {
    pub example: Example,
    pub is_extra: bool,
}

impl Draft {
    pub fn examples(&self, are_extra: bool) -> Vec<Example> {
        let chosen = self.cases.iter().filter(|case| case.is_extra == are_extra);
        chosen.map(|case| case.example.clone()).collect()
    }

    /// A file of those cases, unless there are none.
    pub fn script(&self, are_extra: bool) -> Option<File> {
        let text: String = self.examples(are_extra).iter().map(|it| it.written_as(Format::Toml)).collect();
        let path = if are_extra { "extras.toml" } else { "tests.toml" };
        (!text.is_empty()).then(|| File { path: path.into(), text })
    }
}
