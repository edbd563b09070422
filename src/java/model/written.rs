//! Turns a type as it is written into the type that it names.

use std::rc::Rc;

use super::names::looks_like_class;
use super::{ClassId, Meaning, Type, TypeScope, VariableId, World, messages};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{Segment, TypeName, TypeNameKind, TypeParameter};

impl World {
    /// Reports what is wrong with it, and then gives Unknown. A diamond gives the raw type.
    pub fn resolve_type(&self, written: &TypeName, scope: &TypeScope) -> Type {
        match &written.kind {
            TypeNameKind::Void => Type::Void,
            TypeNameKind::Inferred => self.refuse(scope, written.position, messages::var_not_allowed()),
            TypeNameKind::Primitive(primitive) => Type::Primitive(*primitive),
            TypeNameKind::Named(segments) => self.resolve_named(segments, scope),
            TypeNameKind::Array(element) => Type::array_of(self.resolve_value_type(element, scope)),
            TypeNameKind::Wildcard => Type::Extends(Rc::new(self.object())),
            TypeNameKind::Extends(bound) => Type::Extends(Rc::new(self.resolve_type_argument(bound, scope))),
            TypeNameKind::Super(bound) => Type::Super(Rc::new(self.resolve_type_argument(bound, scope))),
            TypeNameKind::Intersection(parts) => {
                Type::Intersection(parts.iter().map(|part| self.resolve_type_argument(part, scope)).collect())
            }
            TypeNameKind::Union(parts) => self.least_upper_bound(
                &parts.iter().map(|part| self.resolve_type(part, scope)).collect::<Vec<_>>(),
            ),
        }
    }

    /// The type of a variable, which cannot be `void`.
    pub fn resolve_value_type(&self, written: &TypeName, scope: &TypeScope) -> Type {
        match self.resolve_type(written, scope) {
            Type::Void => self.refuse(scope, written.position, messages::void_variable()),
            ty => ty,
        }
    }

    pub fn resolve_type_argument(&self, written: &TypeName, scope: &TypeScope) -> Type {
        match self.resolve_value_type(written, scope) {
            Type::Primitive(primitive) => {
                let message = messages::primitive_type_argument(primitive.keyword(), primitive.box_name());
                self.refuse(scope, written.position, message)
            }
            ty => ty,
        }
    }

    fn refuse(&self, scope: &TypeScope, position: Position, message: Message) -> Type {
        self.error_in(scope.file, position, message);
        Type::Unknown
    }

    fn resolve_named(&self, segments: &[Segment], scope: &TypeScope) -> Type {
        let mut meaning: Option<Meaning> = None;
        for segment in segments {
            let (name, position) = (&segment.name.name, segment.name.position);
            let next = match &meaning {
                None => Some(self.meaning_of(name, position, scope)),
                Some(qualifier) => self.meaning_in(qualifier, name, scope),
            };
            let outer = if let Some(Meaning::Type(outer)) = &meaning { Some(outer) } else { None };
            meaning = Some(match next {
                Some(Meaning::Type(ty)) => {
                    self.check_class_access(&ty, position, scope);
                    Meaning::Type(self.with_arguments(ty, segment, outer, scope))
                }
                Some(package) => package,
                None if outer.is_some_and(|outer| self.is_open(outer)) => return Type::Unknown,
                None => return self.refuse(scope, position, messages::unknown_class(name)),
            });
        }
        match (meaning, segments.last()) {
            (Some(Meaning::Type(ty)), _) => ty,
            (Some(Meaning::Package(path)), Some(last)) => self.unknown_type(&path, last.name.position, scope),
            _ => Type::Unknown,
        }
    }

    /// Reports a dotted name that should be a type, unless a class that we lack might have declared it.
    pub fn unknown_type(&self, path: &str, position: Position, scope: &TypeScope) -> Type {
        let mut classes = scope.class.into_iter().flat_map(|class| self.outwards(class));
        let message = match path.rsplit_once('.') {
            _ if looks_like_class(path) && classes.any(|class| self.supertypes(class).is_open) => {
                return Type::Unknown;
            }
            None => self.unknown_class_message(path),
            Some((package, _)) if self.is_package(package) => messages::unknown_class(path),
            Some((class, _)) if looks_like_class(class) => self.unknown_class_message(class),
            Some((package, _)) => messages::unknown_package(package),
        };
        self.refuse(scope, position, message)
    }

    /// Gives a raw class the arguments that are written after it, and those of its enclosing instance.
    pub fn with_arguments(
        &self,
        ty: Type,
        segment: &Segment,
        outer: Option<&Type>,
        scope: &TypeScope,
    ) -> Type {
        let position = segment.name.position;
        let written = segment.arguments.as_deref().unwrap_or_default();
        let mut arguments: Vec<Type> =
            written.iter().map(|argument| self.resolve_type_argument(argument, scope)).collect();
        let expected = ty.class().map_or(0, |class| self.class(class).own_type_parameters().len());
        let is_wrong = segment.arguments.is_some()
            && (expected == 0 || (!arguments.is_empty() && arguments.len() != expected));
        if is_wrong && !ty.is_unknown() {
            let message = match expected {
                0 => messages::not_generic(&segment.name.name),
                _ => messages::type_argument_count(&segment.name.name, expected),
            };
            return self.refuse(scope, position, message);
        }
        let Some(class) = ty.class().filter(|_| arguments.len() == expected) else { return ty };
        match self.outer_arguments(class, outer, scope) {
            Some(inherited) => arguments.extend(inherited),
            None if expected == 0 => return ty,
            None => arguments.resize(self.class(class).type_parameters.len(), Type::Unknown),
        }
        let ty = Type::Class(class, arguments.into());
        if expected > 0 && !self.file(scope.file).is_library {
            self.unchecked_arguments.borrow_mut().push((scope.file, position, ty.clone()));
        }
        ty
    }

    /// The type arguments that an inner class takes from its enclosing instance. None if that is raw.
    pub fn outer_arguments(
        &self,
        inner: ClassId,
        outer: Option<&Type>,
        scope: &TypeScope,
    ) -> Option<Vec<Type>> {
        let class = self.class(inner);
        if class.type_parameters.len() == class.own_type_parameters().len() {
            return Some(Vec::new());
        }
        let owner = class.enclosing?;
        let outer = match outer {
            Some(outer) => self.as_super(outer, owner)?,
            None => self
                .outwards(scope.class?)
                .find_map(|around| self.as_super(&self.this_type(around), owner))?,
        };
        (!self.is_raw(&outer)).then(|| outer.arguments().to_vec())
    }

    pub fn upper_bound(&self, id: VariableId) -> Type {
        let variable = self.variable(id);
        if let (None, Some(owner)) = (variable.upper.get(), variable.class) {
            let class = self.class(owner);
            let scope = TypeScope::body(self, owner, false);
            self.resolve_bounds(class.own_type_parameters(), &class.declaration.type_parameters, &scope);
        }
        variable.upper.get().cloned().unwrap_or_else(|| self.object())
    }

    pub(super) fn resolve_bounds(
        &self,
        variables: &[VariableId],
        written: &[TypeParameter],
        scope: &TypeScope,
    ) {
        for (id, parameter) in variables.iter().zip(written) {
            let bounds: Vec<Type> =
                parameter.bounds.iter().map(|bound| self.resolve_type_argument(bound, scope)).collect();
            let mut bound = match &bounds[..] {
                [] => self.object(),
                [only] => only.clone(),
                _ => Type::Intersection(bounds.into()),
            };
            if self.leads_to(&bound, *id) {
                bound = self.refuse(
                    scope,
                    parameter.name.position,
                    messages::cyclic_inheritance(&parameter.name.name),
                );
            }
            self.variable(*id).upper.get_or_init(|| bound);
        }
    }

    /// Whether following the bounds that are known so far comes to the variable.
    fn leads_to(&self, bound: &Type, goal: VariableId) -> bool {
        match bound {
            Type::Variable(id) => {
                *id == goal || self.variable(*id).upper.get().is_some_and(|next| self.leads_to(next, goal))
            }
            Type::Array(_) | Type::Intersection(_) => {
                bound.children().iter().any(|part| self.leads_to(part, goal))
            }
            _ => false,
        }
    }

    /// Holds the type arguments that were written so far against their bounds, which needs all headers.
    pub fn check_type_arguments(&self) {
        for (file, position, ty) in self.unchecked_arguments.take() {
            let Type::Class(class, arguments) = &ty else { continue };
            if arguments.iter().any(Type::is_wildcard) {
                continue;
            }
            for (parameter, argument) in self.class(*class).own_type_parameters().iter().zip(arguments.iter())
            {
                let bound = self.seen_through(&self.upper_bound(*parameter), &ty);
                if !bound.parts().iter().all(|part| self.is_subtype_unchecked(argument, part)) {
                    self.error_in(
                        file,
                        position,
                        messages::out_of_bounds(self.show(argument), self.show(&bound)),
                    );
                }
            }
        }
    }
}
