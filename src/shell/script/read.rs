//! From a text to its cases.

use super::lines::dedent;
use super::{Case, Format, detect, header, tidy, tio, toml_tests, transcript, vpl};
use crate::shell::{GameKind, Text, text};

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
