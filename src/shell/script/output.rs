//! What a student's program printed. The rules judge its replies; what only a grader would mind is a warning.

use std::collections::{HashMap, HashSet};

use super::case::check_count;
use super::lines::{dedent, indent_of};
use super::terminal::{is_launch, is_terminal_line};
use super::{Case, Line, header, transcript};
use crate::shell::{Text, Words, text};

/// How the lines that people print while debugging start.
const DEBUG_STARTS: [&str; 13] =
    ["#", "//", "debug", "[debug", "dbg", "[dbg", "log:", "[log", "[info", ">>", "--", "**", "=="];

/// What a grader rejects although the rules were followed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    Outside,
    Blank,
    Debug,
    SpaceAfterDollar,
    Spacing,
    GluedEnd,
    NoEnd,
}

impl Fault {
    fn text(self) -> Text {
        match self {
            Self::Outside => Text::new(
                "há texto antes do primeiro comando ou depois de $end",
                "there is text before the first command or after $end",
            ),
            Self::Blank => Text::new("há uma linha em branco", "there is a blank line"),
            Self::Debug => Text::new("há uma linha de depuração", "there is a debug line"),
            Self::SpaceAfterDollar => Text::new("há um espaço depois do $", "there is a space after the $"),
            Self::Spacing => {
                Text::new("sobram espaços no início ou no fim", "there are spaces at its start or end")
            }
            Self::GluedEnd => {
                Text::new("falta a quebra de linha depois de $end", "no line break follows $end")
            }
            Self::NoEnd => {
                Text::new("a saída termina sem o eco $end", "the output stops without the echo $end")
            }
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    cases: Vec<Case>,
    is_running: bool,
    indent: usize,
    /// For each command, how many of its echoes have no typed line yet. A terminal shows both, in either order.
    untyped: HashMap<&'a str, usize>,
    /// The names in commands, which a reply may start with.
    names: HashSet<String>,
    /// The first line of each fault, and how many lines have it.
    faults: Vec<(Fault, usize, usize)>,
}

/// A case for each run, and the warnings.
pub(super) fn read(text: &str) -> Result<(Vec<Case>, Vec<Text>), Text> {
    let mut reader = Reader::default();
    for command in text.lines().filter_map(echoed) {
        *reader.untyped.entry(command.trim()).or_default() += 1;
    }
    let is_from_a_terminal = text.lines().any(|line| echoed(line).is_none() && is_terminal_line(line));
    // Blank lines around a paste, or between its runs, say nothing of the program unless they are all there is.
    let has_one_run = text.lines().filter(|line| transcript::is_end(line)).count() < 2;
    for (number, line) in (1..).zip(text.lines()) {
        if !line.trim().is_empty() {
            reader.take(number, line);
            check_count(reader.cases.len())?;
        } else if reader.is_running || (has_one_run && !is_from_a_terminal) {
            reader.note(Fault::Blank, number);
        }
    }
    reader.stop();
    let warning = |&(fault, line, count): &(Fault, usize, usize)| {
        let more = count - 1;
        let others = if more > 0 { text!(" (e mais {more})", " (and {more} more)") } else { Text::default() };
        text!(
            "Na linha {line}{others} {fault}, o que o corretor do curso reprova.",
            "On line {line}{others} {fault}, which the course's grader rejects.",
            others = others,
            fault = fault.text()
        )
    };
    let warnings = reader.faults.iter().map(warning).collect();
    Ok((reader.cases, warnings))
}

/// The command that a line echoes.
fn echoed(line: &str) -> Option<&str> {
    let command = line.trim_start().strip_prefix('$').filter(|command| !command.trim().is_empty())?;
    (transcript::is_command(line) || !is_launch(command)).then_some(command)
}

impl Reader<'_> {
    fn take(&mut self, number: usize, line: &str) {
        let bare = line.trim();
        let is_named = bare.rsplit_once(" (").is_some_and(|(name, _)| self.names.contains(name));
        if let Some(command) = echoed(line).filter(|_| self.is_running || transcript::is_command(line)) {
            self.take_echo(number, line, command);
        } else if let Some(left) = self.untyped.get_mut(bare).filter(|left| **left > 0) {
            *left -= 1;
        } else if is_named && self.is_running {
            self.take_reply(number, line);
        } else if bare == "$" || transcript::fence(bare).is_some() || header::is_header(bare) {
            // A prompt that got no command, or the wrapping of a message.
        } else if bare.starts_with('$') || (is_terminal_line(bare) && !(self.is_running && is_debug(bare))) {
            self.stop();
        } else if !self.is_running {
            self.note(Fault::Outside, number);
        } else if is_debug(bare) {
            self.note(Fault::Debug, number);
        } else {
            self.take_reply(number, line);
        }
    }

    fn take_echo(&mut self, number: usize, line: &str, command: &str) {
        if !std::mem::replace(&mut self.is_running, true) {
            self.cases.push(Case::default());
            self.indent = indent_of(line);
        }
        if command.starts_with(char::is_whitespace) {
            self.note(Fault::SpaceAfterDollar, number);
        }
        let is_padded = indent_of(line) != self.indent || command.ends_with(char::is_whitespace);
        let mut command = command.trim();
        let before_a_prompt =
            command.strip_prefix("end").filter(|rest| is_terminal_line(rest)).map(|_| "end");
        if let Some(end) = transcript::end_in(command).or(before_a_prompt).filter(|end| *end != command) {
            self.note(Fault::GluedEnd, number);
            command = end;
        } else if is_padded {
            self.note(Fault::Spacing, number);
        }
        let mut words = Words::new(command);
        self.is_running = !matches!(words.command(), "end" | "sair");
        self.names.extend(std::iter::from_fn(|| words.word().ok()).take(2));
        if let Some(case) = self.cases.last_mut() {
            case.commands.push(Line::new(number, command));
            case.expected.push(Line::new(number, &format!("${command}")));
        }
    }

    fn take_reply(&mut self, number: usize, line: &str) {
        let reply = Line::new(number, dedent(line, self.indent));
        if reply.padding > 0 {
            self.note(Fault::Spacing, number);
        }
        // The checker reads past a reply that looks like a comment, as in any transcript.
        if let Some(case) = self.cases.last_mut().filter(|_| !line.trim_start().starts_with('#')) {
            case.expected.push(reply);
        }
    }

    /// Closes a run that never echoed `end`.
    fn stop(&mut self) {
        let last = self.cases.last().and_then(|case| case.expected.last()).map(|line| line.number);
        if let Some(line) = last.filter(|_| std::mem::take(&mut self.is_running)) {
            self.note(Fault::NoEnd, line);
        }
    }

    fn note(&mut self, fault: Fault, line: usize) {
        match self.faults.iter_mut().find(|(known, ..)| *known == fault) {
            Some((.., count)) => *count += 1,
            None => self.faults.push((fault, line, 1)),
        }
    }
}

fn is_debug(line: &str) -> bool {
    DEBUG_STARTS
        .iter()
        .any(|start| line.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start)))
}
