//! Puts each class, member and value of a model in the place of its twin in Java. What has none is left out.

use super::super::catalogue::Wrapper;
use super::super::{Call, Class, Dispatch, Method, Ran, Slot, Value};
use super::chess;

/// The models' enum values, as the answers write them.
const CONSTANTS: [(&str, &str); 17] = [
    ("Up", "\"cima\""),
    ("Down", "\"baixo\""),
    ("Left", "\"esq\""),
    ("Right", "\"dir\""),
    ("Attack", "ATAQUE"),
    ("Defense", "DEFESA"),
    ("White", "\"brancas\""),
    chess::BLACK,
    ("King", "\"Rei\""),
    ("Queen", "\"Rainha\""),
    ("Rook", "\"Torre\""),
    ("Bishop", "\"Bispo\""),
    ("Knight", "\"Cavalo\""),
    ("Pawn", "\"Peao\""),
    ("Checkmate(White)", "\"xeque-mate: brancas vencem\""),
    ("Checkmate(Black)", "\"xeque-mate: pretas vencem\""),
    ("Stalemate", "\"empate: afogamento\""),
];

fn constant(text: &str) -> Option<String> {
    CONSTANTS.iter().find(|(rust, _)| *rust == text).map(|(_, java)| (*java).to_owned())
}

pub(super) fn value(rust: Value) -> Value {
    let slot = |slot: Slot| {
        let owner = slot.owner.in_java()?;
        Some(Slot { owner, field: owner.field(slot.field.name)?, value: value(slot.value) })
    };
    match rust {
        Value::Code(text) => Value::Code(constant(&text).unwrap_or(text)),
        Value::List(items) => Value::List(items.into_iter().map(value).collect()),
        Value::Object(class, slots) => class
            .in_java()
            .map_or(Value::Null, |class| Value::Object(class, slots.into_iter().filter_map(slot).collect())),
        other => other,
    }
}

pub(super) fn calls(rust: Vec<Call>, caller: Option<&Call>) -> Vec<Call> {
    rust.into_iter().filter_map(|rust| call(rust, caller)).collect()
}

fn call(mut rust: Call, caller: Option<&Call>) -> Option<Call> {
    let (class, children) = (rust.class.in_java()?, std::mem::take(&mut rust.children));
    let fits = |one: &&Method| one.name == rust.method.name && one.inputs.len() >= rust.arguments.len();
    let method = class.methods.iter().filter(fits).min_by_key(|one| one.inputs.len())?;
    // The model does not report an object that it ignores.
    let argument = |(index, &(name, type_name)): (usize, &(&'static str, &str))| {
        (name, rust.arguments.get(index).map_or(type_name.to_owned(), |(_, text)| written(class, text)))
    };
    let mut java = Call {
        class,
        method,
        arguments: method.inputs.iter().enumerate().map(argument).collect(),
        result: match (method.returns, rust.method.wrapper) {
            ("" | "void", _) => None,
            ("boolean", Wrapper::Result) => Some((!rust.failed).to_string()),
            _ => rust.result.as_deref().map(|text| written(class, text)),
        },
        dispatch: rust.dispatch.and_then(|rust_dispatch| dispatch(rust_dispatch, &rust.receiver, caller)),
        ..rust
    };
    java.children = calls(children, Some(&java));
    Some(java)
}

/// An object is written as its class, and then what tells it from the others.
fn written(beside: &Class, text: &str) -> String {
    let (first, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let object =
        beside.siblings().find(|class| class.name == first).map(|class| [class.alias, rest].concat());
    constant(text).or(object).unwrap_or_else(|| text.to_owned())
}

/// The type of `this` is the class that the caller is written in.
fn dispatch(rust: Dispatch, receiver: &str, caller: Option<&Call>) -> Option<Dispatch> {
    let run_time = rust.run_time.in_java()?;
    let is_on_this = |caller: &&Call| rust.ran != Ran::Super && caller.receiver == receiver;
    let declared = caller.filter(is_on_this).map(|caller| caller.class).or(rust.declared.in_java())?;
    Some(Dispatch { declared, run_time, ran: rust.ran })
}
