//! Java's values and methods, in the few words that a drawing has room for.

use crate::java::machine::{self, Machine, Object};
use crate::java::model::{ClassId, MethodId, MethodOrigin, Type, World};
use crate::java::number::{double_to_string, float_to_string};
use crate::java::syntax::ast::Modifiers;
use crate::workshop::protocol::{Access, Place, Value};

const LONGEST_TEXT: usize = 120;

/// Strings, boxes and enum constants are shown in place, since none of them can change.
pub fn show(machine: &Machine, value: &machine::Value) -> Value {
    use machine::Value::*;
    let text = match value {
        Void => String::new(),
        Null => return Value::Null,
        Boolean(value) => value.to_string(),
        Byte(value) => value.to_string(),
        Short(value) => value.to_string(),
        Char(unit) => quoted(&String::from_utf16_lossy(&[*unit]), '\''),
        Int(value) => value.to_string(),
        Long(value) => value.to_string(),
        Float(value) => float_to_string(*value),
        Double(value) => double_to_string(*value),
        Text(text) => quoted(text, '"'),
        Object(object) => return show_object(machine, *object),
    };
    Value::Plain { text }
}

fn show_object(machine: &Machine, object: Object) -> Value {
    let world = machine.world();
    let field = |class: Option<ClassId>, name| machine.field(object, world.find_field(class?, name)?);
    let boxed = machine.class_of(object).filter(|class| world.unboxed(&Type::raw(*class)).is_some());
    if let Some(text) = machine.text(&machine::Value::Object(object)) {
        Value::Plain { text: quoted(&text, '"') }
    } else if let Some(primitive) = field(boxed, "value") {
        show(machine, &primitive)
    } else if let Some(name) = field(world.lang("Enum").class(), "name").and_then(|name| machine.text(&name))
    {
        Value::Plain { text: name }
    } else {
        Value::Reference { id: object.identity(), class: class_name(machine, object) }
    }
}

/// An object goes by the name of its class.
pub fn in_words(machine: &Machine, value: &machine::Value) -> String {
    match show(machine, value) {
        Value::Plain { text } => text,
        Value::Null => "null".into(),
        Value::Reference { class, .. } => class,
    }
}

pub fn class_name(machine: &Machine, object: Object) -> String {
    match machine.class_of(object) {
        Some(class) => machine.world().show_class(class),
        None => machine.type_name_of(object).filter(|name| name.ends_with("[]")).unwrap_or("lambda".into()),
    }
}

pub fn shortened(text: &str) -> String {
    let mut symbols = text.chars();
    let start: String = symbols.by_ref().take(LONGEST_TEXT).collect();
    if symbols.next().is_some() { start + "…" } else { start }
}

fn quoted(text: &str, quote: char) -> String {
    let escape = |symbol: char| match symbol {
        '\n' => "\\n".into(),
        '\t' => "\\t".into(),
        _ if symbol == quote || symbol == '\\' => format!("\\{symbol}"),
        _ if symbol.is_control() => format!("\\u{:04x}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    format!("{quote}{}{quote}", shortened(text).chars().map(escape).collect::<String>())
}

/// Such as `Pet.play()` or `new Pet(int, int)`.
pub fn title(world: &World, id: MethodId) -> String {
    let method = world.method(id);
    let class = world.show_class(method.owner);
    match method.origin {
        MethodOrigin::ClassInitializer => format!("{class} static {{…}}"),
        MethodOrigin::InstanceInitializer => format!("{class} {{…}}"),
        _ if method.is_constructor() => format!("new {}", world.show_method(id)),
        _ => format!("{class}.{}", world.show_method(id)),
    }
}

pub fn place(world: &World, class: ClassId, line: u32) -> Place {
    Place { path: world.path_of(class).to_string(), line }
}

pub fn access(modifiers: Modifiers) -> Access {
    let kinds = [
        (Modifiers::PUBLIC, Access::Public),
        (Modifiers::PROTECTED, Access::Protected),
        (Modifiers::PRIVATE, Access::Private),
    ];
    kinds
        .into_iter()
        .find(|(modifier, _)| modifiers.contains(*modifier))
        .map_or(Access::Package, |(_, access)| access)
}
