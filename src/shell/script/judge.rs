//! Comparing what another program printed with what a script expects.

use super::{Case, Failure, Format, Line, tidy};
use crate::shell::limits::excerpt;
use crate::shell::{Text, text};

/// The first difference in each of some cases that ran one after another, and printed `output` together.
pub fn judge(cases: &[Case], output: &str) -> Vec<Option<Failure>> {
    let output = tidy(output);
    let format = match cases {
        [case] if !case.patterns.is_empty() => return vec![Failure::of_patterns(case, &output)],
        _ => cases.first().map(|case| case.format).unwrap_or_default(),
    };
    let lines = output.lines().map(str::trim_end).filter(|line| is_output(line, format));
    let mut lines = lines.map(|line| Line::new(0, line)).peekable();
    let judge_case = |(index, case): (usize, &Case)| {
        // The echo after the last of its own opens the next case.
        let mut echoes = 0;
        let printed = std::iter::from_fn(|| {
            let is_last = index + 1 == cases.len();
            echoes += usize::from(lines.peek()?.text.starts_with('$'));
            lines.next_if(|_| is_last || echoes <= case.commands.len())
        });
        let printed: Vec<Line> = printed.collect();
        first_difference(case, &printed, lines.peek().is_none())
    };
    cases.iter().enumerate().map(judge_case).collect()
}

/// For an output that [`judge`] passes: the first line that a grader, which compares every byte, would not.
pub fn layout_warning(cases: &[Case], output: &str) -> Option<Text> {
    let case = cases.last().filter(|case| case.patterns.is_empty())?;
    let expected: String = cases.iter().map(Case::output).collect();
    let mut expected =
        expected.lines().filter(|line| *line != "$").map(|line| (line.trim_end(), line.ends_with(' ')));
    // A last prompt is left over only where a transcript stops short of `end`.
    let printed = output.strip_suffix('$').filter(|rest| rest.ends_with('\n')).unwrap_or(output);
    let mut printed = printed.split_inclusive('\n').filter(|line| *line != "$\n");
    let mut number = 1;
    loop {
        match (printed.next(), expected.next()) {
            (None, None) => return None,
            (Some(line), Some((text, padded))) if is_exactly(line, text, padded) => number += 1,
            _ => break,
        }
    }
    let name = excerpt(&case.name);
    Some(text!(
        "No caso “{name}”, o corretor do curso reprova a linha {number} da saída: ele conta espaços, cores, linhas em branco ou com #, e a última quebra de linha.",
        "In the case “{name}”, the course's grader rejects line {number} of the output: it counts spaces, colours, blank lines, # lines and the last line break."
    ))
}

fn is_exactly(printed: &str, expected: &str, padded: bool) -> bool {
    let line = printed.strip_suffix('\n').map(|line| line.trim_end_matches('\r'));
    line.is_some_and(|line| expected == if padded { line.trim_end() } else { line })
}

/// Whether a script in this format could hold the line.
fn is_output(line: &str, format: Format) -> bool {
    let line = line.trim_start();
    !(matches!(line, "" | "$") || format == Format::Markdown && line.starts_with('#'))
}

fn first_difference(case: &Case, printed: &[Line], is_all: bool) -> Option<Failure> {
    let matched =
        printed.iter().zip(&case.expected).take_while(|(one, other)| one.text == other.text).count();
    if matched == printed.len().max(case.expected.len()) {
        return None;
    }
    let actual = printed.get(matched).map(|line| line.text.clone());
    let commands_run = printed[..matched].iter().filter(|line| line.text.starts_with('$')).count();
    Some(Failure { commands_run, ran_out: is_all && actual.is_none(), ..Failure::at(case, matched, actual) })
}
