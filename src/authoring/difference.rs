//! What changes in a case's output.

/// The comparison takes the square of this.
const LINES_COMPARED: usize = 600;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Row {
    Same(String),
    Gone(String),
    New(String),
    /// Lines that are left out.
    Gap,
}

/// Spaces at the end of a line count for nothing, as in judging.
pub fn differs(old: &str, new: &str) -> bool {
    lines(old) != lines(new)
}

/// The lines that differ, each run of them after the two lines that lead to it.
pub fn rows(old: &str, new: &str) -> Vec<Row> {
    let (old, new) = (lines(old), lines(new));
    let skipped = old.iter().zip(&new).take_while(|(one, other)| one == other).count().saturating_sub(2);
    let [old, new] = [old, new].map(|all| Vec::from_iter(all.into_iter().skip(skipped).take(LINES_COMPARED)));
    let all = diff::slice(&old, &new);
    let is_change = |row: &diff::Result<_>| !matches!(row, diff::Result::Both(..));
    let mut rows = Vec::from_iter((skipped > 0).then_some(Row::Gap));
    for (place, row) in all.iter().enumerate() {
        rows.push(match row {
            diff::Result::Left(line) => Row::Gone((**line).into()),
            diff::Result::Right(line) => Row::New((**line).into()),
            diff::Result::Both(line, _) if all.iter().skip(place).take(3).any(is_change) => {
                Row::Same((**line).into())
            }
            diff::Result::Both(..) => Row::Gap,
        });
    }
    rows.dedup_by(|one, other| *one == Row::Gap && *other == Row::Gap);
    rows
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).collect()
}
