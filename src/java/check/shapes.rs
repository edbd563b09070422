//! What can be told of a lambda or a switch from how it is written, before any type is known.

use super::expressions::unparenthesized;
use crate::java::syntax::ast::{Expr, ExprKind, LambdaBody, Stmt, StmtKind, Switch};

pub fn is_statement_expression(expr: &Expr) -> bool {
    matches!(
        expr.kind,
        ExprKind::Call(_) | ExprKind::New(_) | ExprKind::Assign { .. } | ExprKind::Increment { .. }
    )
}

pub fn may_be_void(body: &LambdaBody) -> bool {
    match body {
        LambdaBody::Expr(expr) => is_statement_expression(expr),
        LambdaBody::Block(block) => {
            !contains(&block.statements, &|kind| matches!(kind, StmtKind::Return(Some(_))))
        }
    }
}

/// A block that returns no value can still be one that never ends; the flow rules make sure.
pub fn may_give_value(body: &LambdaBody) -> bool {
    let LambdaBody::Block(block) = body else { return true };
    let may_not_end = |kind: &StmtKind| {
        matches!(
            kind,
            StmtKind::Throw(_)
                | StmtKind::While { .. }
                | StmtKind::DoWhile { .. }
                | StmtKind::For { condition: None, .. }
        )
    };
    let ends_plainly =
        block.statements.last().is_none_or(|last| !contains(std::slice::from_ref(last), &may_not_end));
    !may_be_void(body)
        || !(ends_plainly || contains(&block.statements, &|kind| matches!(kind, StmtKind::Return(None))))
}

pub fn yields_function(switch: &Switch) -> bool {
    let is_function = |kind: &StmtKind| {
        matches!(kind, StmtKind::Yield(value)
            if matches!(unparenthesized(value).kind, ExprKind::Lambda(_) | ExprKind::MethodReference { .. }))
    };
    switch.cases.iter().any(|case| contains(&case.body, &is_function))
}

/// Whether any statement passes the test, at any depth, outside lambdas and classes.
fn contains(statements: &[Stmt], test: &dyn Fn(&StmtKind) -> bool) -> bool {
    let within = |statement: &Stmt| contains(std::slice::from_ref(statement), test);
    statements.iter().any(|statement| {
        test(&statement.kind)
            || match &statement.kind {
                StmtKind::Block(block) | StmtKind::Synchronized { body: block, .. } => {
                    contains(&block.statements, test)
                }
                StmtKind::If { then, otherwise, .. } => {
                    within(then) || otherwise.as_deref().is_some_and(within)
                }
                StmtKind::While { body, .. }
                | StmtKind::DoWhile { body, .. }
                | StmtKind::For { body, .. }
                | StmtKind::ForEach { body, .. }
                | StmtKind::Labeled { body, .. } => within(body),
                StmtKind::Switch(switch) => switch.cases.iter().any(|case| contains(&case.body, test)),
                StmtKind::Try(attempt) => {
                    let handlers = attempt.catches.iter().map(|catch| &catch.body).chain(&attempt.finally);
                    std::iter::once(&attempt.body)
                        .chain(handlers)
                        .any(|block| contains(&block.statements, test))
                }
                _ => false,
            }
    })
}
