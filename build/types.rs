//! Rust types as a Java student would write them.

use std::collections::BTreeMap;

use quote::ToTokens;
use syn::{GenericArgument, PathArguments, Type, TypeParamBound};

/// References and boxes vanish, and so do `Option` and `Result`: Java has null and exceptions.
pub fn java_type(ty: &Type, own_class: &str) -> String {
    let inner = |ty: &Type| java_type(ty, own_class);
    match ty {
        Type::Reference(reference) => inner(&reference.elem),
        Type::Paren(paren) => inner(&paren.elem),
        Type::Array(array) => inner(&array.elem) + "[]",
        Type::Slice(slice) => inner(&slice.elem) + "[]",
        Type::Tuple(tuple) => tuple.elems.first().map_or("void".into(), |first| inner(first) + "[]"),
        Type::TraitObject(object) => match object.bounds.first() {
            Some(TypeParamBound::Trait(bound)) => {
                bound.path.get_ident().map_or("Function".into(), ToString::to_string)
            }
            _ => "Object".into(),
        },
        _ => match generic(ty) {
            (name, Some(argument)) if ["Box", "Option", "Result"].contains(&name.as_str()) => inner(argument),
            (name, Some(argument)) if name == "Vec" => inner(argument) + "[]",
            (name, _) => match name.as_str() {
                "Self" => own_class,
                "i8" | "u8" | "i32" | "u32" | "usize" => "int",
                "i64" | "u64" => "long",
                "f32" => "float",
                "bool" => "boolean",
                "str" => "String",
                "RangeInclusive" => "Range",
                other => other,
            }
            .to_owned(),
        },
    }
}

/// How many objects a field holds, as UML writes it.
pub fn multiplicity(ty: &Type, constants: &BTreeMap<String, String>) -> String {
    match bounds(ty, constants) {
        (_, None) => "0..*".into(),
        (least, Some(most)) if least == most => most.to_string(),
        (least, Some(most)) => format!("{least}..{most}"),
    }
}

fn bounds(ty: &Type, constants: &BTreeMap<String, String>) -> (usize, Option<usize>) {
    if let Type::Array(array) = ty {
        let written = array.len.to_token_stream().to_string();
        let last = written.rsplit(' ').next().unwrap_or_default();
        let length: Option<usize> = constants.get(last).map_or(last, String::as_str).parse().ok();
        let (least, most) = bounds(&array.elem, constants);
        return (least * length.unwrap_or(0), most.zip(length).map(|(most, length)| most * length));
    }
    match generic(ty) {
        (name, Some(_)) if name == "Vec" => (0, None),
        (name, Some(argument)) if name == "Option" => (0, bounds(argument, constants).1),
        _ => (1, Some(1)),
    }
}

/// The last name of a path, and its first type argument.
pub fn generic(ty: &Type) -> (String, Option<&Type>) {
    let Some(segment) = (if let Type::Path(path) = ty { path.path.segments.last() } else { None }) else {
        return (String::new(), None);
    };
    let argument = match &segment.arguments {
        PathArguments::AngleBracketed(arguments) => match arguments.args.first() {
            Some(GenericArgument::Type(argument)) => Some(argument),
            _ => None,
        },
        _ => None,
    };
    (segment.ident.to_string(), argument)
}
