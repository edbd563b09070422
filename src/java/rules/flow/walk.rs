//! Visits the parts of a checked body in the order in which they run.

use crate::java::model::FieldId;
use crate::java::tree::{Block, Construction, Expr, ExprKind, Place, Stmt, StmtKind, Switch, Try};

/// An analysis handles the nodes that it cares about, and leaves the others to the `parts_of` methods.
pub trait Visitor: Sized {
    fn statement(&mut self, statement: &Stmt) {
        self.parts_of_statement(statement);
    }

    fn expression(&mut self, expression: &Expr);

    fn block(&mut self, block: &Block) {
        block.statements.iter().for_each(|statement| self.statement(statement));
    }

    fn expressions<'a>(&mut self, expressions: impl IntoIterator<Item = &'a Expr>) {
        expressions.into_iter().for_each(|expression| self.expression(expression));
    }

    fn parts_of_statement(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Empty | StmtKind::Class(_) | StmtKind::Break(_) | StmtKind::Continue(_) => {}
            StmtKind::Block(block) => self.block(block),
            StmtKind::Declare { value, .. } | StmtKind::Return(value) => self.expressions(value),
            StmtKind::Expr(value) | StmtKind::Throw(value) | StmtKind::Yield { value, .. } => {
                self.expression(value);
            }
            StmtKind::If { condition, then, otherwise } => {
                self.expression(condition);
                self.statement(then);
                otherwise.iter().for_each(|otherwise| self.statement(otherwise));
            }
            StmtKind::Loop { condition, tests_first, updates, body, .. } => {
                self.expressions(condition.iter().filter(|_| *tests_first));
                self.statement(body);
                self.expressions(updates);
                self.expressions(condition.iter().filter(|_| !*tests_first));
            }
            StmtKind::ForEach(each) => {
                self.expressions([&each.source, &each.value]);
                self.statement(&each.body);
            }
            StmtKind::Labeled { body, .. } => self.statement(body),
            StmtKind::Switch(switch) => parts_of_switch(self, switch),
            StmtKind::Try(attempt) => parts_of_try(self, attempt),
            StmtKind::Synchronized { lock, body } => {
                self.expression(lock);
                self.block(body);
            }
            StmtKind::Assert { condition, detail } => {
                self.expression(condition);
                self.expressions(detail);
            }
        }
    }

    fn parts_of_expression(&mut self, expression: &Expr) {
        match &expression.kind {
            ExprKind::Constant(_)
            | ExprKind::Null
            | ExprKind::This
            | ExprKind::ClassLiteral(_)
            | ExprKind::Error => {}
            ExprKind::Read(place) => self.parts_of_place(place),
            ExprKind::Assign { place, value } | ExprKind::Update { place, value, .. } => {
                self.parts_of_place(place);
                self.expression(value);
            }
            ExprKind::Length(operand)
            | ExprKind::Unary { operand, .. }
            | ExprKind::Convert(operand)
            | ExprKind::Box(operand)
            | ExprKind::Unbox(operand)
            | ExprKind::Cast(operand)
            | ExprKind::InstanceOf { operand, .. } => self.expression(operand),
            ExprKind::Binary { left: first, right: second, .. }
            | ExprKind::Let { value: first, then: second, .. } => self.expressions([&**first, second]),
            ExprKind::Concat(operands)
            | ExprKind::NewArray(operands)
            | ExprKind::ArrayLiteral(operands)
            | ExprKind::Unsupported { operands, .. } => self.expressions(operands),
            ExprKind::Conditional { condition, then, otherwise } => {
                self.expressions([&**condition, then, otherwise]);
            }
            ExprKind::Call(call) => self.expressions(call.receiver.iter().chain(&call.arguments)),
            ExprKind::New(construction) | ExprKind::Construct(construction) => {
                parts_of_construction(self, construction);
            }
            ExprKind::Lambda(lambda) => self.block(&lambda.body),
            ExprKind::Switch(switch) => parts_of_switch(self, switch),
        }
    }

    fn parts_of_place(&mut self, place: &Place) {
        match place {
            Place::Local(_) | Place::Static(_) => {}
            Place::Field { object, .. } => self.expression(object),
            Place::Element { array, index } => self.expressions([&**array, index]),
        }
    }

    /// Whether a preset copies a captured variable, which the source does not mention at that place.
    fn is_capture(&self, _field: FieldId) -> bool {
        false
    }
}

fn parts_of_construction(visitor: &mut impl Visitor, construction: &Construction) {
    for (field, value) in &construction.presets {
        if !visitor.is_capture(*field) {
            visitor.expression(value);
        }
    }
    visitor.expressions(&construction.arguments);
}

fn parts_of_switch(visitor: &mut impl Visitor, switch: &Switch) {
    visitor.expression(&switch.selector);
    switch.cases.iter().for_each(|case| visitor.block(&case.body));
}

fn parts_of_try(visitor: &mut impl Visitor, attempt: &Try) {
    visitor.expressions(attempt.resources.iter().map(|resource| &resource.value));
    visitor.block(&attempt.body);
    attempt.catches.iter().for_each(|catch| visitor.block(&catch.body));
    attempt.finally.iter().for_each(|finally| visitor.block(finally));
}
