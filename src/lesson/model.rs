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
    /// The commands above the first step, which run before it.
    pub setup: Vec<String>,
    pub steps: Vec<Step>,
    /// The file, to save it again.
    pub text: String,
}

#[derive(Debug, Clone)]
pub struct Step {
    /// The line of its marker.
    pub line: usize,
    /// What is said; a question when there are choices.
    pub say: Text,
    /// The call as a student would write it, in one line or several.
    pub code: Text,
    pub choices: Vec<Choice>,
    /// What is said once the answer is out.
    pub why: Text,
    pub panel: Panel,
    pub focus: Focus,
    pub commands: Vec<String>,
    /// The lines under its commands.
    pub replies: Vec<String>,
    /// How many of the last commands only report, and would hide the calls that the step is about.
    pub(super) closing_reports: usize,
}

#[derive(Debug, Clone)]
pub struct Choice {
    /// What the step would show if this choice were right. None where the teacher keys the answer.
    pub evidence: Option<String>,
    pub label: Text,
    /// Found by running the step, if there is evidence to look for.
    pub is_right: bool,
}

/// Where a clicker can stop: a step, and whether its commands have run. A question has two stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    pub step: usize,
    pub revealed: bool,
}

impl Stop {
    /// The last step that has run.
    pub(super) fn step_on_display(self) -> Option<usize> {
        if self.revealed { Some(self.step) } else { self.step.checked_sub(1) }
    }
}

impl Lesson {
    pub fn stops(&self) -> Vec<Stop> {
        stops_of(&self.steps)
    }

    /// Replaces a history with the lesson's, up to a stop.
    pub fn stage(&self, stop: Stop, history: &mut dyn History) {
        // An empty log has no step that could be refused.
        let _ = history.load(&Log::default());
        let steps = self.steps.iter().take(stop.step + usize::from(stop.revealed));
        let commands: Vec<&String> = self.setup.iter().chain(steps.flat_map(|step| &step.commands)).collect();
        let hidden = self.step_on_panel(stop).map_or(0, |step| step.closing_reports);
        for command in &commands[..commands.len() - hidden] {
            history.run(command);
        }
    }

    /// The panel and the marks at a stop. Until a question is answered, nothing of its own step shows.
    pub fn view(&self, stop: Stop) -> (Panel, Focus) {
        self.step_on_panel(stop)
            .map_or((Panel::Console, Focus::default()), |step| (step.panel, step.focus.clone()))
    }

    fn step_on_panel(&self, stop: Stop) -> Option<&Step> {
        self.steps.get(stop.step_on_display()?)
    }
}

pub(super) fn stops_of(steps: &[Step]) -> Vec<Stop> {
    let stops = |(step, content): (usize, &Step)| {
        let asking = (!content.choices.is_empty()).then_some(Stop { step, revealed: false });
        asking.into_iter().chain([Stop { step, revealed: true }])
    };
    steps.iter().enumerate().flat_map(stops).collect()
}

pub(super) fn at_line(line: usize, why: &Text) -> Text {
    crate::shell::text!("Linha {line}: {why}", "Line {line}: {why}", why = why)
}
