//! A whole class's sources, as the page gets them from its engine and keeps them. `docs/marking.md` has the format.

use serde::{Deserialize, Serialize};

use super::row::Submission;
use crate::grade::words::{Words, words};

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

    /// The refusal of a class that is past its limits.
    pub fn too_large() -> Words {
        words(
            "O limite é de 1.000 entregas e 200.000 arquivos. Corrija uma turma de cada vez.",
            "The limit is 1,000 submissions and 200,000 files. Mark one class at a time.",
        )
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
