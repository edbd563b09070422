//! The objects as they are, and as they were before the step on display.

use std::sync::Arc;

use crate::shell::{History, Machine, Status};
use crate::xray::Value;

/// Keeps the last state that it read, which after a click is the earlier of the two.
#[derive(Default)]
pub(super) struct StateReader {
    /// With the serial of the exchange that left it so.
    last: Option<(u64, Arc<Value>)>,
}

impl StateReader {
    /// Now, then before. The two are one where there are no old values to show.
    pub(super) fn read(&mut self, history: &dyn History) -> Option<(Arc<Value>, Arc<Value>)> {
        let value_of = |machine: &dyn Machine| Value::of(history.kind(), machine).ok().map(Arc::new);
        let (now, recent) = (value_of(history.machine())?, history.entries(2));
        let known = std::mem::replace(&mut self.last, recent.last().map(|entry| (entry.serial, now.clone())));
        // A refusal changed nothing, and `init` makes new objects.
        let has_no_past = history.shown().is_none_or(|entry| {
            entry.response.is_refusal()
                || (entry.response.status == Status::Changed && entry.line.starts_with("init"))
        });
        let before = match (history.cursor().checked_sub(1).filter(|_| !has_no_past), &recent[..], known) {
            (None, ..) => None,
            (_, [previous, step], Some((serial, state)))
                if serial == previous.serial && step.response.status == Status::Changed =>
            {
                Some(state)
            }
            (Some(cursor), ..) => value_of(history.machine_at(cursor).as_ref()),
        };
        Some((now.clone(), before.unwrap_or(now)))
    }
}
