//! The course's own format: `$` lines are input, the lines after them are output.

use super::case::check_count;
use super::lines::{dedent, indent_of};
use super::warnings::Warnings;
use super::{Case, Line};
use crate::shell::{GameKind, Text, Words, text};

const MARKERS: [&str; 2] = ["#TEST_CASE", "#__case"];

/// The name on a line that opens a case, which may be glued to the `$end` before it.
pub(crate) fn marker_name(line: &str) -> Option<&str> {
    let line = line.trim();
    let line = line.strip_prefix("$end").unwrap_or(line).trim_start();
    MARKERS.iter().find_map(|marker| line.strip_prefix(marker)).map(str::trim)
}

/// Whether a reply would be read back as output, here and by `tko`.
pub(super) fn can_hold(reply: &str) -> bool {
    !reply.trim_start().starts_with(['#', '$'])
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    warnings: &mut Warnings,
) -> Result<Vec<Case>, Text> {
    let has_markers = lines.clone().any(|(_, line)| marker_name(line).is_some());
    let (mut reader, mut unfenced, mut stray) = (Reader::default(), None, None);
    for (number, line) in lines {
        let bare = line.trim();
        if let Some(has_language) = fence(bare) {
            reader.in_fence = has_language || !reader.in_fence;
            continue;
        }
        // Without markers, each run is a case: the first opens at any `$`, the next at a command.
        let opens_a_run = || if reader.cases.is_empty() { bare.starts_with('$') } else { is_command(bare) };
        if !has_markers && !reader.is_open && opens_a_run() {
            reader.open("");
        }
        if !reader.is_open && stray.is_none() && is_command(bare) {
            stray = Some(number);
        }
        // Prose between the fences of an open case is not its output, but a command is never prose.
        reader.case_is_fenced &= reader.in_fence || !is_command(bare);
        if reader.in_fence || !reader.case_is_fenced {
            reader.take(number, line);
        }
        if let Some(name) = marker_name(bare) {
            reader.open(name);
            unfenced = unfenced.or((!reader.in_fence).then_some(number));
        }
        check_count(reader.cases.len())?;
    }
    warnings.extend(stray.map(|line| {
        text!(
            "A linha {line} tem um comando fora de qualquer caso, e não foi conferida.",
            "Line {line} has a command outside any case, and was not checked."
        )
    }));
    warnings.extend(unfenced.map(|line| {
        text!(
            "O caso da linha {line} está fora de um bloco ```, onde o tko não o encontra.",
            "The case on line {line} is outside a ``` fence, where tko does not find it."
        )
    }));
    if !has_markers && !reader.cases.is_empty() && reader.cases.iter().all(Case::only_ends) {
        return Err(Text::new("Nada a conferir: só há o $end.", "Nothing to check: there is only $end."));
    }
    Ok(reader.cases)
}

#[derive(Default)]
struct Reader {
    cases: Vec<Case>,
    is_open: bool,
    in_fence: bool,
    case_is_fenced: bool,
    indent: usize,
}

impl Reader {
    fn open(&mut self, name: &str) {
        // An empty case is dropped later, so it must not pass a finished game on.
        let empty = self.cases.last().filter(|case| case.expected.is_empty());
        let continues = self.is_open && empty.is_none_or(|case| case.continues);
        self.cases.push(Case { name: name.to_owned(), continues, ..Case::default() });
        self.is_open = true;
        self.case_is_fenced = self.in_fence;
    }

    fn take(&mut self, number: usize, line: &str) {
        let bare = line.trim();
        let Some(case) = self.cases.last_mut().filter(|_| self.is_open) else { return };
        match bare.strip_prefix('$') {
            Some("") => {}
            Some(command) => {
                let end = end_in(command);
                let command = end.unwrap_or(command);
                // The echo repeats a command's trailing spaces; only `$end` must be exact for tko.
                let padding = usize::from(end.is_some() && line.ends_with(' '));
                case.commands.push(Line::new(number, command));
                case.expected.push(Line { number, text: format!("${command}"), padding });
                self.indent = indent_of(line);
                self.is_open = end.is_none();
            }
            None if bare.is_empty() || bare.starts_with('#') => {}
            None => case.expected.push(Line::new(number, dedent(line, self.indent))),
        }
    }
}

/// The `end` that a command is, without any text that was glued to it.
pub(super) fn end_in(command: &str) -> Option<&str> {
    let (word, rest) = command.trim_start().split_at_checked(3)?;
    let glued = !rest.starts_with(|c: char| c.is_alphanumeric() || c.is_whitespace() || c == '_')
        || marker_name(rest).is_some();
    (word.eq_ignore_ascii_case("end") && glued).then_some(word)
}

/// For a Markdown fence, whether it names a language, as only an opening one can.
pub(super) fn fence(bare: &str) -> Option<bool> {
    let language =
        bare.strip_prefix("```").or(bare.strip_prefix("~~~"))?.trim_start_matches(['`', '~']).trim_start();
    // A reply can start with backticks too, when a name does; its brackets give it away.
    (!language.contains('`') && !bare.contains(" (")).then_some(!language.is_empty())
}

/// Whether a line closes a case.
pub(super) fn is_end(line: &str) -> bool {
    line.trim().strip_prefix('$').and_then(end_in).is_some()
}

/// `$play` or `$ play`, but not the `$ java Main` of a terminal's prompt.
pub(super) fn is_command(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('$') else { return false };
    if rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return true;
    }
    let words = Words::new(rest);
    let is_known =
        |kind: &GameKind| kind.usage().any(|usage| usage.syntax.split(' ').next() == Some(words.command()));
    GameKind::ALL.iter().any(is_known)
}
