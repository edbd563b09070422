//! A record's components, accessors and constructors (JLS 8.10).

use super::modifiers::is_less_accessible;
use super::{Subject, messages};
use crate::java::model::{Field, FieldOrigin, Method, MethodId, Type};
use crate::java::problem::Message;
use crate::java::syntax::ast::{ClassKind, ExprKind, Member, MethodDecl, MethodKind, Modifiers, StmtKind};

/// A component's accessor would clash with `Object`'s method.
const RESERVED_NAMES: [&str; 8] =
    ["clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"];

impl Subject<'_> {
    pub(super) fn check_record_state(&self) {
        if !self.is(ClassKind::Record) {
            return;
        }
        for name in self.class.declaration.components.iter().map(|component| &component.name) {
            if RESERVED_NAMES.contains(&&*name.name) {
                self.error(name.position, messages::reserved_component_name(&name.name));
            }
        }
        for member in &self.class.declaration.members {
            match member {
                Member::Field(field) if !field.modifiers.contains(Modifiers::STATIC) => {
                    self.error(field.name.position, messages::record_instance_field(&field.name.name));
                }
                Member::Initializer { is_static: false, body } => {
                    self.error(body.position, messages::record_initializer());
                }
                _ => {}
            }
        }
    }

    pub(super) fn check_record_member(&self, id: MethodId, declaration: &MethodDecl) {
        if !self.is(ClassKind::Record) {
            return;
        }
        let method = self.world.method(id);
        let fault = if method.is_constructor() {
            self.constructor_fault(id, declaration)
        } else {
            self.accessor_fault(method)
        };
        if let Some(message) = fault {
            self.error(method.position, message);
        }
    }

    fn components(&self) -> impl Iterator<Item = &Field> {
        let fields = self.world.members(self.id).fields.iter().map(|&field| self.world.field(field));
        fields.filter(|field| matches!(field.origin, FieldOrigin::Component))
    }

    fn accessor_fault(&self, method: &Method) -> Option<Message> {
        let component =
            self.components().find(|field| method.parameters.is_empty() && field.name == method.name)?;
        let is_proper = method.modifiers & (Modifiers::PUBLIC | Modifiers::STATIC) == Modifiers::PUBLIC
            && (method.returns == component.ty || component.ty.mentions(&Type::is_unknown))
            && method.throws.is_empty()
            && method.type_parameters.is_empty();
        (!is_proper).then(|| messages::improper_accessor(self.world.show(&component.ty), &method.name))
    }

    fn constructor_fault(&self, id: MethodId, declaration: &MethodDecl) -> Option<Message> {
        let (world, method) = (self.world, self.world.method(id));
        let is_compact = declaration.kind == MethodKind::CompactConstructor;
        let is_canonical = is_compact
            || self.components().map(|component| world.erasure(&component.ty)).eq(self.erased_parameters(id));
        let calls_super = first_call_is_super(declaration);
        if !is_canonical {
            return (calls_super != Some(false)).then(messages::record_constructor_must_delegate);
        }
        if is_less_accessible(method.modifiers, self.class.modifiers) {
            return Some(messages::canonical_constructor_access(self.name()));
        }
        let is_alike = is_compact
            || self.components().zip(declaration.parameters.iter().zip(&method.parameters)).all(
                |(component, (parameter, ty))| component.name == parameter.name.name && component.ty == *ty,
            );
        if !is_alike {
            // With a class that we lack among the parameters, this may be another constructor altogether.
            let is_certain = !self.has_unknown_parameter(id);
            return is_certain.then(|| messages::canonical_constructor_parameters(self.name()));
        }
        let is_plain = calls_super.is_none() && method.throws.is_empty() && method.type_parameters.is_empty();
        (!is_plain).then(|| messages::canonical_constructor_form(self.name()))
    }
}

/// None when the constructor starts with neither `this(...)` nor `super(...)`.
fn first_call_is_super(constructor: &MethodDecl) -> Option<bool> {
    let StmtKind::Expr(first) = &constructor.body().ok()??.statements.first()?.kind else { return None };
    if let ExprKind::ConstructorCall { is_super, .. } = first.kind { Some(is_super) } else { None }
}
