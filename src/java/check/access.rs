//! Which members can be used from here, and through which instance.

use super::context::Checker;
use super::messages;
use crate::java::model::{ClassId, FieldId, FieldOrigin, MethodId, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{Modifiers, TypeName};
use crate::java::tree::{Expr, ExprKind, Place};

impl Checker<'_> {
    /// `through` is the type of the object that an instance member is used on, unless that is `super`.
    fn can_use(&self, owner: ClassId, modifiers: Modifiers, through: Option<&Type>) -> bool {
        let (world, here) = (self.world, self.context.class);
        if modifiers.contains(Modifiers::PRIVATE) {
            return world.outermost(owner) == world.outermost(here);
        }
        let is_heir = |class: ClassId| {
            let through = through.filter(|_| !modifiers.contains(Modifiers::STATIC));
            world.is_subclass(class, owner)
                && through.is_none_or(|through| world.as_super(through, class).is_some())
        };
        modifiers.contains(Modifiers::PUBLIC)
            || world.package_of(owner) == world.package_of(here)
            || (modifiers.contains(Modifiers::PROTECTED) && world.outwards(here).any(is_heir))
    }

    pub fn can_use_field(&self, id: FieldId, through: Option<&Type>) -> bool {
        let field = self.world.field(id);
        self.can_use(field.owner, field.modifiers, through)
    }

    pub fn can_use_method(&self, id: MethodId, through: Option<&Type>) -> bool {
        let method = self.world.method(id);
        let is_member = !method.is_private()
            || method.is_constructor()
            || through
                .is_none_or(|through| through.parts().iter().any(|part| part.class() == Some(method.owner)));
        is_member && self.can_use(method.owner, method.modifiers, through)
    }

    pub fn hidden_field(&self, id: FieldId) -> Message {
        let field = self.world.field(id);
        match field.modifiers.contains(Modifiers::PRIVATE) {
            true => messages::private_field(&field.name, self.world.show_class(field.owner)),
            false => self.hidden_member(&field.name, field.owner, field.modifiers),
        }
    }

    pub fn hidden_method(&self, id: MethodId) -> Message {
        let method = self.world.method(id);
        let (name, owner) = (self.world.show_method(id), self.world.show_class(method.owner));
        match (method.is_private(), method.is_constructor()) {
            (true, true) => messages::private_constructor(name, owner),
            (true, false) => messages::private_method(name, owner),
            (false, _) => self.hidden_member(&name, method.owner, method.modifiers),
        }
    }

    fn hidden_member(&self, name: &str, owner: ClassId, modifiers: Modifiers) -> Message {
        match modifiers.contains(Modifiers::PROTECTED) {
            true => messages::protected_member(name, self.world.show_class(owner)),
            false => messages::package_member(name, self.world.show_class(owner)),
        }
    }

    /// `this`, or the instance of an enclosing class. None where static code stands between.
    pub fn enclosing_instance(&self, wanted: ClassId, position: Position) -> Option<Expr> {
        let mut instance = (!self.context.is_static).then(|| self.this(position))?;
        for class in self.world.outwards(self.context.class).take_while(|class| *class != wanted) {
            instance = self.read_field(instance, self.world.members(class).outer?);
        }
        Some(instance)
    }

    /// Whether this is in the arguments of a `this(...)` or `super(...)` of the class.
    pub fn is_before_super(&self, class: ClassId) -> bool {
        let mut contexts = std::iter::once(&self.context).chain(self.enclosing.iter().rev());
        contexts.find(|context| context.class == class).is_some_and(|context| context.is_before_super)
    }

    /// The enclosing instance that `member` is used on. Reports why, if there is none.
    pub fn usable_instance(&self, class: ClassId, member: &str, position: Position) -> Option<Expr> {
        if self.is_before_super(class) {
            self.error(position, messages::used_before_super(member));
            return None;
        }
        let instance = self.enclosing_instance(class, position);
        if instance.is_none() {
            let is_keyword = matches!(member, "this" | "super");
            self.error(
                position,
                if is_keyword { messages::this_in_static(member) } else { messages::needs_instance(member) },
            );
        }
        instance
    }

    /// Whether it is `this` or an enclosing instance, which evaluating cannot fail.
    pub fn is_own_instance(&self, object: &Expr) -> bool {
        match &object.kind {
            ExprKind::Read(Place::Field { object, field }) => {
                let field = self.world.field(*field);
                matches!(field.origin, FieldOrigin::Hidden)
                    && &*field.name == "this$0"
                    && self.is_own_instance(object)
            }
            kind => matches!(kind, ExprKind::This),
        }
    }

    pub fn qualified_this(&self, qualifier: Option<&TypeName>, position: Position) -> Expr {
        let class = qualifier.map_or(Some(self.context.class), |written| {
            self.enclosing_named(&self.resolve_type(written), position)
        });
        class
            .and_then(|class| self.usable_instance(class, "this", position))
            .unwrap_or_else(|| Expr::error(position))
    }

    fn enclosing_named(&self, ty: &Type, position: Position) -> Option<ClassId> {
        let found = self.world.outwards(self.context.class).find(|class| ty.class() == Some(*class));
        if found.is_none() && !ty.is_unknown() {
            self.error(position, messages::not_enclosing(self.show(ty)));
        }
        found
    }

    /// `super`, `Outer.super` or `Interface.super`: an own instance, with the type of its parent.
    pub fn super_instance(&self, qualifier: Option<&TypeName>, position: Position) -> Expr {
        let (world, here) = (self.world, self.context.class);
        let named = qualifier.map(|written| self.resolve_type(written));
        let interfaces = &world.supertypes(here).interfaces;
        let interface = named
            .as_ref()
            .and_then(|named| interfaces.iter().find(|interface| interface.class() == named.class()));
        let class = match &named {
            Some(named) if interface.is_none() => self.enclosing_named(named, position),
            _ => Some(here),
        };
        let parent = class.and_then(|class| {
            let superclass =
                world.supertypes(class).superclass.as_ref().filter(|_| !world.class(class).is_interface());
            let Some(ty) = interface.or(superclass) else {
                return Some(self.fail(position, messages::no_superclass()));
            };
            Some(Expr { ty: ty.clone(), ..self.usable_instance(class, "super", position)? })
        });
        parent.unwrap_or_else(|| Expr::error(position))
    }
}
