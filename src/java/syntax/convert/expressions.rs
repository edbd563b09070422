//! Names, selections, calls, creations and lambdas.

use rezel_lang_java::terms;

use super::{classes, each, error, identifier, operators, statements, switches, types, variables};
use crate::java::syntax::ast::{
    Call, Expr, ExprKind, Identifier, Lambda, LambdaBody, Modifiers, New, Parameter, Segment, TypeName,
    TypeNameKind,
};
use crate::java::syntax::grammar::{Children, Node};
use crate::java::syntax::{Fault, literal, messages};

pub(super) fn expression(node: Node) -> Result<Expr, Fault> {
    let convert = match node.term() {
        terms::BinaryExpression => operators::binary,
        terms::AssignmentExpression => operators::assignment,
        terms::UnaryExpression | terms::referenceUnaryExpression => operators::unary,
        terms::UpdateExpression | terms::castPrefixUpdateExpression | terms::castPostfixUpdateExpression => {
            operators::increment
        }
        terms::TernaryExpression => operators::conditional,
        terms::CastExpression => operators::cast,
        terms::InstanceofExpression => operators::instance_of,
        terms::FieldAccess => selection,
        terms::ArrayAccess => index,
        terms::MethodInvocation => call,
        terms::ObjectCreationExpression => new_object,
        terms::ArrayCreationExpression => new_array,
        terms::LambdaExpression => lambda,
        terms::MethodReference => method_reference,
        _ => primary,
    };
    convert(node)
}

pub(super) fn boxed(node: Node) -> Result<Box<Expr>, Fault> {
    expression(node).map(Box::new)
}

/// The expressions in a list that may be absent.
pub(super) fn list(list: Option<Node>) -> Result<Vec<Expr>, Fault> {
    each(list, expression)
}

fn primary(node: Node) -> Result<Expr, Fault> {
    let token = node.first();
    let kind = match node.term() {
        // A case's label is spelled as a literal even when it is a name.
        terms::Identifier | terms::StringLiteral if token.is_name() => ExprKind::Name(identifier(node)?.name),
        terms::StringLiteral if token.text == "null" => ExprKind::Null,
        terms::StringLiteral => ExprKind::Literal(literal::value(token)?),
        terms::ThisExpression => ExprKind::This(None),
        terms::ParenthesizedExpression => ExprKind::Parenthesized(boxed(node.children().required()?)?),
        terms::ClassLiteral => ExprKind::ClassLiteral(types::type_name(node.children().required()?)?),
        terms::ArrayInitializer => ExprKind::ArrayLiteral { ty: None, elements: list(Some(node))? },
        terms::SwitchExpression => ExprKind::Switch(switches::switch(node)?),
        terms::SuperExpression | terms::QualifiedSuperExpression => {
            return Err(error(node, messages::lone_super()));
        }
        _ => return Err(node.unreadable()),
    };
    Ok(Expr { kind, position: token.position })
}

/// What stands before a dot, which may be `super`.
fn target(node: Node) -> Result<Expr, Fault> {
    match node.term() {
        terms::SuperExpression | terms::QualifiedSuperExpression => {
            let qualifier = node.children().next().map(class_name).transpose()?;
            Ok(Expr { kind: ExprKind::Super(qualifier), position: node.position() })
        }
        _ => expression(node),
    }
}

/// The name before `.this` or `.super`, which the grammar takes for an expression.
fn class_name(node: Node) -> Result<TypeName, Fault> {
    if !node.tokens().iter().all(|token| token.is_name() || token.text == ".") {
        return Err(Fault::error(node.after().position, messages::reserved_word("this")));
    }
    let segments = super::path(node)?.into_iter().map(|name| Segment { name, arguments: None });
    Ok(TypeName { kind: TypeNameKind::Named(segments.collect()), position: node.position() })
}

fn selection(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let (owner, name) = (parts.required()?, parts.required()?);
    let kind = match name.term() {
        terms::ThisExpression => ExprKind::This(Some(class_name(owner)?)),
        _ => ExprKind::Select { target: Box::new(target(owner)?), name: identifier(name)?.name },
    };
    Ok(Expr { kind, position: owner.after().position })
}

fn index(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let array = parts.required()?;
    let kind = ExprKind::Index { array: boxed(array)?, index: boxed(parts.required()?)? };
    Ok(Expr { kind, position: array.after().position })
}

fn call(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let first = parts.required()?;
    let target = (first.term() != terms::MethodName).then(|| target(first)).transpose()?;
    let type_arguments = types::type_list(parts.optional(terms::TypeArguments))?;
    let (name, position) = match target {
        Some(_) => (parts.required()?, first.after().position),
        None => (first, first.position()),
    };
    let brackets = parts.required()?;
    let arguments = list(Some(brackets))?;
    let kind = match (name.first().text, target) {
        ("super", outer) => {
            ExprKind::ConstructorCall { is_super: true, outer: outer.map(Box::new), arguments }
        }
        ("this", None) => ExprKind::ConstructorCall { is_super: false, outer: None, arguments },
        (_, target) => {
            let name = Identifier { position, ..identifier(name)? };
            ExprKind::Call(Box::new(Call { target, type_arguments, name, arguments }))
        }
    };
    Ok(Expr { kind, position: brackets.position() })
}

fn new_object(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let first = parts.clone().required()?;
    let has_outer = first.position() == node.position();
    let outer = has_outer.then(|| expression(parts.required()?)).transpose()?;
    // A generic constructor's own type arguments are inferred instead.
    parts.optional(terms::TypeArguments);
    let class = parts.required()?;
    let ty = types::created_type(class)?;
    let arguments = list(parts.next())?;
    let body = parts.next().map(|body| classes::anonymous(body, body.position())).transpose()?;
    let position = if has_outer { class.before().position } else { node.position() };
    Ok(Expr { kind: ExprKind::New(Box::new(New { outer, ty, arguments, body })), position })
}

fn new_array(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let mut ty = types::type_name(parts.required()?)?;
    let mut lengths = Vec::new();
    for brackets in parts.repeated(terms::DimExpr) {
        lengths.push(expression(brackets.children().required()?)?);
        ty = types::with_dimension(ty, brackets)?;
    }
    let ty = types::with_dimensions(ty, &mut parts)?;
    let kind = match parts.next() {
        Some(elements) => ExprKind::ArrayLiteral { ty: Some(ty), elements: list(Some(elements))? },
        None => ExprKind::NewArray { ty, lengths },
    };
    Ok(Expr { kind, position: node.position() })
}

fn lambda(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let head = parts.required()?;
    let parameters = match head.term() {
        terms::Definition => vec![untyped_parameter(head)?],
        terms::InferredParameters => each(Some(head), untyped_parameter)?,
        _ => variables::parameters(Some(head), types::local_type)?,
    };
    let inferred = parameters.iter().filter(|parameter| matches!(parameter.ty.kind, TypeNameKind::Inferred));
    if (1..parameters.len()).contains(&inferred.count()) {
        return Err(error(head, messages::var_not_allowed()));
    }
    let kind = ExprKind::Lambda(Box::new(Lambda { parameters, body: lambda_body(&mut parts)? }));
    Ok(Expr { kind, position: head.after().position })
}

fn untyped_parameter(node: Node) -> Result<Parameter, Fault> {
    Ok(Parameter {
        modifiers: Modifiers::empty(),
        ty: types::inferred(node),
        name: identifier(node)?,
        is_variadic: false,
    })
}

fn lambda_body(parts: &mut Children) -> Result<LambdaBody, Fault> {
    match parts.optional(terms::Block) {
        Some(block) => statements::block(block).map(LambdaBody::Block),
        None => expression(parts.required()?).map(LambdaBody::Expr),
    }
}

fn method_reference(node: Node) -> Result<Expr, Fault> {
    let owner = node.children().required()?;
    let kind = ExprKind::MethodReference {
        target: Box::new(reference_target(owner)?),
        name: node.last().text.into(),
    };
    Ok(Expr { kind, position: owner.after().position })
}

/// The grammar takes any dotted name before `::` for a type, but only the checker can tell.
fn reference_target(node: Node) -> Result<Expr, Fault> {
    let is_plain = || node.tokens().iter().all(|token| token.is_name() || token.text == ".");
    match node.term() {
        terms::TypeName => {
            Ok(Expr { kind: ExprKind::Name(identifier(node)?.name), position: node.position() })
        }
        terms::ScopedTypeName if is_plain() => {
            let mut parts = node.children();
            let owner = parts.required()?;
            let target = Box::new(reference_target(owner)?);
            let kind = ExprKind::Select { target, name: identifier(parts.required()?)?.name };
            Ok(Expr { kind, position: owner.after().position })
        }
        terms::ScopedTypeName | terms::GenericType | terms::ArrayType | terms::PrimitiveType => {
            Ok(Expr { kind: ExprKind::Type(types::type_name(node)?), position: node.position() })
        }
        _ => target(node),
    }
}
