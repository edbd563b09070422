//! A game's classes, as cards for the diagram.

use super::diagram::{ClassCard, Code, Held, Member};
use super::uml::Lookup;
use super::{Binding, Call, Class, Field, Focus, Method, Names, Ran, Trace};

/// A class with more methods than this folds those that no call tree shows.
const METHODS_SHOWN: usize = 12;

/// The marked classes; with no marks, the exercise's own.
pub fn game_cards(names: Names, focus: &Focus) -> Vec<ClassCard> {
    let shown =
        names.classes().filter(|class| focus.touches(class) || (focus.is_empty() && !class.is_helper));
    shown.map(|class| game_card(class, names, focus)).collect()
}

/// With its marked members; with no marks, whole.
pub fn game_card(class: &'static Class, names: Names, focus: &Focus) -> ClassCard {
    let is_whole = focus.is_empty();
    let fields = class.fields.iter().filter(|field| is_whole || focus.marks(class, field.name));
    let variants =
        class.variants.iter().map(|variant| Member { text: names.variant(*variant), ..Member::default() });
    // A getter has its field's name, and a mark means the field.
    let is_marked = |method: &Method| focus.marks(class, method.name) && class.field(method.name).is_none();
    let is_main = |method: &&Method| {
        !is_whole
            || class.methods.len() <= METHODS_SHOWN
            || method.is_traced
            || method.binding == Binding::Abstract
    };
    let (main, more): (Vec<_>, Vec<_>) =
        class.methods.iter().filter(|method| is_whole || is_marked(method)).partition(is_main);
    let members = |class, methods: Vec<_>| methods.into_iter().map(|it| method(class, it, names)).collect();
    let holds = class.relations();
    let holds = holds.map(|(field, held)| Held {
        field: names.field(field),
        multiplicity: match field.multiplicity {
            "" if field.type_name.ends_with([']', '>']) => "*",
            "" => "1",
            known => known,
        }
        .into(),
        class: held.name.into(),
    });
    let inherited = |parent| (names.class(parent), members(parent, class.inherited().collect()));
    ClassCard {
        id: class.name.into(),
        name: names.class(class),
        stereotype: class
            .is_abstract
            .then_some("abstract")
            .or((!class.variants.is_empty()).then_some("enum")),
        is_abstract: class.is_abstract,
        note: if class.is_extra { extra(names).into() } else { String::new() },
        extends: class.parent().map(|parent| parent.name.into()),
        holds: holds.collect(),
        fields: fields.map(|it| field(it, names)).chain(variants).collect(),
        methods: members(class, main),
        more_methods: members(class, more),
        inherited: class.parent().filter(|_| is_whole).map(inherited).into_iter().collect(),
        ..ClassCard::default()
    }
}

/// One for each call that went through a base class.
pub fn game_lookups(trace: &Trace, names: Names) -> Vec<Lookup> {
    let lookup = |call: &Call| {
        // A constructor is not looked up.
        call.dispatch.filter(|_| call.method.name != "new").map(|dispatch| Lookup {
            method: names.method(call.class, call.method),
            start: dispatch.run_time.name.into(),
            owner: call.class.name.into(),
            is_super: dispatch.ran == Ran::Super,
        })
    };
    trace.all().into_iter().filter_map(lookup).collect()
}

/// A property, as UML writes one.
fn extra(names: Names) -> &'static str {
    names.language.pick("{além do enunciado}", "{beyond the handout}")
}

fn flagged(text: String, is_extra: bool, names: Names) -> String {
    if is_extra { format!("{text} {}", extra(names)) } else { text }
}

fn field(field: &Field, names: Names) -> Member {
    let text = format!("{} {}: {}", field.visibility, names.field(field), names.code(field.type_name));
    let text = flagged(text, field.is_extra, names);
    match field.constant {
        "" => Member { text, ..Member::default() },
        value => Member { text: format!("{text} = {value}"), is_static: true, ..Member::default() },
    }
}

fn method(class: &'static Class, method: &'static Method, names: Names) -> Member {
    let is_constructor = method.name == "new";
    let returns = if is_constructor { String::new() } else { format!(": {}", names.code(method.returns)) };
    let parameters = names.code(method.parameters);
    let text = format!("{} {}({parameters}){returns}", method.visibility, names.method(class, method));
    Member {
        text: flagged(text, method.is_extra, names),
        is_static: method.binding == Binding::Static && !is_constructor,
        is_abstract: method.binding == Binding::Abstract,
        is_override: method.binding == Binding::Override,
        code: method.has_source.then_some(Code::Ours(class, method)),
    }
}
