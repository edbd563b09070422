//! Test scripts in the formats that courses use: reading, checking and writing them.

mod check;
mod detect;
mod difference;
mod export;
pub mod header;
mod judge;
mod tio;
mod toml_tests;
mod transcript;
mod vpl;

pub use check::{CaseResult, Checker, Failure, Rule};
pub use difference::{Difference, visible};
pub use export::{Export, export};
pub use judge::judge;
pub(crate) use transcript::marker_name;

use super::decode::{is_invisible, is_no_break_space};
use super::{GameKind, Text, text};

/// The formats of a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Commands and replies in one text, with or without Markdown around them.
    Markdown,
    Tio,
    Vpl,
    Toml,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Markdown, Self::Tio, Self::Vpl, Self::Toml];

    /// The ending by which `tko` knows the format.
    pub fn extension(self) -> &'static str {
        ["md", "tio", "vpl", "toml"][self as usize]
    }
}

/// A line of a script, without what copying adds to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// Whether spaces were cut from its end.
    pub padded: bool,
}

impl Line {
    fn new(number: usize, text: &str) -> Self {
        let trimmed = text.trim_end();
        Self { number, text: trimmed.to_owned(), padded: trimmed.len() < text.len() }
    }
}

/// One test.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Case {
    pub name: String,
    /// Whether it takes over the game that the case before it left.
    pub continues: bool,
    /// The input, without any `$`.
    pub commands: Vec<Line>,
    /// The output, echoes included.
    pub expected: Vec<Line>,
    /// The input with its empty lines and indentation, for a program that is no shell and echoes nothing.
    free_input: Option<String>,
}

impl Case {
    /// What a program reads in this case.
    pub fn input(&self) -> String {
        self.free_input.clone().unwrap_or_else(|| joined(&self.commands))
    }

    /// A case whose input and output are written apart.
    fn apart(name: &str, mut commands: Vec<Line>, mut expected: Vec<Line>) -> Self {
        let has_echoes = expected.iter().any(|line| line.text.trim_start().starts_with('$'));
        let free_input = (!has_echoes).then(|| joined(&commands));
        commands.retain(|line| !line.text.is_empty());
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
        Self { name: name.trim().to_owned(), continues: false, commands, expected, free_input }
    }
}

fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// A script that holds at least one case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Script {
    pub game: GameKind,
    pub format: Format,
    pub cases: Vec<Case>,
    pub warnings: Vec<Text>,
}

impl Script {
    /// Reads decoded text. With a game given, a script for another is refused; without, the script decides.
    pub fn read(text: &str, game: Option<GameKind>) -> Result<Self, Text> {
        let text = tidy(text);
        let declared = header::read(&text)?;
        let (format, indent, mut warnings) = detect::format(&text);
        let lines = (1..).zip(text.lines().map(|line| dedent(line, indent)));
        let mut cases = match format {
            Format::Markdown => transcript::read(lines),
            Format::Tio => tio::read(lines)?,
            Format::Vpl => vpl::read(lines)?,
            Format::Toml => toml_tests::read(lines)?,
        };
        cases.retain(|case| !case.commands.is_empty() || !case.expected.is_empty());
        if cases.is_empty() {
            return Err(Text::new(
                "Nenhum caso de teste: não há marcador de caso nem linha começando com $.",
                "No test case: there is no case marker, and no line that starts with $.",
            ));
        }
        for (number, case) in (1_usize..).zip(&mut cases).filter(|(_, case)| case.name.is_empty()) {
            case.name = format!("#{number}");
        }
        let found = declared.unwrap_or_else(|| detect::game(&cases, game.unwrap_or(GameKind::Pet)));
        header::check_game(found, game.unwrap_or(found))?;
        warnings.extend(padding_warning(&cases));
        if format == Format::Markdown {
            warnings.extend(stray_warning(&text, &cases));
        }
        Ok(Self { game: found, format, cases, warnings })
    }
}

/// Plain spaces for no-break ones, no terminal colours, and nothing invisible before a line's structure.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for line in without_colours(text).lines() {
        let bare = line.trim_start_matches(is_invisible);
        let line = if bare.is_empty() || bare.trim_start().starts_with(['$', '#', '>', '[', '`']) {
            bare
        } else {
            line
        };
        tidied.extend(line.chars().map(|symbol| if is_no_break_space(symbol) { ' ' } else { symbol }));
        tidied.push('\n');
    }
    tidied
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let after_code = |part| {
        str::trim_start_matches(part, |c: char| c.is_ascii_digit() || c == ';')
            .strip_prefix('m')
            .unwrap_or(part)
    };
    parts.next().into_iter().chain(parts.map(after_code)).collect()
}

fn indent_of(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

fn dedent(line: &str, indent: usize) -> &str {
    &line[indent_of(line).min(indent)..]
}

fn padding_warning(cases: &[Case]) -> Option<Text> {
    let mut padded = cases.iter().flat_map(|case| &case.expected).filter(|line| line.padded);
    let (first, count) = (padded.next()?.number, padded.count() + 1);
    Some(text!(
        "Há espaços no fim de {count} linha(s), a primeira na linha {first}. Aqui não contam, mas o tko reprovaria.",
        "There are trailing spaces on {count} line(s), the first on line {first}. They do not count here, but tko would fail them."
    ))
}

/// Commands before the first marker or after an `$end` are not run, which their writer may not expect.
fn stray_warning(text: &str, cases: &[Case]) -> Option<Text> {
    let mut read = cases.iter().flat_map(|case| &case.commands).map(|line| line.number).peekable();
    let mut lines = (1_usize..).zip(text.lines());
    let (number, _) =
        lines.find(|(number, line)| read.next_if_eq(number).is_none() && transcript::is_command(line))?;
    Some(text!(
        "A linha {number} tem um comando fora de qualquer caso, e não foi conferida.",
        "Line {number} has a command outside any case, and was not checked."
    ))
}
