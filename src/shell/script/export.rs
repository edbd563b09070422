//! Recording a history as a test, with the state shown after each change.

use super::{Format, header, tio, transcript, vpl};
use crate::shell::{History, Machine, Status, Text, decode, limits};

/// A recorded test.
#[derive(Debug)]
pub struct Export {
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
    let mut text = header::write(history.kind()) + "\n";
    for (number, case) in (1_usize..).zip(&recorder.cases) {
        text += &write_case(format, &format!("{} {number}", history.kind().id()), case);
    }
    let mut warnings = Vec::new();
    if recorder.skipped {
        warnings.push(Text::new(
            "Um nome começa com um sinal reservado neste formato, então o estado não é mostrado onde ele aparece. O TOML aceita qualquer nome.",
            "A name starts with a sign that this format reserves, so the state is not shown where it appears. TOML takes any name.",
        ));
    }
    if format == Format::Markdown {
        if text.contains("```") {
            warnings.push(Text::new("Um nome tem três crases, que o tko toma pelo fim do bloco. Para o tko, use outro formato.", "A name has three backticks, which tko takes for the end of the block. For tko, use another format."));
        }
        text = format!("```\n{text}```\n");
    }
    if text.len() > limits::FILE_BYTES { Err(decode::too_large()) } else { Ok(Export { text, warnings }) }
}

#[derive(Default)]
struct Recorded {
    input: String,
    output: String,
}

struct Recorder {
    machine: Box<dyn Machine>,
    format: Format,
    cases: Vec<Recorded>,
    bytes: usize,
    skipped: bool,
}

impl Recorder {
    fn record(&mut self, line: &str, opens_a_case: bool) -> Result<(), Text> {
        if opens_a_case {
            self.cases.push(Recorded::default());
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

fn write_case(format: Format, name: &str, case: &Recorded) -> String {
    let (input, output) = (format!("{}end\n", case.input), format!("{}$end\n", case.output));
    match format {
        Format::Markdown => format!("\n#TEST_CASE {name}\n{output}"),
        Format::Tio => format!("\n>>>>>>>> INSERT {name}\n{input}======== EXPECT\n{output}<<<<<<<< FINISH\n"),
        // One newline after the closing quote: tko cuts exactly two characters there.
        Format::Vpl => format!("case={name}\ninput={input}output=\"{output}\"\n"),
        Format::Toml => format!(
            "\n[[tests]]\nlabel = '{name}'\ninput = {}\noutput = {}\n",
            toml_string(&input),
            toml_string(&output)
        ),
    }
}

fn toml_string(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '\\' | '"' => format!("\\{symbol}"),
        _ if symbol != '\n' && symbol.is_control() => format!("\\u{:04X}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    if text.contains("'''") || text.contains(|c: char| c != '\n' && c.is_control()) {
        format!("\"\"\"\n{}\"\"\"", text.chars().map(escape).collect::<String>())
    } else {
        format!("'''\n{text}'''")
    }
}
