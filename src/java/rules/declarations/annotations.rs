//! The annotations that the compiler itself acts on (JLS 9.6.4).

use super::{Subject, messages};

use crate::java::model::{FieldOrigin, MethodId, TypeScope};
use crate::java::syntax::ast::{
    Annotation, ClassKind, Member, MethodDecl, Modifiers, Segment, TypeName, TypeNameKind,
};

const OVERRIDE: &str = "Override";
const FUNCTIONAL_INTERFACE: &str = "FunctionalInterface";

impl Subject<'_> {
    pub(super) fn resolve_annotations(&self) {
        let (world, declaration) = (self.world, &self.class.declaration);
        let of_members = declaration.members.iter().flat_map(|member| match member {
            Member::Field(field) => &field.annotations[..],
            Member::Method(method) => &method.annotations,
            Member::Class(_) | Member::Initializer { .. } => &[],
        });
        for annotation in declaration.annotations.iter().chain(of_members) {
            let segments = annotation.path.iter().map(|name| Segment { name: name.clone(), arguments: None });
            let written =
                TypeName { kind: TypeNameKind::Named(segments.collect()), position: annotation.position };
            if let Some(class) = world.resolve_type(&written, &TypeScope::body(world, self.id, false)).class()
                && world.class(class).kind() != ClassKind::Annotation
            {
                self.error(annotation.position, messages::not_an_annotation(world.show_class(class)));
            }
        }
    }

    pub(super) fn check_class_annotations(&self) {
        let declaration = &self.class.declaration;
        self.check_placement(&declaration.annotations, Some(FUNCTIONAL_INTERFACE));
        if let Some(annotation) = find(&declaration.annotations, FUNCTIONAL_INTERFACE)
            && !self.is_functional()
        {
            self.error(annotation.position, messages::not_a_functional_interface(self.name()));
        }
        for member in &declaration.members {
            if let Member::Field(field) = member {
                self.check_placement(&field.annotations, None);
            }
        }
    }

    fn is_functional(&self) -> bool {
        self.is(ClassKind::Interface)
            && !self.class.modifiers.contains(Modifiers::SEALED)
            && (self.world.supertypes(self.id).is_open || self.world.functional_method(self.id).is_some())
    }

    pub(super) fn check_method_annotations(&self, id: MethodId, declaration: &MethodDecl) {
        let method = self.world.method(id);
        if method.is_constructor() {
            return self.check_placement(&declaration.annotations, None);
        }
        self.check_placement(&declaration.annotations, Some(OVERRIDE));
        let Some(annotation) = find(&declaration.annotations, OVERRIDE) else { return };
        if method.is_static()
            && self.world.overridden(id).iter().all(|&other| self.world.method(other).is_static())
        {
            self.error(annotation.position, messages::static_override(&method.name));
        } else if !self.may_override(id) {
            self.error(annotation.position, messages::overrides_nothing(self.world.show_method(id)));
        }
    }

    /// True as well when the overridden method may be one that we lack.
    fn may_override(&self, id: MethodId) -> bool {
        let (world, method) = (self.world, self.world.method(id));
        let is_accessor = method.parameters.is_empty()
            && world
                .find_field(self.id, &method.name)
                .is_some_and(|field| matches!(world.field(field).origin, FieldOrigin::Component));
        is_accessor
            || world.supertypes(self.id).is_open
            || world.overridden(id).iter().any(|&other| !world.method(other).is_static())
            || world.lacks_method(self.id, &method.name, Some(method.parameters.len()))
    }

    /// Of the two annotations, only `fitting` may be on this declaration, and only once.
    fn check_placement(&self, annotations: &[Annotation], fitting: Option<&str>) {
        for name in [OVERRIDE, FUNCTIONAL_INTERFACE] {
            let mut uses = annotations.iter().filter(|annotation| is_named(annotation, name));
            if let Some(extra) = uses.nth(usize::from(fitting == Some(name))) {
                self.error(extra.position, messages::misplaced_annotation(name));
            }
        }
    }
}

fn find<'a>(annotations: &'a [Annotation], name: &str) -> Option<&'a Annotation> {
    annotations.iter().find(|annotation| is_named(annotation, name))
}

fn is_named(annotation: &Annotation, name: &str) -> bool {
    let path = || annotation.path.iter().map(|part| &*part.name);
    path().eq([name]) || path().eq(["java", "lang", name])
}
