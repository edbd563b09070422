//! What a name in an expression stands for: a local, a field, a class or a package.

use super::context::Checker;
use super::expressions::unparenthesized;
use super::messages;
use crate::java::model::{ClassId, FieldId, Meaning, Method, MethodOrigin, Nesting, Type};
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, ClassKind, Name};
use crate::java::tree::{Constant, Expr, ExprKind, LocalId, Place};

pub enum Named {
    Value(Expr),
    Variable(Variable),
    Other(Meaning),
}

/// A place, before it is known whether it is read or assigned.
pub struct Variable {
    pub place: Place,
    pub ty: Type,
    /// The type as it was declared, whose erasure is all that a stored value is sure to be.
    pub declared: Type,
    pub constant: Option<Constant>,
    /// The object through which a static field was named, which is evaluated and dropped.
    pub prefix: Option<Expr>,
    pub position: Position,
}

impl Variable {
    pub fn new(place: Place, ty: Type, position: Position) -> Self {
        Self { place, declared: ty.clone(), ty, constant: None, prefix: None, position }
    }
}

impl Checker<'_> {
    /// `is_read` is false for the left of a plain `=`.
    pub fn named(&mut self, expr: &ast::Expr, is_read: bool) -> Named {
        match &expr.kind {
            ast::ExprKind::Name(name) => self.simple_name(name, is_read, expr.position),
            ast::ExprKind::Select { target, name } => self.select(target, name, expr.position),
            ast::ExprKind::Index { array, index } => self.element(array, index, expr.position),
            ast::ExprKind::Type(written) => Named::Other(Meaning::Type(self.resolve_type(written))),
            _ => Named::Value(self.value(expr)),
        }
    }

    pub fn named_value(&mut self, named: Named, expr: &ast::Expr) -> Expr {
        match named {
            Named::Value(value) => value,
            Named::Variable(variable) => self.read(variable),
            Named::Other(meaning) => self.not_a_variable(&meaning, expr),
        }
    }

    fn read(&mut self, variable: Variable) -> Expr {
        let Variable { place, ty, declared, constant, prefix, position } = variable;
        let value = match constant {
            Some(constant) => Expr::new(ExprKind::Constant(constant), ty, position),
            None => self.known_to_be(Expr::new(ExprKind::Read(place), declared, position), &ty),
        };
        self.after(prefix, value)
    }

    fn simple_name(&mut self, name: &Name, is_read: bool, position: Position) -> Named {
        if let Some(local) = self.context.visible.get(name).copied() {
            let variable = Variable::new(Place::Local(local), self.context.local(local).ty.clone(), position);
            return Named::Variable(Variable {
                constant: self.context.settled.get(&local).cloned().flatten(),
                ..variable
            });
        }
        let world = self.world;
        for class in world.outwards(self.context.class) {
            if let Some(field) = self.inherited_field(class, name, position) {
                return self.own_field(class, field, is_read, position);
            }
            if let Some(local) =
                self.declaring_context(class).and_then(|index| self.enclosing[index].visible.get(name))
            {
                return self.captured(class, *local, position);
            }
        }
        let file = world.class(self.context.class).file;
        let imported =
            [false, true].into_iter().flat_map(|on_demand| world.static_imports(file, name, on_demand));
        let mut fields = imported.filter_map(|owner| self.inherited_field(owner.class()?, name, position));
        if let Some(field) =
            fields.find(|field| world.field(*field).is_static() && self.can_use_field(*field, None))
        {
            return self.static_field(field, None, position);
        }
        Named::Other(world.meaning_of(name, position, &self.type_scope()))
    }

    /// The body that declares a local or anonymous class, as an index into `enclosing`.
    pub fn declaring_context(&self, class: ClassId) -> Option<usize> {
        let class = self.world.class(class);
        let owner =
            class.enclosing.filter(|_| matches!(class.nesting, Nesting::Local | Nesting::Anonymous))?;
        self.enclosing.iter().rposition(|context| context.class == owner)
    }

    /// A variable of the body that declares `class`, used from inside it.
    pub fn captured(&mut self, class: ClassId, local: LocalId, position: Position) -> Named {
        let Some(context) = self.declaring_context(class).map(|index| &self.enclosing[index]) else {
            return Named::Value(Expr::error(position));
        };
        let (name, ty) = (context.local(local).name.clone(), context.local(local).ty.clone());
        if let Some(Some(constant)) = context.settled.get(&local) {
            return Named::Value(Expr::new(ExprKind::Constant(constant.clone()), ty, position));
        }
        let object = self
            .enclosing_instance(class, position)
            .filter(|_| self.world.class(class).kind() == ClassKind::Class);
        let Some(object) = object else {
            return Named::Value(self.fail(position, messages::needs_instance(name)));
        };
        let field = self.world.capture_local(class, local.0, &name, &ty, position);
        Named::Variable(Variable::new(Place::Field { object: Box::new(object), field }, ty, position))
    }

    /// The nearest field of this name in a class or above it, whether or not the class inherits it.
    pub fn nearest_field(&self, class: ClassId, name: &str) -> Option<FieldId> {
        self.world.ancestry(class).find_map(|ancestor| self.world.find_field(ancestor, name))
    }

    fn inherited_field(&self, class: ClassId, name: &str, position: Position) -> Option<FieldId> {
        let world = self.world;
        if let Some(own) = world.find_field(class, name) {
            return Some(own);
        }
        let declared: Vec<FieldId> =
            world.ancestry(class).filter_map(|ancestor| world.find_field(ancestor, name)).collect();
        let owner = |field: &FieldId| world.field(*field).owner;
        let is_hidden = |field: &FieldId| {
            declared.iter().any(|other| other != field && world.is_subclass(owner(other), owner(field)))
        };
        let mut inherited = declared.iter().filter(|field| {
            !is_hidden(field) && world.passes_on(owner(field), world.field(**field).modifiers, class)
        });
        let first = inherited.next()?;
        if let Some(second) = inherited.next() {
            self.error(
                position,
                messages::ambiguous_field(
                    name,
                    world.show_class(owner(first)),
                    world.show_class(owner(second)),
                ),
            );
        }
        Some(*first)
    }

    /// A field that is named with no object before it, as a member of an enclosing class.
    fn own_field(&mut self, class: ClassId, id: FieldId, is_read: bool, position: Position) -> Named {
        let field = self.world.field(id);
        let is_early = field.owner == self.context.class
            && field.is_static() == self.context.is_static
            && self.context.initializing.is_some_and(|here| field.position >= here);
        if is_read && is_early {
            return Named::Value(self.fail(position, messages::field_used_before_declared(&field.name)));
        }
        if field.is_static() {
            return self.static_field(id, None, position);
        }
        match self.usable_instance(class, &field.name, position) {
            Some(object) => self.instance_field(object, id, position),
            None => Named::Value(Expr::error(position)),
        }
    }

    fn static_field(&mut self, id: FieldId, prefix: Option<Expr>, position: Position) -> Named {
        let field = self.world.field(id);
        let constant = self.field_constant(id);
        if constant.is_none() && self.is_building_constant_of(field.owner) {
            self.error(position, messages::static_field_in_enum_constructor(&field.name));
        }
        Named::Variable(Variable {
            constant,
            prefix,
            ..Variable::new(Place::Static(id), field.ty.clone(), position)
        })
    }

    /// An enum's constants are built before its other static fields have values.
    fn is_building_constant_of(&self, class: ClassId) -> bool {
        let builds = |method: &Method| {
            method.is_constructor() || matches!(method.origin, MethodOrigin::InstanceInitializer)
        };
        self.world.class(class).kind() == ClassKind::Enum
            && self.world.is_subclass(self.context.class, class)
            && self.context.method.is_some_and(|method| builds(self.world.method(method)))
    }

    fn instance_field(&mut self, object: Expr, id: FieldId, position: Position) -> Named {
        let (world, field) = (self.world, self.world.field(id));
        let owner = world.as_super(&world.site_of(&object.ty), field.owner);
        let ty = owner.map_or_else(|| field.ty.clone(), |owner| world.seen_through(&field.ty, &owner));
        let constant = if self.is_own_instance(&object) { self.field_constant(id) } else { None };
        let variable =
            Variable::new(Place::Field { object: Box::new(object), field: id }, field.ty.clone(), position);
        Named::Variable(Variable { ty, constant, ..variable })
    }

    fn select(&mut self, target: &ast::Expr, name: &Name, position: Position) -> Named {
        let (object, is_super) = match &target.kind {
            ast::ExprKind::Super(qualifier) => {
                (self.super_instance(qualifier.as_ref(), target.position), true)
            }
            _ => match self.named(target, true) {
                Named::Other(meaning) => return self.select_in(&meaning, target, name, position),
                named => (self.named_value(named, target), false),
            },
        };
        let site = self.world.site_of(&object.ty);
        if site.element().is_some() && &**name == "length" {
            return Named::Value(Expr::new(ExprKind::Length(Box::new(object)), Type::INT, position));
        }
        let qualifier = (!is_super).then_some(&site);
        match self.field_of(&site, name, position) {
            None => Named::Value(self.no_such_field(Some(object), &site, name, position)),
            Some(field) if !self.can_use_field(field, qualifier) || !self.is_member(field, &site) => {
                Named::Value(self.fail(position, self.hidden_field(field)))
            }
            Some(field) if self.world.field(field).is_static() => {
                self.static_field(field, Some(object), position)
            }
            Some(field) => self.instance_field(unless_plain_this(object, target), field, position),
        }
    }

    fn field_of(&self, site: &Type, name: &str, position: Position) -> Option<FieldId> {
        let mut classes = site.parts().iter().filter_map(Type::class);
        classes.find_map(|class| {
            self.inherited_field(class, name, position).or_else(|| self.nearest_field(class, name))
        })
    }

    /// A private field is no member of a subclass, even where it can be seen.
    fn is_member(&self, id: FieldId, site: &Type) -> bool {
        let field = self.world.field(id);
        !field.modifiers.contains(ast::Modifiers::PRIVATE)
            || site.parts().iter().any(|part| part.class() == Some(field.owner))
    }

    fn select_in(
        &mut self,
        qualifier: &Meaning,
        target: &ast::Expr,
        name: &Name,
        position: Position,
    ) -> Named {
        let world = self.world;
        let field = if let Meaning::Type(ty @ Type::Class(..)) = qualifier {
            self.field_of(ty, name, position)
        } else {
            None
        };
        if let Meaning::Type(ty) = qualifier {
            world.check_class_access(ty, target.position, &self.type_scope());
        }
        match (field, world.meaning_in(qualifier, name, &self.type_scope()), qualifier) {
            (Some(field), ..) if !self.can_use_field(field, None) => {
                Named::Value(self.fail(position, self.hidden_field(field)))
            }
            (Some(field), ..) if world.field(field).is_static() => self.static_field(field, None, position),
            (Some(_), ..) => Named::Value(self.fail(position, messages::needs_instance(name))),
            (None, Some(meaning), _) => Named::Other(meaning),
            (None, None, Meaning::Type(ty)) => Named::Value(self.no_such_field(None, ty, name, position)),
            (None, None, Meaning::Package(_)) => Named::Value(Expr::error(position)),
        }
    }
}

/// Definite assignment follows `this.name`, but neither `Pet.this.name` nor `((Pet) this).name`.
fn unless_plain_this(object: Expr, written: &ast::Expr) -> Expr {
    let is_plain =
        matches!(unparenthesized(written).kind, ast::ExprKind::This(None) | ast::ExprKind::Super(_));
    if matches!(object.kind, ExprKind::This) && !is_plain {
        let ty = object.ty.clone();
        return object.wrap(ExprKind::Cast, ty);
    }
    object
}
