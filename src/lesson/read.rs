//! From a file to a lesson that is known to run.

use super::{Lesson, parse, verify};
use crate::shell::{GameKind, Text};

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
}
