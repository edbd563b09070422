//! Which format each line of a file is in. As for `tko`, a README may hold cases in several.

use super::lines::{dedent, indent_of};
use super::vpl::Key;
use super::warnings::Warnings;
use super::{Format, tio, toml_tests, transcript, vpl};
use crate::shell::text;

/// A text, parted among its formats.
pub(super) struct Sections<'a> {
    text: &'a str,
    /// For each line; nothing for one between cases.
    owners: Vec<Option<Format>>,
    /// The formats that open a case, in order, each with the indentation of its first.
    formats: Vec<(Format, usize)>,
}

/// Whether a text has a line that opens a case in some format. A bare transcript has none.
pub fn opens_a_case(text: &str) -> bool {
    !Sections::of(text, &mut Warnings::default()).formats.is_empty()
}

impl<'a> Sections<'a> {
    pub(super) fn of(text: &'a str, warnings: &mut Warnings) -> Self {
        let has = |test: &dyn Fn(&str) -> bool| text.lines().any(test);
        let has_key = |wanted| has(&|line| vpl::key(line).is_some_and(|(key, _)| key == wanted));
        let (has_toml, has_tio) = (has(&toml_tests::is_opening), has(&tio::is_middle));
        let has_vpl = has_key(Key::Output) || (has_key(Key::Case) && has_key(Key::Input));
        let opens = |line: &str| match vpl::key(line) {
            _ if transcript::marker_name(line).is_some() => Some(Format::Markdown),
            // `> INSERT` alone may be a quotation.
            _ if tio::opening(line).is_some() && (has_tio || tio::is_long_row(line)) => Some(Format::Tio),
            _ if toml_tests::is_opening(line) => Some(Format::Toml),
            Some((Key::Case | Key::Input, _)) if has_vpl && !has_toml => Some(Format::Vpl),
            _ => None,
        };
        let mut sections = Self { text, owners: Vec::new(), formats: Vec::new() };
        match text.lines().find_map(|line| Some((opens(line)?, indent_of(line)))) {
            Some((Format::Toml, _)) if has(&is_toml_fence) => sections.part(&opens, warnings),
            Some(whole @ (Format::Vpl | Format::Toml, _)) => {
                sections.owners = vec![Some(whole.0); text.lines().count()];
                sections.formats.push(whole);
            }
            _ => sections.part(&opens, warnings),
        }
        sections
    }

    /// Only a line between cases can open one in another format: inside, it is that case's own text.
    fn part(&mut self, opens: &dyn Fn(&str) -> Option<Format>, warnings: &mut Warnings) {
        let (mut inside, mut has_warned) = (None, false);
        for (number, line) in (1_usize..).zip(self.text.lines()) {
            let opened = opens(line);
            match (inside, opened) {
                (None | Some(Format::Markdown), _) if is_toml_fence(line) => {
                    inside = Some(Format::Toml);
                    self.owners.push(None);
                    continue;
                }
                (None, Some(Format::Markdown | Format::Tio)) => inside = opened,
                (None, Some(_)) if !std::mem::replace(&mut has_warned, true) => warnings.add(text!(
                    "A linha {number} parece abrir um caso em outro formato, que não foi executado.",
                    "Line {number} seems to open a case in another format, which was not run."
                )),
                (Some(Format::Markdown | Format::Toml), _) if line.trim() == "```" => inside = None,
                _ => {}
            }
            if let Some(format) = opened.filter(|_| opened == inside)
                && self.formats.iter().all(|(known, _)| *known != format)
            {
                self.formats.push((format, indent_of(line)));
            }
            self.owners.push(inside);
            inside = match inside {
                Some(Format::Tio) if tio::is_closing(line) => None,
                Some(Format::Markdown) if opened != inside && transcript::is_end(line) => None,
                still => still,
            };
        }
    }

    /// The formats to read. With no case marker at all, the text is a bare transcript.
    pub(super) fn formats(&self) -> Vec<Format> {
        let formats: Vec<Format> = self.formats.iter().map(|(format, _)| *format).collect();
        if formats.is_empty() { vec![Format::Markdown] } else { formats }
    }

    /// Every line, numbered, and emptied where it is not for this format's reader.
    pub(super) fn lines(&self, format: Format) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        // A transcript finds its indentation block by block.
        let own = self.formats.iter().find(|(known, _)| *known == format && format != Format::Markdown);
        let indent = own.map_or(0, |(_, indent)| *indent);
        let kept = self.text.lines().zip(&self.owners).map(move |(line, owner)| {
            let is_own = owner.map_or(format != Format::Toml, |owner| owner == format);
            if is_own { dedent(line, indent) } else { "" }
        });
        (1..).zip(kept)
    }
}

fn is_toml_fence(line: &str) -> bool {
    line.trim() == "```toml"
}
