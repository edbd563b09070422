//! Blocks and statements.

use rezel_lang_java::terms;

use super::expressions::{self, expression};
use super::{classes, each, error, identifier, switches, types, variables};
use crate::java::syntax::ast::{
    Block, Catch, Expr, Modifiers, Name, Resource, Stmt, StmtKind, Try, TypeName, TypeNameKind,
};
use crate::java::syntax::grammar::{Children, Node};
use crate::java::syntax::{Fault, messages};

pub(super) fn block(node: Node) -> Result<Block, Fault> {
    Ok(Block { statements: sequence(node.children())?, position: node.position(), end: node.last().position })
}

/// Statements among which there may be declarations.
pub(super) fn sequence(nodes: Children) -> Result<Vec<Stmt>, Fault> {
    let mut statements = Vec::new();
    for node in nodes {
        match node.term() {
            terms::LocalVariableDeclarationCore => {
                let locals = variables::locals(node)?.into_iter();
                statements.extend(
                    locals
                        .map(|local| Stmt { position: local.name.position, kind: StmtKind::Variable(local) }),
                );
            }
            terms::LocalTypeDeclaration => {
                let class = classes::declaration(node)?;
                statements.push(Stmt { position: class.position, kind: StmtKind::Class(class) });
            }
            _ => statements.push(statement(node)?),
        }
    }
    Ok(statements)
}

/// A statement that is no declaration; or a bare expression, as in a `for` or after an arrow.
pub(super) fn statement(node: Node) -> Result<Stmt, Fault> {
    let parts = &mut node.children();
    let kind = match node.term() {
        terms::EmptyStatement => StmtKind::Empty,
        terms::Block => StmtKind::Block(block(node)?),
        terms::ExpressionStatement => StmtKind::Expr(expression(parts.required()?)?),
        terms::IfStatement => StmtKind::If {
            condition: condition(parts)?,
            then: body(parts)?,
            otherwise: parts.next().map(boxed).transpose()?,
        },
        terms::WhileStatement => StmtKind::While { condition: condition(parts)?, body: body(parts)? },
        terms::DoStatement => StmtKind::DoWhile { body: body(parts)?, condition: condition(parts)? },
        terms::ForStatement => for_loop(parts)?,
        terms::EnhancedForStatement => {
            let variable = variables::parameter(parts, Modifiers::FINAL, types::local_type)?;
            StmtKind::ForEach { variable, source: expression(parts.required()?)?, body: body(parts)? }
        }
        terms::LabeledStatement => {
            StmtKind::Labeled { label: identifier(parts.required()?)?.name, body: body(parts)? }
        }
        terms::SwitchStatement => StmtKind::Switch(switches::switch(node)?),
        terms::BreakStatement => StmtKind::Break(label(parts)?),
        terms::ContinueStatement => StmtKind::Continue(label(parts)?),
        terms::YieldStatement => StmtKind::Yield(expression(parts.required()?)?),
        terms::ReturnStatement => StmtKind::Return(optional_value(parts)?),
        terms::ThrowStatement => StmtKind::Throw(expression(parts.required()?)?),
        terms::TryStatement | terms::TryWithResourcesStatement => StmtKind::Try(try_statement(parts)?),
        terms::SynchronizedStatement => {
            StmtKind::Synchronized { lock: condition(parts)?, body: block(parts.required()?)? }
        }
        terms::AssertStatement => {
            StmtKind::Assert { condition: expression(parts.required()?)?, detail: optional_value(parts)? }
        }
        terms::LocalVariableDeclarationCore | terms::LocalTypeDeclaration => {
            return Err(error(node, messages::declaration_as_body()));
        }
        _ => StmtKind::Expr(expression(node)?),
    };
    Ok(Stmt { kind, position: node.position() })
}

fn boxed(node: Node) -> Result<Box<Stmt>, Fault> {
    statement(node).map(Box::new)
}

fn body(parts: &mut Children) -> Result<Box<Stmt>, Fault> {
    boxed(parts.required()?)
}

/// Takes an expression in the brackets that its statement requires, and drops those.
pub(super) fn condition(parts: &mut Children) -> Result<Expr, Fault> {
    expression(parts.required()?.children().required()?)
}

fn optional_value(parts: &mut Children) -> Result<Option<Expr>, Fault> {
    parts.next().map(expression).transpose()
}

fn label(parts: &mut Children) -> Result<Option<Name>, Fault> {
    parts.next().map(|label| Ok(identifier(label)?.name)).transpose()
}

fn for_loop(parts: &mut Children) -> Result<StmtKind, Fault> {
    let start = parts.optional(terms::ForInitializer).map(|start| sequence(start.children())).transpose()?;
    let condition = expressions::list(parts.optional(terms::ForCondition))?.pop();
    let updates = expressions::list(parts.optional(terms::ForUpdate))?;
    Ok(StmtKind::For { start: start.unwrap_or_default(), condition, updates, body: body(parts)? })
}

fn try_statement(parts: &mut Children) -> Result<Box<Try>, Fault> {
    Ok(Box::new(Try {
        resources: each(parts.optional(terms::ResourceSpecification), resource)?,
        body: block(parts.required()?)?,
        catches: parts.repeated(terms::CatchClause).map(catch).collect::<Result<_, _>>()?,
        finally: each(parts.next(), block)?.pop(),
    }))
}

fn resource(node: Node) -> Result<Resource, Fault> {
    let mut parts = node.children();
    match (parts.required()?, parts.next()) {
        (only, None) => expression(only).map(Resource::Existing),
        _ => variables::resource(node).map(Resource::Declared),
    }
}

fn catch(node: Node) -> Result<Catch, Fault> {
    let mut parts = node.children();
    let variable = variables::parameter(&mut parts.required()?.children(), Modifiers::FINAL, caught_type)?;
    Ok(Catch { variable, body: block(parts.required()?)?, position: node.position() })
}

fn caught_type(node: Node) -> Result<TypeName, Fault> {
    Ok(types::joined(types::type_list(Some(node))?, node, TypeNameKind::Union))
}
