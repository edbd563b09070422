//! Expressions whose type depends on where their value goes (JLS 15.2).
//!
//! Each is checked once. What needs no target is done at once; a lambda's body waits until overloads are
//! chosen and its parameters inferred; and the tree is put together last, when every type is known.

use super::conditionals::{Conditional, bindings};
use super::context::Checker;
use super::conversions::is_compatible;
use super::invocations::Invocation;
use super::lambdas::LambdaArgument;
use super::messages;
use super::references::Reference;
use super::switches::Yields;
use crate::java::model::{Inference, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast;
use crate::java::tree::{Expr, LocalId};

pub enum Argument<'a, 'w> {
    Typed(Expr),
    /// A generic call or a diamond whose result mentions what is being inferred.
    Invocation(Box<Invocation<'a, 'w>>),
    Conditional(Box<Conditional<'a, 'w>>),
    Lambda(LambdaArgument<'a>),
    Reference(Box<Reference>),
    /// A switch expression that yields lambdas.
    Switch(&'a ast::Switch, Position),
    Yields(Box<Yields>),
}

/// A lambda or its like whose body is yet to be checked, and the type that it must have.
struct Waiting<'s, 'a, 'w> {
    argument: &'s mut Argument<'a, 'w>,
    target: Type,
    /// The pattern variables of the conditionals around it.
    bound: Vec<LocalId>,
}

impl Argument<'_, '_> {
    pub fn position(&self) -> Position {
        match self {
            Self::Typed(value) => value.position,
            Self::Invocation(invocation) => invocation.position,
            Self::Conditional(conditional) => conditional.position,
            Self::Lambda(lambda) => lambda.position,
            Self::Reference(reference) => reference.position,
            Self::Switch(_, position) => *position,
            Self::Yields(yields) => yields.position,
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Typed(value) if value.ty.mentions(&Type::is_unknown))
    }
}

impl<'w> Checker<'w> {
    /// Whether the argument can be passed as the target type, given what it adds to the inference.
    pub fn fits(
        &self,
        argument: &Argument<'_, 'w>,
        target: &Type,
        is_loose: bool,
        inference: &mut Inference<'w>,
    ) -> bool {
        match argument {
            Argument::Typed(value) => is_compatible(self.world, &value.ty, target, is_loose, inference),
            Argument::Invocation(invocation) => {
                inference.merge(&invocation.choice.inference);
                self.result_fits(&invocation.choice.signature.returns, target, is_loose, inference)
            }
            Argument::Conditional(conditional) => {
                conditional.branches.iter().all(|branch| self.fits(branch, target, is_loose, inference))
            }
            Argument::Lambda(lambda) => self.lambda_fits(lambda, target, inference),
            Argument::Reference(reference) => self.reference_fits(reference, target, inference),
            Argument::Switch(..) => target.is_reference(),
            Argument::Yields(yields) => {
                yields.types.iter().all(|ty| is_compatible(self.world, ty, target, is_loose, inference))
            }
        }
    }

    /// Whether the result of a generic call can have the target type (JLS 18.5.2.1).
    pub fn result_fits(
        &self,
        returns: &Type,
        target: &Type,
        is_loose: bool,
        inference: &mut Inference<'w>,
    ) -> bool {
        let mut returns = inference.shallow(returns);
        if let (Type::Inferred(_), Type::Primitive(primitive)) = (&returns, target) {
            if !inference.proper_bounds(&returns).iter().any(|bound| self.world.unboxed(bound).is_some()) {
                return is_loose && inference.subtype(&returns, &self.world.box_of(*primitive));
            }
            returns = inference.solve(&returns);
        }
        is_compatible(self.world, &self.world.capture(&returns), target, is_loose, inference)
    }

    /// Finishes an argument that has no target.
    pub fn alone(&mut self, argument: Argument<'_, 'w>) -> Expr {
        match argument {
            Argument::Typed(value) => value,
            Argument::Invocation(invocation) => self.complete(*invocation),
            Argument::Conditional(conditional) => self.conditional_alone(*conditional),
            Argument::Yields(yields) => {
                let common = yields.common.clone();
                self.converted(*yields, &common)
            }
            function => self.fail(function.position(), messages::function_without_target()),
        }
    }

    /// Finishes an argument as the value of an assignment or a `return`.
    ///
    /// In a lambda the target may still be being inferred. The tree is then built from what is known so far,
    /// which is enough, since it depends only on erasures.
    pub fn settle(
        &mut self,
        argument: Argument<'_, 'w>,
        target: &Type,
        inference: &mut Inference<'w>,
    ) -> Expr {
        let target = &inference.current(target);
        let mut argument = match argument {
            Argument::Typed(value) if target.is_proper() => return self.convert(value, target),
            Argument::Conditional(conditional) => {
                let Conditional { condition, branches, position } = *conditional;
                let branches = self
                    .in_branches(&condition, branches, |this, branch| this.settle(branch, target, inference));
                return self.choose(condition, branches, target.without_inferred(), position);
            }
            other => other,
        };
        let mut attempt = inference.clone();
        if !self.fits(&argument, target, true, &mut attempt) {
            let stop = self.fail(argument.position(), self.misfit(&argument, target, inference));
            inference.give_up_on(target);
            return stop;
        }
        *inference = attempt;
        self.check_functions(vec![(&mut argument, target.clone())], inference);
        self.finish(argument, target, &mut inference.clone())
    }

    /// Says why an argument does not fit.
    pub fn misfit(&self, argument: &Argument<'_, 'w>, target: &Type, inference: &Inference<'w>) -> Message {
        let shown = inference.clone().solve(target);
        match argument {
            Argument::Lambda(lambda) => self.lambda_misfit(lambda, &shown),
            Argument::Reference(reference) => self.reference_misfit(reference, &shown),
            Argument::Conditional(conditional) => {
                let mut branches = conditional.branches.iter();
                let wrong = branches.find(|branch| !self.fits(branch, target, true, &mut inference.clone()));
                self.misfit(wrong.unwrap_or(&conditional.branches[1]), target, inference)
            }
            _ => self.mismatch(&self.type_so_far(argument), &shown),
        }
    }

    /// The type that an argument would have with no target; Unknown for a function.
    pub fn type_so_far(&self, argument: &Argument<'_, 'w>) -> Type {
        match argument {
            Argument::Typed(value) => value.ty.clone(),
            Argument::Invocation(invocation) => {
                invocation.choice.inference.clone().solve(&invocation.choice.signature.returns)
            }
            Argument::Conditional(conditional) => self.type_so_far(&conditional.branches[0]),
            Argument::Yields(yields) => yields.common.clone(),
            _ => Type::Unknown,
        }
    }

    /// Checks the lambdas among the arguments, at any depth, each after those that its parameters depend on.
    pub fn check_functions(
        &mut self,
        arguments: Vec<(&mut Argument<'_, 'w>, Type)>,
        inference: &mut Inference<'w>,
    ) {
        let mut waiting = Vec::new();
        for (argument, target) in arguments {
            collect_waiting(Waiting { argument, target, bound: Vec::new() }, &mut waiting);
        }
        while !waiting.is_empty() {
            let Waiting { argument, target, bound } = waiting.remove(self.next_to_check(&waiting, inference));
            let function = std::mem::replace(argument, Argument::Typed(Expr::error(argument.position())));
            *argument = Argument::Typed(self.scoped(|this| {
                this.reveal(&bound);
                this.function(function, &target, inference)
            }));
        }
    }

    fn next_to_check(&self, waiting: &[Waiting], inference: &Inference<'w>) -> usize {
        let variables =
            |types: &[Type]| types.iter().flat_map(|ty| inference.open_variables(ty)).collect::<Vec<_>>();
        let function_of = |one: &Waiting| {
            self.function_type(&inference.current(&one.target)).map(|function| function.signature)
        };
        let is_ready = |(index, one): &(usize, &Waiting)| {
            let inputs = match function_of(one) {
                Some(_) if matches!(&one.argument, Argument::Lambda(lambda) if lambda.parameters.is_some()) => {
                    Vec::new()
                }
                Some(signature) => variables(&signature.parameters),
                None => inference.open_variables(&one.target),
            };
            let inputs = inference.dependencies(inputs);
            let others = waiting
                .iter()
                .enumerate()
                .filter(|(other, _)| other != index)
                .filter_map(|(_, other)| function_of(other));
            inputs.is_empty()
                || !others
                    .flat_map(|other| variables(&[other.returns]))
                    .any(|output| inputs.contains(&output))
        };
        waiting.iter().enumerate().find(is_ready).map_or(0, |(index, _)| index)
    }

    fn function(&mut self, argument: Argument<'_, 'w>, target: &Type, inference: &mut Inference<'w>) -> Expr {
        let target = match inference.shallow(target) {
            variable @ Type::Inferred(_) => inference.solve(&variable),
            other => inference.current(&other),
        };
        match argument {
            Argument::Lambda(lambda) => self.lambda(&lambda, &target, inference),
            Argument::Reference(reference) => self.reference(*reference, &target, inference),
            Argument::Switch(switch, position) => {
                self.switch_value(switch, &inference.solve(&target), position)
            }
            other => self.finish(other, &target, inference),
        }
    }

    /// Builds the tree of an argument that fits, solving whatever is still open.
    pub fn finish(
        &mut self,
        argument: Argument<'_, 'w>,
        target: &Type,
        inference: &mut Inference<'w>,
    ) -> Expr {
        let value = match argument {
            Argument::Typed(value) => value,
            Argument::Invocation(invocation) => self.build_invocation(*invocation, inference),
            Argument::Conditional(conditional) => {
                let Conditional { condition, branches, position } = *conditional;
                let branches = self
                    .in_branches(&condition, branches, |this, branch| this.finish(branch, target, inference));
                return self.choose(condition, branches, inference.solve(target), position);
            }
            Argument::Yields(yields) => return self.converted(*yields, &inference.solve(target)),
            function => return self.function(function, &inference.solve(target), inference),
        };
        // Whatever a type variable turns out to be, a primitive goes into its own box.
        let value = if matches!(target, Type::Inferred(_)) && !value.ty.is_reference() {
            self.coerce(value, &self.world.object())
        } else {
            value
        };
        self.coerce(value, &inference.solve(target))
    }

    /// Checks arguments that have no parameters to go to, since their call is an error or a gap.
    pub fn abandon(&mut self, arguments: Vec<Argument<'_, 'w>>) -> Vec<Expr> {
        let world = self.world;
        let mut values = Vec::new();
        for argument in arguments {
            let is_function =
                matches!(argument, Argument::Lambda(_) | Argument::Reference(_) | Argument::Switch(..));
            let value = match argument {
                Argument::Typed(value) => value,
                other => self.settle(other, &Type::Unknown, &mut Inference::new(world)),
            };
            values.extend((!is_function).then_some(value));
        }
        values
    }
}

fn collect_waiting<'s, 'a, 'w>(one: Waiting<'s, 'a, 'w>, waiting: &mut Vec<Waiting<'s, 'a, 'w>>) {
    match one.argument {
        Argument::Typed(_) | Argument::Yields(_) => {}
        // Its constraints were all known when it was found to fit.
        Argument::Reference(reference)
            if reference.exact.is_some() && !matches!(one.target, Type::Inferred(_)) => {}
        Argument::Invocation(invocation) => {
            for (argument, target) in invocation.targets() {
                collect_waiting(Waiting { argument, target, bound: one.bound.clone() }, waiting);
            }
        }
        Argument::Conditional(conditional) => {
            for (argument, when) in conditional.branches.iter_mut().zip([true, false]) {
                let bound = [one.bound.clone(), bindings(&conditional.condition, when)].concat();
                collect_waiting(Waiting { argument, target: one.target.clone(), bound }, waiting);
            }
        }
        _ => waiting.push(one),
    }
}
