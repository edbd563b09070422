//! Lessons: test scripts with narration, questions, and the panel to show at each step.
//! `docs/teaching.md` describes the format.

mod parse;
mod verify;

use crate::shell::{GameKind, History, Log, Text};
use crate::xray::Focus;

/// The files under `lessons/`: an id and a text each.
pub static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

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
    /// Reads a decoded file and runs it. An error names its line.
    pub fn read(text: &str) -> Result<Self, Text> {
        let mut lesson = parse::lesson(text)?;
        verify::verify(&mut lesson, text)?;
        Ok(lesson)
    }

    /// The game and the title alone, without the cost of running it.
    pub fn heading(text: &str) -> Option<(GameKind, Text)> {
        parse::lesson(text).ok().map(|lesson| (lesson.game, lesson.title))
    }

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

fn at_line(line: usize, why: &Text) -> Text {
    crate::shell::text!("Linha {line}: {why}", "Line {line}: {why}", why = why)
}
