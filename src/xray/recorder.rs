//! Listens to the domain's `#[instrument]` points, but only inside [`record`].

use std::cell::{Cell, RefCell};
use std::fmt::{self, Write};
use std::sync::Once;

use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::Interest;
use tracing::{Event, Metadata, Subscriber};

/// Enough of a value's `Debug` text to hold its type and its name; a whole board would be wasted work.
const DEBUG_BYTES: usize = 240;

/// A call as `tracing` reports it. The receiver is the value named `self`, the result the one named `return`.
pub(super) struct RawCall {
    pub(super) site: &'static Metadata<'static>,
    pub(super) arguments: Values,
    pub(super) notes: Values,
    pub(super) children: Vec<RawCall>,
}

#[derive(Default)]
pub(super) struct Values(pub(super) Vec<(&'static str, String)>);

#[derive(Default)]
struct Recording {
    open: Vec<RawCall>,
    finished: Vec<RawCall>,
}

thread_local! {
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static RECORDING: RefCell<Recording> = RefCell::default();
}

/// The calls that some work makes on this thread.
pub(super) fn record(work: &mut dyn FnMut()) -> Vec<RawCall> {
    static INSTALLED: Once = Once::new();
    // Global, since scoped subscribers lose spans when tests run in parallel. Until now trace points were off.
    INSTALLED.call_once(|| drop(tracing::subscriber::set_global_default(Listener)));
    IS_RECORDING.set(true);
    work();
    IS_RECORDING.set(false);
    RECORDING.take().finished
}

struct Listener;

impl Subscriber for Listener {
    fn register_callsite(&self, _: &'static Metadata<'static>) -> Interest {
        Interest::sometimes()
    }

    fn enabled(&self, _: &Metadata<'_>) -> bool {
        IS_RECORDING.get()
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        let mut arguments = Values::default();
        span.record(&mut arguments);
        let call =
            RawCall { site: span.metadata(), arguments, notes: Values::default(), children: Vec::new() };
        RECORDING.with_borrow_mut(|recording| recording.open.push(call));
        // Calls nest strictly, so the stack tells them apart and the id need not.
        Id::from_u64(1)
    }

    fn event(&self, event: &Event<'_>) {
        RECORDING
            .with_borrow_mut(|recording| recording.open.last_mut().map(|call| event.record(&mut call.notes)));
    }

    fn exit(&self, _: &Id) {
        RECORDING.with_borrow_mut(|recording| {
            let call = recording.open.pop();
            recording
                .open
                .last_mut()
                .map_or(&mut recording.finished, |parent| &mut parent.children)
                .extend(call);
        });
    }

    fn enter(&self, _: &Id) {}

    fn record(&self, _: &Id, _: &Record<'_>) {}

    fn record_follows_from(&self, _: &Id, _: &Id) {}
}

impl Visit for Values {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        let mut text = Bounded(String::new());
        // The only error is the bound being reached.
        let _ = write!(text, "{value:?}");
        self.0.push((field.name(), text.0));
    }

    // No model passes a float, and the default would add float printing to the page.
    fn record_f64(&mut self, field: &Field, _: f64) {
        self.0.push((field.name(), "float".into()));
    }
}

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() < DEBUG_BYTES { Ok(()) } else { Err(fmt::Error) }
    }
}
