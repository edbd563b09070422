//! Types as written.

use rezel_lang_java::terms;

use super::{each, error, identifier};
use crate::java::syntax::ast::{Primitive, Segment, TypeName, TypeNameKind, TypeParameter};
use crate::java::syntax::grammar::{Children, Node};
use crate::java::syntax::{Fault, MAX_BRACKETS, messages};

/// A type where `var` cannot stand.
pub(super) fn type_name(node: Node) -> Result<TypeName, Fault> {
    let kind = match node.term() {
        terms::void => TypeNameKind::Void,
        terms::PrimitiveType => TypeNameKind::Primitive(primitive(node)?),
        terms::ArrayType => {
            let mut parts = node.children();
            return with_dimensions(type_name(parts.required()?)?, &mut parts);
        }
        terms::Wildcard => wildcard(node)?,
        _ if is_var(node) => return Err(error(node, messages::var_not_allowed())),
        _ => TypeNameKind::Named(segments(node, false)?),
    };
    Ok(TypeName { kind, position: node.position() })
}

/// The type of a local variable, which may be `var`.
pub(super) fn local_type(node: Node) -> Result<TypeName, Fault> {
    if is_var(node) { Ok(inferred(node)) } else { type_name(node) }
}

pub(super) fn inferred(node: Node) -> TypeName {
    TypeName { kind: TypeNameKind::Inferred, position: node.position() }
}

/// The class after `new`, which may have a diamond.
pub(super) fn created_type(node: Node) -> Result<TypeName, Fault> {
    Ok(TypeName { kind: TypeNameKind::Named(segments(node, true)?), position: node.position() })
}

fn is_var(node: Node) -> bool {
    matches!(node.tokens(), [only] if only.text == "var")
}

fn primitive(node: Node) -> Result<Primitive, Fault> {
    Ok(match node.first().text {
        "boolean" => Primitive::Boolean,
        "byte" => Primitive::Byte,
        "short" => Primitive::Short,
        "char" => Primitive::Char,
        "int" => Primitive::Int,
        "long" => Primitive::Long,
        "float" => Primitive::Float,
        "double" => Primitive::Double,
        _ => return Err(node.unreadable()),
    })
}

fn wildcard(node: Node) -> Result<TypeNameKind, Fault> {
    let Some(bound) = node.children().next() else { return Ok(TypeNameKind::Wildcard) };
    let bound = Box::new(type_name(bound)?);
    let keyword = node.tokens().iter().find(|token| matches!(token.text, "extends" | "super"));
    let is_super = keyword.is_some_and(|keyword| keyword.text == "super");
    Ok(if is_super { TypeNameKind::Super(bound) } else { TypeNameKind::Extends(bound) })
}

fn segments(node: Node, allows_diamond: bool) -> Result<Vec<Segment>, Fault> {
    let mut parts = node.children();
    let Some(first) = parts.next() else {
        return Ok(vec![Segment { name: identifier(node)?, arguments: None }]);
    };
    let mut segments = segments(first, false)?;
    let second = parts.required()?;
    if second.term() != terms::TypeArguments {
        segments.push(Segment { name: identifier(second)?, arguments: None });
    } else if let Some(last) = segments.last_mut() {
        let arguments = type_list(Some(second))?;
        if arguments.is_empty() && !allows_diamond {
            return Err(error(second, messages::misplaced_diamond()));
        }
        last.arguments = Some(arguments);
    }
    Ok(segments)
}

/// The types in a clause that may be absent.
pub(super) fn type_list(list: Option<Node>) -> Result<Vec<TypeName>, Fault> {
    each(list, type_name)
}

/// One type, or several joined by `join`.
pub(super) fn joined(
    mut types: Vec<TypeName>,
    node: Node,
    join: fn(Vec<TypeName>) -> TypeNameKind,
) -> TypeName {
    match types.pop() {
        Some(only) if types.is_empty() => only,
        last => {
            types.extend(last);
            TypeName {
                position: types.first().map_or(node.position(), |first| first.position),
                kind: join(types),
            }
        }
    }
}

pub(super) fn array_of(element: TypeName) -> TypeName {
    TypeName { position: element.position, kind: TypeNameKind::Array(Box::new(element)) }
}

/// Takes any `[]` that come next.
pub(super) fn with_dimensions(element: TypeName, parts: &mut Children) -> Result<TypeName, Fault> {
    parts.repeated(terms::Dimension).try_fold(element, with_dimension)
}

pub(super) fn with_dimension(element: TypeName, brackets: Node) -> Result<TypeName, Fault> {
    let levels = std::iter::successors(Some(&element), |level| match &level.kind {
        TypeNameKind::Array(inner) => Some(inner),
        _ => None,
    });
    if levels.count() > MAX_BRACKETS {
        return Err(Fault::limit(brackets.position(), messages::too_many_brackets(MAX_BRACKETS)));
    }
    if matches!(element.kind, TypeNameKind::Inferred) {
        return Err(error(brackets, messages::var_not_allowed()));
    }
    Ok(array_of(element))
}

/// Takes the type parameters that come next, if there are any.
pub(super) fn type_parameters(parts: &mut Children) -> Result<Vec<TypeParameter>, Fault> {
    each(parts.optional(terms::TypeParameters), |node| {
        let mut parts = node.children();
        Ok(TypeParameter { name: identifier(parts.required()?)?, bounds: type_list(parts.next())? })
    })
}
