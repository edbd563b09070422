//! The objects as they are, and as they were before the step on display.

use std::sync::Arc;

use leptos::prelude::*;

use crate::shell::{Entry, History, Machine, Status, Text};
use crate::ui::context::SessionHandle;
use crate::xray::{Dialect, Value};

#[derive(Clone)]
pub(super) struct States {
    pub(super) now: Arc<Value>,
    /// The same as `now` where there are no old values to show.
    pub(super) before: Arc<Value>,
    /// What the game holds that these objects do not show.
    pub(super) beyond: Option<Text>,
    /// Of the exchange that left the objects as they are.
    serial: Option<u64>,
}

/// Read once for each change of the history, however often the panel is drawn.
pub(super) fn follow_states(session: SessionHandle) -> Memo<Option<States>> {
    Memo::new_owning(move |last: Option<Option<States>>| {
        (session.read(|history| States::read(history, session.names().dialect, last.flatten())), true)
    })
}

impl States {
    /// After a click, the last reading already holds the earlier state.
    fn read(history: &dyn History, dialect: Dialect, last: Option<Self>) -> Option<Self> {
        let (kind, is_java) = (history.kind(), dialect == Dialect::Java);
        let shown = |model: Value| Arc::new(if is_java { model.in_java(kind) } else { model });
        let value_of = |machine: &dyn Machine| Value::of(kind, machine).ok().map(shown);
        let model = Value::of(kind, history.machine()).ok()?;
        let beyond = model.beyond_java(kind).filter(|_| is_java);
        let (now, recent) = (shown(model), history.entries(2));
        // A refusal changed nothing, and `init` makes new objects.
        let has_no_past = history.shown().is_none_or(|entry| entry.response.is_refusal())
            || last_step(history).is_none_or(|step| step.line.starts_with("init"));
        let before = match (history.cursor().checked_sub(1).filter(|_| !has_no_past), &recent[..], last) {
            (None, ..) => None,
            (_, [previous, step], Some(last))
                if last.serial == Some(previous.serial) && step.response.status == Status::Changed =>
            {
                Some(last.now)
            }
            (Some(cursor), ..) => value_of(history.machine_at(cursor).as_ref()),
        };
        Some(Self {
            before: before.unwrap_or(now.clone()),
            now,
            beyond,
            serial: recent.last().map(|entry| entry.serial),
        })
    }
}

/// The step under the cursor, however many answers came after it.
fn last_step(history: &dyn History) -> Option<Entry> {
    let is_step = |entry: &Entry| entry.response.status == Status::Changed;
    let mut reaches =
        std::iter::successors((history.cursor() > 0).then_some(1), |most: &usize| most.checked_mul(4));
    reaches.find_map(|most| history.entries(most).into_iter().rfind(is_step))
}
