//! Where the checker stands: in which class and method, and with which variables in scope.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Checked, messages};
use crate::java::model::{ClassId, Inference, LocalType, MethodId, Type, TypeScope, World};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{Identifier, Modifiers, Name, TypeName};
use crate::java::tree::{Constant, Expr, ExprKind, Local, LocalId, LocalKind, Target};

pub struct Checker<'w> {
    pub checked: &'w Checked,
    pub world: &'w World,
    pub context: Context<'w>,
    /// The bodies that declare the local classes around this one, outermost first.
    pub enclosing: Vec<Context<'w>>,
    /// Whether a lambda is only being tried out, to choose between overloads.
    pub is_probing: bool,
}

/// The state of one method's body.
pub struct Context<'w> {
    pub class: ClassId,
    pub method: Option<MethodId>,
    pub is_static: bool,
    /// In the arguments of `this(...)` or `super(...)`, before the object can be used.
    pub is_before_super: bool,
    /// The field or block being initialised, since later fields cannot yet be read.
    pub initializing: Option<Position>,
    pub locals: Vec<Local>,
    /// The final locals that were declared with a value, and that value if it is a constant.
    pub settled: FxHashMap<LocalId, Option<Constant>>,
    pub visible: FxHashMap<Name, LocalId>,
    /// The names in `visible`, in the order that they came into scope.
    declared: Vec<Name>,
    pub local_types: Vec<(Name, LocalType)>,
    pub jumps: Vec<Jump>,
    pub outcome: Outcome<'w>,
    next_target: u32,
}

/// What a `return` must give.
pub struct Outcome<'w> {
    pub ty: Type,
    /// Shared with the call that a lambda is passed to, since its results bound that call's type arguments.
    pub inference: Inference<'w>,
    pub is_lambda: bool,
    /// The types of the results, where they do not depend on the target.
    pub seen: Vec<Type>,
}

/// A statement that `break`, `continue` or `yield` can name.
pub struct Jump {
    pub target: Target,
    pub kind: JumpKind,
    pub is_left: bool,
}

pub enum JumpKind {
    Loop,
    Switch,
    Label(Name),
    LoopLabel(Name),
    /// A switch expression, with its target type if it has one.
    Value {
        ty: Option<Type>,
        has_open_result: bool,
    },
}

impl<'w> Outcome<'w> {
    pub fn new(world: &'w World, ty: Type) -> Self {
        Self { ty, inference: Inference::new(world), is_lambda: false, seen: Vec::new() }
    }
}

impl<'w> Context<'w> {
    pub fn new(world: &'w World, class: ClassId, is_static: bool) -> Self {
        Self {
            class,
            method: None,
            is_static,
            is_before_super: false,
            initializing: None,
            locals: Vec::new(),
            settled: FxHashMap::default(),
            visible: FxHashMap::default(),
            declared: Vec::new(),
            local_types: Vec::new(),
            jumps: Vec::new(),
            outcome: Outcome::new(world, Type::Void),
            next_target: 0,
        }
    }

    pub fn local(&self, id: LocalId) -> &Local {
        &self.locals[id.0 as usize]
    }
}

impl<'w> Checker<'w> {
    pub fn new(checked: &'w Checked, class: ClassId) -> Self {
        let world = checked.world();
        Self {
            checked,
            world,
            context: Context::new(world, class, true),
            enclosing: Vec::new(),
            is_probing: false,
        }
    }

    /// Works in another body, and then returns to this one.
    pub fn within<T>(&mut self, context: Context<'w>, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context, context);
        self.enclosing.push(outer);
        let result = work(self);
        if let Some(outer) = self.enclosing.pop() {
            self.context = outer;
        }
        result
    }

    /// What the work declares goes out of scope after it.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (variables, types) = (self.context.declared.len(), self.context.local_types.len());
        let result = work(self);
        for name in self.context.declared.split_off(variables) {
            self.context.visible.remove(&name);
        }
        self.context.local_types.truncate(types);
        result
    }

    /// Drops the errors of the work, and says whether it had none.
    pub fn quietly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let before = self.world.problem_count();
        let result = work(self);
        (result, self.world.take_problems_after(before).is_empty())
    }

    pub fn jumping<T>(
        &mut self,
        kind: JumpKind,
        work: impl FnOnce(&mut Self, Target) -> T,
    ) -> (T, Option<Jump>) {
        let target = Target(self.context.next_target);
        self.context.next_target += 1;
        self.context.jumps.push(Jump { target, kind, is_left: false });
        let result = work(self, target);
        (result, self.context.jumps.pop())
    }

    pub fn type_scope(&self) -> TypeScope<'_> {
        let body = TypeScope::body(self.world, self.context.class, self.context.is_static);
        TypeScope { local_types: &self.context.local_types, ..body }
    }

    pub fn resolve_type(&self, written: &TypeName) -> Type {
        self.world.resolve_value_type(written, &self.type_scope())
    }

    /// Makes a variable, which is not yet in scope.
    pub fn add_local(
        &mut self,
        name: &Identifier,
        ty: Type,
        kind: LocalKind,
        modifiers: Modifiers,
    ) -> LocalId {
        if kind != LocalKind::Temporary && self.context.visible.contains_key(&name.name) {
            self.error(name.position, messages::duplicate_variable(&name.name));
        }
        let is_final = modifiers.contains(Modifiers::FINAL);
        self.context.locals.push(Local {
            name: name.name.clone(),
            ty,
            kind,
            is_final,
            position: name.position,
        });
        LocalId(self.context.locals.len() as u32 - 1)
    }

    pub fn reveal(&mut self, locals: &[LocalId]) {
        for id in locals {
            let name = self.context.local(*id).name.clone();
            if !self.context.visible.contains_key(&name) {
                self.context.visible.insert(name.clone(), *id);
                self.context.declared.push(name);
            }
        }
    }

    pub fn declare(&mut self, name: &Identifier, ty: Type, kind: LocalKind, modifiers: Modifiers) -> LocalId {
        let id = self.add_local(name, ty, kind, modifiers);
        self.reveal(&[id]);
        id
    }

    pub fn temporary(&mut self, ty: Type, position: Position) -> LocalId {
        self.add_local(
            &Identifier { name: Name::default(), position },
            ty,
            LocalKind::Temporary,
            Modifiers::empty(),
        )
    }

    pub fn error(&self, position: Position, message: Message) {
        self.world.error(self.context.class, position, message);
    }

    /// Reports an error, and gives an expression that causes no further ones.
    pub fn fail(&self, position: Position, message: Message) -> Expr {
        self.error(position, message);
        Expr::error(position)
    }

    /// Stands for the use of something that the real JDK has and we lack.
    pub fn gap(&self, name: impl std::fmt::Display, operands: Vec<Expr>, position: Position) -> Expr {
        // An operand that is a gap stops the run first, and has the better name.
        let message = Rc::new(messages::missing_from_library(name));
        Expr::new(ExprKind::Unsupported { operands, message }, Type::Unknown, position)
    }

    pub fn show(&self, ty: &Type) -> String {
        self.world.show(ty)
    }
}
