//! Which values fit which types (JLS 5), and the nodes that convert them.

use super::context::Checker;
use super::folding;
use crate::java::model::{Inference, Type, World};
use crate::java::problem::Position;
use crate::java::tree::{Constant, Expr, ExprKind, Primitive};

/// Whether a value of one type can be passed as another. Only a loose context boxes and unboxes.
pub fn is_compatible(
    world: &World,
    from: &Type,
    to: &Type,
    is_loose: bool,
    inference: &mut Inference,
) -> bool {
    let to = inference.shallow(to);
    match (from, &to) {
        (Type::Void, _) => false,
        (Type::Unknown, _) | (_, Type::Unknown) | (Type::Primitive(_), Type::Primitive(_)) => {
            inference.subtype(from, &to)
        }
        (Type::Primitive(primitive), _) => is_loose && inference.subtype(&world.box_of(*primitive), &to),
        (_, Type::Primitive(to)) => {
            is_loose && world.unboxed(from).is_some_and(|unboxed| unboxed.widens_to(*to))
        }
        _ => inference.subtype_unchecked(from, &to),
    }
}

/// Whether it is a constant `int` or smaller that a narrower type can hold.
pub fn constant_fits(value: &Expr, primitive: Primitive) -> bool {
    let number = match value.constant_value() {
        Some(Constant::Int(number)) => *number,
        Some(Constant::Char(code)) => (*code).into(),
        _ => return false,
    };
    match primitive {
        Primitive::Byte => i8::try_from(number).is_ok(),
        Primitive::Short => i16::try_from(number).is_ok(),
        Primitive::Char => u16::try_from(number).is_ok(),
        _ => false,
    }
}

impl Checker<'_> {
    /// The primitive that a type is, or holds.
    pub fn primitive_of(&self, ty: &Type) -> Option<Primitive> {
        ty.primitive().or_else(|| self.world.unboxed(ty))
    }

    pub fn is_assignable(&self, value: &Expr, to: &Type) -> bool {
        is_compatible(self.world, &value.ty, to, true, &mut Inference::new(self.world))
            || (!matches!(to, Type::Variable(_))
                && self.primitive_of(to).is_some_and(|primitive| constant_fits(value, primitive)))
    }

    /// Converts as an assignment does, or reports that it cannot.
    pub fn convert(&self, value: Expr, to: &Type) -> Expr {
        if self.is_assignable(&value, to) {
            self.coerce(value, to)
        } else {
            self.fail(value.position, self.mismatch(&value.ty, to))
        }
    }

    /// Converts a value that is known to fit.
    pub fn coerce(&self, value: Expr, to: &Type) -> Expr {
        match (&value.ty, to) {
            (Type::Unknown, Type::Primitive(_)) => {
                let position = value.position;
                let stop = if matches!(value.kind, ExprKind::Error | ExprKind::Unsupported { .. }) {
                    value
                } else {
                    self.unbox_unknown(value, to, position)
                };
                Expr { ty: to.clone(), ..stop }
            }
            (Type::Primitive(from), Type::Primitive(primitive)) if from != primitive => {
                match value.constant_value() {
                    Some(constant) => Expr::new(
                        ExprKind::Constant(folding::convert(constant, *primitive)),
                        to.clone(),
                        value.position,
                    ),
                    None => value.wrap(ExprKind::Convert, to.clone()),
                }
            }
            (Type::Primitive(_), Type::Primitive(_)) | (Type::Void, _) | (_, Type::Void) => value,
            (Type::Primitive(own), _) => {
                let primitive = self.world.unboxed(to).unwrap_or(*own);
                self.coerce(value, &Type::Primitive(primitive))
                    .wrap(ExprKind::Box, self.world.box_of(primitive))
            }
            (from, Type::Primitive(wanted)) => match self.world.unboxed(from) {
                Some(unboxed) => self.coerce(value.wrap(ExprKind::Unbox, Type::Primitive(unboxed)), to),
                None => self.coerce(value.wrap(ExprKind::Cast, self.world.box_of(*wanted)), to),
            },
            _ => self.without_needless_cast(value, to),
        }
    }

    /// A value whose type we could not infer is a reference, and is taken to be the box that is wanted.
    fn unbox_unknown(&self, value: Expr, to: &Type, position: Position) -> Expr {
        let boxed = to.primitive().map_or(Type::Unknown, |primitive| self.world.box_of(primitive));
        Expr::new(ExprKind::Cast(Box::new(value)), boxed, position).wrap(ExprKind::Unbox, to.clone())
    }

    /// Converts as a cast does.
    pub fn force(&self, value: Expr, to: &Type, position: Position) -> Expr {
        if !value.ty.is_reference() || !to.is_reference() {
            return Expr { ty: to.clone(), ..self.coerce(value, to) };
        }
        let value = self.without_needless_cast(value, &self.world.object());
        match self.is_sure_to_be(&value.ty, to) {
            true if value.constant_value().is_none() || *to == self.world.string() => {
                Expr { ty: to.clone(), ..value }
            }
            _ => Expr::new(ExprKind::Cast(Box::new(value)), to.clone(), position),
        }
    }

    /// Whether the machine needs no check to take a value of one type as the other.
    fn is_sure_to_be(&self, from: &Type, to: &Type) -> bool {
        let (from, to) = (self.world.erasure(from), self.world.erasure(to));
        to.mentions(&Type::is_unknown)
            || to == self.world.object()
            || (!from.is_unknown() && self.world.is_subtype(&from, &to))
    }

    /// Gives a value the type that its type arguments promise, with the check that erasure makes necessary.
    pub fn known_to_be(&self, value: Expr, ty: &Type) -> Expr {
        let ty = match ty {
            Type::Extends(_) | Type::Super(_) => self.world.site_of(ty),
            _ => self.world.capture(ty),
        };
        if value.ty == ty || self.is_sure_to_be(&value.ty, &ty) {
            Expr { ty, ..value }
        } else {
            value.wrap(ExprKind::Cast, ty)
        }
    }

    /// javac makes that check only where the value is used as the narrower type.
    pub fn without_needless_cast(&self, value: Expr, to: &Type) -> Expr {
        match value.kind {
            ExprKind::Cast(operand)
                if operand.position == value.position && self.is_sure_to_be(&operand.ty, to) =>
            {
                *operand
            }
            // We could not infer its type, so the machine checks it.
            _ if value.ty.is_unknown()
                && !self.is_sure_to_be(&value.ty, to)
                && !matches!(value.kind, ExprKind::Error) =>
            {
                value.wrap(ExprKind::Cast, to.clone())
            }
            _ => value,
        }
    }
}
