//! An object's fields by path. Those of an object that it holds count too, as `stats.life`.

use crate::grade::subject::{Driver, Handle, Value, View};

const MOST_FIELDS: usize = 40;

/// A whole number is always [`Value::Int`], and `NaN` is text, so that like compares equal.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fields(Vec<(String, Value)>);

impl Fields {
    pub fn of(driver: &Driver, object: Handle) -> Self {
        let own = held_by(driver, object);
        let holders = own.iter().filter_map(|(name, value)| Some((name, value.object()?)));
        let inner = holders.flat_map(|(outer, holder)| {
            held_by(driver, holder).into_iter().map(move |(name, value)| (format!("{outer}.{name}"), value))
        });
        Self(own.iter().cloned().chain(inner).take(MOST_FIELDS).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(path, value)| (path.as_str(), value))
    }

    pub fn get(&self, path: &str) -> Option<&Value> {
        self.iter().find(|(known, _)| *known == path).map(|(_, value)| value)
    }

    pub fn int(&self, path: &str) -> Option<i64> {
        self.get(path)?.int()
    }

    /// The paths at which these differ from some earlier ones.
    pub fn changed_from(&self, earlier: &Self) -> Vec<String> {
        let paths = self.iter().map(|(path, _)| path);
        paths.filter(|path| self.get(path) != earlier.get(path)).map(str::to_owned).collect()
    }
}

fn held_by(driver: &Driver, object: Handle) -> Vec<(String, Value)> {
    let Some(View::Object { fields, .. }) = driver.view(object) else { return Vec::new() };
    let plain = |value: Value| match value {
        Value::Real(number) if number.is_nan() => Value::Text("NaN".into()),
        other => other.int().map_or(other, Value::Int),
    };
    fields.into_iter().take(MOST_FIELDS).map(|(name, value)| (name, plain(value))).collect()
}

/// Sets a field behind the program's back.
pub fn write(driver: &mut Driver, object: Handle, path: &str, value: &Value) {
    let inner =
        path.split_once('.').and_then(|(outer, name)| Some((driver.get(object, outer)?.object()?, name)));
    let (holder, name) = inner.unwrap_or((object, path));
    driver.set(holder, name, value);
}

/// Whether nothing has been put in a field yet.
pub fn is_blank(value: Option<&Value>) -> bool {
    value.is_none_or(|value| matches!(value, Value::Void | Value::Null) || value.text() == Some(""))
}
