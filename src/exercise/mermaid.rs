//! Reads a Mermaid class diagram, as the statements write one.

use crate::workshop::protocol::{Access, Class, ClassKind, Field, Method, Place};

/// The layout of a larger one would keep the page waiting.
const MOST_LINES: usize = 200;

/// Whether drawing it would leave nothing out. Mermaid has many other notations.
pub fn is_understood(diagram: &str) -> bool {
    let is_name = |word: &str| !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || it == '_');
    let declared = |name: &str| {
        diagram.lines().any(|line| line.trim().trim_end_matches(['{', ' ']) == format!("class {name}"))
    };
    let is_read = |line: &str| match (
        line.strip_prefix("class "),
        line.split_once(" <|-- "),
        associations(line).first(),
    ) {
        (Some(name), ..) => is_name(name.trim_end_matches(['{', ' '])),
        (_, Some((parent, child)), _) => declared(parent) && declared(child),
        (.., Some([holder, _, held])) => declared(holder) && declared(held),
        _ => {
            matches!(line, "" | "}" | "<<abstract>>")
                || line.starts_with(['+', '-', '#', '~']) && !line.contains(':')
        }
    };
    let mut lines = diagram.trim().lines().map(str::trim);
    diagram.lines().count() <= MOST_LINES && lines.next() == Some("classDiagram") && lines.all(is_read)
}

pub fn classes(diagram: &str) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    for line in diagram.lines().map(str::trim) {
        if let Some(name) = line.strip_prefix("class ") {
            classes.push(empty_class(name.trim_end_matches(['{', ' '])));
        } else if let Some((parent, child)) = line.split_once(" <|-- ") {
            inherit(&mut classes, parent, child);
        } else if let Some(class) = classes.last_mut() {
            add_member(class, line);
        }
    }
    let names: Vec<String> = classes.iter().map(|class| class.name.clone()).collect();
    for field in classes.iter_mut().flat_map(|class| &mut class.fields) {
        field.refers_to.retain(|name| names.contains(name));
    }
    classes
}

/// The three words of each line such as `Treinador --> "0..6" Pokemon`.
pub fn associations(diagram: &str) -> Vec<[&str; 3]> {
    let parts = diagram.lines().filter_map(|line| {
        let (holder, rest) = line.trim().split_once(" --> \"")?;
        rest.split_once("\" ").map(|(multiplicity, held)| [holder, multiplicity, held])
    });
    parts.collect()
}

fn empty_class(name: &str) -> Class {
    Class {
        name: name.into(),
        kind: ClassKind::Class,
        place: Place::default(),
        extends: None,
        implements: Vec::new(),
        fields: Vec::new(),
        methods: Vec::new(),
    }
}

fn inherit(classes: &mut [Class], parent: &str, child: &str) {
    let above = classes.iter().filter(|class| class.name == parent).flat_map(|class| &class.methods);
    let inherited: Vec<String> = above.map(|method| method.name.clone()).collect();
    for class in classes.iter_mut().filter(|class| class.name == child) {
        class.extends = Some(parent.into());
        for method in class.methods.iter_mut().filter(|method| inherited.contains(&method.name)) {
            method.overrides = Some(parent.into());
        }
    }
}

/// Such as `-int MAX$` or `+move(int x) boolean*`, where `$` is static and `*` abstract.
fn add_member(class: &mut Class, line: &str) {
    let access = match line.chars().next() {
        Some('+') => Access::Public,
        Some('#') => Access::Protected,
        Some('~') => Access::Package,
        Some('-') => Access::Private,
        _ if line == "<<abstract>>" => return class.kind = ClassKind::Abstract,
        _ => return,
    };
    let (member, is_static) = (line[1..].trim_end_matches(['$', '*']), line.ends_with('$'));
    let Some((name, (parameters, returns))) =
        member.split_once('(').and_then(|(name, rest)| Some((name, rest.split_once(')')?)))
    else {
        let (name, declared_type) = name_and_type(member);
        let (refers_to, holds_many) =
            (vec![declared_type.trim_end_matches("[]").into()], declared_type.ends_with("[]"));
        return class.fields.push(Field {
            name,
            declared_type,
            access,
            is_static,
            is_final: false,
            refers_to,
            holds_many,
            line: 0,
        });
    };
    class.methods.push(Method {
        name: name.into(),
        is_constructor: name == class.name,
        parameters: parameters.split_terminator(',').map(name_and_type).collect(),
        returns: returns.trim().into(),
        access,
        is_static,
        is_abstract: line.ends_with('*'),
        overrides: None,
        line: 0,
    });
}

fn name_and_type(declaration: &str) -> (String, String) {
    let (declared_type, name) = declaration.trim().rsplit_once(' ').unwrap_or(("", declaration));
    (name.into(), declared_type.into())
}
