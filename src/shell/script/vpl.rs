//! Moodle VPL: `case=`, `input=` and `output=`, each running to the next key.

use super::case::check_count;
use super::pattern::Pattern;
use super::warnings::Warnings;
use super::{Case, Format, Line};
use crate::shell::limits::VPL_OUTPUTS;
use crate::shell::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Case,
    Input,
    Output,
    /// Gives the word that ends the next value, which may then hold lines that look like keys.
    EndMark,
    /// Says how to run the program, which we cannot follow.
    Launch,
    /// Says how to grade or what to tell the student, not what to expect.
    Grading,
}

/// The key that starts a line, and the text after its `=`.
pub(super) fn key(line: &str) -> Option<(Key, &str)> {
    let (name, value) = line.split_once('=')?;
    let key = match name.to_ascii_lowercase().replace([' ', '\t', '\u{feff}'], "").as_str() {
        "case" => Key::Case,
        "input" => Key::Input,
        "output" => Key::Output,
        "inputend" | "outputend" | "multilineend" => Key::EndMark,
        "programtorun" | "programarguments" | "expectedexitcode" | "variation" => Key::Launch,
        "gradereduction"
        | "timelimit"
        | "casetitleformat"
        | "failmessage"
        | "failoutputmessage"
        | "passmessage"
        | "timeoutmessage"
        | "failexitcodemessage"
        | "finalreportmessage"
        | "failmark"
        | "passmark"
        | "errormark"
        | "timeoutmark" => Key::Grading,
        _ => return None,
    };
    Some((key, value.strip_prefix(' ').unwrap_or(value)))
}

/// Whether a reply would be read back as output.
pub(super) fn can_hold(reply: &str) -> bool {
    key(reply).is_none()
}

/// A key, and all the lines of its value.
struct Setting {
    key: Key,
    line: usize,
    value: String,
}

/// A case as it is written.
#[derive(Default)]
struct Written {
    line: usize,
    name: String,
    input: Vec<Line>,
    outputs: Vec<Pattern>,
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    warnings: &mut Warnings,
) -> Result<Vec<Case>, Text> {
    let (mut cases, mut open) = (Vec::new(), None::<Written>);
    for Setting { key, line, value } in settings(lines) {
        let unnamed = || Written { line, ..Written::default() };
        match key {
            Key::Case => {
                let name = value.lines().next().unwrap_or_default().to_owned();
                cases
                    .extend(open.replace(Written { name, ..unnamed() }).and_then(|one| one.finish(warnings)));
                check_count(cases.len())?;
            }
            Key::Input => {
                let input = (line..).zip(value.lines()).map(|(number, text)| Line::new(number, text));
                open.get_or_insert_with(unnamed).input.extend(input);
            }
            Key::Output if value.trim().is_empty() => {}
            Key::Output => {
                let pattern = Pattern::read(line, without_comments(line, &value, warnings))?;
                let outputs = &mut open.get_or_insert_with(unnamed).outputs;
                if outputs.len() == VPL_OUTPUTS {
                    return Err(text!(
                        "A linha {line} passa do limite de {VPL_OUTPUTS} output= em um caso.",
                        "Line {line} is past the limit of {VPL_OUTPUTS} output= in one case."
                    ));
                }
                outputs.push(pattern);
            }
            Key::Launch => warnings.add(text!(
                "A linha {line} diz ao VPL como rodar o programa, e isso não foi seguido nem conferido aqui.",
                "Line {line} tells VPL how to run the program, which was neither followed nor checked here."
            )),
            Key::EndMark | Key::Grading => {}
        }
    }
    cases.extend(open.and_then(|one| one.finish(warnings)));
    Ok(cases)
}

fn settings<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Setting> {
    let (mut settings, mut end_mark, mut has_ended) = (Vec::<Setting>::new(), "", false);
    for (number, line) in lines.flat_map(|(number, line)| unjoined(line).map(move |part| (number, part))) {
        let is_text = |setting: &Setting| matches!(setting.key, Key::Input | Key::Output);
        let awaits_mark = !end_mark.is_empty() && settings.last().is_some_and(is_text);
        let mut text = line;
        if let Some((key, value)) = key(line).filter(|_| !awaits_mark) {
            settings.push(Setting { key, line: number, value: String::new() });
            (text, has_ended) = (value, false);
            end_mark = if key == Key::EndMark { value.trim() } else { end_mark };
        }
        let Some(setting) = settings.last_mut().filter(|_| !has_ended) else { continue };
        if let Some((before, _)) =
            text.split_once(end_mark).filter(|_| !end_mark.is_empty() && is_text(setting))
        {
            (text, end_mark, has_ended) = (before, "", true);
        }
        setting.value.extend([text, "\n"]);
    }
    settings
}

/// A line, or its two halves where a file without a last newline was joined to one with a byte-order mark.
fn unjoined(line: &str) -> impl Iterator<Item = &str> {
    let halves = line.split_once('\u{feff}').filter(|(_, next)| key(next).is_some() || next.starts_with('#'));
    let (first, second) = halves.map_or((line, None), |(first, second)| (first, Some(second)));
    [first].into_iter().chain(second)
}

/// A value without the comments and fences that follow it.
fn without_comments<'a>(line: usize, value: &'a str, warnings: &mut Warnings) -> &'a str {
    let mut kept = value.trim_end();
    while let Some((before, last)) = kept.rsplit_once('\n')
        && last.trim_start().starts_with(['#', '`'])
        && !last.ends_with('"')
    {
        kept = before.trim_end();
    }
    if value[kept.len()..].contains('#') {
        warnings.add(text!(
            "O VPL toma o comentário depois do output= da linha {line} por parte da saída.",
            "VPL takes the comment after the output= on line {line} for part of the output."
        ));
    }
    if kept.trim_start().starts_with('"') && !kept.ends_with('"') {
        warnings.add(text!(
            "As aspas do output= da linha {line} não fecham, então só as últimas palavras são comparadas.",
            "The quotes of the output= on line {line} never close, so only the last words are compared."
        ));
    }
    kept
}

impl Written {
    fn finish(self, warnings: &mut Warnings) -> Option<Case> {
        let Self { line, name, input, outputs } = self;
        if outputs.is_empty() {
            warnings.add(text!(
                "O caso da linha {line} não tem output=, e não foi conferido.",
                "The case on line {line} has no output=, and was not checked."
            ));
            return None;
        }
        if let [only] = &outputs[..]
            && let Some((first, text)) = only.as_exact()
        {
            let expected = (first..).zip(text.lines()).map(|(number, line)| Line::new(number, line));
            return Some(Case::apart(Format::Vpl, &name, input, expected.collect()));
        }
        Some(Case { patterns: outputs, ..Case::apart(Format::Vpl, &name, input, Vec::new()) })
    }
}
