//! Guesses the types that JavaScript does not declare, so that its classes have shapes as Java's do.

use super::trial::is_named;
use crate::grade::subject::{Kind, Method, Outline, Subject, Value, View};

/// A parameter that is named after a class takes one of its objects.
pub fn typed(outline: &Outline, method: &Method) -> Method {
    let mut method = method.clone();
    for (name, kind) in method.parameters.iter_mut().filter(|(_, kind)| *kind == Kind::Any) {
        if let Some(class) = outline.classes.iter().find(|class| class.name.eq_ignore_ascii_case(name)) {
            *kind = Kind::Class(class.id);
        } else if is_named(name, &["nome", "name"]) {
            *kind = Kind::Text;
        }
    }
    method
}

/// Arrays are followed down to some depth.
pub fn kind_of(subject: &dyn Subject, value: &Value, depth: usize) -> Kind {
    match (value, value.object().and_then(|object| subject.view(object))) {
        (Value::Int(_), _) => Kind::Int,
        (Value::Text(_), _) => Kind::Text,
        (_, Some(View::Object { class: Some(class), .. })) => Kind::Class(class),
        (_, Some(View::Items(items))) if depth > 0 => {
            Kind::Array(Box::new(items.first().map_or(Kind::Any, |item| kind_of(subject, item, depth - 1))))
        }
        _ => Kind::Any,
    }
}
