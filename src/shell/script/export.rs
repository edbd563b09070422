//! Recording a history as a test, with the state shown after each change.

use super::read::check_length;
use super::{Example, Format, Script, header, tio, transcript, vpl};
use crate::shell::{GameKind, History, Machine, Status, Text, decode, limits};

/// A recorded test.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub struct Export {
    pub file_name: String,
    pub text: String,
    pub warnings: Vec<Text>,
}

/// The steps up to the cursor, and the refusals among them. Each `init` opens a case.
pub fn export(history: &dyn History, format: Format) -> Result<Export, Text> {
    let mut entries = history.entries(usize::MAX);
    entries.retain(|entry| matches!(entry.response.status, Status::Changed | Status::Refused));
    let mut recorder =
        Recorder { machine: history.kind().machine(), format, cases: Vec::new(), bytes: 0, skipped: false };
    let opens_a_case = |entry: &crate::shell::Entry| {
        entry.response.status == Status::Changed && entry.line.starts_with("init")
    };
    // A student's program holds nothing before its first `init`.
    if !entries.first().is_some_and(opens_a_case) {
        recorder.record(history.default_init(), true)?;
    }
    for entry in &entries {
        recorder.record(entry.line.trim(), opens_a_case(entry))?;
    }
    for (number, case) in (1_usize..).zip(&mut recorder.cases) {
        case.name = format!("{} {number}", history.kind().id());
        case.input += "end\n";
        case.output += "$end\n";
    }
    let mut warnings = Vec::new();
    if recorder.skipped {
        warnings.push(Text::new(
            "Um nome começa com um sinal reservado neste formato, então o estado não é mostrado onde ele aparece. O TOML aceita qualquer nome.",
            "A name starts with a sign that this format reserves, so the state is not shown where it appears. TOML takes any name.",
        ));
    }
    write(history.kind(), format, &recorder.cases, warnings)
}

/// A transcript whose cases each stand alone, in another format.
pub fn convert(script: &Script, format: Format) -> Result<Export, Text> {
    let cases = script.cases.iter().map(|case| Example {
        name: case.name.clone(),
        input: case.input(),
        output: case.expected.iter().flat_map(|line| [&line.text, "\n"]).collect(),
    });
    write(script.game, format, &cases.collect::<Vec<_>>(), Vec::new())
}

fn write(game: GameKind, format: Format, cases: &[Example], mut warnings: Vec<Text>) -> Result<Export, Text> {
    let mut text = header::write(game) + "\n";
    text.extend(cases.iter().map(|case| case.written_as(format)));
    warnings.extend(cases.iter().filter(|_| format == Format::Vpl).find_map(Example::unfit_for_vpl));
    if format == Format::Markdown {
        if text.contains("```") {
            warnings.push(Text::new("Um nome tem três crases, que o tko toma pelo fim do bloco. Para o tko, use outro formato.", "A name has three backticks, which tko takes for the end of the block. For tko, use another format."));
        }
        text = format!("```\n{text}```\n");
    }
    if text.len() > limits::FILE_BYTES {
        return Err(decode::too_large());
    }
    check_length(text.lines().count())?;
    Ok(Export { file_name: format.file_name(game), text, warnings })
}

struct Recorder {
    machine: Box<dyn Machine>,
    format: Format,
    cases: Vec<Example>,
    bytes: usize,
    skipped: bool,
}

impl Recorder {
    fn record(&mut self, line: &str, opens_a_case: bool) -> Result<(), Text> {
        if opens_a_case {
            self.cases.push(Example::default());
        }
        let probes = self.machine.probes_for(line);
        for command in [line].iter().chain(probes) {
            self.exchange(command);
        }
        if self.bytes > limits::FILE_BYTES { Err(decode::too_large()) } else { Ok(()) }
    }

    fn exchange(&mut self, command: &str) {
        let replies = self.machine.run(command).lines;
        let can_hold = |reply: &String| match self.format {
            Format::Markdown => transcript::can_hold(&super::tidy(reply)),
            Format::Tio => tio::can_hold(&super::tidy(reply)),
            Format::Vpl => vpl::can_hold(reply),
            Format::Toml => true,
        };
        let Some(case) = self.cases.last_mut().filter(|_| replies.iter().all(can_hold)) else {
            self.skipped = true;
            return;
        };
        case.input.extend([command, "\n"]);
        case.output.extend(["$", command, "\n"]);
        for reply in &replies {
            case.output.extend([reply, "\n"]);
            self.bytes += reply.len();
        }
    }
}
