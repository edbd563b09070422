//! A student's classes, as cards for the diagram.

use super::diagram::{ClassCard, Code, Held, Member};
use super::uml::Lookup;
use crate::workshop::protocol::{Access, Call, Class, ClassKind, Field, Method, Place};

pub fn program_cards(classes: &[Class]) -> Vec<ClassCard> {
    classes.iter().map(|class| card(class, classes)).collect()
}

/// A type cannot tell that an array holds up to six. A handout does: each association is a holder, how many, and of what.
pub fn handout_cards(classes: &[Class], associations: &[[&str; 3]]) -> Vec<ClassCard> {
    let mut cards = program_cards(classes);
    for card in &mut cards {
        let stated = associations.iter().filter(|[holder, ..]| *holder == card.id);
        let held = stated.map(|&[_, multiplicity, class]| {
            let fields = card.holds.iter().filter(|held| held.class == class).map(|held| held.field.as_str());
            Held {
                field: fields.collect::<Vec<_>>().join(", "),
                multiplicity: multiplicity.into(),
                class: class.into(),
            }
        });
        card.holds = held.collect();
    }
    cards
}

/// The latest first: one for each call that went through a base class.
pub fn program_lookups(calls: &[Call]) -> Vec<Lookup> {
    let lookup = |call: &Call| {
        call.dispatch.as_ref().map(|dispatch| Lookup {
            method: call.method.clone(),
            start: dispatch.actual_class.clone(),
            owner: call.class.clone(),
            is_super: dispatch.is_super,
        })
    };
    calls.iter().rev().filter_map(lookup).collect()
}

fn card(class: &Class, classes: &[Class]) -> ClassCard {
    let is_unknown = |name: &&String| classes.iter().all(|class| class.name != **name);
    let extends = class.extends.iter().filter(is_unknown).map(|name| format!("extends {name}"));
    let implements = class.implements.iter().filter(is_unknown).map(|name| format!("implements {name}"));
    // An enum's constants are of its own type, and no association.
    let holders = class.fields.iter().filter(|field| !is_constant(class, field));
    let holds = holders.flat_map(|field| {
        field.refers_to.iter().map(|held| Held {
            field: field.name.clone(),
            multiplicity: if field.holds_many { "*" } else { "1" }.into(),
            class: held.clone(),
        })
    });
    let inherited = class.inherited(classes).into_iter().filter(|(_, methods)| !methods.is_empty());
    let inherited = inherited
        .map(|(base, methods)| (base.name.clone(), methods.into_iter().map(|it| method(base, it)).collect()));
    ClassCard {
        id: class.name.clone(),
        name: class.name.clone(),
        stereotype: match class.kind {
            ClassKind::Class => None,
            ClassKind::Abstract => Some("abstract"),
            ClassKind::Interface => Some("interface"),
            ClassKind::Enum => Some("enum"),
            ClassKind::Record => Some("record"),
        },
        is_abstract: matches!(class.kind, ClassKind::Abstract | ClassKind::Interface),
        extends: class.extends.clone(),
        implements: class.implements.clone(),
        note: extends.chain(implements).collect::<Vec<_>>().join(", "),
        holds: holds.collect(),
        fields: class.fields.iter().map(|it| field(class, it)).collect(),
        methods: class.methods.iter().map(|it| method(class, it)).collect(),
        more_methods: Vec::new(),
        inherited: inherited.collect(),
    }
}

fn sign(access: Access) -> char {
    match access {
        Access::Public => '+',
        Access::Protected => '#',
        Access::Package => '~',
        Access::Private => '-',
    }
}

fn is_constant(class: &Class, field: &Field) -> bool {
    class.kind == ClassKind::Enum && field.is_static && field.declared_type == class.name
}

fn field(class: &Class, field: &Field) -> Member {
    if is_constant(class, field) {
        return Member { text: field.name.clone(), ..Member::default() };
    }
    let colon = if field.declared_type.is_empty() { "" } else { ": " };
    Member {
        text: format!("{} {}{colon}{}", sign(field.access), field.name, field.declared_type),
        is_static: field.is_static,
        ..Member::default()
    }
}

fn method(class: &Class, method: &Method) -> Member {
    Member {
        text: format!("{} {}", sign(method.access), method.signature()),
        is_static: method.is_static,
        is_abstract: method.is_abstract,
        is_override: method.overrides.is_some(),
        code: Some(Code::Theirs(Place { path: class.place.path.clone(), line: method.line })),
    }
}
