//! Expressions, and the choice of the registers that their values go to.

use super::builder::Builder;
use super::conditions::is_condition;
use super::dereferences::Action;
use super::lambdas::Captured;
use super::operators::{self, conversion, slot_of, small_constant};
use super::places::store;
use super::{Op, Register, Slot};
use crate::java::model::Type;
use crate::java::tree::{BinaryOperator, Constant, Expr, ExprKind, LocalId, Place, Primitive};

impl Builder<'_> {
    /// A register with the expression's value: a variable's own, or else a new one.
    pub fn operand(&mut self, expr: &Expr) -> Register {
        self.operand_before(expr, &[])
    }

    /// Likewise, and it keeps that value while the `later` expressions are evaluated.
    pub fn operand_before(&mut self, expr: &Expr, later: &[&Expr]) -> Register {
        let own = match without_idle_conversions(expr).kind {
            ExprKind::This => self.own_register(Captured::This),
            ExprKind::Read(Place::Local(local)) if !later.iter().any(|it| changes(it, local)) => {
                self.register_of(local)
            }
            _ => None,
        };
        own.unwrap_or_else(|| self.push(expr))
    }

    /// Evaluates into the first free register, and takes it.
    pub fn push(&mut self, expr: &Expr) -> Register {
        let expr = without_idle_conversions(expr);
        let register = self.out.top;
        match &expr.kind {
            ExprKind::Call(call) => self.call(call, expr.position),
            ExprKind::New(construction) => self.new_object(construction),
            ExprKind::Construct(construction) => self.construct_this(construction, expr.position),
            ExprKind::Box(operand) => self.box_value(operand),
            ExprKind::Concat(parts) => self.concatenate(parts),
            ExprKind::NewArray(lengths) => self.new_array(&expr.ty, lengths),
            ExprKind::ArrayLiteral(elements) => self.array_literal(&expr.ty, elements),
            ExprKind::Cast(operand) => {
                self.push(operand);
                self.check_cast(register, &expr.ty);
            }
            _ => {
                self.out.take_register();
                self.evaluate(expr, register);
            }
        }
        self.out.keep_up_to(register);
        register
    }

    /// Evaluates for the effects alone.
    pub fn discard(&mut self, expr: &Expr) {
        let scope = self.open_scope();
        match &expr.kind {
            ExprKind::Assign { place, value } => self.assign(place, value),
            ExprKind::Update { place, old, value, .. } => self.update(place, *old, value, false),
            _ => self.push(expr),
        };
        self.close_scope(scope);
    }

    /// Writes `to` last of all, so it may be a variable that the expression reads.
    pub fn evaluate(&mut self, expr: &Expr, to: Register) {
        self.scoped(|builder| builder.evaluate_unscoped(without_idle_conversions(expr), to));
    }

    fn evaluate_unscoped(&mut self, expr: &Expr, to: Register) {
        match &expr.kind {
            ExprKind::Constant(Constant::String(text)) => {
                self.out.emit(Op::String(to, self.image.add_string(text.clone())));
            }
            ExprKind::Constant(constant) => self.out.emit(Op::Constant(to, slot_of(constant))),
            ExprKind::Null => self.out.emit(Op::Constant(to, 0)),
            ExprKind::This => self.variable_into(Captured::This, to),
            ExprKind::ClassLiteral(ty) => self.out.emit(Op::ClassObject(to, self.image.type_of(ty))),
            ExprKind::Read(place) => self.read(place, expr.position, to),
            ExprKind::Assign { place, value } => {
                let stored = self.assign(place, value);
                self.out.emit(Op::Move(to, stored));
            }
            ExprKind::Update { place, old, value, gives_old } => {
                let result = self.update(place, *old, value, *gives_old);
                self.out.emit(Op::Move(to, result));
            }
            ExprKind::Length(array) => {
                let register = self.operand(array);
                self.dereference(Op::Length(to, register), Action::Length, array);
            }
            ExprKind::Unary { operator, operand } => {
                self.apply(operators::unary(*operator, &expr.ty), operand, to)
            }
            ExprKind::Convert(operand) => {
                self.apply(conversion_of(expr, operand).unwrap_or(|same| same), operand, to)
            }
            ExprKind::Binary { operator, left, right } if !is_condition(*operator) => {
                self.arithmetic(*operator, left, right, expr, to);
            }
            ExprKind::InstanceOf { operand, ty, binding: None } => {
                let value = self.operand(operand);
                self.out.emit(Op::InstanceOf(to, value, self.image.type_of(ty)));
            }
            ExprKind::Binary { .. } | ExprKind::InstanceOf { .. } => {
                let give = |value| move |builder: &mut Self| builder.out.emit(Op::Constant(to, value));
                self.choose(expr, give(1), give(0));
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                self.choose(condition, |it| it.alternative(then, to), |it| it.alternative(otherwise, to));
            }
            ExprKind::Unbox(operand) => self.unbox(operand, &expr.ty, to),
            ExprKind::Lambda(lambda) => self.lambda_into(lambda, expr.position, to),
            ExprKind::Switch(switch) => self.switch(switch, to),
            ExprKind::Let { local, value, then } => {
                self.define(*local, Some(value));
                self.evaluate(then, to);
            }
            ExprKind::Unsupported { operands, message } => {
                operands.iter().for_each(|operand| self.discard(operand));
                self.out.line = expr.position.line;
                self.out.emit(Op::Unsupported(self.out.code.gaps.len() as u32));
                self.out.code.gaps.push(message.clone());
            }
            ExprKind::Error => self.fail(),
            ExprKind::Call(_)
            | ExprKind::New(_)
            | ExprKind::Construct(_)
            | ExprKind::Box(_)
            | ExprKind::Concat(_)
            | ExprKind::NewArray(_)
            | ExprKind::ArrayLiteral(_)
            | ExprKind::Cast(_) => {
                let result = self.push(expr);
                self.out.emit(Op::Move(to, result));
            }
        }
    }

    fn alternative(&mut self, value: &Expr, to: Register) {
        self.out.line = value.position.line;
        self.evaluate(value, to);
    }

    fn apply(&mut self, function: fn(Slot) -> Slot, operand: &Expr, to: Register) {
        let value = self.operand(operand);
        self.out.emit(Op::Unary(to, value, function));
    }

    fn arithmetic(
        &mut self,
        operator: BinaryOperator,
        left: &Expr,
        right: &Expr,
        whole: &Expr,
        to: Register,
    ) {
        let ty = whole.ty.primitive().unwrap_or(Primitive::Int);
        let first = self.operand_before(left, &[right]);
        let constant = small_constant(right).filter(|_| ty == Primitive::Int);
        let op = constant
            .and_then(|constant| operators::with_constant(operator, to, first, constant))
            .or_else(|| operators::binary(operator, ty, to, first, self.operand(right)));
        match op {
            Some(op) => self.out.emit(op),
            None => self.fail(),
        }
    }

    fn unbox(&mut self, operand: &Expr, ty: &Type, to: Register) {
        let Some(primitive) = ty.primitive() else { return self.fail() };
        let offset = self.image.offset_named(self.image.type_of(&self.world.box_of(primitive)), "value");
        let object = self.operand(operand);
        self.dereference(Op::GetField(to, object, offset), Action::Unbox(primitive), operand);
    }

    pub fn push_all(&mut self, values: &[Expr]) {
        for value in values {
            self.push(value);
        }
    }

    fn concatenate(&mut self, parts: &[Expr]) {
        let first = self.out.top;
        self.push_all(parts);
        self.out.emit(Op::Concatenate(first, self.out.code.concatenations.len() as u32));
        self.out.code.concatenations.push(parts.iter().map(|part| part.ty.primitive()).collect());
    }

    fn new_array(&mut self, ty: &Type, lengths: &[Expr]) {
        let first = self.out.top;
        self.push_all(lengths);
        self.out.emit(Op::NewArray(first, self.image.type_of(ty), lengths.len() as u16));
    }

    fn array_literal(&mut self, ty: &Type, elements: &[Expr]) {
        let (array, index) = (self.out.take_register(), self.out.take_register());
        self.out.emit(Op::Constant(array, elements.len() as i64));
        self.out.emit(Op::NewArray(array, self.image.type_of(ty), 1));
        let store = store(ty.element().unwrap_or(&Type::Unknown));
        for (element, position) in elements.iter().zip(0..) {
            self.scoped(|builder| {
                let value = builder.operand(element);
                builder.out.emit(Op::Constant(index, position));
                builder.out.emit(store(value, array, index));
            });
        }
    }
}

fn conversion_of(converted: &Expr, operand: &Expr) -> Option<fn(Slot) -> Slot> {
    conversion(operand.ty.primitive()?, converted.ty.primitive()?)
}

fn without_idle_conversions(expr: &Expr) -> &Expr {
    match &expr.kind {
        ExprKind::Convert(operand) if conversion_of(expr, operand).is_none() => {
            without_idle_conversions(operand)
        }
        _ => expr,
    }
}

/// Whether evaluating an expression might assign a local.
pub fn changes(expr: &Expr, local: LocalId) -> bool {
    let one = |part: &Expr| changes(part, local);
    let within = |place: &Place| match place {
        Place::Local(_) | Place::Static(_) => false,
        Place::Field { object, .. } => one(object),
        Place::Element { array, index } => one(array) || one(index),
    };
    match &expr.kind {
        ExprKind::Constant(_) | ExprKind::Null | ExprKind::This | ExprKind::ClassLiteral(_) => false,
        ExprKind::Lambda(_) | ExprKind::Error => false,
        ExprKind::Switch(_) => true,
        ExprKind::Read(place) => within(place),
        ExprKind::Assign { place, value } | ExprKind::Update { place, value, .. } => {
            matches!(place, Place::Local(assigned) if *assigned == local) || within(place) || one(value)
        }
        ExprKind::Length(operand)
        | ExprKind::Unary { operand, .. }
        | ExprKind::Convert(operand)
        | ExprKind::Box(operand)
        | ExprKind::Unbox(operand)
        | ExprKind::Cast(operand)
        | ExprKind::InstanceOf { operand, .. } => one(operand),
        ExprKind::Binary { left, right, .. } | ExprKind::Let { value: left, then: right, .. } => {
            one(left) || one(right)
        }
        ExprKind::Conditional { condition, then, otherwise } => one(condition) || one(then) || one(otherwise),
        ExprKind::Concat(parts)
        | ExprKind::NewArray(parts)
        | ExprKind::ArrayLiteral(parts)
        | ExprKind::Unsupported { operands: parts, .. } => parts.iter().any(one),
        ExprKind::Call(call) => call.receiver.iter().chain(&call.arguments).any(one),
        ExprKind::New(construction) | ExprKind::Construct(construction) => {
            construction.presets.iter().map(|(_, value)| value).chain(&construction.arguments).any(one)
        }
    }
}
