//! Lambdas: each is an object whose fields are what it captures, and a function that takes it first.

use std::cell::OnceCell;
use std::rc::Rc;

use super::builder::{Builder, jvm_width};
use super::bytecode::Variable;
use super::image::Static;
use super::types::LambdaClass;
use super::{Home, Op, Origin, Register, Shape, TypeId};
use crate::java::model::Type;
use crate::java::problem::Position;
use crate::java::tree::{Lambda, LocalId, LocalKind, Name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Captured {
    This,
    Local(LocalId),
}

pub struct LambdaState {
    outermost: Position,
    /// In the order of their first use, with their indexes among the code's variables.
    captures: Vec<(Captured, usize)>,
}

impl Builder<'_> {
    pub fn lambda_into(&mut self, lambda: &Lambda, position: Position, to: Register) {
        let Some((ty, captures)) = self.compile_lambda(lambda, position) else { return };
        let object = self.out.take_register();
        if captures.is_empty() {
            self.shared_instance(ty, object);
        } else {
            self.out.emit(Op::New(object, ty, captures.len() as u32));
        }
        for (captured, offset) in captures.into_iter().zip(0..) {
            self.scoped(|builder| {
                let value = builder.variable(captured);
                builder.out.emit(Op::PutField(value, object, offset));
            });
        }
        self.out.emit(Op::Move(to, object));
    }

    fn shared_instance(&mut self, ty: TypeId, to: Register) {
        let (index, done) = (self.image.index_of_static(Static::Lambda(ty)), self.out.new_label());
        self.out.emit(Op::GetStatic(to, index));
        self.out.emit(Op::JumpIfIsNot(to, 0, done));
        self.out.emit(Op::New(to, ty, 0));
        self.out.emit(Op::PutStatic(to, index));
        self.out.place(done);
    }

    fn compile_lambda(&mut self, lambda: &Lambda, position: Position) -> Option<(TypeId, Vec<Captured>)> {
        let outermost = self.lambda.as_ref().map_or(position, |enclosing| enclosing.outermost);
        let mut inner = Builder::new(self.image, self.method, self.locals);
        inner.lambda = Some(LambdaState { outermost, captures: Vec::new() });
        inner.out.line = position.line;
        inner.out.take_register();
        inner.declare_parameters(&lambda.parameters, 0);
        inner.cast_arguments(&lambda.parameters, || vec![lambda.method]);
        inner.body(&lambda.body, lambda.body.end.line > position.line);
        let captures = inner.number_captures();
        let code = inner.finish().map_err(|problem| self.failure = Some(problem)).ok()?;
        let origin = Origin::Lambda { method: self.method, outermost, is_reference: lambda.is_reference };
        let class = LambdaClass {
            host: self.class,
            position,
            interfaces: lambda.interfaces.clone(),
            method: lambda.method,
            body: self.image.add_function(origin, OnceCell::from(code)),
            captures: captures.iter().map(|&captured| self.describe(captured)).collect(),
        };
        Some((self.image.type_with(Shape::Lambda(Rc::new(class))), captures))
    }

    /// javac passes what a lambda captures before its parameters, which moves every other variable.
    fn number_captures(&mut self) -> Vec<Captured> {
        let captures = self.lambda.take().map(|state| state.captures).unwrap_or_default();
        let variables = &mut self.out.code.variables;
        let (mut slot_count, mut parameter_count) = (0, 0);
        for &(captured, index) in &captures {
            slot_count += jvm_width(&variables[index].ty);
            if captured != Captured::This {
                parameter_count += 1;
                variables[index].parameter_number = Some(parameter_count);
            }
        }
        for variable in variables.iter_mut().filter(|variable| matches!(variable.home, Home::Register(_))) {
            variable.jvm_slot += slot_count;
            variable.parameter_number = variable.parameter_number.map(|number| number + parameter_count);
        }
        captures.into_iter().map(|(captured, _)| captured).collect()
    }

    fn describe(&self, captured: Captured) -> (Name, Type) {
        match captured {
            Captured::This => ("this".into(), self.world.this_type(self.class)),
            Captured::Local(local) => (self.local(local).name.clone(), self.local(local).ty.clone()),
        }
    }

    /// The register that holds `this` or a local, if the function has it in one.
    pub fn own_register(&self, variable: Captured) -> Option<Register> {
        match variable {
            Captured::This => self.lambda.is_none().then_some(0),
            Captured::Local(local) => self.register_of(local),
        }
    }

    /// A register with the value of `this` or of a local.
    pub fn variable(&mut self, variable: Captured) -> Register {
        self.own_register(variable).unwrap_or_else(|| {
            let to = self.out.take_register();
            self.variable_into(variable, to);
            to
        })
    }

    pub fn variable_into(&mut self, variable: Captured, to: Register) {
        if let Some(register) = self.own_register(variable) {
            return self.out.emit(Op::Move(to, register));
        }
        match self.capture(variable) {
            Some(offset) => self.out.emit(Op::GetField(to, 0, offset)),
            None => self.fail(),
        }
    }

    fn capture(&mut self, captured: Captured) -> Option<u32> {
        let (name, ty) = self.describe(captured);
        let captures = &mut self.lambda.as_mut()?.captures;
        if let Some(offset) = captures.iter().position(|&(known, _)| known == captured) {
            return Some(offset as u32);
        }
        let (offset, index) = (captures.len() as u32, self.out.code.variables.len());
        captures.push((captured, index));
        let mut visible = 0..u32::MAX;
        if let Captured::Local(local) = captured {
            self.variable_of.insert(local, index);
            if self.local(local).kind == LocalKind::Temporary {
                visible = 0..0;
            }
        }
        let home = Home::Captured(offset);
        self.out.code.variables.push(Variable {
            name,
            ty,
            home,
            visible,
            jvm_slot: 0,
            parameter_number: None,
        });
        Some(offset)
    }
}
