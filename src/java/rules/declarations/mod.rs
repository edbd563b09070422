//! The rules about a class that need none of its bodies (JLS 8 and 9).

mod annotations;
mod duplicates;
mod hierarchy;
mod inheritance;
mod messages;
mod modifiers;
mod overriding;
mod records;
mod sealing;

use std::rc::Rc;

use crate::java::model::{Class, ClassId, Method, MethodId, Nesting, Type, World};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{ClassKind, MethodDecl, Modifiers};

/// What javac checks of a class, and of the classes in it, before it looks at any body of the program.
pub fn check_headings(world: &World, class: ClassId) {
    let subject = Subject { world, id: class, class: world.class(class) };
    subject.check_file_name();
    subject.check_class_modifiers();
    subject.check_supertypes();
    subject.check_member_modifiers();
    subject.check_duplicates();
    world.member_classes(class).iter().for_each(|member| check_headings(world, *member));
}

/// What javac checks of a class along with its bodies. It leaves out the classes in it.
pub fn check_declarations(world: &World, class: ClassId) {
    let subject = Subject { world, id: class, class: world.class(class) };
    subject.check_record_state();
    subject.resolve_annotations();
    subject.check_sealing();
    subject.check_inherited_methods();
    subject.check_generic_heritage();
    subject.check_class_annotations();
    for (id, declaration) in subject.declared_methods() {
        subject.check_overrides(id);
        subject.check_record_member(id, declaration);
        subject.check_throws_clause(world.method(id), declaration);
        subject.check_body_presence(world.method(id), declaration);
        subject.check_method_annotations(id, declaration);
    }
}

/// The class being checked.
struct Subject<'a> {
    world: &'a World,
    id: ClassId,
    class: &'a Class,
}

impl<'a> Subject<'a> {
    fn error(&self, position: Position, message: Message) {
        self.world.error(self.id, position, message);
    }

    fn class_error(&self, message: Message) {
        self.error(self.class.declaration.position, message);
    }

    fn name(&self) -> String {
        self.world.show_class(self.id)
    }

    fn is(&self, kind: ClassKind) -> bool {
        self.class.kind() == kind
    }

    /// The methods and constructors that are written in the class, in order.
    fn declared_methods(&self) -> Vec<(MethodId, &'a Rc<MethodDecl>)> {
        let world = self.world;
        let members = world.members(self.id);
        let all = members.constructors.iter().chain(&members.methods);
        let mut declared: Vec<_> =
            all.filter_map(|&id| Some((id, world.method(id).declaration()?))).collect();
        declared.sort_by_key(|(_, declaration)| declaration.name.position);
        declared
    }

    /// Every class and interface above this one, superclasses first.
    fn ancestors(&self) -> impl Iterator<Item = ClassId> + use<'a> {
        self.world.ancestry(self.id).skip(1)
    }

    fn erased_parameters(&self, method: MethodId) -> Vec<Type> {
        self.world.method(method).parameters.iter().map(|parameter| self.world.erasure(parameter)).collect()
    }

    /// Two classes that we lack look alike, so such a method cannot be compared with another.
    fn has_unknown_parameter(&self, method: MethodId) -> bool {
        self.world.method(method).parameters.iter().any(|parameter| parameter.mentions(&Type::is_unknown))
    }

    fn check_file_name(&self) {
        let path = self.world.path_of(self.id);
        let file = path.rsplit('/').next().unwrap_or_default();
        let is_public = self.class.declaration.modifiers.contains(Modifiers::PUBLIC);
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        if is_public && self.class.nesting == Nesting::TopLevel && stem != &**self.class.name() {
            self.class_error(messages::public_class_in_other_file(self.class.name(), file));
        }
    }

    fn check_throws_clause(&self, method: &Method, declaration: &MethodDecl) {
        for (thrown, written) in method.throws.iter().zip(&declaration.throws) {
            if !self.world.is_subtype(thrown, &self.world.lang("Throwable")) {
                self.error(written.position, messages::throws_non_exception(self.world.show(thrown)));
            }
        }
    }

    fn check_body_presence(&self, method: &Method, declaration: &MethodDecl) {
        let (name, position) = (&declaration.name.name, declaration.name.position);
        let is_bodiless = method.modifiers.intersects(Modifiers::ABSTRACT | Modifiers::NATIVE);
        match (declaration.has_body(), is_bodiless) {
            (false, false) => self.error(position, messages::missing_body(name)),
            (true, true) if self.class.is_interface() => {
                let body = declaration.body().ok().flatten().map_or(position, |body| body.position);
                self.error(body, messages::interface_method_with_body(name));
            }
            (true, true) => {
                let modifier = if method.is_abstract() { "abstract" } else { "native" };
                self.error(position, messages::unwanted_body(name, modifier));
            }
            _ => {}
        }
    }
}
