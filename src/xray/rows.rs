//! A call tree laid out as rows, with repeats folded so that it fits a screen.

use super::{Call, Focus, Trace};

/// Calls of one method in a row are folded from this many.
const FOLD_FROM: usize = 3;

#[derive(Debug, Clone, Copy)]
pub enum RowKind<'a> {
    Call(&'a Call),
    /// This many calls, theirs included, are out of sight.
    Folded(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    /// The place in [`Trace::all`] of the call, or of the first one folded.
    pub id: usize,
    pub depth: usize,
    pub kind: RowKind<'a>,
}

impl Trace {
    /// The rows, with the folds of these ids opened.
    pub fn rows(&self, opened: &[usize]) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        lay_out(&self.calls, 0, &mut 0, opened, &mut rows);
        rows
    }

    /// Only the first call of each marked method, nested as they were.
    pub fn marked_rows(&self, focus: &Focus) -> Vec<Row<'_>> {
        let mut kept: Vec<(Row<'_>, &Call)> = Vec::new();
        for (id, call) in self.all().into_iter().enumerate() {
            let is_new = kept.iter().all(|(_, known)| !std::ptr::eq(known.method, call.method));
            if is_new && focus.marks(call.class, call.method.name) {
                let depth =
                    kept.iter().filter(|(row, above)| id < row.id + above.with_descendants().len()).count();
                kept.push((Row { id, depth, kind: RowKind::Call(call) }, call));
            }
        }
        kept.into_iter().map(|(row, _)| row).collect()
    }
}

fn lay_out<'a>(
    calls: &'a [Call],
    depth: usize,
    next_id: &mut usize,
    opened: &[usize],
    rows: &mut Vec<Row<'a>>,
) {
    for run in calls.chunk_by(|a, b| a.method.name == b.method.name) {
        let mut rest = run;
        while let Some((call, after)) = rest.split_first() {
            rows.push(Row { id: *next_id, depth, kind: RowKind::Call(call) });
            *next_id += 1;
            lay_out(&call.children, depth + 1, next_id, opened, rows);
            let is_first = rest.len() == run.len();
            rest = after;
            if is_first && run.len() >= FOLD_FROM && !opened.contains(next_id) {
                // A search ends at the call that answers otherwise, and that one is worth seeing.
                let ends_otherwise = rest.last().is_some_and(|last| is_negative(last) != is_negative(call));
                let (folded, shown) = rest.split_at(rest.len() - usize::from(ends_otherwise));
                let count = folded.iter().map(|call| call.with_descendants().len()).sum();
                rows.push(Row { id: *next_id, depth, kind: RowKind::Folded(count) });
                *next_id += count;
                rest = shown;
            }
        }
    }
}

fn is_negative(call: &Call) -> bool {
    call.failed || matches!(call.result.as_deref(), Some("false" | "null"))
}
