//! Comparing what another program printed with what a script expects.

use super::check::Failure;
use super::{Case, Format, Line, tidy};

/// The first difference in each of some cases that ran one after another, and printed `output` together.
pub fn judge(cases: &[Case], format: Format, output: &str) -> Vec<Option<Failure>> {
    let output = tidy(output);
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
