//! `? :`, and the pattern variables that a condition brings into scope.

use super::arguments::Argument;
use super::context::Checker;
use super::conversions::constant_fits;
use super::operators::promote;
use crate::java::model::Type;
use crate::java::problem::Position;
use crate::java::syntax::ast;
use crate::java::tree::{BinaryOperator, Constant, Expr, ExprKind, LocalId, Primitive, UnaryOperator};

/// A conditional whose branches each take their type from where its value goes.
pub struct Conditional<'a, 'w> {
    pub condition: Expr,
    /// For true, then for false.
    pub branches: [Argument<'a, 'w>; 2],
    pub position: Position,
}

/// The pattern variables that have matched whenever the condition has this value (JLS 6.3.1).
pub fn bindings(condition: &Expr, when: bool) -> Vec<LocalId> {
    match &condition.kind {
        ExprKind::InstanceOf { binding, .. } if when => binding.iter().copied().collect(),
        ExprKind::Unary { operator: UnaryOperator::Not, operand } => bindings(operand, !when),
        ExprKind::Binary { operator, left, right }
            if *operator == if when { BinaryOperator::And } else { BinaryOperator::Or } =>
        {
            let mut found = bindings(left, when);
            found.extend(bindings(right, when));
            found
        }
        _ => Vec::new(),
    }
}

impl<'w> Checker<'w> {
    pub fn conditional<'a>(
        &mut self,
        condition: &ast::Expr,
        then: &'a ast::Expr,
        otherwise: &'a ast::Expr,
        position: Position,
    ) -> Argument<'a, 'w> {
        let condition = self.condition(condition);
        let branches = self.in_branches(&condition, [then, otherwise], |this, branch| this.argument(branch));
        let is_plain = |branch: &Argument| match branch {
            Argument::Typed(value) => value.ty == Type::Null || self.primitive_of(&value.ty).is_some(),
            other => matches!(other, Argument::Yields(_)),
        };
        let is_standalone = branches.iter().all(is_plain);
        let conditional = Conditional { condition, branches, position };
        if is_standalone {
            Argument::Typed(self.conditional_alone(conditional))
        } else {
            Argument::Conditional(Box::new(conditional))
        }
    }

    /// Works on each branch with the pattern variables that are in scope there.
    pub fn in_branches<B, T>(
        &mut self,
        condition: &Expr,
        branches: [B; 2],
        mut work: impl FnMut(&mut Self, B) -> T,
    ) -> [T; 2] {
        let [then, otherwise] = branches;
        [(then, true), (otherwise, false)].map(|(branch, when)| {
            self.scoped(|this| {
                this.reveal(&bindings(condition, when));
                work(this, branch)
            })
        })
    }

    pub fn conditional_alone(&mut self, conditional: Conditional<'_, 'w>) -> Expr {
        let Conditional { condition, branches, position } = conditional;
        let [then, otherwise] = self.in_branches(&condition, branches, |this, branch| {
            let value = this.alone(branch);
            this.not_void(value)
        });
        let ty = self.common_type(&[&then, &otherwise]);
        self.choose(condition, [then, otherwise].map(|branch| self.coerce(branch, &ty)), ty, position)
    }

    /// Puts a conditional together from branches that are already converted to its type.
    pub fn choose(
        &self,
        condition: Expr,
        [then, otherwise]: [Expr; 2],
        ty: Type,
        position: Position,
    ) -> Expr {
        let kind = match (condition.constant_value(), then.constant_value(), otherwise.constant_value()) {
            (Some(test), Some(first), Some(second)) => {
                return Expr {
                    position,
                    ty: then.ty.clone(),
                    kind: ExprKind::Constant(
                        if *test == Constant::Boolean(true) { first } else { second }.clone(),
                    ),
                };
            }
            _ => ExprKind::Conditional {
                condition: Box::new(condition),
                then: Box::new(then),
                otherwise: Box::new(otherwise),
            },
        };
        Expr::new(kind, ty, position)
    }

    /// The type of a conditional or a switch that has these results and no target (JLS 15.25).
    pub fn common_type(&self, results: &[&Expr]) -> Type {
        if let Some(first) =
            results.first().filter(|first| results.iter().all(|result| result.ty == first.ty))
        {
            return first.ty.clone();
        }
        let primitives: Option<Vec<Primitive>> =
            results.iter().map(|result| self.primitive_of(&result.ty)).collect();
        if let Some(primitive) = primitives.and_then(|primitives| common_primitive(results, &primitives)) {
            return Type::Primitive(primitive);
        }
        let boxed = |result: &&Expr| {
            result.ty.primitive().map_or_else(|| result.ty.clone(), |primitive| self.world.box_of(primitive))
        };
        self.world.capture(&self.world.least_upper_bound(&results.iter().map(boxed).collect::<Vec<_>>()))
    }
}

/// The narrowest of the results' types that holds them all, or else the type that they are promoted to.
fn common_primitive(results: &[&Expr], primitives: &[Primitive]) -> Option<Primitive> {
    let holds_all = |candidate: &Primitive| {
        let mut each = results.iter().zip(primitives);
        each.all(|(result, own)| {
            own.widens_to(*candidate) || (*own == Primitive::Int && constant_fits(result, *candidate))
        })
    };
    let promoted = || {
        primitives.iter().copied().reduce(promote).filter(|_| primitives.iter().all(|own| own.is_numeric()))
    };
    Primitive::ALL
        .into_iter()
        .filter(|candidate| primitives.contains(candidate))
        .find(holds_all)
        .or_else(promoted)
}
