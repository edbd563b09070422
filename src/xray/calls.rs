//! The call tree of one command.

use super::code::is_code;
use super::recorder::{RawCall, record};
use super::{Binding, Class, Dialect, Method, Names};
use crate::shell::{Entry, GameKind, History, Machine, Response, Status, Text};

/// Whose body ran for a call made through a base class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ran {
    Override,
    Default,
    /// The base class's body, called by the override of the same method.
    Super,
}

#[derive(Debug, Clone, Copy)]
pub struct Dispatch {
    pub declared: &'static Class,
    pub run_time: &'static Class,
    pub ran: Ran,
}

#[derive(Debug, Clone)]
pub struct Call {
    /// The class whose code ran.
    pub class: &'static Class,
    pub method: &'static Method,
    /// What tells the receiver from its kind, such as its name; often empty.
    pub receiver: String,
    pub dispatch: Option<Dispatch>,
    pub arguments: Vec<(&'static str, String)>,
    /// Figures that the method reported along the way.
    pub notes: Vec<(&'static str, String)>,
    pub result: Option<String>,
    /// The result is the reason for a refusal.
    pub failed: bool,
    /// This is the call that said no first.
    pub refused: bool,
    /// A search, of whose calls only some are among its children.
    pub is_abridged: bool,
    pub children: Vec<Call>,
}

/// A command, and the calls that it made.
#[derive(Debug, Clone)]
pub struct Trace {
    pub response: Response,
    pub calls: Vec<Call>,
    /// What had a part in it that the Java answer lacks.
    pub beyond: Option<Text>,
}

impl Trace {
    /// Runs an exchange again on a copy of the game as it was, recording this time.
    pub fn of(history: &dyn History, entry: &Entry) -> Self {
        Self::replay(history.kind(), history.machine_at(entry.at).as_mut(), entry)
    }

    pub(super) fn replay(kind: GameKind, machine: &mut dyn Machine, entry: &Entry) -> Self {
        if machine.job_for(&entry.line).is_some() || is_code(&entry.line) {
            return Self { response: entry.response.clone(), calls: Vec::new(), beyond: None };
        }
        let mut response = Response::answered(Vec::new());
        let raw = record(kind, &mut || response = machine.run(&entry.line));
        let mut calls: Vec<Call> = raw.into_iter().map(|raw| Call::resolve(kind, raw, None)).collect();
        if response.is_refusal() {
            // What follows the refusal is only the search for words to explain it.
            let first_failure = calls.iter().position(|call| call.failed);
            calls.truncate(first_failure.map_or(0, |index| index + 1));
            if let Some(call) = calls.last_mut() {
                call.mark_refuser();
            }
        }
        Self { response, calls, beyond: None }
    }

    /// Every call, parents before their children.
    pub fn all(&self) -> Vec<&Call> {
        self.calls.iter().flat_map(Call::with_descendants).collect()
    }

    /// The call that said no. A refusal that has none came from the protocol, before any class was asked.
    pub fn refuser(&self) -> Option<&Call> {
        self.all().into_iter().find(|call| call.refused)
    }

    /// The last call through a base class to say yes before another class refused: the pinned piece.
    pub fn overruled(&self) -> Option<&Call> {
        let before = self.all().into_iter().take_while(|call| !call.refused);
        let agreed = before.filter(|call| call.dispatch.is_some() && call.result.as_deref() == Some("true"));
        agreed.last().filter(|_| self.response.status == Status::Refused)
    }
}

impl Call {
    /// With nothing known of it but its method.
    pub(super) fn to(class: &'static Class, method: &'static Method) -> Self {
        Self {
            class,
            method,
            receiver: String::new(),
            dispatch: None,
            arguments: Vec::new(),
            notes: Vec::new(),
            result: None,
            failed: false,
            refused: false,
            is_abridged: false,
            children: Vec::new(),
        }
    }

    fn resolve(kind: GameKind, raw: RawCall, parent: Option<&Self>) -> Self {
        let RawCall { class, method, receiver, arguments, notes, result, failed, .. } = raw;
        let run_time = raw.run_time_class.and_then(|name| Class::named(kind, &name)).unwrap_or(class);
        let mut call = Self {
            receiver,
            dispatch: dispatch(class, method, run_time, parent),
            arguments,
            notes,
            result,
            failed,
            ..Self::to(class, method)
        };
        call.children =
            raw.children.into_iter().map(|child| Self::resolve(kind, child, Some(&call))).collect();
        call
    }

    /// Follows a failure down to its source. A last answer of `false` counts: the caller only passed it on.
    fn mark_refuser(&mut self) {
        match self.children.last_mut() {
            Some(last) if last.failed => last.mark_refuser(),
            Some(last) if last.result.as_deref() == Some("false") => last.refused = true,
            _ => self.refused = true,
        }
    }

    pub(super) fn with_descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::with_descendants)).collect()
    }

    /// What stands before the arguments.
    pub fn title(&self, names: Names) -> String {
        match (names.dialect, self.method.name) {
            (Dialect::Java, "new") if self.dispatch.is_some() => "super".into(),
            (Dialect::Java, "new") => format!("new {}", names.class(self.class)),
            _ => names.qualified(self.class, self.method),
        }
    }

    /// The arguments, parted by commas.
    pub fn arguments_text(&self, names: Names) -> String {
        names.code(&self.arguments.iter().map(|(_, value)| value.as_str()).collect::<Vec<_>>().join(", "))
    }

    /// The figures reported, such as `asked 13, stored 10`; nothing where they only repeat the argument.
    pub fn notes_text(&self, names: Names) -> String {
        if self.notes.iter().all(|(_, value)| self.arguments.iter().any(|(_, argument)| argument == value)) {
            return String::new();
        }
        // They are our words and not the code's, so they follow the page's language.
        Names { dialect: Dialect::Rust, ..names }.code(
            &self.notes.iter().map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", "),
        )
    }

    /// The call on one line: `Class.method(arguments) -> result [notes]`.
    pub fn line(&self, names: Names) -> String {
        let result =
            self.result.as_ref().map(|result| format!(" -> {}", names.code(result))).unwrap_or_default();
        let notes =
            Some(self.notes_text(names)).filter(|notes| !notes.is_empty()).map(|notes| format!(" [{notes}]"));
        format!("{}({}){result}{}", self.title(names), self.arguments_text(names), notes.unwrap_or_default())
    }
}

fn dispatch(
    class: &'static Class,
    method: &Method,
    run_time: &'static Class,
    parent: Option<&Call>,
) -> Option<Dispatch> {
    let overriding =
        parent.filter(|parent| parent.method.name == method.name).and_then(|parent| parent.dispatch);
    match (method.binding, overriding) {
        (Binding::Override, _) => Some(Dispatch { declared: class.parent()?, run_time, ran: Ran::Override }),
        (Binding::Inheritable, Some(overriding)) => Some(Dispatch { ran: Ran::Super, ..overriding }),
        (Binding::Inheritable, None) => Some(Dispatch { declared: class, run_time, ran: Ran::Default }),
        _ => None,
    }
}
