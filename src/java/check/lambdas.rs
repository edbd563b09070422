//! Lambdas, and the functional interfaces that they implement (JLS 9.9 and 15.27).

use super::arguments::Argument;
use super::context::{Checker, Outcome};
use super::conversions::is_compatible;
use super::expressions::unparenthesized;
use super::messages;
use super::shapes::{is_statement_expression, may_be_void, may_give_value};
use crate::java::model::{Inference, MethodId, Signature, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{self, LambdaBody, TypeNameKind};
use crate::java::tree::{Block, Expr, ExprKind, Lambda, LocalId, LocalKind};

pub struct LambdaArgument<'a> {
    pub written: &'a ast::Lambda,
    /// The types of its parameters, if they are written or there are none.
    pub parameters: Option<Vec<Type>>,
    /// The types of its results, once it has been tried out.
    pub results: Option<Vec<Type>>,
    pub position: Position,
}

/// A functional interface, and the method that a lambda gives it.
pub struct Function {
    pub ty: Type,
    pub method: MethodId,
    pub signature: Signature,
}

impl<'w> Checker<'w> {
    pub fn lambda_argument<'a>(&self, written: &'a ast::Lambda, position: Position) -> Argument<'a, 'w> {
        let is_explicit =
            written.parameters.iter().all(|parameter| !matches!(parameter.ty.kind, TypeNameKind::Inferred));
        let parameters = is_explicit
            .then(|| written.parameters.iter().map(|parameter| self.resolve_type(&parameter.ty)).collect());
        Argument::Lambda(LambdaArgument { written, parameters, results: None, position })
    }

    pub fn function_type(&self, target: &Type) -> Option<Function> {
        self.function_taking(target, &[])
    }

    /// A wildcard stands for the type that a lambda writes for that parameter, and else for its bound.
    fn function_taking(&self, target: &Type, written: &[Type]) -> Option<Function> {
        let world = self.world;
        let functional =
            |part: &Type| Some((part.clone(), part.class()?, world.functional_method(part.class()?)?));
        let (interface, class, method) = target.parts().iter().find_map(functional)?;
        let declared = world.signature_in(method, &world.this_type(class)).parameters;
        let variables = &world.class(class).type_parameters;
        let ground = |(argument, variable): (&Type, &_)| {
            let stated =
                declared.iter().zip(written).find(|(declared, _)| **declared == Type::Variable(*variable));
            match (argument, stated) {
                (Type::Extends(_) | Type::Super(_), Some((_, stated))) => stated.clone(),
                _ if world.is_unbounded(argument) => world.erasure(&Type::Variable(*variable)),
                (Type::Extends(bound) | Type::Super(bound), None) => (**bound).clone(),
                _ => argument.clone(),
            }
        };
        let ty = Type::Class(class, interface.arguments().iter().zip(variables).map(ground).collect());
        Some(Function { signature: world.signature_in(method, &ty), ty, method })
    }

    /// Only a lambda whose parameter types are written says anything about the types of an overload.
    pub fn lambda_fits(&self, lambda: &LambdaArgument, target: &Type, inference: &mut Inference<'w>) -> bool {
        let target = inference.current(target);
        if matches!(target, Type::Inferred(_)) || self.world.is_open(&target) {
            return true;
        }
        let Some(Function { ty, signature, .. }) =
            self.function_taking(&target, lambda.parameters.as_deref().unwrap_or_default())
        else {
            return false;
        };
        let body = &lambda.written.body;
        let is_void = signature.returns == Type::Void;
        let takes = |written: &Vec<Type>, inference: &mut Inference| {
            written.iter().zip(&signature.parameters).all(|(own, wanted)| inference.same(own, wanted))
                && (target.class().is_none() || inference.subtype(&ty, &target))
        };
        // The real check bounds the result, so this one must not.
        let gives = |result: &Type, inference: &Inference<'w>| {
            is_compatible(self.world, result, &signature.returns, true, &mut inference.clone())
                || (*result == Type::INT
                    && self.primitive_of(&signature.returns).is_some_and(|wanted| wanted.is_integral()))
        };
        signature.parameters.len() == lambda.written.parameters.len()
            && (signature.returns.is_unknown()
                || if is_void { may_be_void(body) } else { may_give_value(body) })
            && lambda.parameters.as_ref().is_none_or(|written| takes(written, inference))
            && (is_void || lambda.results.iter().flatten().all(|result| gives(result, inference)))
    }

    pub fn lambda_misfit(&self, lambda: &LambdaArgument, target: &Type) -> Message {
        let Some(Function { signature, .. }) = self.function_type(target) else {
            return messages::not_functional(self.show(target));
        };
        let (name, body) = (self.show(target), &lambda.written.body);
        match &signature.returns {
            _ if signature.parameters.len() != lambda.written.parameters.len() => {
                messages::lambda_parameters(name, self.world.show_all(&signature.parameters))
            }
            Type::Void if !may_be_void(body) => messages::lambda_gives_value(name),
            returns if *returns != Type::Void && (!may_give_value(body) || lambda.results.is_some()) => {
                messages::lambda_must_return(self.show(returns))
            }
            _ => messages::lambda_parameters(name, self.world.show_all(&signature.parameters)),
        }
    }

    /// Finds what a lambda with known parameter types gives, which can decide between overloads.
    pub fn probe(&mut self, argument: &mut Argument<'_, 'w>) {
        let Argument::Lambda(lambda) = argument else { return };
        let Some(parameters) =
            lambda.parameters.clone().filter(|_| !self.is_probing && lambda.results.is_none())
        else {
            return;
        };
        let local_count = self.context.locals.len();
        self.is_probing = true;
        let ((_, _, results), is_sound) = self.quietly(|this| {
            this.lambda_body(lambda.written, parameters, &Type::Unknown, &mut Inference::new(this.world))
        });
        self.is_probing = false;
        self.context.locals.truncate(local_count);
        self.context.settled.retain(|local, _| (local.0 as usize) < local_count);
        lambda.results = is_sound.then_some(results);
    }

    pub fn lambda(&mut self, lambda: &LambdaArgument, target: &Type, inference: &mut Inference<'w>) -> Expr {
        let (written, position) = (lambda.written, lambda.position);
        if self.world.is_open(target) {
            let parameters =
                lambda.parameters.clone().unwrap_or_else(|| vec![Type::Unknown; written.parameters.len()]);
            self.lambda_body(written, parameters, &Type::Unknown, inference);
            return self.gap("(...) -> ...", Vec::new(), position);
        }
        let fits = self.lambda_fits(
            &LambdaArgument { results: None, parameters: lambda.parameters.clone(), ..*lambda },
            target,
            inference,
        );
        let Some(function) =
            self.function_taking(target, lambda.parameters.as_deref().unwrap_or_default()).filter(|_| fits)
        else {
            return self.fail(position, self.lambda_misfit(lambda, &inference.solve(target)));
        };
        if !self.world.method(function.method).type_parameters.is_empty() {
            return self.fail(position, messages::not_functional(self.show(target)));
        }
        let parameters = function.signature.parameters.iter().map(|ty| inference.solve(ty)).collect();
        let (parameters, body, _) =
            self.lambda_body(written, parameters, &function.signature.returns, inference);
        Expr { position, ..self.function_object(&function, target, (parameters, body), false, inference) }
    }

    /// Gives its parameters, its body, and the types of its results.
    fn lambda_body(
        &mut self,
        written: &ast::Lambda,
        types: Vec<Type>,
        returns: &Type,
        inference: &mut Inference<'w>,
    ) -> (Vec<LocalId>, Block, Vec<Type>) {
        let ((parameters, block), results) = self.in_function(returns, inference, |this| {
            let declare = |(parameter, ty): (&ast::Parameter, Type)| {
                this.declare(&parameter.name, ty, LocalKind::Parameter, parameter.modifiers)
            };
            let parameters = written.parameters.iter().zip(types).map(declare).collect();
            let block = match &written.body {
                LambdaBody::Block(block) => this.block(block),
                LambdaBody::Expr(expr) => {
                    let is_void = *returns == Type::Void && is_statement_expression(expr);
                    let statement =
                        if is_void { this.discarded(expr).statement() } else { this.result(expr).returned() };
                    Block { end: statement.position, statements: vec![statement] }
                }
            };
            (parameters, block)
        });
        (parameters, block, results)
    }

    /// Works on a body that has its own `return`, and that no jump can leave.
    pub fn in_function<T>(
        &mut self,
        returns: &Type,
        inference: &mut Inference<'w>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (T, Vec<Type>) {
        let shared = std::mem::replace(inference, Inference::new(self.world));
        let outcome = Outcome { ty: returns.clone(), inference: shared, is_lambda: true, seen: Vec::new() };
        let outer = std::mem::replace(&mut self.context.outcome, outcome);
        let jumps = std::mem::take(&mut self.context.jumps);
        let result = self.scoped(work);
        self.context.jumps = jumps;
        let own = std::mem::replace(&mut self.context.outcome, outer);
        *inference = own.inference;
        (result, own.seen)
    }

    /// The value of a `return`.
    pub fn result(&mut self, expr: &ast::Expr) -> Expr {
        let ty = self.context.outcome.inference.current(&self.context.outcome.ty);
        if matches!(unparenthesized(expr).kind, ast::ExprKind::Switch(_))
            && ty.is_proper()
            && !ty.is_unknown()
        {
            return self.assigned(expr, &ty);
        }
        let argument = self.argument(expr);
        self.give(argument)
    }

    pub fn give(&mut self, argument: Argument<'_, 'w>) -> Expr {
        let ty = self.context.outcome.ty.clone();
        let argument = match argument {
            // With no target to go by, a call that gives nothing may be a lambda's whole body.
            Argument::Typed(value) if ty.is_unknown() => {
                self.context.outcome.seen.push(value.ty.clone());
                return if value.ty == Type::Void { value } else { self.coerce(value, &ty) };
            }
            other => other,
        };
        let mut inference =
            std::mem::replace(&mut self.context.outcome.inference, Inference::new(self.world));
        let value = self.settle(argument, &ty, &mut inference);
        self.context.outcome.inference = inference;
        value
    }

    pub fn function_object(
        &self,
        function: &Function,
        target: &Type,
        (parameters, body): (Vec<LocalId>, Block),
        is_reference: bool,
        inference: &mut Inference<'w>,
    ) -> Expr {
        let world = self.world;
        // What the body throws is found only by the flow rules, so it bounds nothing.
        for thrown in &function.signature.throws {
            inference.give_up_on(thrown);
        }
        let markers = target
            .parts()
            .iter()
            .filter_map(Type::class)
            .filter(|class| Some(*class) != function.ty.class() && world.class(*class).is_interface());
        let position = body.end;
        let lambda = Lambda {
            interfaces: function.ty.class().into_iter().chain(markers).collect(),
            method: function.method,
            parameters,
            returns: world.erasure(&inference.current(&function.signature.returns)),
            throws: function.signature.throws.iter().map(|thrown| inference.current(thrown)).collect(),
            is_reference,
            body,
        };
        Expr::new(ExprKind::Lambda(Box::new(lambda)), world.erasure(&function.ty), position)
    }
}
