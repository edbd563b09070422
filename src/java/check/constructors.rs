//! `this(...)` and `super(...)`, and the hidden values that an inner or local class is built with.

use super::arguments::Argument;
use super::context::Checker;
use super::invocations::{Failure, Form, Invocation, Lookup};
use super::messages;
use super::names::Named;
use super::overloads::{Callee, Choice};
use crate::java::model::{Capture, ClassId, FieldId, Method, MethodId, Nesting, Type};
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, ClassKind, Modifiers};
use crate::java::tree::{Construction, Expr, ExprKind, LocalId, Stmt};

/// An object's enclosing instance and captured variables.
#[derive(Default)]
pub struct Hidden {
    pub presets: Vec<(FieldId, Expr)>,
    pub captures_from: Option<Expr>,
}

impl Hidden {
    pub fn construction(
        self,
        constructor: MethodId,
        arguments: Vec<Expr>,
        throws: Vec<Type>,
    ) -> Box<Construction> {
        Box::new(Construction {
            constructor,
            presets: self.presets,
            captures_from: self.captures_from,
            arguments,
            throws,
        })
    }
}

impl<'w> Checker<'w> {
    pub fn constructor_lookup(&self, callee: Callee, count: usize, position: Position) -> Lookup<'static> {
        let constructors =
            callee.site.class().map(|class| &self.world.members(class).constructors[..]).unwrap_or_default();
        let candidates = constructors.iter().copied().filter(|id| self.world.takes(*id, count)).collect();
        Lookup { name: Method::CONSTRUCTOR, candidates, callee, through: None, position }
    }

    /// A protected constructor serves its own package, and subclasses only as they build themselves.
    pub fn select_constructor(
        &mut self,
        lookup: Lookup,
        is_for_subclass: bool,
        arguments: &mut [Argument<'_, 'w>],
    ) -> Result<Choice<'w>, Failure> {
        let world = self.world;
        let is_protected = |id: &MethodId| world.method(*id).modifiers.contains(Modifiers::PROTECTED);
        if is_for_subclass {
            let protected: Vec<_> = lookup
                .candidates
                .iter()
                .copied()
                .filter(|id| is_protected(id) || self.can_use_method(*id, None))
                .collect();
            if let Ok(choice) = self.choose_overload(&protected, &lookup.callee, arguments)
                && is_protected(&choice.method)
            {
                return Ok(choice);
            }
        }
        self.select_method(&Lookup { through: Some(lookup.callee.site.clone()), ..lookup }, arguments)
    }

    /// What a constructor does before its own statements, and those statements.
    pub fn constructor_start<'a>(&mut self, body: &'a ast::Block) -> (Vec<Stmt>, &'a [ast::Stmt]) {
        if let Some((first, rest)) = body.statements.split_first()
            && let ast::StmtKind::Expr(call) = &first.kind
            && let ast::ExprKind::ConstructorCall { is_super, outer, arguments } = &call.kind
        {
            self.context.is_before_super = true;
            let outer = outer.as_ref().map(|outer| self.value(outer));
            let arguments = self.arguments(arguments);
            let start = match is_super {
                true if self.world.class(self.context.class).kind() == ClassKind::Enum => {
                    self.fail(call.position, messages::super_in_enum())
                }
                true => self.call_super(outer, arguments, call.position),
                false => self.construct(
                    self.world.this_type(self.context.class),
                    Hidden::default(),
                    arguments,
                    call.position,
                ),
            };
            self.context.is_before_super = false;
            return (if *is_super { self.then_fields(start) } else { vec![start.statement()] }, rest);
        }
        (self.implicit_super(body.position), &body.statements)
    }

    pub fn implicit_super(&mut self, position: Position) -> Vec<Stmt> {
        let world = self.world;
        let Some(parent) = &world.supertypes(self.context.class).superclass else { return Vec::new() };
        let needs_arguments = |class: &ClassId| {
            !world.members(*class).constructors.iter().any(|id| world.takes(*id, 0))
                && !world.lacks_method(*class, Method::CONSTRUCTOR, Some(0))
        };
        let start = match parent
            .class()
            .filter(|class| !world.class(*class).is_interface())
            .filter(needs_arguments)
        {
            Some(class) => self.fail(
                position,
                messages::missing_super_call(
                    world.show_class(class),
                    self.overloads_of(&Type::raw(class), Method::CONSTRUCTOR),
                ),
            ),
            None => self.call_super(None, Vec::new(), position),
        };
        self.then_fields(start)
    }

    /// The body of an anonymous class's constructor. Its `new` has stored the hidden values.
    pub fn forward_to(
        &mut self,
        constructor: MethodId,
        arguments: Vec<Expr>,
        position: Position,
    ) -> Vec<Stmt> {
        let call = Hidden::default().construction(constructor, arguments, Vec::new());
        self.then_fields(Expr::new(ExprKind::Construct(call), Type::Void, position))
    }

    fn then_fields(&self, start: Expr) -> Vec<Stmt> {
        let (class, position) = (self.context.class, start.position);
        let start = match self.world.supertypes(class).is_open {
            true => self.gap(self.unknown_parent(class), vec![], position),
            false => start,
        };
        let fields = self.world.members(class).instance_initializer;
        let fields =
            fields.map(|method| self.direct_call(method, Some(self.this(position)), Vec::new(), position));
        std::iter::once(start).chain(fields).map(Expr::statement).collect()
    }

    fn call_super(
        &mut self,
        outer: Option<Expr>,
        arguments: Vec<Argument<'_, 'w>>,
        position: Position,
    ) -> Expr {
        let parent = self.world.supertypes(self.context.class).superclass.clone().unwrap_or(Type::Unknown);
        // A class that extends an interface has had its own error.
        let parent = if parent.class().is_some_and(|class| self.world.class(class).is_interface()) {
            Type::Unknown
        } else {
            parent
        };
        let hidden =
            parent.class().map(|class| self.hidden_values(class, outer, true, position)).unwrap_or_default();
        self.construct(parent, hidden, arguments, position)
    }

    fn construct(
        &mut self,
        site: Type,
        hidden: Hidden,
        mut arguments: Vec<Argument<'_, 'w>>,
        position: Position,
    ) -> Expr {
        let callee = Callee { creates: Some(Type::Void), ..Callee::member_of(site) };
        let lookup = self.constructor_lookup(callee, arguments.len(), position);
        let call = match self.select_method(&lookup, &mut arguments) {
            Ok(choice) => {
                self.invoke(Invocation { choice, arguments, form: Form::Construct(hidden), position })
            }
            Err(failure) => self.give_up(failure, None, arguments, position),
        };
        self.alone(call)
    }

    /// What an instance of the class must be given here. `outer` is the object before `.new` or `.super`.
    pub fn hidden_values(
        &mut self,
        class: ClassId,
        outer: Option<Expr>,
        is_for_super: bool,
        position: Position,
    ) -> Hidden {
        let world = self.world;
        let mut hidden = Hidden::default();
        if let Some(field) = world.members(class).outer {
            let outer = outer.map(|outer| self.not_null(outer));
            hidden
                .presets
                .push((field, outer.unwrap_or_else(|| self.implied_outer(class, is_for_super, position))));
        }
        if !matches!(world.class(class).nesting, Nesting::Local | Nesting::Anonymous) {
            return hidden;
        }
        // Inside the class itself, not all of its captures have been seen yet.
        if world.outwards(self.context.class).any(|around| around == class) {
            hidden.captures_from = self.enclosing_instance(class, position);
            return hidden;
        }
        let captures = world.class(class).captures.borrow().clone();
        hidden.presets.extend(
            captures.iter().map(|capture| (capture.field, self.captured_value(class, capture, position))),
        );
        hidden
    }

    /// The nearest enclosing instance that has the inner class as a member.
    fn implied_outer(&self, inner: ClassId, is_for_super: bool, position: Position) -> Expr {
        let (world, class) = (self.world, self.world.class(inner));
        let is_member = class.nesting == Nesting::Member;
        let holds = |around: &ClassId| {
            class.enclosing.is_some_and(|owner| {
                *around == owner
                    || (is_member
                        && world.is_subclass(*around, owner)
                        && !class.modifiers.contains(Modifiers::PRIVATE))
            })
        };
        let around = world.outwards(self.context.class).skip(is_for_super.into()).find(holds);
        let usable = around.filter(|around| !is_member || !self.is_before_super(*around));
        usable.and_then(|around| self.enclosing_instance(around, position)).unwrap_or_else(|| {
            self.fail(
                position,
                messages::needs_outer_instance(
                    class.name(),
                    class.enclosing.map(|owner| world.show_class(owner)).unwrap_or_default(),
                ),
            )
        })
    }

    /// The variable itself in the body that declares the class, and else its copy in the local class around here.
    fn captured_value(&mut self, class: ClassId, capture: &Capture, position: Position) -> Expr {
        let (world, local) = (self.world, LocalId(capture.local));
        let declarer = world.class(class).enclosing;
        let Some(sibling) =
            world.outwards(self.context.class).take_while(|around| Some(*around) != declarer).last()
        else {
            return self.read_local(local, capture.first_use);
        };
        match self.captured(sibling, local, position) {
            Named::Variable(variable) => Expr::new(ExprKind::Read(variable.place), variable.ty, position),
            Named::Value(value) => value,
            Named::Other(_) => Expr::error(position),
        }
    }
}
