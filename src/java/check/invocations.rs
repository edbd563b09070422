//! What calls of methods and of constructors share: choosing, inferring, and passing the arguments.

use std::rc::Rc;

use super::arguments::Argument;
use super::constructors::Hidden;
use super::context::Checker;
use super::messages;
use super::overloads::{Callee, Choice, Refusal, parameter_at};
use crate::java::model::{Inference, MethodId, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{self, ClassDecl};
use crate::java::tree::{Call, Expr, ExprKind};

/// A call whose overload is chosen, and whose type arguments may not yet be.
pub struct Invocation<'a, 'w> {
    pub choice: Choice<'w>,
    pub arguments: Vec<Argument<'a, 'w>>,
    pub form: Form<'a>,
    pub position: Position,
}

pub enum Form<'a> {
    /// An object before a static method is evaluated and dropped.
    Method {
        object: Option<Expr>,
        is_super: bool,
    },
    New {
        hidden: Hidden,
        body: Option<&'a Rc<ClassDecl>>,
    },
    /// `this(...)` or `super(...)`.
    Construct(Hidden),
}

/// The overloads that a call may mean.
pub struct Lookup<'n> {
    pub name: &'n str,
    pub candidates: Vec<MethodId>,
    pub callee: Callee,
    /// The type of the object that it is called on, unless that is `super`.
    pub through: Option<Type>,
    pub position: Position,
}

/// Why no method was chosen.
pub enum Failure {
    Error(Position, Message),
    /// The name of what we lack.
    Gap(String),
}

impl<'a, 'w> Invocation<'a, 'w> {
    /// Each argument, with the type that it is passed as.
    pub fn targets(&mut self) -> Vec<(&mut Argument<'a, 'w>, Type)> {
        let target = |index| parameter_at(&self.choice.signature.parameters, index, self.choice.spreads);
        self.arguments.iter_mut().enumerate().map(|(index, argument)| (argument, target(index))).collect()
    }
}

impl<'w> Checker<'w> {
    pub fn arguments<'a>(&mut self, written: &'a [ast::Expr]) -> Vec<Argument<'a, 'w>> {
        let argument = |expr| match self.argument(expr) {
            Argument::Typed(value) => Argument::Typed(self.not_void(value)),
            other => other,
        };
        written.iter().map(argument).collect()
    }

    pub fn select_method(
        &mut self,
        lookup: &Lookup,
        arguments: &mut [Argument<'_, 'w>],
    ) -> Result<Choice<'w>, Failure> {
        let is_usable = |id: &MethodId| self.can_use_method(*id, lookup.through.as_ref());
        let (usable, hidden): (Vec<_>, Vec<_>) = lookup.candidates.iter().copied().partition(is_usable);
        if usable.len() > 1 {
            arguments.iter_mut().for_each(|argument| self.probe(argument));
        }
        let message = match self.choose_overload(&usable, &lookup.callee, arguments) {
            Ok(choice) => return Ok(choice),
            Err(Refusal::Ambiguous(first, second)) => {
                messages::ambiguous_call(self.world.show_method(first), self.world.show_method(second))
            }
            Err(Refusal::Undecided) => return Err(Failure::Gap(self.lacking_name(lookup))),
            Err(Refusal::NoneFits) if self.may_lack(lookup, arguments.len()) => {
                return Err(Failure::Gap(self.lacking_name(lookup)));
            }
            Err(Refusal::NoneFits) => match self.choose_overload(&hidden, &lookup.callee, arguments) {
                Ok(choice) => self.hidden_method(choice.method),
                Err(_) => return Err(self.nothing_fits(lookup, arguments)),
            },
        };
        Err(Failure::Error(lookup.position, message))
    }

    /// Whether the real JDK, or a library that we lack, may have the method that was meant.
    fn may_lack(&self, lookup: &Lookup, count: usize) -> bool {
        let (world, site) = (self.world, &lookup.callee.site);
        let mut classes = site.parts().iter().filter_map(Type::class);
        site.is_unknown()
            || (lookup.callee.creates.is_none() && world.is_open(site))
            || classes.any(|class| world.lacks_method(class, lookup.name, Some(count)))
    }

    fn lacking_name(&self, lookup: &Lookup) -> String {
        match (lookup.callee.site.class(), &lookup.callee.creates) {
            (Some(class), Some(_)) => format!("new {}(...)", self.world.show_class(class)),
            (Some(class), None) if self.world.is_library(class) => {
                format!("{}.{}(...)", self.world.show_class(class), lookup.name)
            }
            _ => format!("{}(...)", lookup.name),
        }
    }

    /// Reports a failure, or makes the gap that stands for the call.
    pub fn give_up<'a>(
        &mut self,
        failure: Failure,
        object: Option<Expr>,
        arguments: Vec<Argument<'_, 'w>>,
        position: Position,
    ) -> Argument<'a, 'w> {
        let operands = object.into_iter().chain(self.abandon(arguments)).collect();
        Argument::Typed(match failure {
            Failure::Error(position, message) => self.fail(position, message),
            Failure::Gap(name) => self.gap(name, operands, position),
        })
    }

    /// Completes the call now, unless its target may still say something about its type.
    pub fn invoke<'a>(&mut self, invocation: Invocation<'a, 'w>) -> Argument<'a, 'w> {
        match invocation.choice.signature.returns.is_proper() {
            true => Argument::Typed(self.complete(invocation)),
            false => Argument::Invocation(Box::new(invocation)),
        }
    }

    pub fn complete(&mut self, mut invocation: Invocation<'_, 'w>) -> Expr {
        let mut inference = std::mem::replace(&mut invocation.choice.inference, Inference::new(self.world));
        self.check_functions(invocation.targets(), &mut inference);
        self.build_invocation(invocation, &mut inference)
    }

    pub fn build_invocation(
        &mut self,
        invocation: Invocation<'_, 'w>,
        inference: &mut Inference<'w>,
    ) -> Expr {
        let Invocation { choice, arguments, form, position } = invocation;
        let returns = inference.solve(&choice.signature.returns);
        // An argument of a class that we lack may be meant for an overload that we lack, which throws more.
        let unseen = arguments.iter().any(Argument::is_unknown).then_some(Type::Unknown);
        let arguments = self.pass(arguments, &choice, inference, position);
        let declared_throws = choice.signature.throws.iter().map(|thrown| inference.solve(thrown));
        let throws = declared_throws.chain(unseen).collect();
        let (method, declared) = (choice.method, self.world.method(choice.method));
        match form {
            Form::Method { object, is_super } => {
                let (prefix, receiver) = if declared.is_static() { (object, None) } else { (None, object) };
                let is_virtual = receiver.is_some() && !is_super && !declared.is_private();
                let call = ExprKind::Call(Box::new(Call { method, receiver, is_virtual, arguments, throws }));
                let call = self.known_to_be(Expr::new(call, declared.returns.clone(), position), &returns);
                self.after(prefix, call)
            }
            Form::New { hidden, body: Some(body) } => {
                self.new_anonymous(body, &returns, hidden.construction(method, arguments, throws), position)
            }
            Form::New { hidden, body: None } => {
                Expr::new(ExprKind::New(hidden.construction(method, arguments, throws)), returns, position)
            }
            Form::Construct(hidden) => Expr::new(
                ExprKind::Construct(hidden.construction(method, arguments, throws)),
                Type::Void,
                position,
            ),
        }
    }

    /// One value for each parameter.
    fn pass(
        &mut self,
        arguments: Vec<Argument<'_, 'w>>,
        choice: &Choice,
        inference: &mut Inference<'w>,
        position: Position,
    ) -> Vec<Expr> {
        let parameters = &choice.signature.parameters;
        let declared = &self.world.method(choice.method).parameters;
        let mut values = Vec::new();
        for (index, argument) in arguments.into_iter().enumerate() {
            values.push(self.finish(argument, &parameter_at(parameters, index, choice.spreads), inference));
        }
        if let Some(array) = parameters.last().filter(|_| choice.spreads) {
            let elements = values.split_off(values.len().min(parameters.len() - 1));
            let inferred = self.world.erasure(&inference.solve(array));
            let ty = match declared.last() {
                Some(declared) if inferred.mentions(&|part| matches!(part, Type::Unknown | Type::Null)) => {
                    self.world.erasure(declared)
                }
                _ => inferred,
            };
            values.push(Expr::new(ExprKind::ArrayLiteral(elements), ty, position));
        }
        values
    }
}
