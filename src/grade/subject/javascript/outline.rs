//! The classes that `guest/members.js` tells of, as an outline.

use serde::Deserialize;

use crate::grade::subject::outline::{Class, ClassId, Field, Kind, Language, Method, MethodId, Outline};
use crate::workshop::protocol::{Access, ClassKind, Place};

#[derive(Deserialize)]
pub struct Declared {
    name: String,
    place: Place,
    parent: Option<usize>,
    fields: Vec<DeclaredField>,
    methods: Vec<DeclaredMethod>,
}

#[derive(Deserialize)]
struct DeclaredField {
    name: String,
    line: u32,
    is_static: bool,
}

#[derive(Deserialize)]
struct DeclaredMethod {
    name: String,
    kind: MethodKind,
    parameters: Vec<String>,
    line: u32,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum MethodKind {
    Constructor,
    Method,
    Static,
}

pub fn outline(declared: Vec<Declared>) -> Outline {
    let mut ids = (0..).map(MethodId);
    let classes =
        declared.into_iter().enumerate().map(|(index, it)| class(ClassId(index), it, &mut ids)).collect();
    let alone = Outline { language: Language::JavaScript, classes, has_main: false };
    let mut outline = alone.clone();
    for class in &mut outline.classes {
        let above = || alone.ancestry(class.id).skip(1);
        for method in class.methods.iter_mut().filter(|method| !method.is_static) {
            let same =
                above().flat_map(|it| &it.methods).filter(|it| it.name == method.name && !it.is_static);
            method.overrides = same.map(|it| it.id).collect();
        }
        // Assigning to an inherited field makes no new one.
        let is_inherited = |name: &str| above().flat_map(|it| &it.fields).any(|it| it.name == name);
        class.fields.retain(|field| field.access == Access::Private || !is_inherited(&field.name));
    }
    outline
}

fn class(owner: ClassId, declared: Declared, ids: &mut impl Iterator<Item = MethodId>) -> Class {
    let at = |line| Place { line, ..declared.place.clone() };
    let field = |DeclaredField { name, line, is_static }| Field {
        owner,
        access: if name.starts_with('#') { Access::Private } else { Access::Public },
        name,
        kind: Kind::Any,
        is_static,
        is_final: false,
        place: at(line),
    };
    let method = |(method, id): (DeclaredMethod, MethodId)| Method {
        id,
        owner,
        name: method.name,
        is_constructor: method.kind == MethodKind::Constructor,
        parameters: method.parameters.into_iter().map(|name| (name, Kind::Any)).collect(),
        returns: if method.kind == MethodKind::Constructor { Kind::Class(owner) } else { Kind::Any },
        access: Access::Public,
        is_static: method.kind == MethodKind::Static,
        is_abstract: false,
        overrides: Vec::new(),
        place: at(method.line),
    };
    let (constructors, methods) =
        declared.methods.into_iter().zip(ids).map(method).partition(|it| it.is_constructor);
    Class {
        id: owner,
        name: declared.name,
        kind: ClassKind::Class,
        parent: declared.parent.map(ClassId),
        interfaces: Vec::new(),
        constants: Vec::new(),
        fields: declared.fields.into_iter().map(field).collect(),
        constructors,
        methods,
        place: declared.place,
    }
}
