//! A student's classes, as cards for the diagram.

use super::diagram::{ClassCard, Code, Member};
use crate::workshop::protocol::{Access, Class, ClassKind, Field, Method, Place};

/// Those that no other holds come first, so that trees start at the whole and end at its parts.
pub fn program_cards(classes: &[Class]) -> Vec<ClassCard> {
    let mut cards: Vec<ClassCard> = classes.iter().map(|class| card(class, classes)).collect();
    let holders = |card: &ClassCard| {
        let holds = |class: &&Class| class.fields.iter().any(|field| field.refers_to.contains(&card.id));
        classes.iter().filter(|class| class.name != card.id).filter(holds).count()
    };
    cards.sort_by_cached_key(|card| (holders(card), card.holds.is_empty()));
    cards
}

fn card(class: &Class, classes: &[Class]) -> ClassCard {
    let is_unknown = |name: &&String| classes.iter().all(|class| class.name != **name);
    let extends = class.extends.iter().filter(is_unknown).map(|name| format!("extends {name}"));
    let implements = class.implements.iter().filter(is_unknown).map(|name| format!("implements {name}"));
    let holds = class.fields.iter().flat_map(|field| {
        let words = format!("{}  {}", field.name, if field.holds_many { "*" } else { "1" });
        field.refers_to.iter().map(move |held| (words.clone(), held.clone()))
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

fn field(class: &Class, field: &Field) -> Member {
    if class.kind == ClassKind::Enum && field.is_static && field.declared_type == class.name {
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
