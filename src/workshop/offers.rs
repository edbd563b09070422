//! The constructors and methods that can be picked on the object bench, and the line that each pick writes.

use super::protocol::{Access, Class, ClassKind, Method, Slot, Value};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offer {
    /// The class or the variable that it is called on.
    pub owner: String,
    pub method: Method,
    /// What its line has before the arguments, such as `Pet pet1 = new Pet` or `pet1.play`.
    start: String,
}

impl Offer {
    pub fn line(&self, arguments: &[String]) -> String {
        format!("{}({})", self.start, arguments.iter().map(|it| it.trim()).collect::<Vec<_>>().join(", "))
    }
}

/// The methods of each variable, the latest first; then each class's constructors and static methods.
pub fn offers(classes: &[Class], variables: &[Slot], is_typed: bool) -> Vec<Offer> {
    let of_variables = variables.iter().rev().flat_map(|variable| of_variable(variable, classes));
    let of_classes = classes.iter().flat_map(|class| of_class(class, classes, variables, is_typed));
    of_variables.chain(of_classes).filter(|offer| offer.method.access != Access::Private).collect()
}

/// Java offers what the declared type has, whatever the object's class: that is the lesson.
fn of_variable(variable: &Slot, classes: &[Class]) -> Vec<Offer> {
    let Value::Reference { class: actual, .. } = &variable.value else { return Vec::new() };
    let declared = variable.declared_type.split('<').next().filter(|name| !name.is_empty()).unwrap_or(actual);
    // `$` is the last line's result, which the next line cannot name.
    let Some(class) = classes.iter().find(|class| class.name == declared && variable.name != "$") else {
        return Vec::new();
    };
    let inherited = class.inherited(classes).into_iter().flat_map(|(_, methods)| methods);
    let methods = class.methods.iter().chain(inherited).filter(|it| !it.is_constructor && !it.is_static);
    let offer = |method: &Method| Offer {
        owner: variable.name.clone(),
        start: format!("{}.{}", variable.name, method.name),
        method: method.clone(),
    };
    methods.map(offer).collect()
}

fn of_class(class: &Class, classes: &[Class], variables: &[Slot], is_typed: bool) -> Vec<Offer> {
    let name = &class.name;
    let offer = |method: &Method| {
        let start = if method.is_constructor && matches!(class.kind, ClassKind::Class | ClassKind::Record) {
            format!("{} {} = new {name}", if is_typed { name } else { "let" }, free_name(name, variables))
        } else if method.is_static && method.name != "main" {
            format!("{name}.{}", method.name)
        } else {
            return None;
        };
        Some(Offer { owner: name.clone(), method: method.clone(), start })
    };
    let unwritten = unwritten_constructor(class, classes);
    unwritten.iter().chain(&class.methods).filter_map(offer).collect()
}

/// A JavaScript class that writes no constructor takes the arguments of its nearest base's.
fn unwritten_constructor(class: &Class, classes: &[Class]) -> Option<Method> {
    if class.methods.iter().any(|method| method.is_constructor) {
        return None;
    }
    let mut inherited = class.inherited(classes).into_iter().flat_map(|(base, _)| &base.methods);
    let parameters = inherited.find(|method| method.is_constructor).map(|method| method.parameters.clone());
    Some(Method {
        name: class.name.clone(),
        is_constructor: true,
        parameters: parameters.unwrap_or_default(),
        returns: String::new(),
        access: Access::Public,
        is_static: false,
        is_abstract: false,
        overrides: None,
        line: class.place.line,
    })
}

/// Such as `pet1`.
fn free_name(class: &str, variables: &[Slot]) -> String {
    let mut letters = class.rsplit('.').next().unwrap_or(class).chars();
    let stem: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
    let mut names = (1..=variables.len() + 1).map(|number| format!("{stem}{number}"));
    names.find(|name| variables.iter().all(|variable| variable.name != *name)).unwrap_or_default()
}
