//! Runs acts on QuickJS.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::outline::{Declared, outline};
use super::session::{self, Event, STEPS_PER_POLL};
use super::wire::{Called, Datum, Question, Sight, named};
use crate::grade::subject::interface::{Act, End, Ran, STEPS, Subject};
use crate::grade::subject::outline::{ClassId, Outline};
use crate::grade::subject::value::{Handle, Value, View};
use crate::grade::words::words;
use crate::workshop::protocol::{Cause, File, Place, Problem};

/// What an event is taken to cost, in Java's steps, with the replaying that it may need.
const STEPS_PER_EVENT: u64 = 10_000;
/// Reading runs none of the program, so this is never reached.
const POLLS_TO_READ: u32 = 1_000;

struct Shared {
    opening: Rc<str>,
    outline: Rc<Outline>,
    spent: Cell<u64>,
}

#[derive(Clone)]
struct JavaScript {
    shared: Rc<Shared>,
    /// Reading joins them when it meets new objects, since they are numbered as they are met.
    events: RefCell<Vec<Event>>,
    objects_met: Cell<usize>,
    /// Those that were read since the last act, which spares most questions and the replays before them.
    views: RefCell<BTreeMap<Handle, Option<View>>>,
    budget: u64,
}

#[derive(Deserialize)]
struct Opened {
    classes: Vec<Declared>,
    problems: Vec<Problem>,
}

/// The classes that can be declared, and what is wrong in the files whose classes cannot.
pub fn load(files: &[File], main: Option<&str>) -> Result<(Box<dyn Subject>, Vec<Problem>), Problem> {
    let opening: Rc<str> = serde_json::json!({ "files": files, "main": main }).to_string().into();
    let opened = session::open(&opening).and_then(|answer| serde_json::from_str(&answer).ok());
    let Opened { classes, problems } = opened.ok_or_else(|| unanswered(Place::default()))?;
    let shared = Rc::new(Shared { opening, outline: Rc::new(outline(classes)), spent: Cell::new(0) });
    let subject = JavaScript {
        shared,
        events: RefCell::default(),
        objects_met: Cell::new(0),
        views: RefCell::default(),
        budget: STEPS,
    };
    Ok((Box::new(subject), problems))
}

fn unanswered(place: Place) -> Problem {
    let words = words(
        "o programa passou do limite de passos e foi parado. Veja se há um laço que nunca termina.",
        "the program used up its steps and was stopped. Look for a loop that never ends.",
    );
    Problem { cause: Cause::Limit, place, column: 0, words }
}

impl JavaScript {
    fn ask<T: DeserializeOwned>(&self, question: &Question, polls: u32) -> Option<T> {
        let event = Event { json: serde_json::to_string(question).ok()?.into(), polls };
        let acts = matches!(question, Question::Call { .. } | Question::Set { .. });
        if acts {
            self.views.take();
        }
        let answer = session::ask(&self.shared.opening, &mut self.events.borrow_mut(), event, |json| {
            let (answer, objects): (T, usize) = serde_json::from_str(json).ok()?;
            Some((answer, self.objects_met.replace(objects) != objects || acts))
        });
        let cost = if answer.is_some() { STEPS_PER_EVENT } else { u64::from(polls) * STEPS_PER_POLL };
        self.shared.spent.set(self.shared.spent.get().saturating_add(cost));
        answer
    }

    fn call(&self, act: &Act) -> Option<Ran> {
        let Act::Call { method, receiver, arguments } = act else { return None };
        let method = self.shared.outline.method(*method)?;
        let question = Question::Call {
            class: method.owner.0,
            name: (!method.is_constructor).then_some(&method.name),
            receiver: receiver.map(|handle| handle.0),
            values: arguments.iter().map(Datum::from).collect(),
        };
        // The first poll may come at once.
        let polls = u32::try_from(self.budget / STEPS_PER_POLL + 2).unwrap_or(u32::MAX);
        Some(match self.ask(&question, polls) {
            Some(Called { end, output }) => Ran { end: end.into(), output },
            None => Ran { end: End::Stopped(unanswered(method.place.clone())), output: String::new() },
        })
    }
}

impl Subject for JavaScript {
    fn outline(&self) -> &Rc<Outline> {
        &self.shared.outline
    }

    fn fork(&self) -> Box<dyn Subject> {
        Box::new(self.clone())
    }

    fn allow_steps(&mut self, count: u64) {
        self.budget = count;
    }

    fn steps_spent(&self) -> u64 {
        self.shared.spent.get()
    }

    fn run(&mut self, act: &Act) -> Ran {
        self.call(act).unwrap_or(Ran { end: End::Misused, output: String::new() })
    }

    fn view(&self, object: Handle) -> Option<View> {
        if let Some(view) = self.views.borrow().get(&object) {
            return view.clone();
        }
        let view = self.ask::<Option<Sight>>(&Question::View(object.0), POLLS_TO_READ)?.map(View::from);
        self.views.borrow_mut().insert(object, view.clone());
        view
    }

    fn set(&mut self, object: Handle, field: &str, value: &Value) -> bool {
        self.ask(&Question::Set { object: object.0, field, value: value.into() }, POLLS_TO_READ) == Some(true)
    }

    fn statics(&self) -> Vec<(ClassId, String, Value)> {
        let classes: Vec<Vec<(String, Datum)>> =
            self.ask(&Question::Statics, POLLS_TO_READ).unwrap_or_default();
        let of_class =
            |(index, fields)| named(fields).into_iter().map(move |(name, it)| (ClassId(index), name, it));
        classes.into_iter().enumerate().flat_map(of_class).collect()
    }

    fn objects(&self) -> Vec<(Handle, ClassId)> {
        let objects: Vec<(u32, usize)> = self.ask(&Question::Objects, POLLS_TO_READ).unwrap_or_default();
        objects.into_iter().map(|(handle, class)| (Handle(handle), ClassId(class))).collect()
    }
}
