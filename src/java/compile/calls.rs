//! Calls and constructions. Each starts its operands in the first free register, and leaves its result there.

use super::builder::Builder;
use super::dereferences::Action;
use super::lambdas::Captured;
use super::stubs::new_instance;
use super::{Op, Origin, Register};
use crate::java::model::{ClassId, MethodId};
use crate::java::problem::Position;
use crate::java::syntax::ast::Modifiers;
use crate::java::tree::{Call, Construction, Expr};

impl Builder<'_> {
    pub fn library_method(&self, class: &str, name: &str, parameter_count: usize) -> Option<MethodId> {
        self.world.find_method(self.world.find_class(class)?, name, parameter_count)
    }

    /// Running code has already begun the initialisation of its own class, and of the classes above it.
    pub fn initialize(&mut self, class: ClassId) {
        let has_begun = !self.world.class(class).is_interface() && self.world.is_subclass(self.class, class);
        if !has_begun && self.image.has_initializer(class) {
            self.out.emit(Op::Initialize(class));
        }
    }

    pub fn call(&mut self, call: &Call, position: Position) {
        let first = self.out.top;
        self.push_all(call.receiver.as_slice());
        self.push_all(&call.arguments);
        self.out.line = position.line;
        let Some(receiver) = &call.receiver else { return self.call_static(call.method, first) };
        let action = Action::Invoke(call.method, receiver.ty.clone());
        if call.is_virtual && self.can_be_overridden(call.method) {
            self.dereference(Op::CallVirtual(first, call.method), action, receiver);
        } else if self.image.is_native(call.method) {
            self.dereference(Op::CheckNull(first), action, receiver);
            self.out.emit(Op::CallNative(first, call.method));
        } else {
            let function = self.image.function(Origin::Method(call.method));
            self.dereference(Op::CallInstance(first, function), action, receiver);
        }
    }

    fn can_be_overridden(&self, method: MethodId) -> bool {
        let method = self.world.method(method);
        method.is_abstract()
            || !(method.modifiers | self.world.class(method.owner).modifiers).contains(Modifiers::FINAL)
    }

    fn call_static(&mut self, method: MethodId, first: Register) {
        if self.image.is_native(method) {
            return self.out.emit(Op::CallNative(first, method));
        }
        self.initialize(self.world.method(method).owner);
        self.out.emit(Op::Call(first, self.image.function(Origin::Method(method))));
    }

    pub fn box_value(&mut self, operand: &Expr) {
        let value = self.push(operand);
        match self.value_of_method(operand) {
            Some(method) => self.call_static(method, value),
            None => self.fail(),
        }
    }

    fn value_of_method(&self, operand: &Expr) -> Option<MethodId> {
        let class = self.world.box_of(operand.ty.primitive()?).class()?;
        let mut overloads = self.world.members(class).methods_by_name.get("valueOf")?.iter().copied();
        overloads.find(|&method| self.world.method(method).parameters == std::slice::from_ref(&operand.ty))
    }

    pub fn new_object(&mut self, construction: &Construction) {
        let class = self.world.method(construction.constructor).owner;
        let object = self.out.take_register();
        self.initialize(class);
        self.out.emit(new_instance(self.image, class, object));
        self.prepare(construction, object);
        self.call_constructor(construction.constructor, object);
    }

    pub fn construct_this(&mut self, construction: &Construction, position: Position) {
        if self.world.superclass(self.world.method(construction.constructor).owner).is_none() {
            return;
        }
        let object = self.out.take_register();
        self.variable_into(Captured::This, object);
        self.prepare(construction, object);
        self.out.line = position.line;
        self.call_constructor(construction.constructor, object);
    }

    fn call_constructor(&mut self, constructor: MethodId, object: Register) {
        self.out.emit(Op::Call(object, self.image.function(Origin::Method(constructor))));
    }

    /// Stores the hidden fields, and pushes the arguments.
    fn prepare(&mut self, construction: &Construction, object: Register) {
        for (field, value) in &construction.presets {
            self.scoped(|builder| {
                let value = builder.operand(value);
                builder.out.emit(Op::PutField(value, object, builder.image.offset_of(*field)));
            });
        }
        if let Some(source) = &construction.captures_from {
            let class = self.world.method(construction.constructor).owner;
            self.scoped(|builder| builder.copy_captures(class, source, object));
        }
        self.push_all(&construction.arguments);
    }

    fn copy_captures(&mut self, class: ClassId, source: &Expr, object: Register) {
        let (source, value) = (self.operand(source), self.out.take_register());
        for capture in self.world.class(class).captures.borrow().iter() {
            let offset = self.image.offset_of(capture.field);
            self.out.emit(Op::GetField(value, source, offset));
            self.out.emit(Op::PutField(value, object, offset));
        }
    }
}
