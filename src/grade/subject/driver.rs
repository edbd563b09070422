//! A subject that remembers what was done to it, so that evidence can tell it and the stepper can repeat it.

use std::ops::Deref;
use std::rc::Rc;

use super::interface::{Act, Ran, Step, Subject};
use super::outline::{Language, Method};
use super::value::{Handle, Value, View};
use crate::grade::report::{Evidence, Replay};
use crate::grade::words::Words;
use crate::workshop::protocol::{Access, Place};

/// A clone is a snapshot. It reads as its [`Subject`] does.
pub struct Driver {
    subject: Box<dyn Subject>,
    last: Option<Rc<Entry>>,
}

/// The log is a chain that snapshots share.
struct Entry {
    event: Event,
    earlier: Option<Rc<Entry>>,
}

enum Event {
    /// With the object that it gave.
    Act(Act, Option<Handle>),
    Set(Handle, String, Value),
}

/// A long chain would otherwise be dropped by recursion.
impl Drop for Entry {
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut entry) = next.and_then(Rc::into_inner) {
            next = entry.earlier.take();
        }
    }
}

impl Clone for Driver {
    fn clone(&self) -> Self {
        Self { subject: self.subject.fork(), last: self.last.clone() }
    }
}

impl Deref for Driver {
    type Target = dyn Subject;

    fn deref(&self) -> &Self::Target {
        &*self.subject
    }
}

impl Driver {
    pub fn new(subject: Box<dyn Subject>) -> Self {
        Self { subject, last: None }
    }

    pub fn allow_steps(&mut self, count: u64) {
        self.subject.allow_steps(count);
    }

    pub fn run(&mut self, act: Act) -> Ran {
        let ran = self.subject.run(&act);
        self.log(Event::Act(act, ran.object()));
        ran
    }

    /// The receiver is ignored for a constructor or a static method.
    pub fn call(&mut self, method: &Method, receiver: Option<Handle>, arguments: &[Value]) -> Ran {
        self.run(Self::call_of(method, receiver, arguments))
    }

    pub fn call_of(method: &Method, receiver: Option<Handle>, arguments: &[Value]) -> Act {
        let receiver = receiver.filter(|_| !method.is_static && !method.is_constructor);
        Act::Call { method: method.id, receiver, arguments: arguments.to_vec() }
    }

    /// Runs an act and leaves it out of the log: for a question that changes nothing.
    pub fn ask(&mut self, act: &Act) -> Ran {
        self.subject.run(act)
    }

    /// No stepper can repeat this, so prefer calls.
    pub fn set(&mut self, object: Handle, field: &str, value: &Value) -> bool {
        self.log(Event::Set(object, field.into(), value.clone()));
        self.subject.set(object, field, value)
    }

    fn log(&mut self, event: Event) {
        self.last = Some(Rc::new(Entry { event, earlier: self.last.take() }));
    }

    /// The lines that an act would run, each with what `read` sees after it. Nothing changes.
    pub fn trace<T>(&self, act: &Act, read: impl Fn(&dyn Subject) -> T) -> Vec<(Step, T)> {
        let mut steps = Vec::new();
        self.subject.fork().run_watching(act, &mut |subject, step| steps.push((step.clone(), read(subject))));
        steps
    }

    /// The last line of an act that would change what `read` sees; failing that, the method that it calls.
    pub fn blame<T: PartialEq>(&self, act: &Act, read: impl Fn(&dyn Subject) -> T) -> Option<Place> {
        let (mut seen, mut place) = (read(&*self.subject), None);
        for (step, now) in self.trace(act, read) {
            if now != seen {
                (seen, place) = (now, Some(step.place));
            }
        }
        let Act::Call { method, .. } = act else { return place };
        place.or_else(|| Some(self.outline().method(*method)?.place.clone()))
    }

    /// All that was done, as code in the program's language, or as the lines that were typed.
    pub fn steps(&self) -> Vec<String> {
        self.script().lines
    }

    /// None if the stepper could not do the same: a field was set, or a private method called.
    pub fn replay(&self) -> Option<Replay> {
        let Script { lines, has_calls, has_input, is_beyond_the_bench, .. } = self.script();
        match (has_calls, has_input) {
            (true, false) if !is_beyond_the_bench => Some(Replay::Bench { lines }),
            (false, true) => Some(Replay::Input { lines }),
            _ => None,
        }
    }

    /// A failure that is shown by all that was done.
    pub fn evidence(&self, rule: Words, [expected, actual]: [Words; 2], place: Option<Place>) -> Evidence {
        let (steps, replay) = (self.steps(), self.replay());
        Evidence { rule, steps, expected, actual, place, replay, source: String::new() }
    }

    fn script(&self) -> Script<'_> {
        let entries = std::iter::successors(self.last.as_deref(), |entry| entry.earlier.as_deref());
        let mut script = Script {
            subject: &*self.subject,
            names: Vec::new(),
            lines: Vec::new(),
            has_calls: false,
            has_input: false,
            is_beyond_the_bench: false,
        };
        entries.collect::<Vec<_>>().into_iter().rev().for_each(|entry| script.write(&entry.event));
        script
    }
}

struct Script<'a> {
    subject: &'a dyn Subject,
    names: Vec<(Handle, String)>,
    lines: Vec<String>,
    has_calls: bool,
    has_input: bool,
    is_beyond_the_bench: bool,
}

impl Script<'_> {
    fn write(&mut self, event: &Event) {
        let line = match event {
            Event::Act(Act::Main, _) => return self.has_input = true,
            Event::Act(Act::Line(line), _) => {
                self.has_input = true;
                line.clone()
            }
            Event::Act(Act::Call { method, receiver, arguments }, made) => {
                let Some(method) = self.subject.outline().method(*method) else { return };
                let call = self.call(method, *receiver, arguments);
                match made.filter(|made| self.names.iter().all(|(known, _)| known != made)) {
                    Some(made) if self.is_java() => format!("var {} = {call}", self.christen(made)),
                    Some(made) => format!("let {} = {call}", self.christen(made)),
                    None => call,
                }
            }
            Event::Set(object, field, value) => {
                (self.has_calls, self.is_beyond_the_bench) = (true, true);
                format!("{}.{field} = {}", self.name(*object), self.literal(value))
            }
        };
        self.lines.push(line);
    }

    fn is_java(&self) -> bool {
        self.subject.outline().language == Language::Java
    }

    fn call(&mut self, method: &Method, receiver: Option<Handle>, arguments: &[Value]) -> String {
        self.has_calls = true;
        self.is_beyond_the_bench |= method.access == Access::Private;
        let start = match receiver {
            _ if method.is_constructor => "new ".into(),
            Some(object) => format!("{}.", self.name(object)),
            None => format!("{}.", self.subject.outline().name_of(method.owner)),
        };
        format!("{start}{}({})", method.name, self.literals(arguments))
    }

    /// An object that no call gave is named by a field that holds it, which the bench may be unable to read.
    fn name(&mut self, object: Handle) -> String {
        if let Some((_, name)) = self.names.iter().find(|(known, _)| *known == object) {
            return name.clone();
        }
        let path = self.names.iter().find_map(|(holder, name)| {
            let View::Object { class, fields } = self.subject.view(*holder)? else { return None };
            let (field, _) = fields.into_iter().find(|(_, value)| value.object() == Some(object))?;
            let mut declared = self.subject.outline().fields_of(class?);
            let is_private = declared.any(|it| it.name == field && it.access == Access::Private);
            Some((format!("{name}.{field}"), is_private))
        });
        self.is_beyond_the_bench |= path.as_ref().is_none_or(|(_, is_private)| *is_private);
        path.map_or_else(|| self.christen(object), |(path, _)| path)
    }

    /// After its class, with a number from the second on.
    fn christen(&mut self, object: Handle) -> String {
        const RESERVED: [&str; 7] = ["char", "class", "case", "default", "package", "new", "super"];
        let outline = self.subject.outline();
        let stem = self.subject.class_of(object).map_or("obj", |class| outline.name_of(class)).to_lowercase();
        let is_free = |name: &String| {
            self.names.iter().all(|(_, taken)| taken != name)
                && outline.classes.iter().all(|class| class.name != *name)
                && !RESERVED.contains(&name.as_str())
        };
        let numbered = (2..).map(|number| format!("{stem}{number}"));
        let name = std::iter::once(stem.clone()).chain(numbered).find(is_free).unwrap_or_default();
        self.names.push((object, name.clone()));
        name
    }

    fn literals(&mut self, values: &[Value]) -> String {
        values.iter().map(|value| self.literal(value)).collect::<Vec<_>>().join(", ")
    }

    fn literal(&mut self, value: &Value) -> String {
        match value {
            Value::Void => "undefined".into(),
            Value::Null => "null".into(),
            Value::Bool(value) => value.to_string(),
            Value::Int(number) => number.to_string(),
            Value::Real(number) => format!("{number:?}"),
            Value::Char(letter) => format!("{letter:?}"),
            Value::Text(text) => serde_json::to_string(text).unwrap_or_default(),
            Value::Constant(class, name) => format!("{}.{name}", self.subject.outline().name_of(*class)),
            Value::Object(object) => self.name(*object),
            Value::List(items) => {
                self.is_beyond_the_bench |= self.is_java();
                format!("[{}]", self.literals(items))
            }
            Value::Record(fields) => {
                let fields = fields.iter().map(|(name, value)| format!("{name}: {}", self.literal(value)));
                format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
            }
            Value::Scanner => "new Scanner(System.in)".into(),
        }
    }
}
