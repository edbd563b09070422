//! A lesson, its steps and its stops.

use crate::shell::{GameKind, History, Log, Text};
use crate::xray::Focus;

/// The panels that a step can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Console,
    Objects,
    Calls,
    Classes,
}

#[derive(Debug, Clone)]
pub struct Lesson {
    pub game: GameKind,
    pub title: Text,
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone)]
pub struct Step {
    /// The line of its marker.
    pub line: usize,
    /// What is said; a question when there are choices.
    pub say: Text,
    /// The call as a student would write it.
    pub code: Text,
    pub choices: Vec<Choice>,
    /// What is said once the answer is out.
    pub why: Text,
    pub panel: Panel,
    pub focus: Focus,
    pub commands: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Choice {
    /// What the step would show if this choice were right.
    pub evidence: String,
    pub label: Text,
    /// Found by running the step. The file cannot state it, so it cannot state it wrongly.
    pub is_right: bool,
}

/// Where a clicker can stop: a step, and whether its commands have run. A question has two stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    pub step: usize,
    pub revealed: bool,
}

impl Lesson {
    pub fn stops(&self) -> Vec<Stop> {
        let stops_of = |(step, content): (usize, &Step)| {
            let asking = (!content.choices.is_empty()).then_some(Stop { step, revealed: false });
            asking.into_iter().chain([Stop { step, revealed: true }])
        };
        self.steps.iter().enumerate().flat_map(stops_of).collect()
    }

    /// Replaces a history with the lesson's, up to a stop.
    pub fn stage(&self, stop: Stop, history: &mut dyn History) {
        // An empty log has no step that could be refused.
        let _ = history.load(&Log::default());
        for command in
            self.steps.iter().take(stop.step + usize::from(stop.revealed)).flat_map(|step| &step.commands)
        {
            history.run(command);
        }
    }
}

pub(super) fn at_line(line: usize, why: &Text) -> Text {
    crate::shell::text!("Linha {line}: {why}", "Line {line}: {why}", why = why)
}
