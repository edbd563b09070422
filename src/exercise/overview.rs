//! What the engine makes of an exercise, for a page that has no parser.

use serde::{Deserialize, Serialize};

use super::passage::Passage;
use crate::shell::Text;
use crate::shell::script::Example;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub statement: Vec<Passage>,
    pub examples: Vec<Example>,
    /// What in its tests was passed over, or would trouble a grader.
    pub warnings: Vec<Text>,
}

#[cfg(feature = "engine")]
impl Overview {
    pub fn of(exercise: &super::contents::Exercise) -> Result<Self, Text> {
        let scripts = super::scripts::scripts_in(&exercise.exam.tests)?;
        Ok(Self {
            statement: super::markdown::passages(&exercise.statement, &exercise.pictures),
            examples: scripts.iter().flat_map(Example::all_in).collect(),
            warnings: scripts.into_iter().flat_map(|script| script.warnings).collect(),
        })
    }
}
