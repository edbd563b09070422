//! Java's types.

use std::cell::Cell;
use std::rc::Rc;

use super::{ClassId, VariableId};
use crate::java::syntax::ast::Primitive;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Null,
    Primitive(Primitive),
    /// The class's own arguments, then those of the classes that enclose an inner one. None for a raw type.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    Variable(VariableId),
    /// `?` is `? extends Object`.
    Extends(Rc<Type>),
    Super(Rc<Type>),
    Intersection(Rc<[Type]>),
    /// Stands for a type argument while it is being inferred.
    Inferred(u32),
    /// A class that we lack, or what an error left. It fits anywhere, and no value of it but null exists.
    Unknown,
}

impl Type {
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);
    pub const INT: Self = Self::Primitive(Primitive::Int);

    /// A program can double a type's size with each call; past this size we treat it as unknown.
    pub const MAX_SIZE: usize = 500;

    pub fn raw(class: ClassId) -> Self {
        Self::Class(class, Rc::default())
    }

    pub fn array_of(element: Self) -> Self {
        Self::Array(Rc::new(element))
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(class, _) = self { Some(*class) } else { None }
    }

    pub fn arguments(&self) -> &[Self] {
        if let Self::Class(_, arguments) = self { arguments } else { &[] }
    }

    pub fn element(&self) -> Option<&Self> {
        if let Self::Array(element) = self { Some(element) } else { None }
    }

    pub fn primitive(&self) -> Option<Primitive> {
        if let Self::Primitive(primitive) = self { Some(*primitive) } else { None }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_))
    }

    pub fn is_wildcard(&self) -> bool {
        matches!(self, Self::Extends(_) | Self::Super(_))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }

    /// Whether nothing in it is still being inferred.
    pub fn is_proper(&self) -> bool {
        !self.mentions(&|part| matches!(part, Self::Inferred(_)))
    }

    /// The members of an intersection, or else this type alone.
    pub fn parts(&self) -> &[Self] {
        if let Self::Intersection(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// Whether this type, or any that it is written with, passes the test.
    pub fn mentions(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.mentions(test))
    }

    /// The types that this one is written with.
    pub fn children(&self) -> &[Self] {
        match self {
            Self::Class(_, parts) | Self::Intersection(parts) => parts,
            Self::Array(inner) | Self::Extends(inner) | Self::Super(inner) => std::slice::from_ref(inner),
            _ => &[],
        }
    }

    /// Whether it is written with more than this many names. It stops counting there.
    pub fn is_larger_than(&self, limit: usize) -> bool {
        let seen = Cell::new(0);
        self.mentions(&|_| seen.replace(seen.get() + 1) >= limit)
    }

    /// A copy in which each part that `replace` answers for is replaced.
    pub fn map(&self, replace: &impl Fn(&Self) -> Option<Self>) -> Self {
        if let Some(replaced) = replace(self) {
            return replaced;
        }
        let each = |parts: &[Self]| parts.iter().map(|part| part.map(replace)).collect();
        match self {
            Self::Class(class, arguments) if !arguments.is_empty() => Self::Class(*class, each(arguments)),
            Self::Intersection(parts) => Self::Intersection(each(parts)),
            Self::Array(element) => Self::array_of(element.map(replace)),
            Self::Extends(bound) => match bound.map(replace) {
                wildcard @ Self::Extends(_) => wildcard,
                bound => Self::Extends(Rc::new(bound)),
            },
            Self::Super(bound) => match bound.map(replace) {
                wildcard @ Self::Super(_) => wildcard,
                bound => Self::Super(Rc::new(bound)),
            },
            _ => self.clone(),
        }
    }

    /// This type with each of `variables` replaced by the argument at its index.
    pub fn substitute(&self, variables: &[VariableId], arguments: &[Self]) -> Self {
        if variables.is_empty() {
            return self.clone();
        }
        let result = self.map(&|part| match part {
            Self::Variable(variable) => {
                arguments.get(variables.iter().position(|candidate| candidate == variable)?).cloned()
            }
            _ => None,
        });
        result.within_size()
    }

    /// This type, with unknown arguments if it has grown too large.
    pub fn within_size(self) -> Self {
        match &self {
            _ if !self.is_larger_than(Self::MAX_SIZE) => self,
            Self::Class(class, arguments) => {
                Self::Class(*class, arguments.iter().map(|_| Self::Unknown).collect())
            }
            _ => Self::Unknown,
        }
    }
}

impl Primitive {
    pub const ALL: [Self; 8] = [
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Char,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub fn keyword(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }

    /// The simple name of its box, in `java.lang`.
    pub fn box_name(self) -> &'static str {
        ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"][self as usize]
    }

    pub fn is_numeric(self) -> bool {
        self != Self::Boolean
    }

    pub fn is_integral(self) -> bool {
        (Self::Byte..=Self::Long).contains(&self)
    }

    /// Whether it is the other, or converts to it without a cast.
    pub fn widens_to(self, other: Self) -> bool {
        self == other || (self.is_numeric() && self < other && other != Self::Char)
    }
}
