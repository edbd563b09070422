//! A call tree laid out as rows, with repeats folded so that it fits a screen.

use super::{Call, Focus, Trace};

/// Calls of one method in a row are folded from this many.
const FOLD_FROM: usize = 3;
/// What a call at this depth makes is folded, as is what a call makes the second time round.
const DEEPEST: usize = 3;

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
        let mut layout = Layout { opened, next_id: 0, rows: Vec::new() };
        layout.place(&self.calls, 0);
        layout.rows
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

struct Layout<'a, 'b> {
    opened: &'b [usize],
    next_id: usize,
    rows: Vec<Row<'a>>,
}

impl<'a> Layout<'a, '_> {
    fn place(&mut self, calls: &'a [Call], depth: usize) {
        for run in calls.chunk_by(|a, b| a.method.name == b.method.name) {
            self.show(&run[0], depth);
            // A search ends at the call that answers otherwise, and that one is worth seeing.
            let ends_otherwise = run.last().is_some_and(|last| is_negative(last) != is_negative(&run[0]));
            let (repeats, last) = run[1..].split_at(run.len() - 1 - usize::from(ends_otherwise));
            let is_folded = run.len() >= FOLD_FROM && self.fold(repeats, depth);
            for call in repeats.iter().filter(|_| !is_folded).chain(last) {
                self.show(call, depth);
            }
        }
    }

    fn show(&mut self, call: &'a Call, depth: usize) {
        let is_same = |row: &Row<'_>| matches!(row.kind, RowKind::Call(seen) if std::ptr::eq(seen.method, call.method) && seen.arguments == call.arguments);
        let hides_children = call.dispatch.is_none() && (depth == DEEPEST || self.rows.iter().any(is_same));
        self.rows.push(Row { id: self.next_id, depth, kind: RowKind::Call(call) });
        self.next_id += 1;
        if !(hides_children && self.fold(&call.children, depth + 1)) {
            self.place(&call.children, depth + 1);
        }
    }

    /// Puts one row in place of some calls, unless that saves none or the reader has opened it.
    fn fold(&mut self, calls: &[Call], depth: usize) -> bool {
        let count = calls.iter().map(|call| call.with_descendants().len()).sum();
        let folds = count > 1 && !self.opened.contains(&self.next_id);
        if folds {
            self.rows.push(Row { id: self.next_id, depth, kind: RowKind::Folded(count) });
            self.next_id += count;
        }
        folds
    }
}

fn is_negative(call: &Call) -> bool {
    call.failed || matches!(call.result.as_deref(), Some("false" | "null"))
}
