//! A program's classes, as its source declares them.

use crate::workshop::protocol::{Access, ClassKind, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Java,
    JavaScript,
}

/// An index into [`Outline::classes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub usize);

/// Names a method or a constructor. Its number means something only to its subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MethodId(pub u32);

/// A declared type. A box counts as its primitive.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Kind {
    Void,
    Bool,
    Int,
    Real,
    Char,
    Text,
    /// One of the student's classes, interfaces or enums.
    Class(ClassId),
    Array(Box<Kind>),
    /// A list, a set or a queue.
    Collection(Box<Kind>),
    /// Any other type of the library, by its simple name.
    Library(String),
    /// Anything may come, as everywhere in JavaScript.
    Any,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub owner: ClassId,
    /// With its `#`, if JavaScript keeps it private.
    pub name: String,
    pub kind: Kind,
    pub access: Access,
    pub is_static: bool,
    pub is_final: bool,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Method {
    pub id: MethodId,
    pub owner: ClassId,
    /// A constructor has its class's.
    pub name: String,
    pub is_constructor: bool,
    pub parameters: Vec<(String, Kind)>,
    pub returns: Kind,
    pub access: Access,
    pub is_static: bool,
    pub is_abstract: bool,
    /// The student's methods that it overrides, nearest first.
    pub overrides: Vec<MethodId>,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Class {
    pub id: ClassId,
    /// Its simple name.
    pub name: String,
    pub kind: ClassKind,
    pub place: Place,
    /// None if it extends nothing of the student's.
    pub parent: Option<ClassId>,
    pub interfaces: Vec<ClassId>,
    /// An enum's, in order. They are not among the fields.
    pub constants: Vec<String>,
    /// These three hold only what the class itself declares, and Java's default constructor.
    pub fields: Vec<Field>,
    pub constructors: Vec<Method>,
    pub methods: Vec<Method>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outline {
    pub language: Language,
    /// In the order of their files and lines. Anonymous classes are left out.
    pub classes: Vec<Class>,
    /// Whether there is anything for `Act::Main` to run.
    pub has_main: bool,
}

impl Outline {
    pub fn class(&self, id: ClassId) -> Option<&Class> {
        self.classes.get(id.0)
    }

    pub fn name_of(&self, id: ClassId) -> &str {
        self.class(id).map_or("", |class| &class.name)
    }

    pub fn method(&self, id: MethodId) -> Option<&Method> {
        let mut all = self.classes.iter().flat_map(|class| class.constructors.iter().chain(&class.methods));
        all.find(|method| method.id == id)
    }

    /// The class, then its parent, and so on.
    pub fn ancestry(&self, id: ClassId) -> impl Iterator<Item = &Class> {
        std::iter::successors(self.class(id), |class| self.class(class.parent?)).take(self.classes.len())
    }

    /// Whether it is, extends or implements the other.
    pub fn is_a(&self, id: ClassId, base: ClassId) -> bool {
        let (mut seen, mut waiting) = (vec![id], vec![id]);
        while let Some(class) = waiting.pop().and_then(|id| self.class(id)) {
            for above in class.parent.iter().chain(&class.interfaces) {
                if !seen.contains(above) {
                    seen.push(*above);
                    waiting.push(*above);
                }
            }
        }
        seen.contains(&base)
    }

    /// Its own and those that it inherits.
    pub fn fields_of(&self, id: ClassId) -> impl Iterator<Item = &Field> {
        self.ancestry(id).flat_map(|class| &class.fields)
    }

    /// Its own, then those that it inherits from a class and does not override.
    pub fn methods_of(&self, id: ClassId) -> Vec<&Method> {
        let mut methods: Vec<&Method> = Vec::new();
        for method in self.ancestry(id).flat_map(|class| &class.methods) {
            if !methods.iter().any(|nearer| nearer.overrides.contains(&method.id)) {
                methods.push(method);
            }
        }
        methods
    }

    /// As a binding names it: `Pet.brincar()`, or `new Pet(energia, limpeza)`.
    pub fn label(&self, method: &Method) -> String {
        let names: Vec<&str> = method.parameters.iter().map(|(name, _)| name.as_str()).collect();
        let start =
            if method.is_constructor { "new ".into() } else { format!("{}.", self.name_of(method.owner)) };
        format!("{start}{}({})", method.name, names.join(", "))
    }
}
