//! A whole class's sources, as the page gets them from its engine and keeps them. `docs/marking.md` has the format.

use serde::{Deserialize, Serialize};

use super::row::Submission;
use crate::grade::words::Words;

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    fliperama_class: u32,
    pub submissions: Vec<Submission>,
    /// Names the files that are nobody's.
    pub passed_over: Option<Words>,
}

impl Group {
    pub fn new(submissions: Vec<Submission>, passed_over: Option<Words>) -> Self {
        Self { fliperama_class: VERSION, submissions, passed_over }
    }

    /// Nothing if it is damaged, or of a later version.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|group: &Self| group.fliperama_class <= VERSION)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
