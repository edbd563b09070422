//! Method references (JLS 15.13), which become the lambdas that they stand for.

use super::arguments::Argument;
use super::calls::{Receiver, Request};
use super::context::Checker;
use super::conversions::is_compatible;
use super::creation::Creation;
use super::lambdas::Function;
use super::messages;
use super::overloads::Callee;
use crate::java::model::{Inference, Method, MethodId, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{self, Name};
use crate::java::tree::{Block, Expr, ExprKind};

pub struct Reference {
    receiver: Receiver,
    name: Name,
    /// The one method that it can mean, whatever its parameters turn out to be.
    pub exact: Option<MethodId>,
    pub position: Position,
}

impl Reference {
    fn is_constructor(&self) -> bool {
        &*self.name == "new"
    }

    fn is_on_class(&self) -> bool {
        matches!(self.receiver, Receiver::Class(_))
    }
}

impl<'w> Checker<'w> {
    pub fn reference_argument<'a>(
        &mut self,
        target: &ast::Expr,
        name: &Name,
        position: Position,
    ) -> Argument<'a, 'w> {
        let mut reference =
            Reference { receiver: self.receiver(target), name: name.clone(), exact: None, position };
        let site = self.site(&reference.receiver);
        let is_plain = |id: &MethodId| {
            !self.world.method(*id).is_variadic && self.world.method(*id).type_parameters.is_empty()
        };
        if let [only] = self.referable(&reference)[..]
            && !(reference.is_on_class() && self.world.is_raw(&site))
            && !self.may_be_lacking(&reference)
        {
            reference.exact = Some(only).filter(is_plain);
        }
        Argument::Reference(Box::new(reference))
    }

    fn referable(&self, reference: &Reference) -> Vec<MethodId> {
        let site = self.site(&reference.receiver);
        let mut methods = match site.class() {
            Some(class) if reference.is_constructor() => self.world.members(class).constructors.clone(),
            _ => self.methods_of(&site, &reference.name, None),
        };
        methods.retain(|id| self.can_use_method(*id, None));
        methods
    }

    fn may_be_lacking(&self, reference: &Reference) -> bool {
        let site = self.site(&reference.receiver);
        let name = if reference.is_constructor() { Method::CONSTRUCTOR } else { &reference.name };
        self.world.is_open(&site)
            || site.class().is_some_and(|class| self.world.lacks_method(class, name, None))
    }

    pub fn reference_fits(
        &self,
        reference: &Reference,
        target: &Type,
        inference: &mut Inference<'w>,
    ) -> bool {
        let (world, target) = (self.world, inference.current(target));
        if matches!(target, Type::Inferred(_)) || world.is_open(&target) {
            return true;
        }
        let Some(function) = self.function_type(&target) else { return false };
        if let Some(method) = reference.exact {
            return self.exact_reference_fits(reference, method, &function, inference);
        }
        let count = function.signature.parameters.len();
        let takes = |id: &MethodId| {
            let takes_receiver =
                reference.is_on_class() && !reference.is_constructor() && !world.method(*id).is_static();
            count.checked_sub(takes_receiver.into()).is_some_and(|count| world.takes(*id, count))
        };
        let methods = self.referable(reference);
        // A name that means nothing gets its own error, when the call is written out.
        methods.is_empty() || methods.iter().any(takes) || self.may_be_lacking(reference)
    }

    fn exact_reference_fits(
        &self,
        reference: &Reference,
        id: MethodId,
        function: &Function,
        inference: &mut Inference<'w>,
    ) -> bool {
        let (world, site) = (self.world, self.site(&reference.receiver));
        let mut signature = world.signature_in(id, &site);
        if let Receiver::Class(ty) = &reference.receiver {
            if reference.is_constructor() {
                signature.returns = ty.clone();
            } else if !world.method(id).is_static() {
                signature.parameters.insert(0, ty.clone());
            }
        }
        let passes = |(given, wanted): (&Type, &Type)| match (inference.shallow(given), wanted) {
            (given @ Type::Inferred(_), Type::Primitive(_)) => {
                self.result_fits(&given, wanted, true, inference)
            }
            (given, _) => is_compatible(world, &given, wanted, true, inference),
        };
        let wanted = &function.signature;
        wanted.parameters.len() == signature.parameters.len()
            && wanted.parameters.iter().zip(&signature.parameters).all(passes)
            && (wanted.returns == Type::Void
                || is_compatible(world, &world.capture(&signature.returns), &wanted.returns, true, inference))
    }

    pub fn reference_misfit(&self, reference: &Reference, target: &Type) -> Message {
        match self.function_type(target) {
            Some(Function { signature, .. }) => messages::reference_does_not_fit(
                &reference.name,
                self.world.show_all(&signature.parameters),
                self.show(&signature.returns),
            ),
            None => messages::not_functional(self.show(target)),
        }
    }

    pub fn reference(&mut self, reference: Reference, target: &Type, inference: &mut Inference<'w>) -> Expr {
        let position = reference.position;
        if self.world.is_open(target) {
            return self.gap(format!("::{}", reference.name), Vec::new(), position);
        }
        let Some(function) = self.function_type(target) else {
            return self.fail(position, self.reference_misfit(&reference, target));
        };
        let types = function.signature.parameters.iter().map(|ty| inference.solve(ty)).collect::<Vec<_>>();
        let parameters: Vec<_> = types.into_iter().map(|ty| self.temporary(ty, position)).collect();
        let values = parameters
            .iter()
            .map(|local| self.read_local(*local, position))
            .map(|read| Expr { ty: self.world.capture(&read.ty), ..read })
            .collect();
        // The object before `::` is evaluated once, where the reference is.
        let Reference { mut receiver, name, .. } = reference;
        let mut bound = None;
        if let Receiver::Object(object) = &mut receiver {
            let local = self.temporary(object.ty.clone(), position);
            bound = Some((local, std::mem::replace(object, self.read_local(local, position))));
        }
        let returns = &function.signature.returns;
        let (statement, _) = self.in_function(returns, inference, |this| {
            let call = this.referred_call(receiver, &name, values, position);
            if *returns != Type::Void {
                return this.give(call).returned();
            }
            let value = this.alone(call);
            this.without_needless_cast(value, &this.world.object()).statement()
        });
        let lambda = self.function_object(
            &function,
            target,
            (parameters, Block { statements: vec![statement], end: position }),
            true,
            inference,
        );
        let Some((local, object)) = bound else { return lambda };
        let (value, ty) = (Box::new(self.not_null(object)), lambda.ty.clone());
        lambda.wrap(|then| ExprKind::Let { local, value, then }, ty)
    }

    fn referred_call(
        &mut self,
        receiver: Receiver,
        name: &str,
        mut values: Vec<Expr>,
        position: Position,
    ) -> Argument<'static, 'w> {
        let typed = |values: Vec<Expr>| values.into_iter().map(Argument::Typed).collect::<Vec<_>>();
        let receiver = match receiver {
            Receiver::Class(ty) if name == "new" => return self.referred_creation(ty, values, position),
            Receiver::Class(ty) if self.takes_receiver(&ty, name, &values) => {
                let first = values.remove(0);
                // A raw class takes its type arguments from the object.
                let seen = ty
                    .class()
                    .filter(|_| self.world.is_raw(&ty))
                    .and_then(|class| self.world.as_super(&self.world.site_of(&first.ty), class));
                let ty = seen.unwrap_or(ty);
                Receiver::Object(Expr { ty: ty.clone(), ..self.coerce(first, &ty) })
            }
            other => other,
        };
        let is_bound = matches!(receiver, Receiver::Object(_));
        let site = self.site(&receiver);
        let methods = self.methods_of(&site, name, Some(values.len()));
        if is_bound && !methods.is_empty() && methods.iter().all(|id| self.world.method(*id).is_static()) {
            return Argument::Typed(
                self.fail(position, messages::static_reference_on_object(name, self.show(&site))),
            );
        }
        self.call_on(
            receiver,
            Request { name, type_arguments: Vec::new(), name_position: position, position },
            typed(values),
        )
    }

    /// Whether `Type::name` is called on its first parameter, rather than being static.
    fn takes_receiver(&self, ty: &Type, name: &str, values: &[Expr]) -> bool {
        let world = self.world;
        let Some(first) = values.first().filter(|first| first.ty.is_reference()) else { return false };
        let arguments: Vec<_> = values.iter().cloned().map(Argument::Typed).collect();
        let all = self.choose_overload(
            &self.methods_of(ty, name, Some(values.len())),
            &Callee::member_of(ty.clone()),
            &arguments,
        );
        let has_instance_method =
            self.methods_of(ty, name, Some(values.len() - 1)).iter().any(|id| !world.method(*id).is_static());
        let is_static = all.is_ok_and(|choice| world.method(choice.method).is_static());
        !is_static
            && world.is_subtype(&first.ty, &world.erasure(ty))
            && (has_instance_method || self.methods_of(ty, name, None).is_empty())
    }

    fn referred_creation(
        &mut self,
        ty: Type,
        values: Vec<Expr>,
        position: Position,
    ) -> Argument<'static, 'w> {
        if ty.element().is_none() {
            let creation =
                Creation { has_diamond: self.world.is_raw(&ty), ty, outer: None, body: None, position };
            return self.create(creation, values.into_iter().map(Argument::Typed).collect());
        }
        Argument::Typed(match <[Expr; 1]>::try_from(values) {
            Ok([length]) => {
                Expr::new(ExprKind::NewArray(vec![self.convert(length, &Type::INT)]), ty, position)
            }
            Err(_) => self.fail(position, messages::array_reference_takes_length()),
        })
    }
}
