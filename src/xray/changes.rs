//! What a step did to the objects, field by field.

use super::{Names, Value};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    /// A field, or an element of one: `casas[6][4]`.
    pub name: String,
    pub old: String,
    pub now: String,
}

/// In the order of the fields. An object that takes another's place is one change.
pub fn changes(old: &Value, now: &Value, names: Names) -> Vec<Change> {
    let mut found = Vec::new();
    compare("", (old, now), names, &mut found);
    found
}

fn compare(name: &str, values: (&Value, &Value), names: Names, found: &mut Vec<Change>) {
    match values {
        (old, now) if old == now => {}
        (Value::Object(was, old), Value::Object(is, now)) if was.name == is.name => {
            for (old, now) in old.iter().zip(now) {
                compare(&names.field(now.field), (&old.value, &now.value), names, found);
            }
        }
        (Value::List(old), Value::List(now)) => {
            for index in 0..old.len().max(now.len()) {
                let [old, now] = [old, now].map(|items| items.get(index).unwrap_or(&Value::Null));
                compare(&format!("{name}[{index}]"), (old, now), names, found);
            }
        }
        (old, now) => {
            let [old, now] = [old, now].map(|value| names.code(&value.brief()));
            found.push(Change { name: name.to_owned(), old, now });
        }
    }
}
