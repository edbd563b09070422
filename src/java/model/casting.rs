//! Which casts could ever succeed (JLS 5.5).

use super::{ClassId, Type, World};
use crate::java::syntax::ast::{ClassKind, Modifiers};

impl World {
    pub fn is_final(&self, class: ClassId) -> bool {
        self.class(class).modifiers.contains(Modifiers::FINAL)
    }

    pub fn is_castable(&self, from: &Type, to: &Type) -> bool {
        match (from, to) {
            (Type::Unknown, _) | (_, Type::Unknown) => true,
            (Type::Void, _) | (_, Type::Void) => false,
            (Type::Primitive(from), Type::Primitive(to)) => from.is_numeric() == to.is_numeric(),
            (Type::Primitive(from), _) => self.is_subtype(&self.box_of(*from), to),
            (Type::Null, _) | (_, Type::Null) => from.is_reference() && to.is_reference(),
            (_, Type::Primitive(to)) => match self.unboxed(from) {
                Some(unboxed) => unboxed.widens_to(*to),
                None => self.is_castable(from, &self.box_of(*to)),
            },
            _ => {
                let (from, to) = (self.site_of(from), self.site_of(to));
                from.parts().iter().all(|from| to.parts().iter().all(|to| self.may_overlap(from, to)))
            }
        }
    }

    fn may_overlap(&self, left: &Type, right: &Type) -> bool {
        match (left, right) {
            (Type::Array(left), Type::Array(right)) if left.is_reference() && right.is_reference() => {
                self.is_castable(left, right)
            }
            (Type::Array(left), Type::Array(right)) => {
                left == right || left.is_unknown() || right.is_unknown()
            }
            (Type::Array(_), Type::Class(class, _)) => self.as_super(left, *class).is_some(),
            (Type::Class(..), Type::Array(_)) => self.may_overlap(right, left),
            (Type::Class(first, _), Type::Class(second, _)) => {
                let is_related = self.is_subclass(*first, *second) || self.is_subclass(*second, *first);
                let may_meet = |interface: ClassId, other: ClassId| {
                    self.class(interface).is_interface()
                        && !self.is_final(other)
                        && self.class(other).kind() != ClassKind::Enum
                };
                let has_common_heir = may_meet(*first, *second) || may_meet(*second, *first);
                self.is_open(left)
                    || self.is_open(right)
                    || ((is_related || has_common_heir) && !self.has_distinct_arguments(*first, left, right))
            }
            _ => true,
        }
    }

    /// As `List<String>` and `ArrayList<Integer>` have: no object is both.
    fn has_distinct_arguments(&self, class: ClassId, left: &Type, right: &Type) -> bool {
        let is_exact = |ty: &Type| {
            !ty.mentions(&|part| !matches!(part, Type::Class(..) | Type::Array(_) | Type::Primitive(_)))
        };
        self.ancestry(class).any(|shared| {
            let (Some(ours), Some(theirs)) = (self.as_super(left, shared), self.as_super(right, shared))
            else {
                return false;
            };
            let mut pairs = ours.arguments().iter().zip(theirs.arguments());
            pairs.any(|(our, their)| {
                is_exact(our) && is_exact(their) && self.erasure(our) != self.erasure(their)
            })
        })
    }

    /// Whether all of the type is known at run time.
    pub fn is_reifiable(&self, ty: &Type) -> bool {
        match ty {
            Type::Class(_, arguments) => {
                arguments.iter().all(|argument| argument.is_unknown() || self.is_unbounded(argument))
            }
            Type::Array(element) => self.is_reifiable(element),
            Type::Variable(_) | Type::Intersection(_) => false,
            _ => true,
        }
    }
}
