//! The tables of files, classes and members. They only grow, so that a lookup can load more.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use elsa::FrozenVec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Class, ClassId, Field, FieldId, File, FileId, Method, MethodEntry, MethodId, Supertypes, Type,
    TypeVariable, VariableId,
};
use crate::java::problem::{Cause, Message, Position, Problem};
use crate::java::syntax::ast::{Name, Primitive};

#[derive(Default)]
pub struct World {
    files: FrozenVec<Box<File>>,
    classes: FrozenVec<Box<Class>>,
    fields: FrozenVec<Box<Field>>,
    methods: FrozenVec<Box<MethodEntry>>,
    variables: FrozenVec<Box<TypeVariable>>,
    /// By package, then by name.
    pub(super) top_level: RefCell<FxHashMap<Name, FxHashMap<Name, ClassId>>>,
    pub(super) program_packages: RefCell<FxHashSet<Name>>,
    /// How many local classes of each name a class has, which numbers them.
    pub(super) local_class_counts: RefCell<FxHashMap<(ClassId, Name), u32>>,
    /// Written types whose arguments are yet to be held against their bounds.
    pub(super) unchecked_arguments: RefCell<Vec<(FileId, Position, Type)>>,
    /// What a class has while its own header is being resolved.
    pub(super) no_supertypes: Supertypes,
    pub(super) header_depth: Cell<usize>,
    next_inferred: Cell<u32>,
    object: OnceCell<Type>,
    string: OnceCell<Type>,
    problems: RefCell<Vec<Problem>>,
}

impl std::fmt::Debug for World {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("World").field("classes", &self.classes.len()).finish_non_exhaustive()
    }
}

fn append<T>(table: &FrozenVec<Box<T>>, item: T) -> u32 {
    table.push(Box::new(item));
    table.len() as u32 - 1
}

impl World {
    pub fn file(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }

    pub fn class(&self, id: ClassId) -> &Class {
        &self.classes[id.0 as usize]
    }

    pub fn field(&self, id: FieldId) -> &Field {
        &self.fields[id.0 as usize]
    }

    pub fn method(&self, id: MethodId) -> &Method {
        match self.method_entry(id) {
            MethodEntry::Implicit(method) => method,
            MethodEntry::Declared { owner, declaration, resolved } => {
                resolved.get_or_init(|| self.resolve_method(*owner, declaration))
            }
        }
    }

    pub(super) fn method_entry(&self, id: MethodId) -> &MethodEntry {
        &self.methods[id.0 as usize]
    }

    pub fn variable(&self, id: VariableId) -> &TypeVariable {
        &self.variables[id.0 as usize]
    }

    pub(super) fn add_file(&self, file: File) -> FileId {
        FileId(append(&self.files, file))
    }

    pub(super) fn next_class(&self) -> ClassId {
        ClassId(self.classes.len() as u32)
    }

    pub(super) fn add_class(&self, class: Class) -> ClassId {
        ClassId(append(&self.classes, class))
    }

    pub(super) fn add_field(&self, field: Field) -> FieldId {
        FieldId(append(&self.fields, field))
    }

    pub(super) fn add_method(&self, entry: MethodEntry) -> MethodId {
        MethodId(append(&self.methods, entry))
    }

    pub(super) fn add_variable(&self, variable: TypeVariable) -> VariableId {
        VariableId(append(&self.variables, variable))
    }

    /// Unique in the world, so that the inferences of nested calls can be merged.
    pub(super) fn next_inferred(&self) -> u32 {
        self.next_inferred.replace(self.next_inferred.get().wrapping_add(1))
    }

    pub fn path_of(&self, class: ClassId) -> &Rc<str> {
        &self.file(self.class(class).file).path
    }

    pub fn package_of(&self, class: ClassId) -> &Name {
        &self.file(self.class(class).file).package
    }

    pub fn is_library(&self, class: ClassId) -> bool {
        self.file(self.class(class).file).is_library
    }

    /// The student's classes, nested, local and anonymous ones too.
    pub fn program_classes(&self) -> Vec<ClassId> {
        (0..self.next_class().0).map(ClassId).filter(|class| !self.is_library(*class)).collect()
    }

    /// The class, then each class that encloses it.
    pub fn outwards(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |class| self.class(*class).enclosing)
    }

    pub fn outermost(&self, class: ClassId) -> ClassId {
        self.outwards(class).last().unwrap_or(class)
    }

    /// The raw type of a class in `java.lang`.
    pub fn lang(&self, name: &str) -> Type {
        self.top_level_class("java.lang", name).map_or(Type::Unknown, Type::raw)
    }

    pub fn object(&self) -> Type {
        self.object.get_or_init(|| self.lang("Object")).clone()
    }

    pub fn string(&self) -> Type {
        self.string.get_or_init(|| self.lang("String")).clone()
    }

    pub fn box_of(&self, primitive: Primitive) -> Type {
        self.lang(primitive.box_name())
    }

    /// The primitive in a box, or in a type variable that a box bounds.
    pub fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        match ty {
            Type::Class(class, _) => {
                let name = self.class(*class).binary_name.strip_prefix("java.lang.")?;
                Primitive::ALL.into_iter().find(|primitive| primitive.box_name() == name)
            }
            Type::Variable(variable) => self.unboxed(&self.upper_bound(*variable)),
            Type::Intersection(parts) => parts.iter().find_map(|part| self.unboxed(part)),
            _ => None,
        }
    }

    pub fn report(&self, cause: Cause, class: ClassId, position: Position, message: Message) {
        self.add_problem(Problem { cause, file: self.path_of(class).clone(), position, message });
    }

    pub fn error(&self, class: ClassId, position: Position, message: Message) {
        self.report(Cause::Error, class, position, message);
    }

    pub(super) fn error_in(&self, file: FileId, position: Position, message: Message) {
        let file = self.file(file).path.clone();
        self.add_problem(Problem { cause: Cause::Error, file, position, message });
    }

    pub(super) fn add_problem(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }

    pub fn problem_count(&self) -> usize {
        self.problems.borrow().len()
    }

    /// Removes and gives the problems that were reported after the first `count`.
    pub fn take_problems_after(&self, count: usize) -> Vec<Problem> {
        let mut problems = self.problems.borrow_mut();
        let count = count.min(problems.len());
        problems.split_off(count)
    }
}
