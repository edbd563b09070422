//! What the teacher adds to the verdicts, as it is stored. `docs/marking.md` describes the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::row::Work;
use super::rubric::{Column, Rubric};
use crate::grade::report::{Corrections, Verdict};
use crate::grade::words::{Words, words};
use crate::say;

const VERSION: u32 = 1;
const MOST_WEIGHT: f64 = 1000.0;

/// By column, where they are not the rubric's.
pub type Weights = BTreeMap<String, f64>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Marks {
    pub weights: Weights,
    /// Oldest first. They outlast the rows, so that a class can be downloaded and marked again.
    remarks: Vec<Remark>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    on: Work,
    #[serde(default)]
    pub overrides: BTreeMap<String, Verdict>,
    #[serde(default)]
    pub comment: String,
    #[serde(default)]
    pub binding: Corrections,
}

/// Read first, since a later version may have any other shape.
#[derive(Deserialize)]
struct Head {
    fliperama_marks: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    fliperama_marks: u32,
    exercise: String,
    #[serde(default)]
    weights: Weights,
    #[serde(default)]
    remarks: Vec<Remark>,
}

impl Marks {
    pub fn read(text: &str, rubric: &Rubric) -> Result<Self, Words> {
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
        let Document { exercise, weights, remarks, .. } = serde_json::from_str(text).map_err(damaged)?;
        if exercise != rubric.id {
            return Err(say!(
                "Esta correção é de outro exercício: {exercise}.",
                "These marks are of another exercise: {exercise}."
            ));
        }
        let mut ids = weights.keys().chain(remarks.iter().flat_map(|remark| remark.overrides.keys()));
        // A teacher's exercise gains and loses cases, and a decision on one that is gone waits for its return.
        let is_unknown =
            |id: &&String| rubric.game().is_some() && rubric.columns.iter().all(|it| it.id != **id);
        if let Some(id) = ids.find(is_unknown) {
            return Err(say!(
                "Este exercício não tem o requisito {id}.",
                "This exercise has no requirement {id}."
            ));
        }
        let all =
            rubric.columns.iter().map(|column| Some(*weights.get(&column.id).unwrap_or(&column.weight)));
        Ok(Self { weights: checked(rubric, all)?, remarks })
    }

    pub fn write(&self, rubric: &Rubric) -> String {
        let Self { weights, remarks } = self.clone();
        let document = Document { fliperama_marks: VERSION, exercise: rubric.id.clone(), weights, remarks };
        serde_json::to_string(&document).unwrap_or_default()
    }

    pub fn weight(&self, column: &Column) -> f64 {
        self.weights.get(&column.id).copied().unwrap_or(column.weight)
    }

    pub fn remark(&self, work: &Work) -> Option<&Remark> {
        self.remarks.iter().rfind(|remark| remark.on == *work)
    }

    /// The latest on another version of this student's program. It does not count for this one.
    pub fn earlier_remark(&self, work: &Work) -> Option<&Remark> {
        self.remarks.iter().rfind(|remark| remark.on.student == work.student && remark.on != *work)
    }

    pub fn corrections(&self, work: &Work) -> Corrections {
        self.remark(work).map(|remark| remark.binding.clone()).unwrap_or_default()
    }

    pub fn change_remark(&mut self, work: &Work, change: impl FnOnce(&mut Remark)) {
        let found = self.remarks.extract_if(.., |remark| remark.on == *work).last();
        let mut remark = found.unwrap_or_else(|| Remark { on: work.clone(), ..Remark::default() });
        change(&mut remark);
        if !(remark.overrides.is_empty() && remark.comment.is_empty() && remark.binding.is_empty()) {
            self.remarks.push(remark);
        }
    }

    /// Takes another's weights, and its remarks beside these. Of two on one program, the other's wins.
    pub fn merge(&mut self, other: &Self) {
        self.remarks.retain(|own| other.remark(&own.on).is_none());
        self.remarks.extend_from_slice(&other.remarks);
        self.weights.clone_from(&other.weights);
    }

    /// Keeps only the weights.
    pub fn forget_students(&mut self) {
        self.remarks.clear();
    }
}

/// From what was typed for each column, with a decimal comma or point.
pub fn read_weights(rubric: &Rubric, typed: &[String]) -> Result<Weights, Words> {
    checked(rubric, typed.iter().map(|text| text.trim().replace(',', ".").parse().ok()))
}

fn checked(rubric: &Rubric, all: impl Iterator<Item = Option<f64>>) -> Result<Weights, Words> {
    let (mut weights, mut total) = (Weights::new(), 0.0);
    for (column, weight) in rubric.columns.iter().zip(all) {
        let Words { pt, en } = &column.title;
        let weight = weight.filter(|weight| (0.0..=MOST_WEIGHT).contains(weight)).ok_or_else(|| {
            say!(
                "{pt}: um peso é um número de 0 a {MOST_WEIGHT}, como 2,5.",
                "{en}: a weight is a number from 0 to {MOST_WEIGHT}, such as 2.5."
            )
        })?;
        total += weight;
        // Minus zero is within the range.
        weights.extend((weight != column.weight).then(|| (column.id.clone(), weight.abs())));
    }
    if total > 0.0 {
        Ok(weights)
    } else {
        Err(words("Algum peso deve ser maior que 0.", "Some weight must be above 0."))
    }
}
