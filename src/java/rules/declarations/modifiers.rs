//! Which modifiers each kind of declaration may have, alone and together.

use super::{Subject, messages};
use crate::java::model::Nesting;
use crate::java::problem::Position;
use crate::java::syntax::ast::{ClassKind, Member, MethodDecl, MethodKind, Modifiers};

const ACCESS: Modifiers = Modifiers::PUBLIC.union(Modifiers::PROTECTED).union(Modifiers::PRIVATE);
const SEALING: Modifiers = Modifiers::SEALED.union(Modifiers::NON_SEALED);

/// Each modifier, and those that cannot go with it on any declaration.
const CONFLICTS: [(Modifiers, Modifiers); 6] = [
    (Modifiers::PUBLIC, Modifiers::PROTECTED.union(Modifiers::PRIVATE)),
    (Modifiers::PRIVATE, Modifiers::PROTECTED.union(Modifiers::DEFAULT)),
    (Modifiers::STATIC, Modifiers::DEFAULT),
    (Modifiers::FINAL, Modifiers::ABSTRACT.union(Modifiers::VOLATILE).union(SEALING)),
    (Modifiers::SEALED, Modifiers::NON_SEALED),
    (Modifiers::NATIVE, Modifiers::STRICTFP),
];

/// What only a method with a body can be.
const CONCRETE: Modifiers = Modifiers::PRIVATE
    .union(Modifiers::STATIC)
    .union(Modifiers::DEFAULT)
    .union(Modifiers::NATIVE)
    .union(Modifiers::SYNCHRONIZED)
    .union(Modifiers::STRICTFP);

impl Subject<'_> {
    pub(super) fn check_class_modifiers(&self) {
        let by_place = match self.class.nesting {
            Nesting::Anonymous => return,
            Nesting::TopLevel => Modifiers::PUBLIC | SEALING,
            Nesting::Local => Modifiers::empty(),
            Nesting::Member
                if self.class.enclosing.is_some_and(|outer| self.world.class(outer).is_interface()) =>
            {
                Modifiers::PUBLIC | Modifiers::STATIC | SEALING
            }
            Nesting::Member => ACCESS | Modifiers::STATIC | SEALING,
        };
        let allowed = match self.class.kind() {
            ClassKind::Class => by_place | Modifiers::ABSTRACT | Modifiers::FINAL,
            ClassKind::Interface => by_place | Modifiers::ABSTRACT,
            ClassKind::Annotation => (by_place - SEALING) | Modifiers::ABSTRACT,
            ClassKind::Record => (by_place - SEALING) | Modifiers::FINAL,
            ClassKind::Enum => by_place - SEALING,
        };
        let declaration = &self.class.declaration;
        self.check_modifiers(declaration.modifiers, allowed | Modifiers::STRICTFP, declaration.position);
    }

    pub(super) fn check_member_modifiers(&self) {
        let constant = Modifiers::PUBLIC | Modifiers::STATIC | Modifiers::FINAL;
        let of_field = if self.class.is_interface() {
            constant
        } else {
            constant | ACCESS | Modifiers::TRANSIENT | Modifiers::VOLATILE
        };
        for member in &self.class.declaration.members {
            match member {
                Member::Field(field) => self.check_modifiers(field.modifiers, of_field, field.name.position),
                Member::Method(method) => self.check_method_modifiers(method),
                Member::Class(_) | Member::Initializer { .. } => {}
            }
        }
    }

    fn check_method_modifiers(&self, method: &MethodDecl) {
        let of_any = Modifiers::ABSTRACT | Modifiers::STATIC | Modifiers::STRICTFP;
        let of_class = of_any | ACCESS | Modifiers::FINAL | Modifiers::SYNCHRONIZED;
        let allowed = match (method.kind, self.class.kind()) {
            (MethodKind::Method, ClassKind::Annotation) => Modifiers::PUBLIC | Modifiers::ABSTRACT,
            (MethodKind::Method, ClassKind::Interface) => {
                of_any | Modifiers::PUBLIC | Modifiers::PRIVATE | Modifiers::DEFAULT
            }
            (MethodKind::Method, ClassKind::Record) => of_class,
            (MethodKind::Method, _) => of_class | Modifiers::NATIVE,
            (_, ClassKind::Enum) => Modifiers::PRIVATE,
            _ => ACCESS,
        };
        let (written, position) = (method.modifiers, method.name.position);
        let concrete = written & CONCRETE & allowed;
        if written.contains(Modifiers::ABSTRACT) && allowed.contains(written) && !concrete.is_empty() {
            self.error(position, messages::conflicting_modifiers("abstract", keyword(concrete)));
        } else {
            self.check_modifiers(written, allowed, position);
        }
    }

    fn check_modifiers(&self, written: Modifiers, allowed: Modifiers, position: Position) {
        let misplaced = written - allowed - Modifiers::IMPLICIT;
        let conflict =
            CONFLICTS.iter().find(|(one, others)| written.contains(*one) && written.intersects(*others));
        if !misplaced.is_empty() {
            self.error(position, messages::modifier_not_allowed(keyword(misplaced)));
        } else if let Some(&(one, others)) = conflict {
            self.error(position, messages::conflicting_modifiers(keyword(one), keyword(written & others)));
        }
    }
}

/// The first of the modifiers, as it is written.
pub fn keyword(modifiers: Modifiers) -> String {
    modifiers.iter_names().next().map(|(name, _)| name.to_lowercase().replace('_', "-")).unwrap_or_default()
}

/// Whether the first modifiers let fewer classes in than the second.
pub fn is_less_accessible(modifiers: Modifiers, other: Modifiers) -> bool {
    let narrowest_first = [Modifiers::PRIVATE, Modifiers::empty(), Modifiers::PROTECTED, Modifiers::PUBLIC];
    let rank = |modifiers: Modifiers| narrowest_first.iter().position(|&access| access == modifiers & ACCESS);
    rank(modifiers).zip(rank(other)).is_some_and(|(own, other)| own < other)
}

/// The narrowest access keyword that lets in all that the modifiers do.
pub fn sufficient_access(modifiers: Modifiers) -> &'static str {
    if modifiers.contains(Modifiers::PUBLIC) { "public" } else { "protected" }
}
