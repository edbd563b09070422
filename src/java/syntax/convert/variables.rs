//! Fields, local variables and parameters.

use rezel_lang_java::terms;

use super::expressions::expression;
use super::modifiers::{self, Prefix};
use super::{error, identifier, types};
use crate::java::syntax::ast::{Modifiers, Parameter, TypeName, TypeNameKind, Variable};
use crate::java::syntax::grammar::{Children, Node};
use crate::java::syntax::{Fault, messages};

/// Reads a type, with or without `var`.
pub(super) type TypeReader = fn(Node) -> Result<TypeName, Fault>;

pub(super) fn fields(node: Node) -> Result<Vec<Variable>, Fault> {
    let mut parts = node.children();
    let prefix = modifiers::prefix(&mut parts)?;
    let ty = types::type_name(parts.required()?)?;
    let fields = parts.map(|declarator| {
        let field = variable(&prefix, &ty, declarator.children())?;
        if node.term() == terms::ConstantDeclaration && field.value.is_none() {
            return Err(Fault::error(
                declarator.after().position,
                messages::constant_without_value(field.name.name),
            ));
        }
        Ok(field)
    });
    fields.collect()
}

pub(super) fn locals(node: Node) -> Result<Vec<Variable>, Fault> {
    let mut parts = node.children();
    let prefix = modifiers::read(&mut parts, Modifiers::FINAL)?;
    let ty = types::local_type(parts.required()?)?;
    if let (TypeNameKind::Inferred, Some(second)) = (&ty.kind, parts.clone().nth(1)) {
        return Err(error(second, messages::var_for_several()));
    }
    parts.map(|declarator| variable(&prefix, &ty, declarator.children())).collect()
}

/// The variable that a `try` declares.
pub(super) fn resource(node: Node) -> Result<Variable, Fault> {
    let mut parts = node.children();
    let prefix = modifiers::read(&mut parts, Modifiers::FINAL)?;
    variable(&prefix, &types::local_type(parts.required()?)?, parts)
}

fn variable(prefix: &Prefix, ty: &TypeName, mut parts: Children) -> Result<Variable, Fault> {
    let name = identifier(parts.required()?)?;
    let ty = types::with_dimensions(ty.clone(), &mut parts)?;
    let value = parts.next().map(expression).transpose()?;
    Ok(Variable { modifiers: prefix.modifiers, annotations: prefix.annotations.clone(), ty, name, value })
}

/// A list of parameters or of a record's components.
pub(super) fn parameters(list: Option<Node>, read_type: TypeReader) -> Result<Vec<Parameter>, Fault> {
    let mut parameters: Vec<Parameter> = Vec::new();
    let nodes = list.into_iter().flat_map(Node::children);
    for node in nodes.filter(|node| node.term() != terms::ReceiverParameter) {
        if let Some(previous) = parameters.last().filter(|previous| previous.is_variadic) {
            return Err(Fault::error(previous.name.position, messages::varargs_not_last()));
        }
        let allowed =
            if node.term() == terms::RecordComponent { Modifiers::empty() } else { Modifiers::FINAL };
        parameters.push(parameter(&mut node.children(), allowed, read_type)?);
    }
    Ok(parameters)
}

/// Takes modifiers, a type and a name.
pub(super) fn parameter(
    parts: &mut Children,
    allowed: Modifiers,
    read_type: TypeReader,
) -> Result<Parameter, Fault> {
    let modifiers = modifiers::read(parts, allowed)?.modifiers;
    let ty = read_type(parts.required()?)?;
    let name = parts.required()?;
    let is_variadic = name.before().text == "...";
    let ty = if is_variadic { types::with_dimension(ty, name)? } else { types::with_dimensions(ty, parts)? };
    Ok(Parameter { modifiers, ty, name: identifier(name)?, is_variadic })
}
