//! Listens to the domain's `#[instrument]` points, but only inside [`record`].
//!
//! Each fact arrives in a field of its own, and its text is shown as it is, never taken apart:
//!
//! | field | holds |
//! | --- | --- |
//! | a parameter's name | the argument |
//! | `class`, `receiver` | the run-time class of `self`, and what tells it from others of that class |
//! | `return`, `error` | the two sides of a result |
//! | `found` | what a method that returns an `Option` found; without it, the result is null |
//! | any other | a figure that the method reported along the way |

use std::cell::{Cell, RefCell};
use std::fmt;
use std::sync::Once;

use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::Interest;
use tracing::{Event, Metadata, Subscriber};

use super::catalogue::Wrapper;
use super::{Class, Method};
use crate::shell::GameKind;

/// A call as its method reported it.
pub(super) struct RawCall {
    kind: GameKind,
    pub(super) class: &'static Class,
    pub(super) method: &'static Method,
    pub(super) run_time_class: Option<String>,
    pub(super) receiver: String,
    pub(super) arguments: Vec<(&'static str, String)>,
    pub(super) notes: Vec<(&'static str, String)>,
    pub(super) result: Option<String>,
    pub(super) failed: bool,
    pub(super) children: Vec<RawCall>,
}

impl RawCall {
    /// A call of the method at a place in the source, before any of its values has arrived.
    fn at(kind: GameKind, site: &Metadata<'_>) -> Option<Self> {
        let (file, line) = (site.file()?.rsplit(['/', '\\']).next()?, site.line()?);
        let mut methods =
            Class::of(kind).flat_map(|class| class.methods.iter().map(move |method| (class, method)));
        let (class, method) = methods
            .find(|(_, method)| method.file == file && (method.lines.0..=method.lines.1).contains(&line))?;
        let reported = method.inputs.iter().filter(|(name, _)| site.fields().field(name).is_some());
        Some(Self {
            kind,
            class,
            method,
            run_time_class: None,
            receiver: String::new(),
            arguments: reported.map(|&(name, _)| (name, "null".to_owned())).collect(),
            notes: Vec::new(),
            result: (method.wrapper == Wrapper::Option).then(|| "null".to_owned()),
            failed: false,
            children: Vec::new(),
        })
    }
}

#[derive(Default)]
struct Recording {
    /// Nothing for a span that is no method of the game.
    open: Vec<Option<RawCall>>,
    finished: Vec<RawCall>,
}

thread_local! {
    static GAME: Cell<Option<GameKind>> = const { Cell::new(None) };
    static RECORDING: RefCell<Recording> = RefCell::default();
}

/// The calls that some work makes on this thread.
pub(super) fn record(kind: GameKind, work: &mut dyn FnMut()) -> Vec<RawCall> {
    static INSTALLED: Once = Once::new();
    // Global, since scoped subscribers lose spans when tests run in parallel. Until now trace points were off.
    INSTALLED.call_once(|| drop(tracing::subscriber::set_global_default(Listener)));
    GAME.set(Some(kind));
    work();
    GAME.set(None);
    RECORDING.take().finished
}

struct Listener;

impl Subscriber for Listener {
    fn register_callsite(&self, _: &'static Metadata<'static>) -> Interest {
        Interest::sometimes()
    }

    fn enabled(&self, _: &Metadata<'_>) -> bool {
        GAME.get().is_some()
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        let mut call = GAME.get().and_then(|kind| RawCall::at(kind, span.metadata()));
        call.iter_mut().for_each(|call| span.record(call));
        RECORDING.with_borrow_mut(|recording| recording.open.push(call));
        // Calls nest strictly, so the stack tells them apart and the id need not.
        Id::from_u64(1)
    }

    fn event(&self, event: &Event<'_>) {
        RECORDING
            .with_borrow_mut(|recording| recording.open.last_mut()?.as_mut().map(|call| event.record(call)));
    }

    fn exit(&self, _: &Id) {
        RECORDING.with_borrow_mut(|recording| {
            let call = recording.open.pop().flatten();
            let parent = recording.open.iter_mut().flatten().last();
            parent.map_or(&mut recording.finished, |parent| &mut parent.children).extend(call);
        });
    }

    fn enter(&self, _: &Id) {}

    fn record(&self, _: &Id, _: &Record<'_>) {}

    fn record_follows_from(&self, _: &Id, _: &Id) {}
}

impl Visit for RawCall {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        let (kind, method) = (self.kind, self.method);
        let written = || format!("{value:?}");
        // A whole board has no place in a call tree, so most objects go by the name of their class.
        let shown_as = |type_name: &str| match Class::named(kind, type_name) {
            Some(class) if !class.writes_itself => class.name.to_owned(),
            _ => written(),
        };
        match field.name() {
            "self" => {}
            "class" => self.run_time_class = Some(written()),
            "receiver" => self.receiver = written(),
            "error" => (self.result, self.failed) = (Some(written()), true),
            "return" if method.returns == "void" => self.result = Some("ok".to_owned()),
            "return" | "found" => self.result = Some(shown_as(method.returns)),
            name => {
                let input = method.inputs.iter().find(|(known, _)| *known == name);
                match input.zip(self.arguments.iter_mut().find(|(known, _)| *known == name)) {
                    Some(((_, type_name), (_, argument))) => *argument = shown_as(type_name),
                    None => self.notes.push((name, written())),
                }
            }
        }
    }

    // No model passes a float, and the default would add float printing to the page.
    fn record_f64(&mut self, field: &Field, _: f64) {
        self.notes.push((field.name(), "float".into()));
    }
}
