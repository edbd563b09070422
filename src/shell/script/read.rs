//! From a text to its cases.

use super::case::check_count;
use super::sections::Sections;
use super::toml_tests::CaseOf;
use super::warnings::Warnings;
use super::{Case, Failure, Format, Line, detect, header, output, tidy, tio, toml_tests, transcript, vpl};
use crate::shell::limits::{SCRIPT_LINES, excerpt};
use crate::shell::{GameKind, Text, text};

/// A script that holds at least one case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Script {
    pub game: GameKind,
    /// The format of its first case.
    pub format: Format,
    pub cases: Vec<Case>,
    pub warnings: Vec<Text>,
    /// Whether it is what a student's program printed, so that the rules hold the right lines and not it.
    pub is_output: bool,
}

/// A case in two files, `NAME.in` and `NAME.sol`.
#[derive(Debug)]
pub struct Pair {
    pub name: String,
    pub input: String,
    pub output: String,
}

impl Script {
    /// Reads decoded text. With a game given, a script for another is refused; without, the script decides.
    pub fn read(text: &str, game: Option<GameKind>) -> Result<Self, Text> {
        let (script, declared) = Self::read_with_header(text, Case::apart)?;
        script.of_game(declared, game)
    }

    /// The same for any program, so that its `game` means nothing. In TOML, nothing is taken for an echo, and no line
    /// is dropped.
    pub fn read_any(text: &str) -> Result<Self, Text> {
        Ok(Self::read_with_header(text, Case::as_written)?.0)
    }

    /// With the game that its header names.
    fn read_with_header(text: &str, toml_case: CaseOf) -> Result<(Self, Option<GameKind>), Text> {
        check_length(text.lines().count())?;
        let (text, mut warnings, mut cases) = (tidy(text), Warnings::default(), Vec::new());
        let declared = header::read(&text)?;
        let sections = Sections::of(&text, &mut warnings);
        for format in sections.formats() {
            let lines = sections.lines(format);
            cases.extend(match format {
                Format::Markdown => transcript::read(lines, &mut warnings),
                Format::Tio => tio::read(lines),
                Format::Vpl => vpl::read(lines, &mut warnings),
                Format::Toml => toml_tests::read(lines, &mut warnings, toml_case),
            }?);
        }
        warnings.extend(padding_warning(&cases));
        if let Some((file, _)) = toml_tests::split_load(&text).filter(|_| cases.is_empty()) {
            let file = excerpt(&file);
            return Err(text!(
                "A chave load pede o arquivo “{file}”; abra-o diretamente.",
                "The key load asks for the file “{file}”; open that one directly."
            ));
        }
        Ok((Self::of_cases(cases, warnings.finish())?, declared))
    }

    /// Reads commands and replies in one text, and looks for no other format.
    pub fn read_transcript(text: &str, game: GameKind) -> Result<Self, Text> {
        check_length(text.lines().count())?;
        let mut warnings = Warnings::default();
        let cases = transcript::read((1..).zip(tidy(text).lines()), &mut warnings)?;
        Ok(Self { game, ..Self::of_cases(cases, warnings.finish())? })
    }

    /// Reads what a student's program printed, with or without what a terminal adds. Each run is a case.
    pub fn read_output(text: &str, game: Option<GameKind>) -> Result<Self, Text> {
        check_length(text.lines().count())?;
        let text = tidy(text);
        let (mut cases, mut warnings) = output::read(&text)?;
        if cases.iter().all(Case::only_ends) {
            return Err(Text::new(
                "Nada a conferir: o programa deve ecoar cada comando depois de um $, e não só o end.",
                "Nothing to check: the program must echo each command after a $, and not just end.",
            ));
        }
        if let Some(empty) = cases.iter().find(|case| case.only_ends()) {
            let line = empty.first_line();
            warnings.push(text!(
                "A execução da linha {line} só tem o end, e não conta.",
                "The run on line {line} has only its end, and does not count."
            ));
            cases.retain(|case| !case.only_ends());
        }
        Ok(Self { is_output: true, ..Self::of_cases(cases, warnings)?.of_game(header::read(&text)?, game)? })
    }

    /// Reads the files of a folder of tests.
    pub fn read_pairs(pairs: &[Pair], game: Option<GameKind>) -> Result<Self, Text> {
        Self::read_any_pairs(pairs)?.of_game(None, game)
    }

    /// The same for any program.
    pub fn read_any_pairs(pairs: &[Pair]) -> Result<Self, Text> {
        check_length(
            pairs.iter().map(|pair| pair.input.lines().count() + pair.output.lines().count()).sum(),
        )?;
        let lines =
            |text| (1..).zip(tidy(text).lines()).map(|(number, line)| Line::new(number, line)).collect();
        let cases = pairs
            .iter()
            .map(|one| Case::apart(Format::Tio, &one.name, lines(&one.input), lines(&one.output)));
        let cases: Vec<Case> = cases.collect();
        let warnings = padding_warning(&cases).into_iter().collect();
        Self::of_cases(cases, warnings)
    }

    /// The right line of a failure, then the wrong one.
    pub fn expected_and_actual<'a>(&self, failure: &'a Failure) -> [Option<&'a str>; 2] {
        let (written, by_the_rules) = (failure.written.as_deref(), failure.actual.as_deref());
        if self.is_output { [by_the_rules, written] } else { [written, by_the_rules] }
    }

    /// Telling the game takes all four, which a module that reads only programs' tests is better without.
    fn of_game(self, declared: Option<GameKind>, wanted: Option<GameKind>) -> Result<Self, Text> {
        let game = declared.unwrap_or_else(|| detect::game(&self.cases, wanted.unwrap_or(GameKind::Pet)));
        header::check_game(game, wanted.unwrap_or(game))?;
        Ok(Self { game, ..self })
    }

    fn of_cases(mut cases: Vec<Case>, warnings: Vec<Text>) -> Result<Self, Text> {
        cases.retain(|case| !case.is_empty());
        check_count(cases.len())?;
        let Some(format) = cases.first().map(|case| case.format) else {
            let why = Text::new(
                "não há marcador de caso nem linha começando com $.",
                "there is no case marker, and no line that starts with $.",
            );
            let why = warnings.first().unwrap_or(&why);
            return Err(text!("Nenhum caso de teste: {why}", "No test case: {why}", why = why));
        };
        for (number, case) in (1_usize..).zip(&mut cases).filter(|(_, case)| case.name.is_empty()) {
            case.name = format!("#{number}");
        }
        Ok(Self { game: GameKind::Pet, format, cases, warnings, is_output: false })
    }
}

pub(super) fn check_length(lines: usize) -> Result<(), Text> {
    if lines <= SCRIPT_LINES {
        return Ok(());
    }
    Err(text!(
        "O arquivo passa do limite de {SCRIPT_LINES} linhas.",
        "The file is past the limit of {SCRIPT_LINES} lines."
    ))
}

fn padding_warning(cases: &[Case]) -> Option<Text> {
    let mut padded = cases.iter().flat_map(|case| &case.expected).filter(|line| line.padding > 0);
    let (first, count) = (padded.next()?.number, padded.count() + 1);
    Some(text!(
        "Há espaços no fim de {count} linha(s), a primeira na linha {first}. Aqui não contam, mas o tko reprovaria.",
        "There are trailing spaces on {count} line(s), the first on line {first}. They do not count here, but tko would fail them."
    ))
}
