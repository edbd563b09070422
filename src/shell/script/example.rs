//! A case as two plain texts, and how each format writes one.

use serde::{Deserialize, Serialize};

use super::pattern::VPL_OUTPUT_BYTES;
use super::{Case, Format, Script, vpl};
use crate::shell::characters::{is_invisible, is_no_break_space};
use crate::shell::limits::excerpt;
use crate::shell::{Text, text};

/// One run of a program, from its start.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub name: String,
    pub input: String,
    /// Empty where the script gave only a pattern for it.
    pub output: String,
}

impl Example {
    /// Cases that continue one another become one.
    pub fn all_in(script: &Script) -> Vec<Self> {
        script.cases.chunk_by(|_, next| next.continues).map(Self::of).collect()
    }

    fn of(cases: &[Case]) -> Self {
        let names: Vec<&str> = cases.iter().map(|case| case.name.as_str()).collect();
        let mut example = Self {
            name: names.join(", "),
            input: cases.iter().map(Case::input).collect(),
            output: cases.iter().map(Case::output).collect(),
        };
        // Only a transcript may leave out its `end`.
        if cases.last().is_some_and(|last| last.format == Format::Markdown && !last.ends()) {
            example.input += "end\n";
            example.output += "$end\n";
        }
        example
    }

    pub fn written_as(&self, format: Format) -> String {
        let Self { name, input, output } = self;
        match format {
            Format::Markdown => format!("\n#TEST_CASE {name}\n{output}"),
            Format::Tio => {
                format!("\n>>>>>>>> INSERT {name}\n{input}======== EXPECT\n{output}<<<<<<<< FINISH\n")
            }
            // One newline after the closing quote: tko cuts exactly two characters there.
            Format::Vpl => {
                format!(
                    "case={name}\ninput={}\noutput=\"{output}\"\n",
                    input.strip_suffix('\n').unwrap_or(input)
                )
            }
            Format::Toml => format!(
                "\n[[tests]]\nlabel = \"{}\"\ninput = {}\noutput = {}\n",
                toml_escaped(&name.replace('\n', " ")),
                toml_string(input),
                toml_string(output)
            ),
        }
    }

    /// Why no program could pass it in VPL, if none could.
    pub fn unfit_for_vpl(&self) -> Option<Text> {
        let name = excerpt(&self.name);
        if self.output.len() > VPL_OUTPUT_BYTES {
            return Some(text!(
                "A saída do caso “{name}” passa dos 256 KB que o VPL guarda, então lá nenhum programa passa nele. Grave menos passos, ou um mapa menor.",
                "The output of the case “{name}” is past the 256 KB that VPL keeps, so no program can pass it there. Record fewer steps, or a smaller map."
            ));
        }
        let mut lines = self.input.lines().skip(1).chain(self.output.lines().skip(1));
        let line = excerpt(lines.find(|line| !vpl::can_hold(line))?);
        Some(text!(
            "O caso “{name}” tem a linha “{line}”, que o VPL toma por uma de suas chaves.",
            "The case “{name}” has the line “{line}”, which VPL takes for one of its keys."
        ))
    }
}

fn toml_string(text: &str) -> String {
    if text.contains("'''") || text.contains(needs_escaping) {
        format!("\"\"\"\n{}\"\"\"", toml_escaped(text))
    } else {
        format!("'''\n{text}'''")
    }
}

/// TOML has no room for the first kind, and reading a script would tidy the others away.
fn needs_escaping(symbol: char) -> bool {
    symbol != '\n' && (symbol.is_control() || is_no_break_space(symbol) || is_invisible(symbol))
}

fn toml_escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '\\' | '"' => format!("\\{symbol}"),
        _ if needs_escaping(symbol) => format!("\\u{:04X}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}
