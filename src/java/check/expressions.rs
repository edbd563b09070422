//! Sends each kind of expression to its own check; casts and `instanceof`.

use super::arguments::Argument;
use super::context::Checker;
use super::hints::written_name;
use super::messages;
use super::shapes::yields_function;
use crate::java::model::{Inference, Type};
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, ExprKind as Written, Identifier, Modifiers, TypeName};
use crate::java::tree::{Expr, ExprKind, LocalKind};

pub fn unparenthesized(mut expr: &ast::Expr) -> &ast::Expr {
    while let Written::Parenthesized(inner) = &expr.kind {
        expr = inner;
    }
    expr
}

impl<'w> Checker<'w> {
    /// Checks as much of an expression as does not depend on where its value goes.
    pub fn argument<'a>(&mut self, expr: &'a ast::Expr) -> Argument<'a, 'w> {
        let position = expr.position;
        match &expr.kind {
            Written::Parenthesized(inner) => self.argument(inner),
            Written::Call(call) => self.call(call, position),
            Written::New(new) => self.new_object(new, position),
            Written::Conditional { condition, then, otherwise } => {
                self.conditional(condition, then, otherwise, position)
            }
            Written::Lambda(lambda) => self.lambda_argument(lambda, position),
            Written::MethodReference { target, name } => self.reference_argument(target, name, position),
            Written::Switch(switch) if yields_function(switch) => Argument::Switch(switch, position),
            Written::Switch(switch) => self.switch_argument(switch, position),
            _ => Argument::Typed(self.standalone(expr)),
        }
    }

    /// An expression whose type is the same wherever it stands.
    fn standalone(&mut self, expr: &ast::Expr) -> Expr {
        let position = expr.position;
        match &expr.kind {
            Written::Literal(constant) => self.literal(constant.clone(), position),
            Written::Null => Expr::new(ExprKind::Null, Type::Null, position),
            Written::This(qualifier) => self.qualified_this(qualifier.as_ref(), position),
            Written::Name(_) | Written::Select { .. } | Written::Index { .. } => {
                let named = self.named(expr, true);
                self.named_value(named, expr)
            }
            Written::Super(_) => self.fail(position, messages::super_alone()),
            Written::Type(ty) => {
                self.fail(position, messages::class_as_value(self.show(&self.resolve_type(ty))))
            }
            Written::ClassLiteral(ty) => self.class_literal(ty, position),
            Written::ConstructorCall { is_super, .. } => self.fail(
                position,
                messages::constructor_call_not_first(if *is_super { "super" } else { "this" }),
            ),
            Written::NewArray { ty, lengths } => self.new_array(ty, lengths, position),
            Written::ArrayLiteral { ty, elements } => self.written_array(ty.as_ref(), elements, position),
            Written::Unary { operator, operand } => self.unary(*operator, operand, position),
            Written::Increment { target, is_decrement, is_prefix } => {
                self.increment(target, *is_decrement, *is_prefix, position)
            }
            Written::Binary { operator, left, right } => self.binary(*operator, left, right, position),
            Written::Assign { operator: None, target, value } => self.assignment(target, value, position),
            Written::Assign { operator: Some(operator), target, value } => {
                self.compound_assignment(*operator, target, value, position)
            }
            Written::Cast { ty, operand } => self.cast(ty, operand, position),
            Written::InstanceOf { operand, ty, binding } => {
                self.instance_of(operand, ty, binding.as_ref(), position)
            }
            Written::Parenthesized(_)
            | Written::Switch(_)
            | Written::Call(_)
            | Written::New(_)
            | Written::Conditional { .. }
            | Written::Lambda(_)
            | Written::MethodReference { .. } => self.expression(expr),
        }
    }

    /// An expression with no target type. It may be `void`.
    pub fn expression(&mut self, expr: &ast::Expr) -> Expr {
        let argument = self.argument(expr);
        self.alone(argument)
    }

    pub fn value(&mut self, expr: &ast::Expr) -> Expr {
        let value = self.expression(expr);
        self.not_void(value)
    }

    pub fn not_void(&self, value: Expr) -> Expr {
        if value.ty == Type::Void { self.fail(value.position, messages::void_value()) } else { value }
    }

    /// An expression that is a statement.
    pub fn discarded(&mut self, expr: &ast::Expr) -> Expr {
        let value = self.expression(expr);
        self.without_needless_cast(value, &self.world.object())
    }

    /// An expression whose value goes into a variable of this type.
    pub fn assigned(&mut self, expr: &ast::Expr, ty: &Type) -> Expr {
        let inner = unparenthesized(expr);
        match &inner.kind {
            Written::Switch(switch) if !ty.is_unknown() => self.switch_value(switch, ty, inner.position),
            _ => {
                let argument = self.argument(inner);
                self.settle(argument, ty, &mut Inference::new(self.world))
            }
        }
    }

    pub fn condition(&mut self, expr: &ast::Expr) -> Expr {
        match self.argument(expr) {
            Argument::Typed(value) if !self.is_assignable(&value, &Type::BOOLEAN) => {
                let is_assignment = matches!(value.kind, ExprKind::Assign { .. });
                let message = if is_assignment {
                    messages::assignment_as_condition()
                } else {
                    messages::not_a_condition(self.show(&value.ty))
                };
                self.fail(value.position, message)
            }
            argument => self.settle(argument, &Type::BOOLEAN, &mut Inference::new(self.world)),
        }
    }

    fn class_literal(&mut self, written: &TypeName, position: Position) -> Expr {
        let world = self.world;
        let ty = world.resolve_type(written, &self.type_scope());
        let argument = match &ty {
            _ if ty.mentions(&Type::is_unknown) => {
                return self.gap(written_name(written), Vec::new(), position);
            }
            _ if !world.is_reifiable(&ty) && world.erasure(&ty).class() != ty.class() => {
                return self.fail(position, messages::type_not_known_at_run_time(self.show(&ty)));
            }
            Type::Primitive(primitive) => world.box_of(*primitive),
            Type::Void => world.lang("Void"),
            _ => world.erasure(&ty),
        };
        Expr::new(
            ExprKind::ClassLiteral(world.erasure(&ty)),
            world.apply(&world.lang("Class"), argument),
            position,
        )
    }

    fn cast(&mut self, written: &TypeName, operand: &ast::Expr, position: Position) -> Expr {
        let ty = self.resolve_type(written);
        if matches!(unparenthesized(operand).kind, Written::Lambda(_) | Written::MethodReference { .. }) {
            return Expr { ty: ty.clone(), ..self.assigned(operand, &ty) };
        }
        let value = self.value(operand);
        if ty.is_unknown() && value.ty != Type::Null {
            return self.gap(written_name(written), vec![value], position);
        }
        if !self.world.is_castable(&value.ty, &ty) {
            return self.fail(value.position, self.impossible_cast(&value.ty, &ty));
        }
        self.force(value, &self.world.capture(&ty), position)
    }

    fn instance_of(
        &mut self,
        operand: &ast::Expr,
        written: &TypeName,
        binding: Option<&(Modifiers, Identifier)>,
        position: Position,
    ) -> Expr {
        let world = self.world;
        let (value, ty) = (self.value(operand), self.resolve_type(written));
        let is_certain = !world.is_open(&value.ty) && !ty.mentions(&Type::is_unknown);
        if !value.ty.is_reference() {
            self.error(value.position, messages::needs_object(self.show(&value.ty)));
        } else if !ty.is_reference() {
            self.error(written.position, messages::needs_object(self.show(&ty)));
        } else if !world.is_castable(&value.ty, &ty) {
            self.error(value.position, messages::never_an_instance(self.show(&value.ty), self.show(&ty)));
        } else if is_certain
            && !world.is_reifiable(&ty)
            && value.ty.arguments().is_empty()
            && !world.is_subtype(&value.ty, &ty)
        {
            self.error(value.position, messages::type_not_known_at_run_time(self.show(&ty)));
        } else if is_certain
            && binding.is_some()
            && value.ty != Type::Null
            && world.is_subtype(&value.ty, &ty)
        {
            self.error(position, messages::pattern_always_matches(self.show(&ty)));
        }
        let binding =
            binding.map(|(modifiers, name)| self.add_local(name, ty.clone(), LocalKind::Binding, *modifiers));
        let mut operand = self.without_needless_cast(value, &world.object());
        if ty.is_unknown() {
            operand = self.gap(written_name(written), vec![operand], position);
        }
        Expr::new(ExprKind::InstanceOf { operand: Box::new(operand), ty, binding }, Type::BOOLEAN, position)
    }
}
