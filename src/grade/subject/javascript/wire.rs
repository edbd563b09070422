//! What crosses to `guest/subject.js` and back.

use serde::{Deserialize, Serialize};

use crate::grade::subject::interface::End;
use crate::grade::subject::outline::ClassId;
use crate::grade::subject::value::{Handle, Value, View};
use crate::workshop::protocol::{Place, Problem};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Datum {
    Void,
    Null,
    Bool(bool),
    /// As text, since JSON has no `NaN`.
    Number(String),
    Text(String),
    Object(u32),
    List(Vec<Datum>),
    Record(Vec<(String, Datum)>),
}

impl From<&Value> for Datum {
    fn from(value: &Value) -> Self {
        match value {
            Value::Void | Value::Scanner => Self::Void,
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Bool(*value),
            Value::Int(number) => Self::Number(number.to_string()),
            Value::Real(number) => Self::Number(number.to_string()),
            Value::Char(letter) => Self::Text(letter.to_string()),
            Value::Text(text) | Value::Constant(_, text) => Self::Text(text.clone()),
            Value::Object(handle) => Self::Object(handle.0),
            Value::List(items) => Self::List(items.iter().map(Self::from).collect()),
            Value::Record(fields) => {
                Self::Record(fields.iter().map(|(name, it)| (name.clone(), it.into())).collect())
            }
        }
    }
}

impl From<Datum> for Value {
    fn from(datum: Datum) -> Self {
        match datum {
            Datum::Void => Self::Void,
            Datum::Null => Self::Null,
            Datum::Bool(value) => Self::Bool(value),
            Datum::Number(text) => {
                text.parse().map_or_else(|_| Self::Real(text.parse().unwrap_or(f64::NAN)), Self::Int)
            }
            Datum::Text(text) => Self::Text(text),
            Datum::Object(handle) => Self::Object(Handle(handle)),
            Datum::List(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Datum::Record(fields) => Self::Record(named(fields)),
        }
    }
}

pub fn named(fields: Vec<(String, Datum)>) -> Vec<(String, Value)> {
    fields.into_iter().map(|(name, datum)| (name, datum.into())).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Question<'a> {
    /// A constructor has no name.
    Call {
        class: usize,
        name: Option<&'a str>,
        receiver: Option<u32>,
        values: Vec<Datum>,
    },
    Set {
        object: u32,
        field: &'a str,
        value: Datum,
    },
    View(u32),
    Statics,
    Objects,
}

#[derive(Deserialize)]
pub struct Called {
    pub end: Ending,
    pub output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Returned(Datum),
    Threw { class: String, message: String, is_students: bool, place: Option<Place> },
    NeedsInput,
    Exited,
    Stopped(Problem),
    Misused,
}

impl From<Ending> for End {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Returned(datum) => Self::Returned(datum.into()),
            Ending::Threw { class, message, is_students, place } => {
                Self::Threw { class, message, is_students, place }
            }
            Ending::NeedsInput => Self::NeedsInput,
            Ending::Exited => Self::Exited,
            Ending::Stopped(problem) => Self::Stopped(problem),
            Ending::Misused => Self::Misused,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    Object { class: Option<usize>, fields: Vec<(String, Datum)> },
    Items(Vec<Datum>),
    Entries(Vec<(Datum, Datum)>),
}

impl From<Sight> for View {
    fn from(sight: Sight) -> Self {
        match sight {
            Sight::Object { class, fields } => {
                Self::Object { class: class.map(ClassId), fields: named(fields) }
            }
            Sight::Items(items) => Self::Items(items.into_iter().map(Value::from).collect()),
            Sight::Entries(entries) => {
                Self::Entries(entries.into_iter().map(|(key, it)| (key.into(), it.into())).collect())
            }
        }
    }
}
