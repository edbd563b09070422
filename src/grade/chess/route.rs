//! The way to an object, which still leads there when the program replaces it.

use crate::grade::subject::{ClassId, Handle, Subject, Value, View};

const MOST_HOPS: usize = 4;
const MOST_HOLDINGS: usize = 120;
/// A list of players is followed, and one of pieces is not.
const SHORT_LIST: usize = 2;

#[derive(Debug, Clone, PartialEq)]
enum Start {
    Object(Handle),
    Static(ClassId, String),
}

#[derive(Debug, Clone, PartialEq)]
enum Hop {
    Field(String),
    Item(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    start: Start,
    hops: Vec<Hop>,
}

/// An object that the match can reach.
#[derive(Clone)]
pub struct Holding {
    pub route: Route,
    pub object: Handle,
    pub view: View,
    /// The field that holds it: `Tabuleiro.casas`.
    pub label: String,
}

impl Holding {
    pub fn class(&self) -> Option<ClassId> {
        if let View::Object { class, .. } = self.view { class } else { None }
    }
}

impl Route {
    pub fn to_static(class: ClassId, field: String) -> Self {
        Self { start: Start::Static(class, field), hops: Vec::new() }
    }

    fn then(&self, hop: Hop) -> Self {
        Self { start: self.start.clone(), hops: [self.hops.clone(), vec![hop]].concat() }
    }

    pub fn follow(&self, subject: &dyn Subject) -> Option<Value> {
        let start = match &self.start {
            Start::Object(object) => Value::Object(*object),
            Start::Static(class, field) => {
                subject.statics().into_iter().find(|it| it.0 == *class && it.1 == *field)?.2
            }
        };
        self.hops.iter().try_fold(start, |value, hop| match hop {
            Hop::Field(name) => subject.get(value.object()?, name),
            Hop::Item(index) => subject.items(value.object()?).into_iter().nth(*index),
        })
    }

    pub fn view(&self, subject: &dyn Subject) -> Option<View> {
        subject.view(self.follow(subject)?.object()?)
    }
}

/// What some objects and the static fields lead to, nearest first.
pub fn holdings(subject: &dyn Subject, roots: &[Handle]) -> Vec<Holding> {
    let outline = subject.outline();
    let mut found: Vec<Holding> = Vec::new();
    let root = |object: &Handle| {
        let route = Route { start: Start::Object(*object), hops: Vec::new() };
        (route, Value::Object(*object), String::new())
    };
    let statics = subject.statics().into_iter().map(|(class, field, value)| {
        let label = format!("{}.{field}", outline.name_of(class));
        (Route::to_static(class, field), value, label)
    });
    for start in roots.iter().map(root).chain(statics) {
        let mut waiting = std::collections::VecDeque::from([start]);
        while let Some((route, value, label)) = waiting.pop_front().filter(|_| found.len() < MOST_HOLDINGS) {
            let is_new = |object: &Handle| found.iter().all(|known| known.object != *object);
            let Some(object) = value.object().filter(is_new) else { continue };
            let Some(view) = subject.view(object) else { continue };
            match &view {
                _ if route.hops.len() >= MOST_HOPS => {}
                View::Object { class: Some(class), fields } => {
                    waiting.extend(fields.iter().map(|(name, value)| {
                        let label = format!("{}.{name}", outline.name_of(*class));
                        (route.then(Hop::Field(name.clone())), value.clone(), label)
                    }));
                }
                View::Items(items) if items.len() <= SHORT_LIST => {
                    let item = |(index, it): (usize, &Value)| {
                        (route.then(Hop::Item(index)), it.clone(), label.clone())
                    };
                    waiting.extend(items.iter().enumerate().map(item));
                }
                _ => {}
            }
            found.push(Holding { route, object, view, label });
        }
    }
    found
}
