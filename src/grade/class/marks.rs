//! What the teacher adds to the verdicts, as it is stored. `docs/marking.md` describes the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::row::Row;
use crate::grade::report::{Corrections, Verdict};
use crate::grade::requirements::Requirement;
use crate::grade::words::{Words, words};
use crate::say;
use crate::shell::GameKind;

const VERSION: u32 = 1;
const MOST_WEIGHT: f64 = 1000.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    /// By requirement, where they are not the handout's.
    weights: BTreeMap<String, f64>,
    /// Oldest first. They outlast the rows, so that a class can be downloaded and marked again.
    remarks: Vec<Remark>,
}

/// On one version of one student's program.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Remark {
    student: String,
    /// Without one, it holds for any.
    version: Option<String>,
    pub overrides: BTreeMap<String, Verdict>,
    pub comment: String,
    pub binding: Corrections,
}

/// Read first, since a later version may have any other shape.
#[derive(Deserialize)]
struct Head {
    fliperama_marks: u32,
}

#[derive(Serialize, Deserialize)]
struct Document {
    fliperama_marks: u32,
    exercise: String,
    #[serde(flatten)]
    marks: Marks,
}

impl Marks {
    pub fn read(text: &str, game: GameKind) -> Result<Self, Words> {
        let damaged = |cause: serde_json::Error| {
            say!(
                "Isto não é um arquivo de correção do Fliperama, ou está danificado ({cause}).",
                "This is not a file of Fliperama's marks, or it is damaged ({cause})."
            )
        };
        if serde_json::from_str::<Head>(text).map_err(damaged)?.fliperama_marks > VERSION {
            return Err(words(
                "Esta correção vem de um Fliperama mais novo. Atualize-o.",
                "These marks are from a newer Fliperama. Update it.",
            ));
        }
        let Document { exercise, marks, .. } = serde_json::from_str(text).map_err(damaged)?;
        if exercise != game.id() {
            return Err(say!(
                "Esta correção é de outro exercício: {exercise}.",
                "These marks are of another exercise: {exercise}."
            ));
        }
        let mut ids =
            marks.weights.keys().chain(marks.remarks.iter().flat_map(|remark| remark.overrides.keys()));
        if let Some(id) = ids.find(|id| Requirement::of(game).iter().all(|known| known.id != *id)) {
            return Err(say!(
                "Este exercício não tem o requisito {id}.",
                "This exercise has no requirement {id}."
            ));
        }
        marks.weights.values().try_for_each(|weight| checked(Some(*weight)).map(drop))?;
        Ok(marks)
    }

    pub fn write(&self, game: GameKind) -> String {
        let document =
            Document { fliperama_marks: VERSION, exercise: game.id().to_owned(), marks: self.clone() };
        serde_json::to_string(&document).unwrap_or_default()
    }

    pub fn weight(&self, requirement: &Requirement) -> f64 {
        self.weights.get(requirement.id).copied().unwrap_or(requirement.weight)
    }

    /// From what was typed, with a decimal comma or point.
    pub fn set_weight(&mut self, requirement: &Requirement, typed: &str) -> Result<(), Words> {
        let weight = checked(typed.trim().replace(',', ".").parse().ok())?;
        self.weights.remove(requirement.id);
        self.weights.extend((weight != requirement.weight).then(|| (requirement.id.to_owned(), weight)));
        Ok(())
    }

    pub fn remark(&self, student: &str, version: &str) -> Option<&Remark> {
        self.remarks.iter().rfind(|remark| remark.is_on(student, version))
    }

    pub fn remark_on(&self, row: &Row) -> Option<&Remark> {
        self.remark(&row.student.key(), &row.version)
    }

    /// The latest on another version of this student's program. It does not count for this one.
    pub fn earlier_remark_on(&self, row: &Row) -> Option<&Remark> {
        let student = row.student.key();
        self.remarks.iter().rfind(|remark| remark.student == student && !remark.is_on(&student, &row.version))
    }

    pub fn change_remark(&mut self, row: &Row, change: impl FnOnce(&mut Remark)) {
        let student = row.student.key();
        let found = self.remarks.extract_if(.., |remark| remark.is_on(&student, &row.version)).last();
        let mut remark =
            found.unwrap_or(Remark { student, version: Some(row.version.clone()), ..Remark::default() });
        change(&mut remark);
        if !(remark.overrides.is_empty() && remark.comment.is_empty() && remark.binding.is_empty()) {
            self.remarks.push(remark);
        }
    }

    /// Takes another's weights, and its remarks beside these. Of two on one program, the other's wins.
    pub fn merge(&mut self, other: Self) {
        let is_replaced = |own: &Remark| {
            other.remarks.iter().any(|new| (&new.student, &new.version) == (&own.student, &own.version))
        };
        self.remarks.retain(|own| !is_replaced(own));
        self.remarks.extend(other.remarks);
        self.weights = other.weights;
    }

    /// Keeps only the weights.
    pub fn forget_students(&mut self) {
        self.remarks.clear();
    }
}

impl Remark {
    fn is_on(&self, student: &str, version: &str) -> bool {
        self.student == student && self.version.as_ref().is_none_or(|own| own == version)
    }
}

fn checked(weight: Option<f64>) -> Result<f64, Words> {
    weight.filter(|weight| (0.0..=MOST_WEIGHT).contains(weight)).map(f64::abs).ok_or_else(|| {
        words(
            "Um peso é um número de 0 a 1000, como 2,5.",
            "A weight is a number from 0 to 1000, such as 2.5.",
        )
    })
}
