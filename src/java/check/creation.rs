//! `new`: of a class, of an anonymous class, and of an enum's constant.

use std::rc::Rc;

use super::arguments::Argument;
use super::constructors::Hidden;
use super::context::Checker;
use super::hints::written_name;
use super::invocations::{Failure, Form, Invocation};
use super::messages;
use super::overloads::Callee;
use crate::java::model::{ClassId, FieldId, Meaning, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{self, ClassDecl, ClassKind, Modifiers, TypeName, TypeNameKind};
use crate::java::tree::{Construction, Expr, ExprKind};

/// A `new` whose class is known.
pub struct Creation<'a> {
    /// Raw, where there is a diamond.
    pub ty: Type,
    pub has_diamond: bool,
    pub outer: Option<Expr>,
    pub body: Option<&'a Rc<ClassDecl>>,
    pub position: Position,
}

fn has_diamond(written: &TypeName) -> bool {
    matches!(&written.kind, TypeNameKind::Named(segments)
        if segments.last().is_some_and(|last| last.arguments.as_ref().is_some_and(Vec::is_empty)))
}

impl<'w> Checker<'w> {
    pub fn new_object<'a>(&mut self, new: &'a ast::New, position: Position) -> Argument<'a, 'w> {
        let outer = new.outer.as_ref().map(|outer| self.value(outer));
        let ty = match &outer {
            Some(outer) => self.inner_class_of(&outer.ty, &new.ty),
            None => self.resolve_type(&new.ty),
        };
        let arguments = self.arguments(&new.arguments);
        if ty.is_unknown() {
            if let Some(body) = &new.body {
                self.anonymous_class(body, &ty, None);
            }
            return self.give_up(Failure::Gap(written_name(&new.ty)), outer, arguments, position);
        }
        self.create(
            Creation { ty, has_diamond: has_diamond(&new.ty), outer, body: new.body.as_ref(), position },
            arguments,
        )
    }

    /// In `outer.new Inner()`, the name is looked up in the class of `outer`.
    fn inner_class_of(&self, outer: &Type, written: &TypeName) -> Type {
        let (world, site, scope) = (self.world, self.world.site_of(outer), self.type_scope());
        let TypeNameKind::Named(segments) = &written.kind else { return self.resolve_type(written) };
        let member = segments
            .last()
            .map(|last| (last, world.meaning_in(&Meaning::Type(site.clone()), &last.name.name, &scope)));
        match member {
            Some((last, Some(Meaning::Type(ty))))
                if ty.class().is_none_or(|class| world.class(class).is_inner) =>
            {
                world.check_class_access(&ty, written.position, &scope);
                world.with_arguments(ty, last, Some(&site), &scope)
            }
            _ => {
                self.fail(written.position, messages::no_inner_class(self.show(outer), written_name(written)))
                    .ty
            }
        }
    }

    pub fn create<'a>(
        &mut self,
        creation: Creation<'a>,
        mut arguments: Vec<Argument<'a, 'w>>,
    ) -> Argument<'a, 'w> {
        let world = self.world;
        let class = match self.class_to_create(&creation, arguments.len()) {
            Ok(class) => class,
            Err(message) => {
                return self.give_up(
                    Failure::Error(creation.position, message),
                    None,
                    arguments,
                    creation.position,
                );
            }
        };
        let Creation { mut ty, has_diamond, outer, body, position } = creation;
        let mut diamond = Vec::new();
        if has_diamond {
            diamond = world.class(class).own_type_parameters().to_vec();
            let inherited =
                world.outer_arguments(class, outer.as_ref().map(|outer| &outer.ty), &self.type_scope());
            let inherited = inherited.unwrap_or_default().into_iter().chain(std::iter::repeat(Type::Unknown));
            let own = diamond.iter().copied().map(Type::Variable);
            ty = Type::Class(
                class,
                own.chain(inherited).take(world.class(class).type_parameters.len()).collect(),
            );
        }
        let site = if world.class(class).is_interface() { world.object() } else { ty.clone() };
        let callee = Callee { creates: Some(ty), diamond, ..Callee::member_of(site) };
        let lookup = self.constructor_lookup(callee, arguments.len(), position);
        match self.select_constructor(lookup, body.is_some(), &mut arguments) {
            Ok(choice) => {
                let hidden = self.hidden_values(class, outer, false, position);
                self.invoke(Invocation { choice, arguments, form: Form::New { hidden, body }, position })
            }
            Err(failure) => self.give_up(failure, outer, arguments, position),
        }
    }

    fn class_to_create(&self, creation: &Creation, argument_count: usize) -> Result<ClassId, Message> {
        let name = || self.show(&creation.ty);
        let id = creation.ty.class().ok_or_else(|| messages::new_without_class(name()))?;
        let (class, is_anonymous) = (self.world.class(id), creation.body.is_some());
        Err(match class.kind() {
            ClassKind::Enum => messages::new_enum(name()),
            _ if creation
                .ty
                .arguments()
                .iter()
                .take(class.own_type_parameters().len())
                .any(Type::is_wildcard) =>
            {
                messages::new_without_class(name())
            }
            _ if class.is_interface() && !is_anonymous => messages::new_interface(name()),
            _ if class.is_interface() && argument_count > 0 => messages::interface_with_arguments(name()),
            _ if class.modifiers.contains(Modifiers::ABSTRACT) && !is_anonymous => {
                messages::new_abstract_class(name())
            }
            _ => return Ok(id),
        })
    }

    /// Declares and checks an anonymous class. None while a lambda is only being tried out.
    fn anonymous_class(
        &mut self,
        body: &Rc<ClassDecl>,
        parent: &Type,
        call: Option<&Construction>,
    ) -> Option<ClassId> {
        let class = (!self.is_probing)
            .then(|| self.world.add_local_class(body, self.context.class, &self.type_scope()))?;
        self.world.derive_anonymous(class, parent, call.map(|call| call.constructor));
        self.check_local_class(class);
        Some(class)
    }

    /// `call` would build the parent; the anonymous class's own constructor forwards to it.
    pub fn new_anonymous(
        &mut self,
        body: &Rc<ClassDecl>,
        parent: &Type,
        mut call: Box<Construction>,
        position: Position,
    ) -> Expr {
        let Some(class) = self.anonymous_class(body, parent, Some(&call)) else {
            return Expr::new(ExprKind::Error, parent.clone(), position);
        };
        if call.captures_from.is_some() {
            return self.gap(self.world.show_class(class), Vec::new(), position);
        }
        call.presets.extend(self.hidden_values(class, None, false, position).presets);
        call.constructor =
            self.world.members(class).constructors.first().copied().unwrap_or(call.constructor);
        Expr::new(ExprKind::New(call), Type::raw(class), position)
    }

    pub fn new_enum_constant(&mut self, constant: &ast::EnumConstant, presets: Vec<(FieldId, Expr)>) -> Expr {
        let (ty, position) = (Type::raw(self.context.class), constant.name.position);
        let mut arguments = self.arguments(&constant.arguments);
        let lookup = self.constructor_lookup(
            Callee { creates: Some(ty.clone()), ..Callee::member_of(ty) },
            arguments.len(),
            position,
        );
        let created = match self.select_method(&lookup, &mut arguments) {
            Ok(choice) => {
                let form = Form::New {
                    hidden: Hidden { presets, captures_from: None },
                    body: constant.body.as_ref(),
                };
                self.invoke(Invocation { choice, arguments, form, position })
            }
            Err(failure) => self.give_up(failure, None, arguments, position),
        };
        self.alone(created)
    }
}
