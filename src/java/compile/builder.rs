//! The state of one function's compilation: its variables and their scopes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::assembler::Assembler;
use super::bytecode::Variable;
use super::dereferences::Suspect;
use super::exits::Enclosure;
use super::lambdas::LambdaState;
use super::{Code, Home, Image, Op, Register, UNASSIGNED, messages};
use crate::java::model::{ClassId, MethodId, MethodOrigin, Type, World};
use crate::java::problem::{Cause, Problem};
use crate::java::syntax::ast::{ClassKind, Modifiers};
use crate::java::tree::{Block, Local, LocalId, LocalKind, Name, Primitive};

pub struct Builder<'a> {
    pub image: &'a Image,
    pub world: &'a World,
    /// The method being compiled, or the one that the lambda is in.
    pub method: MethodId,
    pub class: ClassId,
    pub locals: &'a [Local],
    pub out: Assembler,
    /// None for a method.
    pub lambda: Option<LambdaState>,
    /// The statements around the current one that a jump can leave, innermost last.
    pub enclosures: Vec<Enclosure>,
    /// Where the value of each of the checker's temporaries came from.
    pub temporaries: FxHashMap<LocalId, Suspect>,
    pub assigned: FxHashSet<LocalId>,
    /// Indexes into the code's variables.
    pub variable_of: FxHashMap<LocalId, usize>,
    pub failure: Option<Problem>,
    registers: FxHashMap<LocalId, Register>,
    in_scope: Vec<usize>,
    next_jvm_slot: u32,
}

/// What to go back to when a scope ends.
#[derive(Clone, Copy)]
pub struct Scope {
    top: Register,
    variable_count: usize,
    jvm_slot: u32,
}

pub fn compile_method(image: &Image, id: MethodId) -> Result<Code, Problem> {
    let body = image.program().body(id)?;
    let method = image.world().method(id);
    let mut builder = Builder::new(image, id, &body.locals);
    builder.out.line = method.position.line;
    if !method.is_static() {
        let this = builder.out.take_register();
        builder.add_variable("this".into(), image.world().this_type(method.owner), this);
    }
    let hidden_count = builder.hidden_parameter_count();
    builder.next_jvm_slot += hidden_count;
    builder.declare_parameters(&body.parameters, hidden_count);
    if !method.is_constructor() && !method.modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE) {
        builder.cast_arguments(&body.parameters, || image.world().overridden(id));
    }
    builder.body(&body.block, matches!(method.origin, MethodOrigin::Declared(_)));
    builder.finish()
}

/// How many slots javac gives a variable.
pub fn jvm_width(ty: &Type) -> u32 {
    if matches!(ty.primitive(), Some(Primitive::Long | Primitive::Double)) { 2 } else { 1 }
}

impl<'a> Builder<'a> {
    pub fn new(image: &'a Image, method: MethodId, locals: &'a [Local]) -> Self {
        Self {
            image,
            world: image.world(),
            method,
            class: image.world().method(method).owner,
            locals,
            out: Assembler::default(),
            lambda: None,
            enclosures: Vec::new(),
            temporaries: FxHashMap::default(),
            assigned: FxHashSet::default(),
            variable_of: FxHashMap::default(),
            failure: None,
            registers: FxHashMap::default(),
            in_scope: Vec::new(),
            next_jvm_slot: 0,
        }
    }

    /// javac passes a constructor its enclosing instance, or an enum's name and ordinal, first.
    fn hidden_parameter_count(&self) -> u32 {
        let class = self.world.class(self.class);
        match class.kind() {
            _ if !self.world.method(self.method).is_constructor() => 0,
            ClassKind::Enum => 2,
            _ => class.is_inner.into(),
        }
    }

    pub fn declare_parameters(&mut self, parameters: &[LocalId], hidden_count: u32) {
        for (&parameter, number) in parameters.iter().zip(hidden_count + 1..) {
            let register = self.out.take_register();
            self.bind(parameter, register);
            if let Some(&index) = self.variable_of.get(&parameter) {
                self.out.code.variables[index].parameter_number = Some(number);
            }
        }
    }

    /// Does a bridge method's work: a caller may know only the wider parameters of an overridden method.
    pub fn cast_arguments(&mut self, parameters: &[LocalId], overridden: impl FnOnce() -> Vec<MethodId>) {
        let world = self.world;
        let erasures: Vec<Type> = parameters.iter().map(|&it| world.erasure(&self.local(it).ty)).collect();
        if erasures.iter().all(|erasure| !erasure.is_reference() || *erasure == world.object()) {
            return;
        }
        let overridden = overridden();
        for (index, (&parameter, erasure)) in parameters.iter().zip(&erasures).enumerate() {
            let mut declared = overridden.iter().filter_map(|&it| world.method(it).parameters.get(index));
            if let Some(register) = self.register_of(parameter)
                && declared.any(|ty| world.erasure(ty) != *erasure)
            {
                self.check_cast(register, erasure);
            }
        }
    }

    pub fn check_cast(&mut self, register: Register, ty: &Type) {
        if ty.is_reference() && self.world.erasure(ty) != self.world.object() {
            self.out.emit(Op::CheckCast(register, self.image.type_of(ty)));
        }
    }

    /// The closing brace is a step if somebody wrote it, so that the last statement's effect can be seen.
    pub fn body(&mut self, block: &Block, has_brace: bool) {
        self.statements(&block.statements);
        if has_brace {
            self.out.begin_statement(block.end.line);
        }
        self.out.take_register();
        self.out.emit(Op::Return(0));
        self.hide_variables(0);
    }

    pub fn finish(mut self) -> Result<Code, Problem> {
        if let Some(problem) = self.failure {
            return Err(problem);
        }
        self.out.code.is_students = !self.world.is_library(self.world.method(self.method).owner);
        self.out.finish().ok_or_else(|| {
            let message = messages::too_many_variables(self.world.show_method(self.method));
            self.image.problem_at(self.method, Cause::Limit, message)
        })
    }

    /// Gives up on a tree that the checker should never make.
    pub fn fail(&mut self) {
        self.failure.get_or_insert_with(|| self.image.cannot_compile(self.method));
    }

    pub fn local(&self, local: LocalId) -> &'a Local {
        &self.locals[local.0 as usize]
    }

    /// None for a variable that a lambda captures.
    pub fn register_of(&self, local: LocalId) -> Option<Register> {
        self.registers.get(&local).copied()
    }

    /// Keeps a local in a register, and shows it from here on.
    pub fn bind(&mut self, id: LocalId, register: Register) {
        self.registers.insert(id, register);
        let local = self.local(id);
        if local.kind != LocalKind::Temporary {
            let index = self.add_variable(local.name.clone(), local.ty.clone(), register);
            self.variable_of.insert(id, index);
        }
    }

    /// Makes room for a local that has no value yet.
    pub fn declare(&mut self, local: LocalId) -> Register {
        let register = self.out.take_register();
        if !self.world.is_library(self.class) {
            self.out.emit(Op::Constant(register, UNASSIGNED));
        }
        self.bind(local, register);
        register
    }

    fn add_variable(&mut self, name: Name, ty: Type, register: Register) -> usize {
        let (index, here) = (self.out.code.variables.len(), self.out.here());
        let jvm_slot = self.take_jvm_slots(jvm_width(&ty));
        let home = Home::Register(register);
        let variable = Variable { name, ty, home, visible: here..here, jvm_slot, parameter_number: None };
        self.out.code.variables.push(variable);
        self.in_scope.push(index);
        index
    }

    /// Counts slots that javac would use, and gives the first.
    pub fn take_jvm_slots(&mut self, count: u32) -> u32 {
        self.next_jvm_slot += count;
        self.next_jvm_slot - count
    }

    pub fn open_scope(&self) -> Scope {
        Scope { top: self.out.top, variable_count: self.in_scope.len(), jvm_slot: self.next_jvm_slot }
    }

    pub fn close_scope(&mut self, scope: Scope) {
        self.hide_since(scope);
        self.out.top = scope.top;
        self.next_jvm_slot = scope.jvm_slot;
    }

    /// Stops showing a scope's variables, but leaves them their registers.
    pub fn hide_since(&mut self, scope: Scope) {
        self.hide_variables(scope.variable_count);
    }

    fn hide_variables(&mut self, kept_count: usize) {
        let here = self.out.here();
        for index in self.in_scope.drain(kept_count..) {
            self.out.code.variables[index].visible.end = here;
        }
    }

    /// Gives back the registers and the variables that `compile` takes.
    pub fn scoped(&mut self, compile: impl FnOnce(&mut Self)) {
        let scope = self.open_scope();
        compile(self);
        self.close_scope(scope);
    }
}
