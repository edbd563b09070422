//! What a program and the library declare.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Type;
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, ClassKind, Modifiers, Name};

macro_rules! ids {
    ($($name:ident),*) => {$(
        /// An index into the world's table of its kind.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);
    )*};
}
ids!(FileId, ClassId, FieldId, MethodId, VariableId);

#[derive(Debug)]
pub struct File {
    pub path: Rc<str>,
    /// Dotted; empty for the unnamed package.
    pub package: Name,
    pub unit: Rc<ast::Unit>,
    pub is_library: bool,
    /// What each simple name means at the top of the file, once asked.
    pub(super) names: RefCell<FxHashMap<Name, Option<Type>>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    TopLevel,
    Member,
    Local,
    Anonymous,
}

/// A type that a method's body declares or has as a parameter, and so that a local class can name.
#[derive(Debug, Clone)]
pub enum LocalType {
    Class(ClassId),
    Variable(VariableId),
    /// A local class in a body that is only being tried out.
    Unknown,
}

#[derive(Debug)]
pub struct Class {
    pub file: FileId,
    pub declaration: Rc<ast::ClassDecl>,
    /// As `Class.getName` gives it: `app.Main$Node`.
    pub binary_name: Name,
    /// Those written, and those implied.
    pub modifiers: Modifiers,
    pub nesting: Nesting,
    pub enclosing: Option<ClassId>,
    /// Whether its instances have an instance of `enclosing`.
    pub is_inner: bool,
    /// Its own, then those of the classes that enclose an inner member class.
    pub type_parameters: Vec<VariableId>,
    /// The types in scope where a local or anonymous class is declared, innermost last.
    pub local_types: Vec<(Name, LocalType)>,
    pub(super) member_classes: OnceCell<Vec<ClassId>>,
    pub(super) supertypes: OnceCell<Supertypes>,
    pub(super) is_resolving: Cell<bool>,
    pub(super) members: OnceCell<Members>,
    pub(super) functional_method: OnceCell<Option<MethodId>>,
    /// The constructor that an anonymous class's own calls.
    pub(super) forwards_to: OnceCell<MethodId>,
    /// Complete once the class's body has been checked.
    pub captures: RefCell<Vec<Capture>>,
}

impl Class {
    /// Empty for an anonymous class.
    pub fn name(&self) -> &Name {
        &self.declaration.name
    }

    pub fn kind(&self) -> ClassKind {
        self.declaration.kind
    }

    pub fn is_interface(&self) -> bool {
        matches!(self.kind(), ClassKind::Interface | ClassKind::Annotation)
    }

    pub fn own_type_parameters(&self) -> &[VariableId] {
        self.type_parameters.get(..self.declaration.type_parameters.len()).unwrap_or_default()
    }
}

/// A local variable that a local or anonymous class uses, and the hidden field that holds its copy.
#[derive(Debug, Clone)]
pub struct Capture {
    /// An index into the locals of the body that declares the class.
    pub local: u32,
    pub field: FieldId,
    pub first_use: Position,
}

#[derive(Debug, Default)]
pub struct Supertypes {
    /// None for `Object` alone; an interface has `Object`. Unknown where we lack the class.
    pub superclass: Option<Type>,
    pub interfaces: Vec<Type>,
    /// Every class and interface above this one, each once, in terms of this class's type parameters.
    /// The superclasses come first, nearest first.
    pub all: Vec<Type>,
    /// Whether any of them is unknown, so that the class may have members that we cannot see.
    pub is_open: bool,
}

#[derive(Debug, Default)]
pub struct Members {
    /// Declared here, in order, after the hidden `outer`. Captured variables are not among them.
    pub fields: Vec<FieldId>,
    pub fields_by_name: FxHashMap<Name, FieldId>,
    pub methods: Vec<MethodId>,
    pub constructors: Vec<MethodId>,
    pub methods_by_name: FxHashMap<Name, Vec<MethodId>>,
    /// Holds the enclosing instance of an inner class.
    pub outer: Option<FieldId>,
    /// Builds enum constants, then runs static fields' initialisers and `static` blocks, in order.
    pub class_initializer: Option<MethodId>,
    /// An instance method that runs instance fields' initialisers and blocks, in order.
    pub instance_initializer: Option<MethodId>,
}

#[derive(Debug)]
pub struct Field {
    pub owner: ClassId,
    pub name: Name,
    pub ty: Type,
    pub modifiers: Modifiers,
    pub position: Position,
    pub origin: FieldOrigin,
}

#[derive(Debug)]
pub enum FieldOrigin {
    Declared(Rc<ast::Variable>),
    /// With its ordinal.
    EnumConstant(u32),
    Component,
    /// The enclosing instance, or a captured variable.
    Hidden,
}

impl Field {
    pub fn is_static(&self) -> bool {
        self.modifiers.contains(Modifiers::STATIC)
    }
}

#[derive(Debug)]
pub struct Method {
    pub owner: ClassId,
    /// `<init>` for a constructor, `<clinit>` and `<fields>` for the two initialisers.
    pub name: Name,
    /// Those written, and those implied.
    pub modifiers: Modifiers,
    pub type_parameters: Vec<VariableId>,
    pub parameters: Vec<Type>,
    pub is_variadic: bool,
    pub returns: Type,
    pub throws: Vec<Type>,
    pub position: Position,
    pub origin: MethodOrigin,
}

/// Resolving a signature loads the classes that it names, so it waits until the method is asked for.
#[derive(Debug)]
pub(super) enum MethodEntry {
    Declared { owner: ClassId, declaration: Rc<ast::MethodDecl>, resolved: OnceCell<Method> },
    Implicit(Method),
}

#[derive(Debug)]
pub enum MethodOrigin {
    Declared(Rc<ast::MethodDecl>),
    DefaultConstructor,
    /// An anonymous class's constructor, which hands its arguments to this one.
    Forwarding(MethodId),
    ClassInitializer,
    InstanceInitializer,
    EnumValues,
    EnumValueOf,
    RecordConstructor,
    RecordAccessor(FieldId),
    RecordToString,
    RecordHashCode,
    RecordEquals,
}

impl Method {
    pub const CONSTRUCTOR: &str = "<init>";

    pub fn is_constructor(&self) -> bool {
        &*self.name == Self::CONSTRUCTOR
    }

    pub fn is_static(&self) -> bool {
        self.modifiers.contains(Modifiers::STATIC)
    }

    pub fn is_private(&self) -> bool {
        self.modifiers.contains(Modifiers::PRIVATE)
    }

    pub fn is_abstract(&self) -> bool {
        self.modifiers.contains(Modifiers::ABSTRACT)
    }

    pub fn declaration(&self) -> Option<&Rc<ast::MethodDecl>> {
        if let MethodOrigin::Declared(declaration) = &self.origin { Some(declaration) } else { None }
    }
}

/// A type parameter, or the capture of a wildcard.
#[derive(Debug)]
pub struct TypeVariable {
    pub name: Name,
    pub(super) upper: OnceCell<Type>,
    /// Only a capture has one.
    pub lower: Option<Type>,
    pub is_capture: bool,
    /// The class that declares it, whose header gives its bound when that is first asked for.
    pub(super) class: Option<ClassId>,
}
