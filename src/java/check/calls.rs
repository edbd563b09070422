//! Finds the methods that a call may mean, and the object that it is made on.

use super::arguments::Argument;
use super::context::Checker;
use super::hints::written_path;
use super::invocations::{Failure, Form, Invocation, Lookup};
use super::messages;
use super::names::Named;
use super::overloads::Callee;
use crate::java::model::{ClassId, Meaning, Type};
use crate::java::problem::Position;
use crate::java::syntax::ast;
use crate::java::tree::{Expr, ExprKind};

/// What stands before the dot, or the `::`.
pub enum Receiver {
    Object(Expr),
    Super(Expr),
    Class(Type),
    /// Nothing does, and the method is a member of this enclosing class.
    Implied(ClassId),
}

/// A call whose receiver and arguments are checked.
pub struct Request<'n> {
    pub name: &'n str,
    pub type_arguments: Vec<Type>,
    /// Where a fault of the method is reported.
    pub name_position: Position,
    pub position: Position,
}

impl<'w> Checker<'w> {
    pub fn call<'a>(&mut self, call: &'a ast::Call, position: Position) -> Argument<'a, 'w> {
        let receiver = call.target.as_ref().map(|target| self.receiver(target));
        let arguments = self.arguments(&call.arguments);
        let type_arguments = call
            .type_arguments
            .iter()
            .map(|written| self.world.resolve_type_argument(written, &self.type_scope()));
        let request = Request {
            name: &call.name.name,
            type_arguments: type_arguments.collect(),
            name_position: call.name.position,
            position,
        };
        match receiver {
            Some(receiver) => self.call_on(receiver, request, arguments),
            None => self.call_by_name(request, arguments),
        }
    }

    pub fn call_without_arguments(&mut self, object: Expr, name: &str) -> Expr {
        let request = Request {
            name,
            type_arguments: Vec::new(),
            name_position: object.position,
            position: object.position,
        };
        let call = self.call_on(Receiver::Object(object), request, Vec::new());
        self.alone(call)
    }

    pub fn receiver(&mut self, target: &ast::Expr) -> Receiver {
        if let ast::ExprKind::Super(qualifier) = &target.kind {
            return Receiver::Super(self.super_instance(qualifier.as_ref(), target.position));
        }
        match self.named(target, true) {
            Named::Other(Meaning::Type(Type::Unknown)) => {
                Receiver::Object(self.gap(written_path(target), Vec::new(), target.position))
            }
            Named::Other(Meaning::Type(ty)) => {
                self.world.check_class_access(&ty, target.position, &self.type_scope());
                Receiver::Class(ty)
            }
            named => Receiver::Object(self.named_value(named, target)),
        }
    }

    /// The innermost class that has a method of this name wins, whatever its parameters.
    fn call_by_name<'a>(
        &mut self,
        request: Request,
        mut arguments: Vec<Argument<'a, 'w>>,
    ) -> Argument<'a, 'w> {
        let (world, here) = (self.world, self.context.class);
        let has_member = |class: &ClassId| {
            let inherits = |ancestor| {
                world.methods_named(ancestor, request.name).iter().any(|id| {
                    ancestor == *class
                        || (world.is_inherited(*id, *class)
                            && !(world.class(ancestor).is_interface() && world.method(*id).is_static()))
                })
            };
            world.ancestry(*class).any(inherits) || world.lacks_method(*class, request.name, None)
        };
        if let Some(class) = world.outwards(here).find(has_member) {
            return self.call_on(Receiver::Implied(class), request, arguments);
        }
        let owners = [false, true]
            .map(|on_demand| world.static_imports(world.class(here).file, request.name, on_demand))
            .concat();
        let mut candidates: Vec<_> =
            owners.iter().flat_map(|owner| self.methods_of(owner, request.name, None)).collect();
        candidates.retain(|id| world.method(*id).is_static());
        candidates.sort();
        candidates.dedup();
        let may_lack = |owner: &Type| {
            world.is_open(owner)
                || owner
                    .class()
                    .is_some_and(|class| world.lacks_method(class, request.name, Some(arguments.len())))
        };
        let is_gap =
            owners.iter().any(may_lack) || world.outwards(here).any(|class| world.supertypes(class).is_open);
        let Some(first) = candidates
            .first()
            .map(|id| Type::raw(world.method(*id).owner))
            .or_else(|| is_gap.then_some(Type::Unknown))
        else {
            return self.call_on(Receiver::Implied(here), request, arguments);
        };
        let callee = Callee { type_arguments: request.type_arguments, ..Callee::member_of(first) };
        let lookup =
            Lookup { name: request.name, candidates, callee, through: None, position: request.name_position };
        match self.select_method(&lookup, &mut arguments) {
            Ok(choice) => self.invoke(Invocation {
                choice,
                arguments,
                form: Form::Method { object: None, is_super: false },
                position: request.position,
            }),
            Err(_) if is_gap => self.give_up(
                Failure::Gap(format!("{}(...)", request.name)),
                None,
                arguments,
                request.position,
            ),
            Err(failure) => self.give_up(failure, None, arguments, request.position),
        }
    }

    pub fn site(&self, receiver: &Receiver) -> Type {
        match receiver {
            Receiver::Object(object) | Receiver::Super(object) => self.world.site_of(&object.ty),
            Receiver::Class(ty) => self.world.site_of(ty),
            Receiver::Implied(class) => self.world.this_type(*class),
        }
    }

    pub fn call_on<'a>(
        &mut self,
        receiver: Receiver,
        request: Request,
        mut arguments: Vec<Argument<'a, 'w>>,
    ) -> Argument<'a, 'w> {
        let Request { name, type_arguments, name_position, position } = request;
        let site = self.site(&receiver);
        let is_super = matches!(receiver, Receiver::Super(_));
        let receiver = match receiver {
            Receiver::Object(array)
                if site.element().is_some() && name == "clone" && arguments.is_empty() =>
            {
                return Argument::Typed(self.clone_array(array, site, position));
            }
            other => other,
        };
        let lookup = Lookup {
            name,
            candidates: self.methods_of(&site, name, Some(arguments.len())),
            through: (!is_super).then(|| site.clone()),
            callee: Callee { type_arguments, ..Callee::member_of(site) },
            position: name_position,
        };
        let mut choice = match self.select_method(&lookup, &mut arguments) {
            Ok(choice) => choice,
            Err(failure) => {
                let object = if let Receiver::Object(object) = receiver { Some(object) } else { None };
                return self.give_up(failure, object, arguments, position);
            }
        };
        let (world, method) = (self.world, self.world.method(choice.method));
        if name == "getClass" && arguments.is_empty() {
            let bound = Type::Extends(world.erasure(&lookup.callee.site).into());
            choice.signature.returns = world.apply(&world.lang("Class"), bound);
        }
        let shown = || world.show_method(choice.method);
        let object = match receiver {
            Receiver::Object(_) if method.is_static() && world.class(method.owner).is_interface() => {
                Some(self.fail(
                    name_position,
                    messages::static_interface_method(shown(), world.show_class(method.owner)),
                ))
            }
            Receiver::Super(_) if method.is_abstract() => {
                Some(self.fail(name_position, messages::abstract_super_call(shown())))
            }
            Receiver::Object(object) | Receiver::Super(object) => Some(object),
            Receiver::Class(_) | Receiver::Implied(_) if method.is_static() => None,
            Receiver::Class(_) => Some(self.fail(name_position, messages::needs_instance(shown()))),
            Receiver::Implied(class) => Some(match self.enclosing_instance(class, position) {
                Some(instance) if !self.is_before_super(class) => instance,
                _ => self
                    .usable_instance(class, &shown(), name_position)
                    .unwrap_or_else(|| Expr::error(position)),
            }),
        };
        self.invoke(Invocation { choice, arguments, form: Form::Method { object, is_super }, position })
    }

    /// Unlike `Object`'s, an array's `clone` is public, has the array's type and throws nothing.
    fn clone_array(&self, array: Expr, ty: Type, position: Position) -> Expr {
        match self.world.object().class().and_then(|object| self.world.find_method(object, "clone", 0)) {
            Some(method) => {
                self.direct_call(method, Some(array), Vec::new(), position).wrap(ExprKind::Cast, ty)
            }
            None => self.gap("clone", vec![array], position),
        }
    }
}
