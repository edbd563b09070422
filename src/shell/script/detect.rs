//! Telling a script's format and its game from its content.

use super::lines::indent_of;
use super::{Case, Format, tio, toml_tests, transcript, vpl};
use crate::shell::{GameKind, Status, Text, Words, text};

/// Commands enough to tell a game by.
const SAMPLE: usize = 200;

/// The format of the first line that opens a case, the indentation to remove, and a warning for a mixed file.
pub(super) fn format(text: &str) -> (Format, usize, Vec<Text>) {
    let has_vpl_input =
        text.lines().any(|line| vpl::key(line).is_some_and(|(key, _)| key == vpl::Key::Input));
    let opens = |line: &str| {
        if transcript::marker_name(line).is_some() {
            Some(Format::Markdown)
        } else if tio::opening(line).is_some() {
            Some(Format::Tio)
        } else if toml_tests::is_opening(line) {
            Some(Format::Toml)
        } else {
            vpl::key(line).filter(|(key, _)| has_vpl_input && *key == vpl::Key::Case).map(|_| Format::Vpl)
        }
    };
    let mut openings =
        (1_usize..).zip(text.lines()).filter_map(|(number, line)| Some((opens(line)?, number, line)));
    let Some((format, _, line)) = openings.next() else { return (Format::Markdown, 0, Vec::new()) };
    let mixed = openings.find(|(other, ..)| *other != format).map(|(_, number, _)| {
        text!(
            "A linha {number} parece abrir um caso em outro formato, que não foi executado.",
            "Line {number} seems to open a case in another format, which was not run."
        )
    });
    // A transcript finds its indentation block by block.
    (format, if format == Format::Markdown { 0 } else { indent_of(line) }, mixed.into_iter().collect())
}

/// The game that fits the script best; the presumed one on a tie.
pub(super) fn game(cases: &[Case], presumed: GameKind) -> GameKind {
    let mut best = (presumed, score(cases, presumed));
    for &kind in GameKind::ALL {
        let score = score(cases, kind);
        if score > best.1 {
            best = (kind, score);
        }
    }
    best.0
}

/// Points for each command that reaches a game's rules, and more where the script expects its reply.
fn score(cases: &[Case], kind: GameKind) -> usize {
    let mut machine = kind.machine();
    let commands = cases.iter().flat_map(|case| case.commands.iter().map(move |line| (case, &line.text)));
    let points = commands.take(SAMPLE).map(|(case, line)| {
        if machine.job_for(line).is_some() {
            return 2;
        }
        let response = machine.run(line);
        let is_expected = |first: &String| case.expected.iter().take(SAMPLE).any(|line| line.text == *first);
        let for_reply = 2 * usize::from(response.lines.first().is_some_and(is_expected));
        match response.status {
            // Any game rejects what it does not know, and every game has an `init`: neither tells them apart.
            Status::Malformed => 0,
            _ if Words::new(line).command() == "init" => for_reply,
            Status::Refused => 1 + for_reply,
            _ => 2 + for_reply,
        }
    });
    points.sum()
}
