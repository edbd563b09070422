//! What the engine makes of an exercise, for a page that has no parser.

use serde::{Deserialize, Serialize};

use super::passage::Passage;
use crate::shell::script::Example;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub statement: Vec<Passage>,
    pub examples: Vec<Example>,
}

#[cfg(feature = "engine")]
impl Overview {
    pub fn of(task: &super::task::Task) -> Result<Self, crate::shell::Text> {
        Ok(Self {
            statement: super::markdown::passages(&task.statement, &task.pictures),
            examples: super::scripts::examples_in(&task.exam.tests)?,
        })
    }
}
