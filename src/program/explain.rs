//! Writing a problem out for a person: its place, its words, and the line that it is about.

use crate::java::check::Source;
use crate::java::problem::{Cause, Message, Problem};
use crate::shell::Language;

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 100;

/// A message in one language.
pub fn words(message: &Message, language: Language) -> &str {
    language.pick(&message.portuguese, &message.english)
}

/// The heading and the words; then the source's line, with a caret under a compile error.
pub fn explain(problem: &Problem, sources: &[Source], language: Language) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", problem.heading(), words(&problem.message, language))];
    let source = sources.iter().find(|source| source.path == problem.file);
    let index = |from_one: u32| (from_one as usize).checked_sub(1);
    let line = source.and_then(|source| source.text.lines().nth(index(problem.position.line)?));
    if let (Some(line), Some(column)) = (line, index(problem.position.column)) {
        let skipped = column.saturating_sub(CONTEXT);
        let shown = line.chars().skip(skipped).take(2 * CONTEXT);
        lines.push(shown.clone().collect());
        if problem.cause == Cause::Error {
            let blanks = shown.take(column - skipped).map(|symbol| if symbol == '\t' { '\t' } else { ' ' });
            lines.push(blanks.chain(['^']).collect());
        }
    }
    lines
}
