//! How far someone is in a lesson, and how their answers went.

use std::sync::Arc;

use super::model::{Step, Stop, stops_of};

/// A place among a lesson's stops, or its end, which comes after them all.
#[derive(Debug, Clone)]
pub struct Progress {
    steps: Arc<[Step]>,
    place: usize,
    /// The choice that was tapped at this step.
    pub picked: Option<usize>,
    /// Each step that was answered, and whether rightly. The first answer stands.
    marks: Vec<(usize, bool)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub answered: usize,
    pub questions: usize,
}

impl Progress {
    /// At a place counted from 1, if the lesson has it.
    pub fn at(steps: &[Step], number: usize) -> Option<Self> {
        let place = number.checked_sub(1).filter(|&place| place <= stops_of(steps).len())?;
        (!steps.is_empty()).then(|| Self { steps: steps.into(), place, picked: None, marks: Vec::new() })
    }

    /// The place, counted from 1.
    pub fn number(&self) -> usize {
        self.place + 1
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn is_at_end(&self) -> bool {
        self.place == stops_of(&self.steps).len()
    }

    /// The end keeps the last stop on screen.
    pub fn stop(&self) -> Stop {
        let last = Stop { step: self.steps.len() - 1, revealed: true };
        stops_of(&self.steps).get(self.place).copied().unwrap_or(last)
    }

    pub fn step(&self) -> &Step {
        &self.steps[self.stop().step]
    }

    /// So many places further on, or back, and no further than either end.
    pub fn moved(self, by: isize) -> Self {
        let place = self.place.saturating_add_signed(by).min(stops_of(&self.steps).len());
        Self { place, picked: None, ..self }
    }

    /// With the answer out, if a question was open and has this choice.
    pub fn answered(&self, choice: usize) -> Option<Self> {
        let Stop { step, revealed } = self.stop();
        let is_right = self.step().choices.get(choice).filter(|_| !revealed)?.is_right;
        let mut answered = Self { picked: Some(choice), ..self.clone().moved(1) };
        if self.marks.iter().all(|&(marked, _)| marked != step) {
            answered.marks.push((step, is_right));
        }
        Some(answered)
    }

    pub fn score(&self) -> Score {
        Score {
            right: self.marks.iter().filter(|(_, is_right)| *is_right).count(),
            answered: self.marks.len(),
            questions: self.steps.iter().filter(|step| !step.choices.is_empty()).count(),
        }
    }
}
