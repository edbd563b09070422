//! One test, whatever its format.

use super::Format;
use super::lines::{dedent, indent_of, tidy};
use super::pattern::Pattern;
use crate::shell::limits::CASES;
use crate::shell::{Text, text};

/// A line of a script, without what copying adds to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// How many spaces were cut from its end.
    pub padding: usize,
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Self {
        let trimmed = text.trim_end();
        Self { number, text: trimmed.to_owned(), padding: text.len() - trimmed.len() }
    }

    fn as_written(&self) -> String {
        format!("{}{}\n", self.text, " ".repeat(self.padding))
    }
}

/// One test.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Case {
    pub name: String,
    pub format: Format,
    /// Whether it takes over the game that the case before it left.
    pub continues: bool,
    /// The input, without any `$`.
    pub commands: Vec<Line>,
    /// The output, echoes included.
    pub expected: Vec<Line>,
    /// The input with its empty lines and indentation, for a program that is no shell and echoes nothing.
    pub(super) free_input: Option<String>,
    /// The output to the byte, where a case is taken as it is written.
    pub(super) free_output: Option<String>,
    /// The places in `expected` before which the output has an empty line. Only a grader minds those.
    pub(super) blanks: Vec<usize>,
    /// In place of `expected`: the whole output must fit one of these.
    pub(super) patterns: Vec<Pattern>,
}

impl Case {
    /// What a program reads in this case.
    pub fn input(&self) -> String {
        self.free_input.clone().unwrap_or_else(|| joined(&self.commands))
    }

    /// What a program must print, with its empty lines and trailing spaces.
    pub(super) fn output(&self) -> String {
        if let Some(output) = &self.free_output {
            return output.clone();
        }
        let blanks_before = |index: usize| {
            "\n".repeat(
                self.blanks.partition_point(|at| *at <= index)
                    - self.blanks.partition_point(|at| *at < index),
            )
        };
        let line = |(index, line): (usize, &Line)| blanks_before(index) + &line.as_written();
        self.expected.iter().enumerate().map(line).chain([blanks_before(self.expected.len())]).collect()
    }

    /// The line that it starts on.
    pub fn first_line(&self) -> usize {
        self.commands.first().or(self.expected.first()).map_or(0, |line| line.number)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.commands.is_empty() && self.expected.is_empty() && self.patterns.is_empty()
    }

    /// Whether it is an `end` and nothing else, which tests no rule.
    pub(super) fn only_ends(&self) -> bool {
        self.expected.len() == 1 && self.ends()
    }

    pub(super) fn ends(&self) -> bool {
        self.expected
            .last()
            .is_some_and(|last| matches!(last.text.to_ascii_lowercase().as_str(), "$end" | "$sair"))
    }

    /// A case whose input is fed, and whose lines are expected, just as they are written.
    pub(super) fn as_written(
        format: Format,
        name: &str,
        mut commands: Vec<Line>,
        expected: Vec<Line>,
    ) -> Self {
        let whole = |lines: &[Line]| Some(lines.iter().map(Line::as_written).collect());
        let (free_input, free_output) = (whole(&commands), whole(&expected));
        commands.retain(|line| !line.text.is_empty());
        // An escape in a string can spell what tidying takes from an output.
        let tidied = expected
            .iter()
            .map(|line| Line { padding: line.padding, ..Line::new(line.number, &tidy(&line.text)) });
        let expected = tidied.filter(|line| !matches!(line.text.trim_start(), "" | "$")).collect();
        Self {
            name: name.trim().to_owned(),
            format,
            commands,
            expected,
            free_input,
            free_output,
            ..Self::default()
        }
    }

    /// A case whose input and output are written apart.
    pub(super) fn apart(
        format: Format,
        name: &str,
        mut commands: Vec<Line>,
        mut expected: Vec<Line>,
    ) -> Self {
        let has_echoes = expected.iter().any(|line| line.text.trim_start().starts_with('$'));
        let free_input = (!has_echoes).then(|| joined(&commands));
        commands.retain(|line| !line.text.is_empty());
        let blanks = expected.iter().enumerate().filter(|(_, line)| line.text.is_empty());
        let blanks = blanks.enumerate().map(|(earlier, (index, _))| index - earlier).collect();
        expected.retain(|line| !matches!(line.text.trim_start(), "" | "$"));
        commands.iter_mut().for_each(|line| line.text = line.text.trim_start().to_owned());
        // Each echo sets the indentation of the replies under it.
        let (mut waiting, mut indent) = (commands.iter().peekable(), 0);
        for line in &mut expected {
            let echoed = line.text.trim_start().strip_prefix('$').map(str::trim_start);
            line.text = match waiting.next_if(|command| Some(command.text.as_str()) == echoed) {
                Some(command) => {
                    indent = indent_of(&line.text);
                    format!("${}", command.text)
                }
                None => dedent(&line.text, indent).to_owned(),
            };
        }
        Self {
            name: name.trim().to_owned(),
            format,
            commands,
            expected,
            free_input,
            blanks,
            ..Self::default()
        }
    }
}

fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// Refuses a script as soon as it has too many cases.
pub(super) fn check_count(cases: usize) -> Result<(), Text> {
    if cases <= CASES {
        return Ok(());
    }
    Err(text!("O arquivo passa do limite de {CASES} casos.", "The file is past the limit of {CASES} cases."))
}
