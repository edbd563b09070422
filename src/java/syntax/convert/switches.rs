//! Switches, as statements and as expressions.

use rezel_lang_java::terms;

use super::expressions::expression;
use super::{each, newer_java, statements};
use crate::java::syntax::Fault;
use crate::java::syntax::ast::{Case, Expr, ExprKind, Stmt, StmtKind, Switch};
use crate::java::syntax::grammar::Node;

pub(super) fn switch(node: Node) -> Result<Switch, Fault> {
    let mut parts = node.children();
    let selector = Box::new(statements::condition(&mut parts)?);
    Ok(Switch { selector, cases: parts.map(case).collect::<Result<_, _>>()?, end: node.last().position })
}

fn case(node: Node) -> Result<Case, Fault> {
    let mut parts = node.children();
    let labels = each(parts.next(), label)?;
    let mut body = statements::sequence(parts)?;
    if node.term() == terms::SwitchExpressionRule {
        body = body.into_iter().map(yielding).collect();
    }
    let is_rule = node.term() != terms::SwitchBlockStatementGroup;
    Ok(Case { labels, is_rule, body, position: node.position() })
}

fn yielding(statement: Stmt) -> Stmt {
    match statement.kind {
        StmtKind::Expr(value) => Stmt { position: value.position, kind: StmtKind::Yield(value) },
        _ => statement,
    }
}

fn label(node: Node) -> Result<Expr, Fault> {
    match node.children().next() {
        _ if node.term() == terms::Guard => Err(newer_java(node, "case ... when")),
        None => Err(newer_java(node, "case default")),
        Some(pattern) if pattern.term() == terms::Pattern => Err(newer_java(node, "case Type name")),
        Some(value) => match expression(value)? {
            Expr { kind: ExprKind::Null, .. } => Err(newer_java(node, "case null")),
            value => Ok(value),
        },
    }
}
