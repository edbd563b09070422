//! When one type is a subtype of another (JLS 4.10). Where a type is being inferred, asking bounds it.

use super::inference::Bound;
use super::{Inference, Type, World};

impl World {
    pub fn is_subtype(&self, sub: &Type, sup: &Type) -> bool {
        Inference::new(self).subtype(sub, sup)
    }

    /// A raw type also passes for any parameterisation of it.
    pub fn is_subtype_unchecked(&self, sub: &Type, sup: &Type) -> bool {
        Inference::new(self).subtype_unchecked(sub, sup)
    }

    /// Whether `sub` reaches `sup` only as a raw type.
    pub fn needs_unchecked_conversion(&self, sub: &Type, sup: &Type) -> bool {
        match (sub, sup) {
            (Type::Array(sub), Type::Array(sup)) => self.needs_unchecked_conversion(sub, sup),
            (_, Type::Class(class, arguments)) if !arguments.is_empty() => {
                self.as_super(sub, *class).is_some_and(|found| self.is_raw(&found))
            }
            _ => false,
        }
    }

    pub fn erasure(&self, ty: &Type) -> Type {
        match ty {
            Type::Class(class, arguments) if !arguments.is_empty() => Type::raw(*class),
            Type::Array(element) => Type::array_of(self.erasure(element)),
            Type::Variable(variable) => self.erasure(&self.upper_bound(*variable)),
            Type::Extends(bound) => self.erasure(bound),
            Type::Intersection(parts) => parts.first().map_or(Type::Unknown, |first| self.erasure(first)),
            Type::Super(_) | Type::Inferred(_) => self.object(),
            _ => ty.clone(),
        }
    }
}

impl Inference<'_> {
    pub fn subtype_unchecked(&mut self, sub: &Type, sup: &Type) -> bool {
        self.world.needs_unchecked_conversion(&self.shallow(sub), &self.shallow(sup))
            || self.subtype(sub, sup)
    }

    pub fn subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        sub == sup || self.step(|this| this.reduce_subtype(&this.shallow(sub), &this.shallow(sup)))
    }

    fn reduce_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        let world = self.world;
        match (sub, sup) {
            _ if sub == sup => true,
            (Type::Unknown, other) | (other, Type::Unknown) => self.give_up_on(other),
            (Type::Primitive(sub), Type::Primitive(sup)) => sub.widens_to(*sup),
            _ if !sub.is_reference() || !sup.is_reference() => false,
            (Type::Null, _) => true,
            (Type::Inferred(below), Type::Inferred(above)) => {
                self.add_bound(*below, Bound::Upper, sup) && self.add_bound(*above, Bound::Lower, sub)
            }
            (_, Type::Intersection(parts)) => parts.iter().all(|part| self.subtype(sub, part)),
            (Type::Inferred(variable), _) => self.add_bound(*variable, Bound::Upper, sup),
            (_, Type::Inferred(variable)) => self.add_bound(*variable, Bound::Lower, sub),
            (Type::Extends(bound), _) => self.subtype(bound, sup),
            (Type::Super(_), _) => self.subtype(&world.object(), sup),
            (_, Type::Extends(bound) | Type::Super(bound)) => self.subtype(sub, bound),
            (_, Type::Class(class, arguments)) => {
                let sub = if arguments.is_empty() { sub.clone() } else { world.site_of(sub) };
                match world.as_super(&sub, *class) {
                    None => world.is_open(&sub) && !world.is_final(*class),
                    Some(found) if found.arguments().is_empty() => {
                        arguments.iter().all(|argument| world.is_unbounded(argument))
                    }
                    Some(found) => arguments
                        .iter()
                        .zip(found.arguments())
                        .all(|(outer, inner)| self.contains(outer, inner)),
                }
            }
            (Type::Array(sub), Type::Array(sup)) => {
                if sub.is_reference() && sup.is_reference() {
                    self.subtype(sub, sup)
                } else {
                    self.same(sub, sup)
                }
            }
            _ => self.follow_variables(sub, sup),
        }
    }

    fn follow_variables(&mut self, sub: &Type, sup: &Type) -> bool {
        let world = self.world;
        let lower =
            if let Type::Variable(variable) = sup { world.variable(*variable).lower.as_ref() } else { None };
        let from_above = match sub {
            Type::Variable(variable) => self.subtype(&world.upper_bound(*variable), sup),
            Type::Intersection(parts) => parts.iter().any(|part| self.subtype(part, sup)),
            _ => false,
        };
        from_above || lower.is_some_and(|lower| self.subtype(sub, lower))
    }

    /// Whether one type argument admits another (JLS 4.5.1).
    fn contains(&mut self, outer: &Type, inner: &Type) -> bool {
        match (outer, inner) {
            _ if self.world.is_unbounded(outer) => true,
            (Type::Extends(bound), _) => self.subtype(inner, bound),
            (Type::Super(_), Type::Extends(_)) => false,
            (Type::Super(bound), _) => self.subtype(bound, inner),
            _ => self.same(outer, inner),
        }
    }

    pub fn same(&mut self, left: &Type, right: &Type) -> bool {
        left == right || self.step(|this| this.reduce_same(&this.shallow(left), &this.shallow(right)))
    }

    fn reduce_same(&mut self, left: &Type, right: &Type) -> bool {
        match (left, right) {
            _ if left == right => true,
            (Type::Unknown, other) | (other, Type::Unknown) => self.give_up_on(other),
            (Type::Inferred(variable), other) | (other, Type::Inferred(variable)) => {
                other.is_reference() && !other.is_wildcard() && self.instantiate(*variable, other)
            }
            (Type::Intersection(_), Type::Intersection(_)) => {
                self.subtype(left, right) && self.subtype(right, left)
            }
            _ => {
                let (ours, theirs) = (left.children(), right.children());
                std::mem::discriminant(left) == std::mem::discriminant(right)
                    && left.class() == right.class()
                    && !ours.is_empty()
                    && ours.len() == theirs.len()
                    && ours.iter().zip(theirs).all(|(our, their)| self.same(our, their))
            }
        }
    }
}
